"""An author's site has the libraries that it asks for, and no others."""

import subprocess
import sys

import pytest

from kvadrater.plugin.course import Source
from kvadrater.plugin.libraries import parts_left_out
from kvadrater.runner.build import process
from kvadrater.runner.parts import ALL_PARTS
from tests.support.page.reader import Reader
from tests.support.server import serving

FENCE = "```python run\n{}\n```"
BUILD_WITH_NONE_INSTALLED = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "matplotlib", "sympy"]))
from mkdocs.commands.build import build
from mkdocs.config import load_config
build(load_config("mkdocs.yml"))
"""


@pytest.mark.parametrize(
    ("named", "page", "exercise", "taken"),
    [
        ([], "We import numpy later.\n" + FENCE.format("numpy = 1"), "", ""),
        (["sympy"], "::: program pong", "", "sympy"),
        ([], FENCE.format("import math, numpy as np"), "", "numpy"),
        ([], "::: program dice", "", "numpy matplotlib plots"),
        ([], "", "answer = 'from sympy import *; plot(1)'", "numpy matplotlib plots sympy"),
    ],
)
def test_it_takes_those_that_it_names_or_imports(tmp_path, named, page, exercise, taken):
    (tmp_path / "one.toml").write_text(exercise)
    left_out = parts_left_out(named, [Source("page", markdown=page)], tmp_path, tmp_path / "none")
    assert {*ALL_PARTS} - left_out == {"turtle", *taken.split()}


def test_the_build_names_what_it_needs_to_run_an_authors_code(monkeypatch):
    monkeypatch.setattr(process, "find_spec", lambda name: None)
    reply = process.WorkerProcess().handle({"do": "run", "code": "import pylab"})
    assert 'pip install "kvadrater[matplotlib]"' in str(reply["message"])


def test_a_site_without_matplotlib_builds_without_it_and_tells_a_reader_so(
    browser, built, tmp_path
):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "index.md").write_text("::: playground")
    settings = (
        "theme: {name: mkdocs, highlightjs: false}\nplugins: [kvadrater: {libraries: [numpy]}]"
    )
    (tmp_path / "mkdocs.yml").write_text(f"site_name: Mine\n{settings}")
    subprocess.run([sys.executable, "-c", BUILD_WITH_NONE_INSTALLED], cwd=tmp_path, check=True)
    parts = {path.name.partition(".")[0] for path in tmp_path.glob("site/assets/runtime/*")}
    assert parts & {*ALL_PARTS} == {"turtle", "numpy"}
    with serving(tmp_path / "site") as server, browser.new_context() as context:
        reader = Reader(context, server.url)
        reader.open("index.html")
        card = reader.exercise()
        assert not card('[data-example="dice"]').count()
        assert card.do("run", "import numpy\nprint(numpy.add(1, 2))\nimport pylab") == "error"
        assert card.output.startswith("3\n") and "made without pylab" in card.output
