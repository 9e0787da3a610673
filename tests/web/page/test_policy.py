"""Content Security Policies keep a program off the network, and spare the site."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.page.selenium_reader import click, find, wait_for_text
from tests.support.programs import link_to
from tests.support.server import Handler, edit_pages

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
SANDBOX = '<iframe sandbox="allow-scripts" width="900" height="800" src="{}"></iframe>'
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
def target(server):
    """The site's own server, which notes what a program asks it for. It also has a sandbox."""
    server.reached = set()
    script = f"self.ELSEWHERE = {json.dumps(server.url + 'asked/')};{ATTEMPTS}"
    server.program = PROGRAM.format(script=script)
    server.link = link_to(server.program)

    class Noting(Handler):
        def do_GET(self):
            folder, _, name = self.path.rpartition("/")
            if folder.endswith("/asked"):
                server.reached.add(name)
            if name == "sandbox":
                return self.reply(SANDBOX.format(server.link).encode(), "text/html")
            return super().do_GET()

    server.RequestHandlerClass = Noting
    return server


def drop_policies(server, count):
    """The page's own comes first, and then that of the frame which starts the workers."""
    edit_pages(
        server, lambda html: re.sub('<meta http-equiv="Content-Sec.*?>', "", html, count=count)
    )


def try_every_route(reader, target, address):
    reader.expects_errors = True
    reader.page.goto("about:blank")
    reader.page.goto(address)
    inside = reader.page.frame_locator("iframe") if "sandbox" in address else reader.page
    inside.locator('.k-player [data-action="run"]:enabled').first.click()
    expect(inside.locator(".k-player .k-said")).to_have_text("all tried")
    reader.requests[:] = [url for url in reader.requests if "/asked/" not in url]
    return target.reached


def test_a_program_reaches_no_address_from_disk(new_reader, target):
    reader = new_reader("disk")
    assert try_every_route(reader, target, reader.base + target.link) == set()


def test_nor_its_own_host_from_a_page_with_no_policy_or_from_a_sandbox(reader, target):
    drop_policies(target, 1)
    for address in target.link, "sandbox":
        assert try_every_route(reader, target, target.url + address) == set()
    drop_policies(target, 2)
    assert (
        try_every_route(reader, target, target.url + target.link.replace("#", "?uncached#"))
        == ROUTES
    )


def test_nor_can_an_exported_program(reader, target, tmp_path):
    reader.expects_errors = True
    reader.open("playground.html")
    reader.exercise().write(target.program)
    with reader.page.expect_download() as download:
        reader.exercise().button("export").click()
    download.value.save_as(file := tmp_path / "game.html")
    reader.page.goto(file.as_uri())
    reader.exercise("shared").says("all tried")
    reader.requests.clear()
    assert target.reached == set()


def test_the_painter_takes_only_known_marks_and_only_so_much(reader):
    reader.open("play/angles.html")
    square = [0, 0, 9, 0, 9, 9, 0, 9]
    red, blue = (["Polygon", square, colour, "", 0] for colour in ("#ff0000", "#0000ff"))
    odd = [7, ["constructor"], ["Picture", square, 7], ["Polygon", [*square, "0", "9"], *blue[2:]]]
    odd += [["Picture", "unknown", square[:6], [0, 0, 1, 1], True], [*blue, "more"]]
    colours = reader.page.evaluate(PAINT, [[red, *odd], blue])
    assert colours == [[255, 0, 0]] * 3 + [[0, 0, 255]]


@pytest.mark.engines
def test_the_same_in_other_engines(driver, unpacked, target):
    def reached_from(address):
        driver.get("about:blank")
        driver.get(address)
        if "sandbox" in address:
            driver.switch_to.frame(0)
        click(driver, '.k-player [data-action="run"]:enabled')
        wait_for_text(driver, ".k-said", "all tried")
        return target.reached

    for base in unpacked.as_uri() + "/", target.url:
        driver.get(base + "nb/licences.html")
        find(driver, ".md-search__input").send_keys("sekskant")
        assert find(driver, '.md-search-result a[href*="#exercise-other-shape"]')
    drop_policies(target, 1)
    for address in (
        f"{unpacked.as_uri()}/{target.link}",
        target.url + target.link,
        target.url + "sandbox",
    ):
        assert reached_from(address) == set()
    drop_policies(target, 2)
    assert reached_from(target.url + target.link.replace("#", "?uncached#")) == ROUTES
