"""Packing Python for the browser. build.js runs this inside Pyodide, so the bytecode matches.

stdlib.zip       pyscript, and only the modules that a page imports, as bytecode: compiling is slow
wholeStdlib.zip  for the worker: everything, with what it starts on as bytecode
app.zip          kvadrater
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterable
from importlib import import_module
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path

SOURCE = Path("/source")
# Python imports these only when it needs them, on an error for example.
LATE_IMPORTS = ["_colorize", "_py_warnings", "encodings.ascii", "encodings.latin_1", "linecache"]


def write_zips(booted: Iterable[str]) -> None:
    """booted names the modules that Pyodide had imported before this one."""
    app = _package("kvadrater", without={"publish", "cli.py"})
    pyscript = _package("pyscript", without={"fs.py", "media.py", "web.py"})
    page_side = [source for name, source in app.items() if "/workshop/" not in name]
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    for_page = _files_needed([*page_side, *pyscript.values()], booted)
    for_worker = _files_needed(app.values(), booted)
    trimmed = {name: stdlib[name] for name in sorted(for_page & stdlib.keys())} | pyscript
    _write("stdlib", trimmed, set(trimmed))
    _write("wholeStdlib", stdlib, for_worker)
    _write("app", app, set(app))


def _package(name: str, without: set[str]) -> dict[str, bytes]:
    paths = [path for path in (SOURCE / name).rglob("*.py") if without.isdisjoint(path.parts)]
    return {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in sorted(paths)}


def _files_needed(sources: Iterable[bytes], booted: Iterable[str]) -> set[str]:
    """Import what the sources name, from a clean slate, and see which files that takes."""
    names = {name for source in sources for name in _imports(source)}
    before = dict(sys.modules)
    for name in before.keys() - set(booted):
        del sys.modules[name]
    for name in [*sorted(names), *LATE_IMPORTS]:
        if name.partition(".")[0] in (*sys.stdlib_module_names, "pyodide") and find_spec(name):
            import_module(name)
    origins = [getattr(getattr(m, "__spec__", None), "origin", None) for m in sys.modules.values()]
    sys.modules.update(before)
    return {origin.partition(".zip/")[2] for origin in origins if isinstance(origin, str)}


def _imports(source: bytes) -> Iterable[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _write(name: str, files: dict[str, bytes], as_bytecode: set[str]) -> None:
    """Stored and undated: gzip does better on the whole, and equal input gives an equal hash."""
    with zipfile.ZipFile(f"/{name}.zip", "w") as archive:
        for path, content in files.items():
            if path in as_bytecode and path.endswith(".py"):
                # Pyodide reads its own docstrings, and a pupil may ask for ours with help().
                keep_docs = path.startswith(("pyodide/", "_pyodide/", "kvadrater/"))
                code = compile(
                    content, path, "exec", dont_inherit=True, optimize=0 if keep_docs else 2
                )
                unchecked = (1).to_bytes(4, "little") + bytes(8)
                path, content = path + "c", MAGIC_NUMBER + unchecked + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path), content)
