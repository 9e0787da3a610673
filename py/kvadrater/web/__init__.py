"""The page and the JavaScript runtime. Only dom.py imports pyscript."""
