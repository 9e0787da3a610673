import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

from kvadrater.play.puzzle import kind_names

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "py" / "kvadrater"
# From the bottom up. A folder imports only from itself and those before it.
LAYERS = ["text", "puzzles", "drawing", "play", "sketch", "workshop", "classroom"]
MAY_IMPORT = {name: set(LAYERS[: index + 1]) for index, name in enumerate(LAYERS)} | {
    "examples": {"sketch"},
    "browser": {*LAYERS, "browser", "pyscript", "pyodide"},
    "publish": {*LAYERS, "publish"}
    | {"babel", "bs4", "deflate", "hatchling", "jinja2", "markdown", "markupsafe", "mkdocs"},
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ("." * node.level + f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", sorted(p.parent.name for p in PACKAGE.glob("*/__init__.py")))
def test_imports_point_one_way(layer):
    modules = {name for path in (PACKAGE / layer).rglob("*.py") for name in imports(path)}
    used = {module.removeprefix("kvadrater.").partition(".")[0] for module in modules}
    assert used
    assert used - sys.stdlib_module_names <= MAY_IMPORT[layer]


def test_only_a_kind_and_its_figures_know_that_kind():
    for path in PACKAGE.rglob("*.py"):
        if {"play", "classroom", "browser"} & {path.parent.name} and "figures" not in path.parts:
            assert not [name for name in imports(path) if ".kinds." in name], path
            words = set(re.findall(r"""["'](\w+)["']""", path.read_text(encoding="utf-8")))
            assert not words & set(kind_names()), path


def test_a_missing_node_gets_one_line(tmp_path):
    command = [sys.executable, ROOT / "run.py", "build"]
    result = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "Install Node.js 20" in result.stderr


@pytest.mark.parametrize(
    "lock",
    ["requirements.txt", "site/runtime/package-lock.json", ".ci/javascript/package-lock.json"],
)
def test_lock_files_hold_no_download_addresses(lock):
    text = (ROOT / lock).read_text(encoding="utf-8")
    assert '"resolved"' not in text
    assert "--index-url" not in text
