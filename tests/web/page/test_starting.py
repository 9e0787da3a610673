"""What comes before the game and what after it, and the start from a snapshot."""

import base64
import gzip
import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.bench.starting import STOPWATCH, bytes_before
from tests.support.page.reader import IPAD
from tests.support.page.selenium_reader import find
from tests.support.server import sabotage

RELEASED_BYTES = 5_470_000  # what the same page cost in the first release
SPY = """Object.defineProperty(self, "kvadrater", {
    get: () => self.spied,
    set(real) {
        const loadPyodide = async (options) => (self.python = await real.loadPyodide(options));
        self.spied = { ...real, loadPyodide };
    },
})"""
# A snapshot has imported every kind of puzzle, and a plain boot only the page's own.
FROM_SNAPSHOT = """python.runPython("import sys; 'kvadrater.play.kinds.tiles' in sys.modules")"""
SPOIL_UNPACKED = """async (scope) => {
    const cache = await caches.open(`kvadrater unpacked ${scope}`);
    const spoil = (request) => cache.put(request, new Response("spoilt"));
    return (await Promise.all((await cache.keys()).map(spoil))).length;
}"""


def test_the_game_waits_for_little_and_the_rest_can_fail_without_it(reader, server):
    go_on = threading.Event()
    sabotage(server, "rest", lambda handler, _: (go_on.wait(60), handler.send_error(503)))
    reader.expects_errors = True
    reader.context.add_init_script(STOPWATCH)
    page = reader.page
    page.goto(reader.base + "lessons/magic.html")
    reader.puzzle.becomes("playing")
    reader.puzzle.win()
    assert 4_000_000 < bytes_before(page, page.evaluate("playing")) <= RELEASED_BYTES
    assert not [url for url in reader.requests if "snapshot" in url]
    assert reader.exercise("sums")["state"] == "loading"
    go_on.set()
    expect(reader.exercise("sums").alert).to_contain_text("busy")
    assert reader.puzzle["state"] == "solved"


def test_wasm_does_not_wait_for_the_stylesheets_and_our_code_waits_for_wasm(reader, server):
    asked, styles, wasm = threading.Event(), threading.Event(), threading.Event()

    def hold_back(_, path):
        if path.suffix == ".css":
            styles.wait(60)
        elif path.name.startswith("wasm"):
            asked.set()
            wasm.wait(60)

    server.interfere = hold_back
    reader.page.goto(reader.base + "playground.html", wait_until="commit")
    assert asked.wait(30)
    styles.set()
    reader.page.wait_for_load_state()
    assert not [url for url in reader.requests if re.search("/(app|rest)[.]", url)]
    with reader.page.expect_request(re.compile("/app[.]")):
        wasm.set()
    expect(reader.page.locator('[data-state="loading"]')).to_have_count(0, timeout=60_000)


def test_the_theme_works_while_python_is_on_its_way(new_reader, server):
    reader = new_reader(color_scheme="dark")
    page, go_on = reader.page, threading.Event()

    def hold_back(_, path):
        if path.name.startswith(("wasm", "bundle")):
            (server.closing if path.name.startswith("wasm") else go_on).wait(60)

    server.interfere = hold_back
    page.goto(reader.base + "lessons/magic.html")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    expect(page.locator("[data-puzzle] progress")).to_be_visible()
    assert not [url for url in reader.requests if "bundle" in url]
    page.click('label[title="Switch to light colours"]')  # the theme hears of this only later
    page.locator(".md-search__input").press_sequentially("hexagon")
    go_on.set()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "default")
    expect(page.locator('.md-search-result a[href*="#exercise-other-shape"]')).to_have_count(1)
    expect(page.locator(".md-sidebar__scrollwrap").first).to_have_attribute(
        "style", re.compile("height")
    )


def test_each_start_from_the_snapshot_has_its_own_luck(new_reader):
    """The second is an iPad, which lacks a helper that the builder's Node may have had."""
    reader = new_reader("disk", user_agent=IPAD)
    draws = []
    for script in SPY, "delete WebAssembly.Suspending":
        reader.context.add_init_script(script)
        reader.open("play/magic.html").win()
        assert reader.page.evaluate(FROM_SNAPSHOT)
        luck = "import random; [random.random(), random.Random().random()]"
        draws += reader.page.evaluate("code => python.runPython(code).toJs()", luck)
    assert len(set(draws)) == 4
    assert not [url for url in reader.requests if "/stdlib." in url]


def test_a_later_page_starts_from_the_snapshot_once_that_is_kept(new_reader):
    reader = new_reader(service_workers="allow")
    reader.context.add_init_script(SPY)
    reader.open("play/angles.html")
    assert not reader.page.evaluate(FROM_SNAPSHOT)
    expect(reader.page.locator('[data-offline="ready"]')).to_be_attached(timeout=90_000)
    reader.requests.clear()
    reader.open("nb/play/magic.html").win()
    assert reader.page.evaluate(FROM_SNAPSHOT)
    assert not [url for url in reader.requests if re.search("/(wasm|snapshot|stdlib)[.]", url)]

    assert reader.page.evaluate(SPOIL_UNPACKED, reader.base) == 2
    assert reader.reload()["state"] == "solved"


def test_a_lean_boot_still_tells_of_an_error_and_the_search_waits_until_it_is_used(reader):
    reader.context.add_init_script(SPY)
    reader.open("play/angles.html")
    code = """
import sys, traceback
try: 1 / 0
except Exception: told = traceback.format_exc()
"ssl" not in sys.modules and told"""
    told = reader.page.evaluate("code => python.runPython(code)", code)
    assert told.endswith("in <module>\nZeroDivisionError: division by zero\n")
    reader.page.wait_for_function("self.document$")
    assert not [url for url in reader.requests if "search_index" in url]
    with reader.page.expect_request(re.compile("search_index")):
        reader.page.click(".md-search__input")


def test_a_worker_from_the_snapshot_has_the_whole_standard_library(reader):
    reader.open("playground.html")
    code = "import urllib.request, collections.abc, json.tool, importlib.resources, encodings.cp437"
    code += "\nimport sys; assert not sys.executable, 'a plain boot'\nprint(input())"
    assert reader.exercise().do("run", code) == "waiting"
    assert not [url for url in reader.requests if "/stdlib." in url]


def of_another_build(script):
    head, packed, tail = script.rsplit('"', 2)
    content = bytearray(gzip.decompress(base64.b64decode(packed)))
    content[16] ^= 1  # in the header, which names the build of Pyodide
    return f'{head}"{base64.b64encode(gzip.compress(content, 1)).decode()}"{tail}'


@pytest.mark.parametrize("damage", [lambda script: "", of_another_build], ids=["empty", "other"])
def test_a_snapshot_that_fails_gives_way_to_the_plain_boot(reader, unpacked, tmp_path, damage):
    file = next(shutil.copytree(unpacked, tmp_path / "site").glob("assets/runtime/snapshot.*"))
    file.write_text(damage(file.read_text()))
    reader.base = tmp_path.as_uri()
    reader.context.add_init_script(SPY)
    reader.open("/site/playground.html")
    assert not reader.page.evaluate(FROM_SNAPSHOT)
    expect(reader.page.locator(".k-alert:visible")).to_have_count(0)
    assert reader.exercise().do("run") == "done"


@pytest.mark.engines
def test_the_snapshot_starts_in_each_engine(driver, unpacked):
    driver.get(unpacked.as_uri() + "/play/magic.html")
    find(driver, '[data-puzzle][data-state="playing"]')
    parts = driver.execute_script("return [...document.scripts].map(one => one.src).join()")
    assert ("/snapshot." in parts, "/stdlib." in parts) == (True, False)
