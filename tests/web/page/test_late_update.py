"""An update that has to wait. A debugger keeps workers awake, so here the page drives itself."""

import queue

import pytest

from kvadrater.plugin.installable import WORKER, write_worker
from tests.support import chromium
from tests.support.server import serving

TAB = """<!doctype html><script type="module">
const next = (target, event) => new Promise((done) => target.addEventListener(event, done));
const workers = navigator.serviceWorker;
const registration = await workers.register("sw.js");
await next(workers, "controllerchange");
await fetch("publish");
const busy = setInterval(() => fetch("assets/old.js"), 5);
await workers.register("sw.js?new"); // a browser that has just started puts update() off
await next(registration.installing, "statechange");
setTimeout(() => clearInterval(busy), 1500);
await next(workers, "controllerchange");
fetch("outcome?" + (await fetch("assets/old.js", { cache: "no-store" })).status);
</script>"""


@pytest.mark.engines
def test_a_tab_keeps_its_files_when_the_old_worker_was_busy(browser, site, tmp_path):
    source = (site / WORKER).read_text(encoding="utf-8").partition("\n")[2]
    for release in "old", "new":
        folder = tmp_path / release
        (folder / "assets").mkdir(parents=True)
        (folder / "assets" / f"{release}.js").write_text("// the only file of its release")
        (folder / "index.html").write_text(TAB)
        write_worker(folder, source)
        for signal in "publish", "outcome":
            (folder / signal).touch()
    outcomes = queue.Queue()

    def listen(handler, path):
        if path.name == "publish":
            server.folder = tmp_path / "new"
        elif path.name == "outcome":
            outcomes.put(handler.path.partition("?")[2])

    with serving(tmp_path / "old") as server:
        server.interfere = listen
        with chromium.unattended(browser.browser_type, server.url, tmp_path / "profile"):
            assert outcomes.get(timeout=120) == "200"
