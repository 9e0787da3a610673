"""The pages' Content Security Policy keeps a program off the network, and spares the site."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.programs import link_to
from tests.browser.selenium_reader import click, find, wait_for_text
from tests.server import Handler, edit_pages, serving

ROUTES = {"fetch", "import", "nested-fetch", "nested-xhr", "nested-socket"}
# The worker hides some of these names. Its prototype and a worker of its own still have them.
ATTEMPTS = """
Promise.allSettled([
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
"""
# It stays live until every attempt has ended, since its worker ends with it.
PROGRAM = """
import js
from pyodide.code import run_js
from kvadrater.sketch import after, message
run_js({script!r})
def draw():
    if hasattr(js, "outcome"):
        message(js.outcome)
    else:
        after(20, lambda: None)
"""
PAINT = """async ([marks, blue]) => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    const draw = kvadrater.mountPainter(canvas);
    const colourAfter = async (marks, view = [0, 0, 9, 9]) => {
        draw(JSON.stringify({ view, background: "#ffffff", marks }));
        await new Promise(requestAnimationFrame);
        return [...canvas.getContext("2d").getImageData(9, 9, 1, 1).data.slice(0, 3)];
    };
    const heavy = ["Polygon", blue[1], blue[2], "x".repeat(6e6), 0];
    return [
        await colourAfter([...marks.entries()]),
        await colourAfter([[90, heavy]]),
        await colourAfter([[91, blue]], [0, 0, 0, "9"]),
        await colourAfter([[92, blue]]),
    ];
}"""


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
        other.program = PROGRAM.format(script=script)
        other.link = link_to(other.program)
        yield other


def drop_the_policy(server):
    edit_pages(server, lambda html: re.sub('<meta http-equiv="Content-Sec.*?>', "", html))


def try_every_route(reader, elsewhere):
    reader.expects_errors = True
    reader.open(elsewhere.link)
    game = reader.exercise("shared")
    game.do("run")
    game.says("all tried")
    reader.requests[:] = [url for url in reader.requests if elsewhere.url not in url]
    return elsewhere.reached


def test_a_shared_program_cannot_reach_another_server(anywhere, elsewhere):
    assert try_every_route(anywhere, elsewhere) == set()


def test_without_the_policy_it_could(reader, server, elsewhere):
    drop_the_policy(server)
    assert try_every_route(reader, elsewhere) == ROUTES


def test_nor_can_an_exported_program(reader, elsewhere, tmp_path):
    reader.expects_errors = True
    reader.open("playground.html")
    reader.exercise().write(elsewhere.program)
    with reader.page.expect_download() as download:
        reader.exercise().button("export").click()
    download.value.save_as(file := tmp_path / "game.html")
    reader.page.goto(file.as_uri())
    reader.exercise("shared").says("all tried")
    reader.requests.clear()
    assert elsewhere.reached == set()


def test_the_painter_takes_only_known_marks_and_only_so_much(reader):
    reader.open("playground.html")
    square = [0, 0, 9, 0, 9, 9, 0, 9]
    red, blue = (["Polygon", square, colour, "", 0] for colour in ("#ff0000", "#0000ff"))
    odd = [7, ["constructor"], ["Clipped", square, 7], ["Polygon", [*square, "0", "9"], *blue[2:]]]
    odd += [["Clipped", square, [["Clipped", square, [blue]]]], [*blue, "more"]]
    colours = reader.page.evaluate(PAINT, [[red, *odd], blue])
    assert colours == [[255, 0, 0]] * 3 + [[0, 0, 255]]


def test_search_and_the_colour_switch_work_under_it(anywhere):
    anywhere.open("nb/licences.html")
    page = anywhere.page
    page.locator(".md-search__input").press_sequentially("sekskant")
    expect(page.locator('.md-search-result a[href*="#exercise-other-shape"]')).to_have_count(1)
    page.keyboard.press("Escape")
    page.locator('[data-md-component="palette"] label:visible').click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


@pytest.mark.engines
def test_the_same_in_other_engines(driver, server, unpacked, elsewhere):
    def reached_from(base):
        driver.get(base + elsewhere.link)
        click(driver, '.k-player [data-action="run"]:enabled')
        wait_for_text(driver, ".k-said", "all tried")
        return elsewhere.reached

    for base in unpacked.as_uri() + "/", server.url:
        assert reached_from(base) == set()
        driver.get(base + "nb/licences.html")
        find(driver, ".md-search__input").send_keys("sekskant")
        assert find(driver, '.md-search-result a[href*="#exercise-other-shape"]')
    with serving(server.folder) as careless:
        drop_the_policy(careless)
        assert reached_from(careless.url) == ROUTES
