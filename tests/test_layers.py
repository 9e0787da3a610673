import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "puzzles": {"puzzles"},
    "play": {"puzzles", "play"},
    "workshop": {"puzzles", "play", "workshop"},
    "browser": {"puzzles", "play", "workshop", "browser", "pyscript", "pyodide"},
    "publish": {"puzzles", "play", "workshop", "publish", "mkdocs", "markdown", "hatchling"},
}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    modules = set()
    for path in (ROOT / "py" / "kvadrater" / layer).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                modules.add("." * node.level + (node.module or ""))
    used = {module.removeprefix("kvadrater.").partition(".")[0] for module in modules}
    assert layer in used
    assert used - sys.stdlib_module_names <= MAY_IMPORT[layer]


def test_a_missing_node_gets_one_line(tmp_path):
    command = [sys.executable, ROOT / "run.py", "build"]
    result = subprocess.run(command, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "Install Node.js 20" in result.stderr


@pytest.mark.parametrize("lock", ["requirements.txt", "site/runtime/package-lock.json"])
def test_lock_files_hold_no_download_addresses(lock):
    text = (ROOT / lock).read_text(encoding="utf-8")
    assert '"resolved"' not in text
    assert "--index-url" not in text
