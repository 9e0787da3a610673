"""A start that fails says what to do. A start that is only awkward succeeds."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.support.browser import from_disk
from tests.support.server import sabotage

FILTER_PAGE = b"<!doctype html><title>Blocked</title><h1>This site is blocked</h1>"
DAMAGE = {
    "empty": lambda content: b"",
    "cut short": lambda content: content[: len(content) // 2],
    "filtered": lambda content: FILTER_PAGE,
    "scrambled": lambda content: content[:9000] + b"AAAA" + content[9004:],
}


def fails_with(reader, advice):
    reader.expects_errors = True
    puzzle = reader.ready()
    assert puzzle["state"] == "failed"
    expect(puzzle.alert).to_contain_text(advice)
    expect(puzzle("[data-retry]")).to_be_enabled()
    expect(puzzle(".k-picture > svg")).to_be_visible()
    expect(reader.page.locator("progress:visible")).to_have_count(0)
    return puzzle


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        *(("wasm", damage) for damage in ("missing", "cut short", "scrambled")),
        *zip(["stdlib", "app", "engine", "pyscript"], reversed(DAMAGE), strict=True),
    ],
)
def test_a_bad_file_from_a_server(reader, server, part, damage):
    if damage == "missing":
        sabotage(server, part, lambda handler, _: handler.send_error(404))
    else:
        sabotage(
            server, part, lambda handler, file: handler.reply(DAMAGE[damage](file), "text/html")
        )
    reader.page.goto(reader.base + "nb/play/magic.html")
    puzzle = fails_with(reader, "mangler" if damage == "missing" else "er skadet")
    if part == "stdlib":  # the retry must get past the bad copy in the cache
        server.interfere = lambda handler, path: False
        puzzle("[data-retry]").click()
        puzzle.becomes("playing")


@pytest.mark.parametrize("damage", ["missing", "cut short", "scrambled"])
def test_a_bad_file_on_disk(reader, unpacked, tmp_path, damage):
    shutil.copytree(unpacked, tmp_path / "site")
    file = next((tmp_path / "site" / "assets" / "runtime").glob("wasm.*"))
    file.unlink() if damage == "missing" else file.write_bytes(DAMAGE[damage](file.read_bytes()))
    reader.base = tmp_path.as_uri()
    reader.page.goto(reader.base + "/site/play/magic.html")
    fails_with(reader, "extract it first" if damage == "missing" else "damaged")


def test_a_page_without_its_folder(reader, unpacked, tmp_path):
    shutil.copy(unpacked / "index.html", tmp_path)
    reader.base = tmp_path.as_uri()
    reader.page.goto(reader.base + "/index.html")
    fails_with(reader, "extract it first")


@pytest.mark.parametrize(
    ("lacking", "advice"), [("WebAssembly", "switched off"), ("DecompressionStream", "too old")]
)
@from_disk
def test_a_browser_that_cannot(anywhere, lacking, advice):
    anywhere.context.add_init_script(f"delete self.{lacking}")
    anywhere.page.goto(anywhere.base + "play/angles.html")
    fails_with(anywhere, advice)


@pytest.mark.parametrize(
    ("source", "refusal"), [("disk", "throw new Error()"), ("http", "super('data:,throw 1')")]
)
def test_a_game_starts_where_workers_do_not(new_reader, source, refusal):
    reader = new_reader(source)
    reader.expects_errors = True
    broken = f"Worker = class extends Worker {{ constructor() {{ {refusal} }} }}"
    reader.context.add_init_script(broken)
    assert reader.open("play/angles.html")["state"] == "playing"


@pytest.mark.parametrize("moving", [True, False], ids=["slow", "stalled"])
def test_only_a_download_that_stands_still_is_a_failure(reader, server, moving):
    go_on = threading.Semaphore(0)

    def trickle(handler, content):
        handler.begin(len(content), "text/javascript")
        step = len(content) // 5 + 1
        for at in range(0, len(content), step):
            handler.wfile.write(content[at : at + step])
            go_on.acquire(timeout=60)

    sabotage(server, "wasm", trickle)
    page = reader.page
    page.clock.install()
    page.goto(reader.base + "play/magic.html")
    bar = page.locator("[data-puzzle] progress")
    for _ in range(4):  # a minute in all, by the page's clock
        page.wait_for_timeout(1500)
        if moving:
            assert 0.05 < bar.evaluate("bar => bar.value") < 1
            expect(reader.puzzle("button:enabled")).to_have_count(0)
        page.clock.fast_forward(15_000)
        if moving:
            go_on.release()
    go_on.release(9)
    if moving:
        reader.ready().win()
    else:
        fails_with(reader, "has stopped")


def test_a_server_with_wrong_mime_types(reader, server):
    def as_text(handler, path):
        if path.suffix != ".html":
            handler.reply(path.read_bytes(), "text/plain")
        return path.suffix != ".html"

    server.interfere = as_text
    reader.expects_errors = True  # the browser complains about the stylesheet, which we then fetch
    reader.open("playground.html")
    expect(reader.page.locator(".md-header")).to_have_css("position", "sticky")
    assert reader.exercise().do("run", "print(1)") == "done"


def test_a_missing_worker_file_spares_the_game_and_can_be_tried_again(reader, server):
    sabotage(server, "wholeStdlib", lambda handler, _: handler.send_error(404))
    reader.expects_errors = True
    puzzle, exercise = reader.open("lessons/magic.html", unfolded=False), reader.exercise("sums")
    assert exercise.do("run") == "error"
    expect(exercise.alert).to_contain_text("missing")
    puzzle.win()
    server.interfere = lambda handler, path: False
    assert exercise.do("run") == "done"
    expect(exercise.alert).to_have_count(0)


def test_a_server_that_says_no_is_not_called_damaged(reader, server):
    for status, advice in (429, "busy"), (403, "refused"), (410, "missing"):
        sabotage(server, "app", lambda handler, _, status=status: handler.send_error(status))
        reader.page.goto(reader.base + "play/magic.html")
        fails_with(reader, advice)


def test_a_tab_that_is_older_than_the_site_offers_a_reload(reader, server, site, tmp_path):
    reader.expects_errors = True
    reader.open("lessons/magic.html", unfolded=False)
    exercise, page = reader.exercise("sums"), reader.page
    old = next((site / "assets" / "runtime").glob("wholeStdlib.*")).name
    newer = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("*.zip"))
    (newer / "assets/runtime" / old).rename(newer / "assets/runtime/wholeStdlib.new.js")
    html = (site / "lessons/magic.html").read_bytes()
    (newer / "lessons/magic.html").write_bytes(html.replace(old.encode(), b"wholeStdlib.new.js"))
    server.folder = newer
    assert exercise.do("run", "print(6 * 7)") == "error"
    expect(exercise.alert).to_contain_text("has been updated")
    page.get_by_role("button", name="Later").click()
    expect(page.locator(".k-outdated")).to_be_hidden()
    assert exercise.do("run") == "error"
    with page.expect_navigation():
        page.get_by_role("button", name="Reload the page").click()
    reader.ready()
    assert (exercise.do("run"), "42" in exercise.output) == ("done", True)
    expect(page.locator(".k-outdated")).to_be_hidden()


def test_back_does_not_reload_a_page_that_started_long_ago(reader):
    page = reader.page
    page.clock.install()
    reader.open("play/angles.html").win()
    page.clock.fast_forward(600_000)
    reloads = """() => {
        let asked = false;
        navigation.onnavigate = (event) => ((asked = true), event.preventDefault());
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
        return asked;
    }"""
    assert not page.evaluate(reloads)


def test_pyodide_does_not_switch_stacks_which_can_crash_the_tab(reader):
    reader.context.add_init_script("""
        self.switches = 0;
        const { promising } = WebAssembly;
        WebAssembly.promising = (code) => (switches++, promising(code));
    """)
    assert reader.open("play/angles.html")["state"] == "playing"
    assert reader.page.evaluate("[switches, 'Suspending' in WebAssembly]") == [0, True]
    offered = """async (stackSwitching) => {
        const [host, never] = [{}, new Promise(() => {})];
        const start = new Function("host", await kvadrater.load("engine"))(host);
        start({ wasm: never, stdlib: never, app: never }, { stackSwitching });
        return "Suspending" in host.WebAssembly;
    }"""
    assert [reader.page.evaluate(offered, asked) for asked in (False, True)] == [False, True]


def test_a_second_page_fetches_no_runtime_again(reader, server):
    reader.open("play/magic.html")
    server.sent.clear()
    reader.open("nb/play/angles.html")
    assert [path for path, _ in server.sent if "/runtime/" in path] == []
