"""Cold starts: a new browser each time, ours and the baseline in turn."""

import shutil
from statistics import median

from tests import chromium
from tests.server import gzipped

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
FIRST_PAINT = 'performance.getEntriesByName("first-contentful-paint")[0]?.startTime'
SCHOOL = {"offline": False, "latency": 20, "downloadThroughput": 20e6 / 8, "uploadThroughput": -1}


def write_baseline(folder, modules):
    shutil.copytree(modules / "@pyscript" / "core" / "dist", folder / "pyscript")
    shutil.copytree(modules / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(BASELINE)


def cold_start(playwright, server, address, network=None):
    with chromium.launch(playwright) as browser:
        page = browser.new_page()
        page.add_init_script(STOPWATCH)
        if network:
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", network)
        page.wait_for_timeout(700)  # a browser is busy with itself at first
        server.sent.clear()
        page.goto(address, wait_until="commit")
        result = {"ms": page.evaluate("playing"), "paint": page.evaluate(FIRST_PAINT)}
        result["MB"] = sum(size for _, size in server.sent) / 1e6
        if "/ours/" in address:
            server.sent.clear()
            page.goto(address.replace("lessons/magic", "play/angles"))
            page.evaluate("playing")
            result["again"] = sum("/runtime/" in path for path, _ in server.sent)
        return result


def measure(playwright, server, runs):
    for path in server.folder.rglob("*"):  # so that no run pays for the server's compression
        if path.is_file():
            gzipped(path)
    stock, ours = server.url + "stock/index.html", "ours/lessons/magic.html"
    kinds = {
        "stock": [stock],
        "ours": [server.url + ours],
        "disk": [(server.folder / ours).as_uri()],
        "stock, slow": [stock, SCHOOL],
        "ours, slow": [server.url + ours, SCHOOL],
    }
    rounds = [
        {k: cold_start(playwright, server, *how) for k, how in kinds.items()} for _ in range(runs)
    ]

    def middle(kind, field="ms"):
        return median(one[kind][field] for one in rounds)

    def ratio(name, ms, baseline, target):
        result = f"{ms / baseline:.2f} × ({ms:.0f} ms against {baseline:.0f})"
        return name, result, f"≤ {target:.2f} ×", ms / baseline <= target

    yield ratio("Cold start, loopback", middle("ours"), middle("stock"), 0.55)
    yield ratio("Cold start, from disk", middle("disk"), middle("stock"), 0.55)
    yield ratio("Cold start, 20 Mbit/s", middle("ours, slow"), middle("stock, slow"), 0.70)
    yield ratio(
        "Board visible, 20 Mbit/s", middle("ours, slow", "paint"), middle("stock, slow"), 0.10
    )
    size, again = middle("ours", "MB"), middle("ours", "again")
    yield "Transfer", f"{size:.2f} MB against {middle('stock', 'MB'):.2f}", "≤ 5.6 MB", size <= 5.6
    yield "Runtime files that a second page fetches", f"{again:.0f}", "0", again == 0
