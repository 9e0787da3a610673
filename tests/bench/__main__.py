"""Measure the site beside stock PyScript, in one run, and print the medians."""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bench import arrays, building, checking, starting
from tests.support import chromium
from tests.support.paths import MODULES, ROOT
from tests.support.server import serving

# By the name for --only: the module that measures it, once the page runs.
RUNNING = {"play": "playing", "programs": "programs", "checking": "checking"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="starts of each kind")
    parser.add_argument("--only", choices=["build", "arrays", "start", "sympy", *RUNNING])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        build = [sys.executable, "-m", "mkdocs", "build", "--site-dir", folder / "ours"]
        subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
        starting.write_baseline(folder / "stock", MODULES)
        if options.only in (None, "checking"):
            checking.write_release(folder / "release")
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, {platform.system()}, {os.cpu_count()} cores\n")
        print("| Measure | Result | Target | Met |\n|---|---|---|---|")
        if options.only in (None, "build"):
            report(building.measure(folder / "ten"))
        if options.only in (None, "arrays"):
            report(arrays.measure(folder / "ours", folder / "wheels"))
        with serving(folder) as server:
            if options.only in (None, "start"):
                report(starting.measure(playwright, server, options.runs))
            if options.only in (None, "sympy"):
                report(starting.measure_sympy(playwright, server, options.runs))
            for name in RUNNING:
                if options.only in (None, name):
                    measure = import_module(f"tests.bench.{RUNNING[name]}").measure
                    report(measure(browser, server.url + "ours/"))


def report(rows):
    for name, result, target, met in rows:
        print(f"| {name} | {result} | {target} | {'yes' if met else 'NO'} |", flush=True)


main()
