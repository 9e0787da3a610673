"""Finding a Chrome, Chromium or Edge for the tests. Run as a program, it installs one if needed."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

# Chromium's engine with no browser around it. It opens a page in about two thirds of the time.
SHELLS = ["chromium-headless-shell", "chrome-headless-shell"]
COMMANDS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
]
APPLICATIONS = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    *(
        f"{os.environ[folder]}/{program}"
        for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        if folder in os.environ
        for program in (
            "Google/Chrome/Application/chrome.exe",
            "Microsoft/Edge/Application/msedge.exe",
        )
    ),
]


def find(engine, prefer=()):
    chosen = os.environ.get("KVADRATER_BROWSER")
    options = [chosen] if chosen else [*prefer, *COMMANDS, *APPLICATIONS, engine.executable_path]
    found = filter(None, map(shutil.which, options))
    return next((path for path in found if chosen or not is_snap(path)), None)


def is_snap(path):
    """Ubuntu's Chromium is one, or a script that starts it. It cannot read the tests' folders."""
    with Path(path).open("rb") as program:
        return path.startswith("/snap/") or b"/snap/bin/" in program.read(4096)


def launch(playwright, *arguments, prefer=()):
    path = find(playwright.chromium, prefer)
    if path is None:
        raise RuntimeError(
            "No Chrome, Chromium or Edge was found. `python run.py test` installs one."
        )
    return playwright.chromium.launch(executable_path=path, args=list(arguments))


@contextmanager
def unattended(engine, address, profile):
    """A browser that shows one page, with no debugger attached."""
    alone = ["--no-first-run", "--disable-background-networking", "--disable-component-update"]
    command = [find(engine), "--headless", "--no-sandbox", "--remote-debugging-port=0", *alone]
    command += [f"--user-data-dir={profile}", address]  # the port keeps it from ending at once
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def is_root_on_debian():
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


def main():
    with sync_playwright() as playwright:
        if find(playwright.chromium):
            return
    if is_root_on_debian():
        print("No Chrome, Chromium or Edge was found. Installing Debian's chromium.", flush=True)
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        packages = ["chromium", "chromium-headless-shell", "fonts-dejavu-core"]
        subprocess.run(
            ["apt-get", "install", "-qq", "-y", "--no-install-recommends", *packages], check=True
        )
    else:
        print("No Chrome, Chromium or Edge was found. Installing Playwright's.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    main()
