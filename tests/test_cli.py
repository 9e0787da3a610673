import os
import subprocess
import sys

import pytest

import run
from kvadrater import cli
from tests.support.paths import ROOT


@pytest.fixture
def export(site, monkeypatch):
    monkeypatch.setattr(cli, "SITE", site / "kvadrater.zip")
    return cli.export


def test_export_leaves_other_files_alone_and_can_be_repeated(export, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    export(tmp_path)
    export(tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert (tmp_path / "nb" / "lessons" / "magic.html").is_file()


@pytest.mark.parametrize("name", ["index.html", "lessons"])
def test_export_writes_nothing_if_a_file_is_in_the_way(export, tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match="in the way"):
        export(tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "mine")]


def test_serve_opens_the_browser_on_loopback(export, monkeypatch):
    def browser(address):
        raise SystemExit(address)

    monkeypatch.setattr(cli.webbrowser, "open", browser)
    monkeypatch.setattr(sys, "argv", ["kvadrater", "serve", "--port", "0"])
    with pytest.raises(SystemExit, match=r"http://127\.0\.0\.1:\d+/"):
        cli.main()


def test_run_puts_our_package_on_the_path(monkeypatch):
    calls = []
    monkeypatch.setenv("PYTHONPATH", "theirs")
    monkeypatch.setattr(subprocess, "call", lambda command, cwd, env: calls.append(env))
    run.run("mkdocs")
    assert calls[0]["PYTHONPATH"].split(os.pathsep) == [str(ROOT / "py"), "theirs"]
