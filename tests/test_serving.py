"""An author at work: `run.py serve`, in a second download of the project, on a busy port."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

import run

ROOT = Path(__file__).parents[1]
EDITS = [  # a file, a text in it, and what it becomes
    ("publish/runtime.py", '"Try again"', '"Once more"'),
    ("publish/templates/python.html", "<script", "<!-- edited --><script"),
    ("text/languages/nb.po", "\n\n", '\n\nmsgid "Once more"\nmsgstr "En gang til"\n\n'),
]


def test_run_puts_our_package_on_the_path(monkeypatch):
    calls = []
    monkeypatch.setenv("PYTHONPATH", "theirs")
    monkeypatch.setattr(subprocess, "call", lambda command, cwd, env: calls.append(env))
    run.run("mkdocs")
    assert calls[0]["PYTHONPATH"].split(os.pathsep) == [str(ROOT / "py"), "theirs"]


@pytest.fixture
def project(built, tmp_path):
    folder = tmp_path / "kvadrater-main (1)"
    for name in "py", "site", "build/gzipped":
        shutil.copytree(ROOT / name, folder / name, symlinks=True)
    for name in "mkdocs.yml", "LICENSE":
        shutil.copy(ROOT / name, folder)
    return folder


def wait_for(pattern, read, server):
    deadline = time.monotonic() + 600
    while not (found := re.search(pattern, text := read())):
        assert server.poll() is None and time.monotonic() < deadline, text[-3000:]
        time.sleep(0.5)
    return found


def test_serve_finds_a_port_and_shows_edited_texts_and_templates(project, tmp_path):
    log = tmp_path / "log"
    environment = {**os.environ, "PYTHONPATH": str(project / "py"), "PYTHONUTF8": "1"}
    with socket.create_server(("127.0.0.1", 0)) as busy, log.open("w") as output:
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
            said = lambda: log.read_text(encoding="utf-8")  # noqa: E731
            address = wait_for(r"Serving on (\S+)", said, server)[1]
            assert "is busy" in said()
            for name, old, new in EDITS:
                path = project / "py" / "kvadrater" / name
                path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
            wait_for("Reloading browsers", said, server)
            visit = build_opener(ProxyHandler({})).open
            page = visit(address + "nb/play/magic.html", timeout=600).read().decode()
        finally:
            server.terminate()
            server.wait()
    assert "En gang til" in page
    assert "<!-- edited -->" in page
    assert "Traceback" not in said()
