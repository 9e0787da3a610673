"""Measure the site beside stock PyScript, in one run, and print the medians."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.bench import playing, starting
from tests.server import serving

ROOT = Path(__file__).parents[2]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=11, help="cold starts of each kind")
    parser.add_argument("--only", choices=["start", "play"])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        build = [sys.executable, "-m", "mkdocs", "build", "--site-dir", folder / "ours"]
        subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
        starting.write_baseline(folder / "stock", ROOT / "site" / "runtime" / "node_modules")
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, {platform.system()}, {os.cpu_count()} cores\n")
        print("| Measure | Result | Target | Met |\n|---|---|---|---|")
        with serving(folder) as server:
            if options.only != "play":
                report(starting.measure(playwright, server, options.runs))
            if options.only != "start":
                report(playing.measure(browser, server.url + "ours/"))


def report(rows):
    for name, result, target, met in rows:
        print(f"| {name} | {result} | {target} | {'yes' if met else 'NO'} |", flush=True)


main()
