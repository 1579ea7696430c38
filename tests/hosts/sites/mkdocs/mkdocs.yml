site_name: Locks
site_url: !ENV SITE_URL
theme:
  name: material
  font: false
  features:
    - navigation.instant
  palette:
    - scheme: default
      toggle: { icon: material/weather-night, name: Dark }
    - scheme: slate
      toggle: { icon: material/weather-sunny, name: Light }
extra_javascript:
  - open-the-lock.js
extra_css:
  - lock.css
