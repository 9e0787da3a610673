"""Packing Python for the browser. build.js runs this inside Pyodide, so the bytecode matches.

stdlib.zip       pyscript, and only the modules that a page imports, as bytecode: compiling is slow
app.zip          as much of kvadrater as a page can import
wholeStdlib.zip  for the worker: the rest of kvadrater, and every standard module. Those that we or
                 turtle import are bytecode
turtle.zip       Python's turtle module, which Pyodide leaves out, and our window for it
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from itertools import accumulate
from pathlib import Path

SOURCE = Path("/source")
# Python imports these only when it needs them, on an error for example.
LATE_IMPORTS = ["_colorize", "_py_warnings", "encodings.ascii", "encodings.latin_1", "linecache"]
WORKER_FOLDERS = ("kvadrater/examples/", "kvadrater/sketch/", "kvadrater/workshop/")
TURTLE_FOLDER = "kvadrater/sketch/turtle_window/"
# These have modules in more than one zip, so each gets a last line that tells Python to look there.
DIVIDED_PACKAGES = [f"kvadrater/{folder}__init__.py" for folder in ("", "sketch/", "workshop/")]
JOIN_THE_ZIPS = b"""
__path__ = [
    path + "/" + __name__.replace(".", "/")
    for path in reversed(__import__("sys").path)
    if path.endswith(".zip")
]
"""

Files = dict[str, bytes]  # by path


def write_zips(booted: Iterable[str]) -> None:
    """booted names the modules that Pyodide had imported before this one."""
    app, worker, turtle = divide(_package("kvadrater", without={"publish", "cli.py"}))
    turtle["turtle.py"] = (SOURCE / "turtle.py").read_bytes()
    pyscript = _package("pyscript", without={"fs.py", "media.py", "web.py"})
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    for_page = _files_needed([*app.values(), *pyscript.values()], booted)
    for_worker = _files_needed((app | worker | turtle).values(), booted)
    trimmed = {name: stdlib[name] for name in sorted(for_page & stdlib.keys())} | pyscript
    _write("stdlib", trimmed, set(trimmed))
    _write("wholeStdlib", stdlib | worker, for_worker | set(worker))
    _write("app", app, set(app))
    _write("turtle", turtle, set(turtle))


def divide(files: Files) -> tuple[Files, Files, Files]:
    """Our own files: those that a page can import, the worker's, and turtle's."""
    page = {path for path in files if not path.startswith(WORKER_FOLDERS)}
    unread = list(page)
    while unread:
        for name in _imports(files[unread.pop()]):
            for stem in accumulate(name.split("."), "{}/{}".format):
                found = files.keys() & {f"{stem}.py", f"{stem}/__init__.py"} - page
                page |= found
                unread += found
    app: Files = {}
    worker: Files = {}
    turtle: Files = {}
    for path, source in files.items():
        part = app if path in page else turtle if path.startswith(TURTLE_FOLDER) else worker
        part[path] = source + (JOIN_THE_ZIPS if path in DIVIDED_PACKAGES else b"")
    return app, worker, turtle


def _package(name: str, without: set[str]) -> Files:
    paths = [path for path in (SOURCE / name).rglob("*.py") if without.isdisjoint(path.parts)]
    return {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in sorted(paths)}


def _files_needed(sources: Iterable[bytes], booted: Iterable[str]) -> set[str]:
    """Import what the sources name, from a clean slate, and see which files that takes."""
    names = {name for source in sources for name in _imports(source)}
    before = dict(sys.modules)
    for name in before.keys() - set(booted):
        del sys.modules[name]
    for name in [*sorted(names), *LATE_IMPORTS]:
        if name.partition(".")[0] in (*sys.stdlib_module_names, "pyodide"):
            with suppress(ImportError):  # a name in a module, or one that Pyodide leaves out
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
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _write(name: str, files: Files, as_bytecode: set[str]) -> None:
    """Stored and undated: gzip does better on the whole, and equal input gives an equal hash."""
    with zipfile.ZipFile(f"/{name}.zip", "w") as archive:
        for path, content in files.items():
            if path in as_bytecode and path.endswith(".py"):
                # Pyodide reads its own docstrings, and a pupil may ask for ours with help().
                keep_docs = path.startswith(("pyodide/", "_pyodide/", "kvadrater/", "turtle"))
                code = compile(
                    content, path, "exec", dont_inherit=True, optimize=0 if keep_docs else 2
                )
                unchecked = (1).to_bytes(4, "little") + bytes(8)
                path, content = path + "c", MAGIC_NUMBER + unchecked + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path), content)
