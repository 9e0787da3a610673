"""Is stack switching safe? Run after each upgrade of Pyodide: python -m tests.bench.soak"""

import json

from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.paths import ROOT

PAGE = ROOT / "build" / "site" / "teachers" / "worksheets.html"
STARTS, WAITS = 200, 250
CODE = f"print(sum(sorted(range({WAITS}), key=lambda n: int(input()))))"
ONE_START = """async (request) => {
    const worker = kvadrater.openWorker();
    await worker.ready;
    let waits = 0;
    const answer = (note) => JSON.parse(note).asks && (waits++, worker.tell('{"answer": "1"}'));
    const reply = await worker.ask(request, () => {}, answer);
    worker.end();
    return [JSON.parse(reply).state, waits];
}"""

with sync_playwright() as playwright, chromium.launch(playwright) as browser:
    page = browser.new_page()
    page.goto(PAGE.as_uri())
    request = json.dumps({"do": "run", "language": "en", "code": CODE})
    for _ in range(STARTS):  # a crashed tab raises an error
        assert page.evaluate(ONE_START, request) == ["done", WAITS]
    print(f"Chromium {browser.version}: {STARTS} starts and {STARTS * WAITS} waits, no crash")
