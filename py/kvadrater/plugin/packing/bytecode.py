"""Packing Python for the browser. build.js runs this inside Pyodide, so the bytecode matches.

stdlib.zip       the standard modules that Python boots on, as bytecode: compiling is slow
forSnapshot.zip  the same without what lean.py does to them, and what a worker imports as it starts.
                 Only the build uses it
app.zip          what else a game needs, ours and standard, and pyscript in a folder of its own
rest.zip         all else that a page can import, ours and standard. It comes after the game
wholeStdlib.zip  for the worker: what app.zip lacks of kvadrater, and every standard module. Those
                 that we or turtle import are bytecode
turtle.zip       Python's turtle module, which Pyodide leaves out, and our window for it
plots.zip        our stand-ins and back end for matplotlib, which libraries.py packs
markdown.zip     the library that sets a task's words, and the standard modules that only it needs
formulas.zip     likewise for formulas
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Container, Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from kvadrater.plugin.packing.lean import STAND_INS, is_spared
from kvadrater.plugin.packing.typesetting import formula_files, markdown_files

SOURCE = Path("/source")
# Python imports these only when it needs them, on an error for example.
LATE_IMPORTS = ["_colorize", "_py_warnings", "encodings.ascii", "encodings.latin_1", "linecache"]
# A game needs these and what they import. They are imported by name.
GAME = (
    "kvadrater/web/start.py",
    "kvadrater/play/page/puzzle.py",
    "kvadrater/play/page/options.py",
    "kvadrater/play/kinds/",
    "kvadrater/text/",
)
WORKER = ("kvadrater.runner.host", "kvadrater.runner.worker")  # worker.js imports these
FOUND_BY_NAME = ("kvadrater/exercises/kinds/", "kvadrater/play/kinds/", "kvadrater/play/figures/")
# No program uses these, so the worker gets only what other folders import of them.
AROUND_PROGRAMS = tuple(f"kvadrater/{n}/" for n in ("cards", "exercises", "studio", "classroom"))
# No pupil asks help() about these.
UNSEEN = (
    *AROUND_PROGRAMS,
    *(f"kvadrater/{n}/" for n in ("runner", "web", "saving", "play", "text")),
)
TURTLE_FOLDER = "kvadrater/sketch/turtle_window/"
PLOTS_FOLDER = "kvadrater/sketch/plots/"
# The last line of a package that the worker has in more than one zip.
JOIN_THE_ZIPS = b"""
__path__ = [
    path + "/" + __name__.replace(".", "/")
    for path in reversed(__import__("sys").path)
    if path.endswith(".zip")
]
"""

Files = dict[str, bytes]  # by path


class Division(NamedTuple):
    app: Files
    rest: Files
    worker: Files
    turtle: Files
    plots: Files


def is_for_the_build(path: str) -> bool:
    return not {"build", "plugin", "cli"}.isdisjoint(path.removesuffix(".py").split("/"))


def is_for_the_page(path: str) -> bool:
    """Tell whether a module needs the browser."""
    return not {"page", "web"}.isdisjoint(path.removesuffix(".py").split("/"))


def write_zips(booted: Iterable[str]) -> None:
    """booted names the modules that Pyodide had imported before this one."""
    ours = _package("kvadrater", without=set())
    app, rest, worker, turtle, plots = divide({p: ours[p] for p in ours if not is_for_the_build(p)})
    turtle["turtle.py"] = (SOURCE / "turtle.py").read_bytes()
    pyscript = _package("pyscript", without={"fs.py", "media.py", "web.py"})
    app |= {f"page/{path}": source for path, source in pyscript.items()}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    lean = [name for name in booted if not is_spared(name)]
    for_game = _files_needed(app.values(), lean) & stdlib.keys()
    for_rest = _files_needed(rest.values(), lean) & stdlib.keys() - for_game
    for_worker = _files_needed((app | worker | turtle).values(), booted)
    at_boot = {path.split("/")[0] for path in _files_needed([], lean)}  # packages stay whole
    for_boot = {path for path in for_game if path.split("/")[0] in at_boot}
    stand_ins = {path: source.encode() for path, source in STAND_INS.items()}
    _write("stdlib", {path: stdlib[path] for path in sorted(for_boot)} | stand_ins)
    for_snapshot = for_boot | _files_needed([], booted)
    for_snapshot |= _files_imported(WORKER, booted) - (for_game - for_boot)
    whole = stdlib | worker
    _write("forSnapshot", {path: whole[path] for path in sorted(for_snapshot & whole.keys())})
    _write("app", {path: stdlib[path] for path in sorted(for_game - for_boot)} | app)
    _write("rest", {path: stdlib[path] for path in sorted(for_rest)} | rest)
    _write("wholeStdlib", whole, as_source=stdlib.keys() - for_worker)
    _write("turtle", turtle)
    _write("plots", plots)
    for name, files in ("markdown", markdown_files(SOURCE)), ("formulas", formula_files(SOURCE)):
        needed = _files_needed(files.values(), lean) & stdlib.keys() - for_game - for_rest
        _write(name, {path: stdlib[path] for path in sorted(needed)} | files)


def divide(files: Files) -> Division:
    """Our own files, by zip. What both the page and the worker may import is in two."""
    game = _reached(files, {path for path in files if path.startswith(GAME)})
    found_by_name = {p for p in files if is_for_the_page(p) or p.startswith(FOUND_BY_NAME)}
    page = _reached(files, found_by_name)
    turtle = {path for path in files if path.startswith(TURTLE_FOLDER)} - page
    plots = {path for path in files if path.startswith(PLOTS_FOLDER)}
    models = {path for path in files if not is_for_the_page(path)}
    for_programs = _reached(
        files, {path for path in models if not path.startswith(AROUND_PROGRAMS)}
    )
    worker = (for_programs & models) - game - turtle - plots

    def packed(paths: set[str]) -> Files:
        elsewhere = (worker | turtle) - paths
        divided = {f"{folder}/__init__.py" for path in elsewhere for folder in Path(path).parents}
        return {p: files[p] + (JOIN_THE_ZIPS if p in divided else b"") for p in sorted(paths)}

    return Division(*map(packed, [game, page - game, worker, turtle, plots]))


def _reached(files: Files, roots: set[str]) -> set[str]:
    """The roots, what they import, even inside a function, and the packages that hold them."""
    reached, unread = set(roots), list(roots)
    while unread:
        path = unread.pop()
        for name in [path.removesuffix(".py").replace("/", "."), *_imports(files[path])]:
            for stem in accumulate(name.split("."), "{}/{}".format):
                found = files.keys() & {f"{stem}.py", f"{stem}/__init__.py"} - reached
                reached |= found
                unread += found
    return reached


def _package(name: str, without: set[str]) -> Files:
    paths = [path for path in (SOURCE / name).rglob("*.py") if without.isdisjoint(path.parts)]
    return {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in sorted(paths)}


def _files_needed(sources: Iterable[bytes], booted: Iterable[str]) -> set[str]:
    """Give the files of the standard modules that the sources name."""
    names = {name for source in sources for name in _imports(source)}
    standard = (*sys.stdlib_module_names, "pyodide")
    return _files_imported([n for n in sorted(names) if n.partition(".")[0] in standard], booted)


def _files_imported(names: Iterable[str], booted: Iterable[str]) -> set[str]:
    """Import from a clean slate, and see which files that takes."""
    before = dict(sys.modules)
    for name in before.keys() - set(booted):
        del sys.modules[name]
    for name in [*names, *LATE_IMPORTS]:
        with suppress(ImportError):  # a name in a module, or one that Pyodide leaves out
            import_module(name)
    origins = [getattr(getattr(m, "__spec__", None), "origin", None) for m in sys.modules.values()]
    sys.modules.update(before)
    return {path.split(".zip/")[-1].removeprefix(f"{SOURCE}/") for path in filter(None, origins)}


@cache
def _imports(source: bytes) -> list[str]:
    names: list[str] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return names


def _without_signatures(source: bytes) -> ast.Module:
    """Each function's annotations would be compiled to a function of their own."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def _write(name: str, files: Files, as_source: Container[str] = ()) -> None:
    """Stored and undated: gzip does better on the whole, and equal input gives an equal hash."""
    with zipfile.ZipFile(f"/{name}.zip", "w") as archive:
        for path, content in files.items():
            if path not in as_source and path.endswith(".py"):
                # Pyodide reads its own docstrings, and a pupil may ask for ours with help().
                ours = () if name == "rest" else ("kvadrater/", "turtle")  # no worker gets rest
                keep_docs = path.startswith(("pyodide/", "_pyodide/", *ours))
                is_unseen = name in ("rest", "markdown") or path.startswith(UNSEEN)
                source = _without_signatures(content) if is_unseen else content
                code = compile(
                    source, path, "exec", dont_inherit=True, optimize=0 if keep_docs else 2
                )
                unchecked = (1).to_bytes(4, "little") + bytes(8)
                path, content = path + "c", MAGIC_NUMBER + unchecked + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path), content)
