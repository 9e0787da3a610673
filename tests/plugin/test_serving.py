"""An author at work: `mkdocs serve`, in a second download of the project, on a busy port."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time

import pytest

from tests.support.paths import ROOT

pytestmark = pytest.mark.install
CONFIG = "{site_name: A, watch: [py], plugins: [kvadrater: {language: nb, offline: true}]}"
EDITS = [  # a file, a text in it, and what it becomes
    ("plugin/runtime.py", '"Try again"', '"Once more"'),
    ("web/templates/python.html", "<script", "<hr id=edited><script"),
    ("text/languages/nb.po", "\n\n", '\n\nmsgid "Once more"\nmsgstr "En gang til"\n\n'),
]


@pytest.fixture
def project(built, tmp_path):
    folder = tmp_path / "kvadrater-main (1)"
    shutil.copytree(ROOT / "py", folder / "py", symlinks=True)
    shutil.copytree(ROOT / "build" / "runtime", folder / "build" / "runtime")
    shutil.copy(ROOT / "LICENSE", folder)
    (folder / "docs").mkdir()
    (folder / "docs" / "index.md").write_text("::: puzzle magic\n")  # our own pages take a minute
    (folder / "mkdocs.yml").write_text(CONFIG)
    return folder


def address_in(log, server):
    deadline = time.monotonic() + 600
    while not (found := re.search(r"Serving on (\S+)", said := log.read_text(encoding="utf-8"))):
        assert server.poll() is None and time.monotonic() < deadline, said[-3000:]
        time.sleep(0.5)
    assert "is busy" in said
    return found[1]


def test_serve_finds_a_port_and_reloads_with_edited_texts_and_templates(browser, project, tmp_path):
    log = tmp_path / "log"
    environment = {**os.environ, "PYTHONPATH": str(project / "py"), "PYTHONUTF8": "1"}
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        log.open("w") as output,
        browser.new_page() as page,
    ):
        command = [
            sys.executable,
            "-m",
            "mkdocs",
            "serve",
            "-a",
            f"127.0.0.1:{busy.getsockname()[1]}",
        ]
        server = subprocess.Popen(
            command, cwd=project, env=environment, stdout=output, stderr=output
        )
        try:
            page.goto(address_in(log, server))
            page.wait_for_selector('[data-state="playing"]')
            for name, old, new in EDITS:
                path = project / "py" / "kvadrater" / name
                path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
            page.wait_for_selector("#edited", state="attached", timeout=600_000)
            assert "En gang til" in page.content()
            assert page.locator("[data-offline], [rel=manifest]").count() == 0
        finally:
            server.terminate()
            server.wait()
