"""Pyodide's wasm-gc helpers crash iPadOS 18, so WebKit without stack switching goes without."""

import pytest

from tests.support.page.reader import IPAD
from tests.support.page.selenium_reader import open_playground, run
from tests.support.server import edit_pages

SPY = """
self.helpers = [];
for (const name of ["compile", "Module"]) {
    const marks = /trampoline_call|JsvError_Check/g;
    const note = ([bytes]) => helpers.push(...(new TextDecoder().decode(bytes).match(marks) ?? []));
    WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: (f, _, all) => (note(all), f(...all)),
        construct: (F, all) => (note(all), new F(...all)),
    });
}"""
# Without its helper, Pyodide marks an error with a symbol.
IN_THE_WORKER = """import pyodide_js; from pyodide.code import run_js
print(run_js("python => typeof python._module.error")(pyodide_js))"""


def test_a_browser_that_calls_itself_an_ipad(new_reader):
    reader = new_reader(user_agent=IPAD)
    reader.context.add_init_script(SPY)
    reader.open("play/magic.html")
    assert sorted(reader.page.evaluate("helpers")) == ["JsvError_Check", "trampoline_call"]
    reader.context.add_init_script("delete WebAssembly.Suspending")
    reader.reload().win()
    assert reader.page.evaluate("helpers") == []


@pytest.mark.engines
def test_only_webkit_goes_without_in_the_page_and_the_worker(driver, server):
    edit_pages(server, lambda html: html.replace("<title>", f"<script>{SPY}</script><title>", 1))
    open_playground(driver, server.url, IN_THE_WORKER.replace("\n", "; "))
    marker = run(driver)
    found = len(driver.execute_script("return helpers")), "symbol" in marker
    assert found == ((2, False) if driver.name == "firefox" else (0, True))
