"""Installing a part in the worker, before it takes the snapshot that each run starts from."""

import gc
import sys
import zipfile
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

from kvadrater.runner.libraries import algebra
from kvadrater.runner.libraries.arrays import widen_indices

PACKAGES = "/lib/packages"
# `from numpy import *` would take a second to import these, which no program of a pupil's uses.
_TOOLS = {"core", "ctypeslib", "f2py", "matlib", "test", "testing", "typing"}


def install(part: str, archive: str) -> None:
    """A compiled module must be loaded here. One that a program loads would crash the next."""
    gc.disable()  # it would look through the new objects again and again
    if part == "turtle":
        sys.path.append(archive)
    elif part == "sympy":
        sys.path.insert(0, archive)  # it has some standard modules as bytecode
        algebra.warm_up()
    elif part == "plots":
        from kvadrater import sketch

        sketch.__path__.append(f"{archive}/kvadrater/sketch")
        from kvadrater.sketch.plots import loading

        loading.warm_up()
    else:
        for name in _unpack(archive):
            import_module(name)
    if part == "numpy":
        numpy: Any = sys.modules["numpy"]
        numpy.__all__ = [name for name in numpy.__all__ if name not in _TOOLS]
        exec("from numpy import *", {})
        widen_indices(numpy)
    gc.freeze()
    gc.enable()


def _unpack(archive: str) -> list[str]:
    """Extract it, since a compiled module cannot be loaded from a zip, and list those modules."""
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(PACKAGES)
        compiled = [name for name in opened.namelist() if name.endswith(".so")]
    Path(archive).unlink()
    if PACKAGES not in sys.path:
        sys.path.insert(0, PACKAGES)  # it has some standard modules as bytecode
    invalidate_caches()
    return [name.partition(".")[0].replace("/", ".") for name in compiled]
