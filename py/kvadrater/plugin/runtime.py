"""Building the browser's runtime with Node, and wiring it into a page."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.exceptions import PluginError

from kvadrater.plugin.packing.bytecode import is_for_the_build
from kvadrater.plugin.packing.parts import write_part
from kvadrater.plugin.patching import require
from kvadrater.runner import limits
from kvadrater.text.languages import translate
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import render

ADDRESS = "assets/runtime"
SHIM = "embedded://pyodide/shim.mjs"  # made up: the import map answers for it
FAULTS = {
    "folder": Text(
        "This page cannot find the rest of its folder. If it is inside a zip file, extract it"
        " first, and then open index.html in the new folder."
    ),
    "missing": Text(
        "A file that Python needs is missing. Check your connection and try again."
        " If that does not help, tell your teacher."
    ),
    "outdated": Text(
        "The site has been updated since this page was opened. Reload the page to go on."
    ),
    "busy": Text("The server is busy or has a fault. Wait a minute and try again."),
    "refused": Text(
        "The server or a web filter refused a file that Python needs. Sign in to the network"
        " if it asks you to, or tell your teacher."
    ),
    "stalled": Text("The download of Python has stopped. Check your connection and try again."),
    "damaged": Text(
        "A file that Python needs is damaged, or a web filter has blocked it. Try again,"
        " or ask your teacher for a fresh offline copy."
    ),
    "nowasm": Text(
        "WebAssembly is switched off in this browser, and Python needs it."
        " Ask for it to be switched on, or use another browser."
    ),
    "old": Text("This browser is too old to run Python. Update it, or use another browser."),
    "crashed": Text("Python could not start. Close some other tabs and try again."),
    "retry": Text("Try again"),
}
# What webassembly.js and snapshot.js count on. build.js holds the targets of its own patches.
PYODIDE_TARGETS = {
    "pyodide.asm.mjs": [
        '"Suspending"in WebAssembly',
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


class Runtime:
    def __init__(self, root: Path) -> None:
        """Install and bundle, but only what has changed since the last build."""
        self.source = root / "py" / "kvadrater" / "web" / "runtime"
        self.modules = root / "py" / "node_modules"
        self.folder = root / "build" / "runtime"
        lock = root / "py" / "package-lock.json"
        if not _is_current(self.modules, [lock]):
            self._node("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
            _mark_current(self.modules, [lock])
        inputs = [
            lock,
            *self.source.rglob("*.js"),
            *_python_for_the_browser(root / "py" / "kvadrater"),
        ]
        if not _is_current(self.folder, inputs):
            require_pyodide_targets(self.modules / "pyodide")
            self._bundle()
            _mark_current(self.folder, inputs)
        self.manifest: Any = json.loads((self.folder / "manifest.json").read_bytes())

    def files(self) -> dict[str, Path]:
        """By their address in the site."""
        names = [part["file"] for part in self.manifest["parts"].values()]
        return {f"{ADDRESS}/{name}": self.folder / name for name in names}

    def loader(self, name: str, language: str, to_root: str, to_home: str) -> str:
        """For the page's head."""
        shim = (
            "data:text/javascript,export const loadPyodide = kvadrater.loadPyodide,"
            f" version = '{self.manifest['pyodide']}'"
        )
        facts = {
            "name": name,
            "language": language,
            "site": "kvadrater",
            "root": f"{to_root}/",
            "home": to_home,
            "runtime": f"{to_root}/{ADDRESS}/",
            "parts": self.manifest["parts"],
            "faults": {reason: translate(text, language) for reason, text in FAULTS.items()},
            "limits": {"seconds": limits.SECONDS, "megabytes": limits.MEMORY_MB},
        }
        loader = self.manifest["loader"]
        return render("loader", language, imports={SHIM: shim}, facts=facts, loader=loader)

    def python(self, language: str) -> str:
        """For the end of its body."""
        config = {"interpreter": SHIM, "plugins": ["!error"]}  # we show our own messages
        return render("python", language, config=config)

    def _bundle(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        with TemporaryDirectory() as scratch:
            self._node("node", "build.js", scratch, sys.executable)
            made = {path.name: path.read_bytes() for path in Path(scratch).iterdir()}
        manifest = json.loads(made.pop("manifest.json"))
        manifest["parts"] = {
            name: write_part(self.folder, name, made[name]) for name in sorted(made)
        }
        (self.folder / "manifest.json").write_text(json.dumps(manifest))

    def _node(self, program: str, *arguments: str) -> None:
        path = shutil.which(program)
        if path is None:
            raise PluginError("Install Node.js 20 or newer, with npm, from https://nodejs.org.")
        result = subprocess.run(
            [path, *arguments], cwd=self.source, capture_output=True, check=False
        )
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
