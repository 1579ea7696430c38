site_name: Locks
site_url: !ENV SITE_URL
theme:
  name: material
  font: false
  features:
    - navigation.instant
extra_javascript:
  - open-the-lock.js
