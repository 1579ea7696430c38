project = "Locks"
html_theme = "furo"
html_static_path = ["_static"]
html_js_files = [("open-the-lock.js", {"defer": "defer"})]
html_css_files = ["lock.css"]
