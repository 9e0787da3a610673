"""The pages' Content Security Policy keeps a program off the network, and spares the site."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.selenium_reader import find, open_playground, run
from tests.browser.test_engines import driver  # noqa: F401
from tests.server import Handler, edit_pages, serving

ROUTES = {"fetch", "import", "nested-fetch", "nested-xhr", "nested-socket"}
# The worker hides some of these names. Its prototype and a worker of its own still have them.
ATTEMPTS = """
self.attempts ??= Promise.allSettled([
    WorkerGlobalScope.prototype.fetch.call(self, ELSEWHERE + "fetch"),
    import(ELSEWHERE + "import"),
    new Promise((done) => {
        const inside = async (to) => postMessage((await Promise.allSettled([
            fetch(to + "nested-fetch"),
            new Promise((end) => {
                const request = Object.assign(new XMLHttpRequest(), { onloadend: end });
                request.open("GET", to + "nested-xhr");
                request.send();
            }),
            new Promise((end) => {
                new WebSocket(to.replace("http", "ws") + "nested-socket").onerror = end;
            }),
        ])).length);
        const source = encodeURIComponent(`(${inside})("${ELSEWHERE}")`);
        const nested = new Worker("data:text/javascript," + source);
        nested.onmessage = nested.onerror = done;
    }),
]).then(() => (self.outcome = "all tried"));
self.outcome
"""


@pytest.fixture
def elsewhere(tmp_path):
    """A second server, which notes what it is asked for."""

    class Noting(Handler):
        def do_GET(self):
            other.reached.add(self.path.rpartition("/")[2])
            self.send_error(404)

    with serving(tmp_path) as other:
        other.reached, other.RequestHandlerClass = set(), Noting
        script = f"self.ELSEWHERE = {json.dumps(other.url)};{ATTEMPTS}"
        other.program = f"from pyodide.code import run_js; print(run_js({script!r}))"
        yield other


def drop_the_policy(server):
    edit_pages(server, lambda html: re.sub('<meta http-equiv="Content-Sec.*?>', "", html))


def try_every_route(reader, elsewhere):
    reader.expects_errors = True
    reader.open("playground.html")
    playground = reader.exercise()
    playground.write(elsewhere.program)
    assert any(
        playground.do("run") == "done" and "all tried" in playground.output for _ in range(50)
    )
    reader.requests[:] = [url for url in reader.requests if elsewhere.url not in url]
    return elsewhere.reached


def test_a_program_cannot_reach_another_server(anywhere, elsewhere):
    assert try_every_route(anywhere, elsewhere) == set()


def test_without_the_policy_it_could(reader, server, elsewhere):
    drop_the_policy(server)
    assert try_every_route(reader, elsewhere) == ROUTES


def test_search_and_the_colour_switch_work_under_it(anywhere):
    anywhere.open("nb/licences.html")
    page = anywhere.page
    page.locator(".md-search__input").press_sequentially("sekskant")
    expect(page.locator('.md-search-result a[href*="#exercise-other-shape"]')).to_have_count(1)
    page.keyboard.press("Escape")
    page.locator('[data-md-component="palette"] label:visible').click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.engines
def test_the_same_in_other_engines(driver, server, unpacked, elsewhere):  # noqa: F811
    def reached_from(base):
        open_playground(driver, base, elsewhere.program)
        assert any("all tried" in run(driver) for _ in range(50))
        return elsewhere.reached

    for base in unpacked.as_uri() + "/", server.url:
        assert reached_from(base) == set()
        driver.get(base + "nb/licences.html")
        find(driver, ".md-search__input").send_keys("sekskant")
        assert find(driver, '.md-search-result a[href*="#exercise-other-shape"]')
    with serving(server.folder) as careless:
        drop_the_policy(careless)
        assert reached_from(careless.url) == ROUTES
