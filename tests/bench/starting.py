"""Starting: a new browser each time, ours and the baseline in turn."""

import shutil
import tempfile
from contextlib import contextmanager
from functools import partial
from statistics import median

from tests.support import chromium
from tests.support.page.reader import Exercise
from tests.support.server import gzipped

BASELINE = """<!doctype html>
<meta charset="utf-8">
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<canvas data-puzzle data-state="loading"></canvas>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
canvas = document.querySelector("canvas")
canvas.getContext("2d").fillRect(10, 10, 50, 50)
canvas.setAttribute("data-state", "playing")
</script>
"""
STOPWATCH = """
    self.playing = new Promise((resolve) => new MutationObserver(() => {
        const game = document.querySelector('[data-puzzle][data-state="playing"]');
        if (game) resolve(performance.now());
    }).observe(document, {subtree: true, attributeFilter: ["data-state"]}));
    void 0;
"""
FIRST_OUTPUT = """async () => {
    const appears = async (selector) => {
        while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 5));
        return document.querySelector(selector);
    };
    (await appears('.k-example [data-action="run"]:enabled')).click();
    await appears(".k-printed:not([hidden])");
    return performance.now();
}"""
PLOT = "from pylab import *\nx = linspace(-3, 3, 100)\nplot(x, x**2)\ntitle('A graph')\nshow()"
TIME_PLOT = """async () => {
    const began = performance.now();
    document.querySelector('[data-action="run"]').click();
    while (!document.querySelector("[data-figure] [data-painted]")) {
        await new Promise((go) => setTimeout(go, 5));
    }
    const ms = performance.now() - began;
    await new Promise((go) => setTimeout(go, 300));
    return ms;
}"""
ALGEBRA = """from sympy import *
x = symbols("x")
f = x**3 - 3 * x**2 - 9 * x + 5
print(factor(diff(f, x)), solve(diff(f, x), x))"""
TIME_RUN = """async () => {
    const began = performance.now();
    document.querySelector('[data-action="run"]').click();
    while (!document.querySelector('[data-exercise][data-state="done"]')) {
        await new Promise((go) => setTimeout(go, 5));
    }
    const ms = performance.now() - began;
    await new Promise((go) => setTimeout(go, 300));
    return ms;
}"""
LESSON = "lessons/magic.html"
FIRST_PAINT = 'performance.getEntriesByName("first-contentful-paint")[0]?.startTime'
SCHOOL = {"offline": False, "latency": 20, "downloadThroughput": 20e6 / 8, "uploadThroughput": -1}
# Playwright resets these as it leaves a page, which restyles that page twice. No reader pays that.
NO_EMULATION = dict.fromkeys(
    ["color_scheme", "contrast", "forced_colors", "reduced_motion"], "null"
)


def write_baseline(folder, modules):
    shutil.copytree(modules / "@pyscript" / "core" / "dist", folder / "pyscript")
    shutil.copytree(modules / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(BASELINE)


def bytes_before(page, moment):
    """The size of all that the page had asked for by then, and has received by now."""
    sizes = """moment => performance.getEntries()
        .filter((entry) => entry.encodedBodySize && entry.startTime < moment)
        .map((entry) => entry.encodedBodySize)"""
    return sum(page.evaluate(sizes, moment))


def start(page, address):
    page.goto(address, wait_until="commit")
    return page.evaluate("playing")


def first_output(page, address):
    """A beginner presses the first Run as soon as it can be pressed."""
    page.goto(address, wait_until="commit")
    return page.evaluate(FIRST_OUTPUT)


def first_run(code, timing, page, address):
    """From Run in a playground that has been open for a while. Then once more."""
    page.goto(address)
    card = Exercise(page.locator("[data-exercise]"))
    card.becomes("idle")
    card.do("run")
    card.write(code)
    ms, page.later = page.evaluate(timing), median(page.evaluate(timing) for _ in range(5))
    return ms


def first_visit(playwright, address, network=None, start=start):
    with chromium.launch(playwright) as browser:
        page = browser.new_page(service_workers="block")
        page.add_init_script(STOPWATCH)
        if network:
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", network)
        page.wait_for_timeout(700)  # a browser is busy with itself at first
        ms = start(page, address)
        paint, later = page.evaluate(FIRST_PAINT), getattr(page, "later", 0)
        return {"ms": ms, "paint": paint, "MB": bytes_before(page, ms) / 1e6, "later": later}


@contextmanager
def visited(playwright, address):
    """A tab that has been there. Only a profile on disk caches the baseline's largest file."""
    with tempfile.TemporaryDirectory() as profile:
        program = chromium.find(playwright.chromium)
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=program, **NO_EMULATION) as own:
            page = own.pages[0]
            page.add_init_script(STOPWATCH)
            start(page, address)
            yield page


def later_pages(playwright, server, runs):
    stock, ours = server.url + "stock/index.html", server.url + "ours/"
    times = {"stock": [], "ours": []}
    with visited(playwright, stock) as theirs, visited(playwright, ours + "index.html") as mine:
        mine.wait_for_selector('[data-offline="ready"]', state="attached", timeout=120_000)
        server.sent.clear()
        for _ in range(runs):
            for kind, page, address in ("stock", theirs, stock), ("ours", mine, ours + LESSON):
                page.wait_for_timeout(1500)  # until the last page has gone quiet
                times[kind].append(start(page, address))
    yield ratio("A later page, caches warm", median(times["ours"]), median(times["stock"]), 0.30)
    again = sum("/runtime/" in path for path, _ in server.sent)
    yield "Runtime files that later pages fetch", str(again), "0", again == 0


def ratio(name, ms, baseline, target):
    result = f"{ms / baseline:.2f} × ({ms:.0f} ms against {baseline:.0f})"
    return name, result, f"≤ {target:.2f} ×", ms / baseline <= target


def compress(server):
    """So that no run pays for it."""
    for path in server.folder.rglob("*"):
        if path.is_file():
            gzipped(path)


def measure_sympy(playwright, server, runs):
    compress(server)
    stock, ours, start = [], [], partial(first_run, ALGEBRA, TIME_RUN)
    for _ in range(runs):
        stock.append(first_visit(playwright, server.url + "stock/index.html")["ms"])
        ours.append(first_visit(playwright, server.url + "ours/playground.html", None, start))
    for name, field, target in ("A first", "ms", 1.5), ("A later", "later", 0.1):
        ms = median(one[field] for one in ours)
        yield ratio(f"{name} result from sympy", ms, median(stock), target)


def measure(playwright, server, runs):
    compress(server)
    stock, ours = server.url + "stock/index.html", "ours/" + LESSON
    kinds = {
        "stock": [stock],
        "ours": [server.url + ours],
        "disk": [(server.folder / ours).as_uri()],
        "stock, slow": [stock, SCHOOL],
        "ours, slow": [server.url + ours, SCHOOL],
        "output": [server.url + "ours/lessons/first-steps.html", None, first_output],
        "plot": [server.url + "ours/playground.html", None, partial(first_run, PLOT, TIME_PLOT)],
    }
    rounds = [{k: first_visit(playwright, *how) for k, how in kinds.items()} for _ in range(runs)]

    def middle(kind, field="ms"):
        return median(one[kind][field] for one in rounds)

    yield ratio("First visit, loopback", middle("ours"), middle("stock"), 0.48)
    yield ratio("First visit, 20 Mbit/s", middle("ours, slow"), middle("stock, slow"), 0.60)
    yield ratio(
        "Board visible, 20 Mbit/s", middle("ours, slow", "paint"), middle("stock, slow"), 0.10
    )
    yield ratio("From disk", middle("disk"), middle("stock"), 0.35)
    yield ratio("First output in First steps", middle("output"), middle("stock"), 0.65)
    yield ratio("A first plot", middle("plot"), middle("stock"), 1.5)
    yield ratio("A later plot", middle("plot", "later"), middle("stock"), 0.1)
    yield from later_pages(playwright, server, runs)
    size = middle("ours", "MB")
    result = f"{size:.2f} MB against {middle('stock', 'MB'):.2f}"
    yield "Transfer before the game is playable", result, "≤ 5.6 MB", size <= 5.6
    size = (server.folder / "ours" / "kvadrater.zip").stat().st_size / 1e6
    yield "The zip", f"{size:.1f} MB", "< 28 MB", size < 28
