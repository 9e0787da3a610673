import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from kvadrater.play.puzzle import kind_names
from kvadrater.plugin.packing.bytecode import is_for_the_build, is_for_the_page
from kvadrater.plugin.packing.typesetting import PACKAGES as TYPESETTERS
from tests.support.paths import ROOT

PACKAGE = ROOT / "py" / "kvadrater"
# From the bottom up. A folder imports only from itself and those before it.
LAYERS = (
    "text drawing web saving puzzles play sketch runner cards exercises studio classroom plugin"
)
MAY_IMPORT = {name: set(LAYERS.split()[: at + 1]) for at, name in enumerate(LAYERS.split())}
MAY_IMPORT["examples"] = {"sketch"}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ("." * node.level + f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", sorted(p.parent.name for p in PACKAGE.glob("*/__init__.py")))
def test_imports_point_one_way(layer):
    names = {name for path in (PACKAGE / layer).rglob("*.py") for name in imports(path)}
    used = {name.split(".")[1] for name in names if name.startswith("kvadrater.")}
    assert used and used <= MAY_IMPORT[layer]


def modules_imported(path):
    return {name if name in MODULES else name.rpartition(".")[0] or name for name in imports(path)}


def test_models_need_neither_a_browser_nor_the_build_and_only_one_module_knows_pyscript():
    def side(name):
        path = name.replace(".", "/")
        return "build" if is_for_the_build(path) else "page" if is_for_the_page(path) else "model"

    for name, path in MODULES.items():
        for other in modules_imported(path):
            top = other.partition(".")[0]
            if top == "kvadrater":
                assert side(other) in ("model", side(name)), (name, other)
            elif top in ("pyscript", "pyodide"):
                assert name == "kvadrater.web.dom"
            elif top in ("matplotlib", "numpy"):
                assert name.startswith(("kvadrater.sketch.plots.", "kvadrater.examples.")), name
            elif top in TYPESETTERS:
                assert name in ("kvadrater.cards.markdown", "kvadrater.cards.formulas")
            else:
                assert top in sys.stdlib_module_names or side(name) == "build", (name, other)


def test_there_is_no_circle_of_imports():
    graph = {
        name: modules_imported(path) & MODULES.keys() - {name} for name, path in MODULES.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)


def test_no_folder_is_crowded():
    paths = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js"), *(ROOT / "tests").rglob("*.py")]
    counts = Counter(path.parent for path in paths if path.name != "__init__.py")
    assert {folder: n for folder, n in counts.items() if n > 16} == {}


def test_only_a_kind_and_its_figures_know_that_kind():
    for path in PACKAGE.rglob("*.py"):
        if (
            {"play", "classroom"} & set(path.parts)
            and not {"figures", "kinds"} & set(path.parts)
            and not is_for_the_build(path.relative_to(PACKAGE).as_posix())
        ):
            assert not [name for name in imports(path) if "play.kinds." in name], path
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
    ["requirements.txt", "py/package-lock.json", ".ci/javascript/package-lock.json"],
)
def test_lock_files_hold_no_download_addresses(lock):
    text = (ROOT / lock).read_text(encoding="utf-8")
    assert '"resolved"' not in text
    assert "--index-url" not in text
