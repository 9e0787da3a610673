"""Making the runtime from its source, with Node. The wheel carries the result."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.exceptions import PluginError

from kvadrater.plugin.packing import export, libraries, typesetting
from kvadrater.plugin.packing.bytecode import is_for_the_build
from kvadrater.plugin.packing.licences import notices
from kvadrater.plugin.packing.parts import write_part
from kvadrater.plugin.patching import require
from kvadrater.plugin.runtime import MANIFEST, Runtime
from kvadrater.sketch.build import write_colour_names
from kvadrater.text.build import catalogues
from kvadrater.web.build.rendering import PACKAGE

SOURCE = PACKAGE / "web" / "runtime"
MODULES = PACKAGE.parent / "node_modules"
FOLDER = PACKAGE.parents[1] / "build" / "runtime"
# What webassembly.js and snapshot.js count on. build.js holds the targets of its own patches.
PYODIDE_TARGETS = {
    "pyodide.asm.mjs": [
        '"Suspending"in WebAssembly',
        ":()=>jspiSupported",
        "function getWasmTrampolineModule(){return new WebAssembly.Module(",
        b"trampoline_call".hex(),
        "HEAP32[__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET/4",
    ],
    "pyodide.mjs": [
        "await WebAssembly.compile(",
        "instanceof WebAssembly.CompileError",
        "_loadSnapshot",
    ],
}


@cache
def from_source() -> Runtime:
    """Install and bundle, but only what has changed since the last build."""
    _write_tables()
    lock = PACKAGE.parent / "package-lock.json"
    if not _is_current(MODULES, [lock]):
        _node("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        _mark_current(MODULES, [lock])
    inputs = [lock, libraries.PINS, *SOURCE.rglob("*.js"), *_python_for_the_browser(PACKAGE)]
    inputs += [path for folder in _typesetters() for path in folder.rglob("*.py")]
    if not _is_current(FOLDER, inputs):
        require_pyodide_targets(MODULES / "pyodide")
        _bundle()
        _mark_current(FOLDER, inputs)
    runtime = Runtime(json.loads((FOLDER / MANIFEST).read_bytes()), FOLDER)
    export.add_parts(runtime, FOLDER, catalogues.languages())
    (FOLDER / MANIFEST).write_text(json.dumps(runtime.manifest))  # the wheel takes it from here
    return runtime


def _write_tables() -> None:
    for language in catalogues.languages()[1:]:
        if faults := catalogues.translation_faults(language):
            advice = "`python run.py texts` adds what is missing, for you to translate."
            raise PluginError("\n".join([f"text/languages/{language}.po:", *faults, advice]))
    catalogues.write_tables()
    write_colour_names()


def _bundle() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    with TemporaryDirectory() as scratch:
        _node("node", "build.js", scratch, sys.executable, *map(str, _typesetters()))
        made = {path.name: path.read_bytes() for path in Path(scratch).iterdir()}
    manifest = json.loads(made.pop(MANIFEST))
    manifest["parts"] = {name: write_part(FOLDER, name, made[name]) for name in sorted(made)}
    packed = libraries.copy_parts(FOLDER, MODULES / "pyodide", _node)
    manifest["parts"] |= packed["parts"]
    manifest["notices"] = notices(MODULES, manifest.pop("packages")) + packed["notices"]
    (FOLDER / MANIFEST).write_text(json.dumps(manifest))


def _typesetters() -> list[Path]:
    return [Path(import_module(name).__path__[0]) for name in typesetting.PACKAGES]


def _node(program: str, *arguments: str) -> None:
    path = shutil.which(program)
    if path is None:
        raise PluginError("Install Node.js 20 or newer, with npm, from https://nodejs.org.")
    result = subprocess.run([path, *arguments], cwd=SOURCE, capture_output=True, check=False)
    if result.returncode:
        output = (result.stdout + result.stderr).decode(errors="replace")
        raise PluginError(f"{program} {arguments[0]} failed:\n{output[-3000:]}")


def require_pyodide_targets(folder: Path) -> None:
    for name, targets in PYODIDE_TARGETS.items():
        source = (folder / name).read_text(encoding="utf-8")
        for target in targets:
            require(target in source, f"{target} in {name}")


def _python_for_the_browser(folder: Path) -> list[Path]:
    """List what goes into the runtime, and the modules that pack it."""
    paths = [path.relative_to(folder) for path in folder.rglob("*.py")]
    return [folder / p for p in paths if "packing" in p.parts or not is_for_the_build(p.as_posix())]


def _digest(files: Iterable[Path]) -> str:
    return hashlib.sha256(
        b"".join(p.name.encode() + p.read_bytes() for p in sorted(files))
    ).hexdigest()


def _is_current(folder: Path, inputs: Iterable[Path]) -> bool:
    receipt = folder / ".made-from"
    return receipt.exists() and receipt.read_text() == _digest(inputs)


def _mark_current(folder: Path, inputs: Iterable[Path]) -> None:
    (folder / ".made-from").write_text(_digest(inputs))
