"""A tab that is used again shows nothing of the test before."""

import pytest

from tests.browser.tabs import Tabs
from tests.server import serving

TRACES = """[localStorage.length, sessionStorage.length, history.length, innerWidth, self.rigged,
    matchMedia("print").matches, matchMedia("(prefers-color-scheme: dark)").matches]"""


@pytest.mark.parametrize("source", ["disk", "http"])
def test_a_tab_comes_back_clean_or_not_at_all(browser, site, unpacked, source):
    tabs, heard = Tabs(browser), []

    def visit(act):
        with serving(site) as server:
            base = server.url if source == "http" else unpacked.as_uri() + "/"
            tab = tabs.take(base, {})
            page = tab.lend(base).new_page()
            page.goto(base + "404.html" if source == "http" else base + "assets/logo.svg")
            traces = page.evaluate(TRACES)
            act(page)
            tabs.give_back(tab)
        return page, traces

    def use(page):
        page.evaluate(
            "localStorage.a = sessionStorage.b = 1; onpagehide = () => localStorage.c = 1"
        )
        page.evaluate("location.hash = 'further'")
        page.set_viewport_size({"width": 320, "height": 640})
        page.emulate_media(media="print", color_scheme="dark")
        page.on("load", lambda _: heard.append("load"))
        page.context.new_page()
        page.context.add_init_script("self.rigged = 1")
        page.add_init_script("self.rigged = 2")

    first, fresh = visit(use)
    assert visit(lambda page: page.context.set_offline(True)) == (first, fresh)
    third, traces = visit(lambda page: page.clock.install())
    assert (third is first, traces, heard, tabs.idle) == (False, fresh, [], [])
