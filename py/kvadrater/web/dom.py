"""The browser's objects. Page code gets them here, so that only this module knows PyScript."""

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

__all__ = ["JsException", "create_proxy", "document", "to_js", "window"]
