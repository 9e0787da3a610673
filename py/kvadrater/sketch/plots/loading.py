"""Importing matplotlib with our stand-ins in place."""

import logging
import os
import sys
import tempfile
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from kvadrater.sketch.plots.standins import fonts, paths, pillow, refuse, resampling, solver

_BACK_ENDS = ("agg", "tkagg", "qtagg", "qt5agg", "macosx", "wxagg", "gtk3agg", "gtk4agg")


def _module(name: str, **contents: object) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(contents)
    return module


def _triangles(*arguments: Any) -> None:
    refuse("matplotlib.tri (triplot, tricontour, plot_trisurf)")


@cache
def load() -> None:
    """Import pyplot and pylab, and all that they would import later on from a stand-in."""
    compiled = {
        "_path": paths,
        "_image": resampling,
        "ft2font": fonts,
        "_qhull": _module("_qhull", delaunay=_triangles),
        "_tri": _module("_tri", Triangulation=_triangles),
        "_c_internal_utils": _module("_c_internal_utils", display_is_valid=lambda: False),
    }
    borrowed = {
        "PIL": _module("PIL", Image=pillow, PngImagePlugin=pillow),
        "PIL.Image": pillow,
        "PIL.PngImagePlugin": pillow,
        "kiwisolver": solver,
        "fontTools": _module("fontTools"),
        "fontTools.agl": _module("fontTools.agl"),
    }
    real = {name: sys.modules[name] for name in borrowed if name in sys.modules}
    sys.modules.update({f"matplotlib.{name}": module for name, module in compiled.items()})
    sys.modules.update(borrowed)
    logging.getLogger("matplotlib.font_manager").disabled = True  # a line for each text in Arial
    with tempfile.TemporaryDirectory() as settings:
        os.environ.update(MPLCONFIGDIR=settings, MPL_IGNORE_SYSTEM_FONTS="1")
        vars(import_module("matplotlib")).update(compiled)
        from kvadrater.sketch.plots import backend

        sys.modules.update({f"matplotlib.backends.backend_{name}": backend for name in _BACK_ENDS})
        import_module("pylab").switch_backend("agg")
        import_module("matplotlib.backends.backend_svg")
    del os.environ["MPLCONFIGDIR"]
    for name in borrowed:  # a program that imports one must hear that it is not here
        del sys.modules[name]
    sys.modules.update(real)


def warm_up() -> None:
    """Load, and draw once. What matplotlib reads and caches on the way then serves every run."""
    load()
    from kvadrater.sketch.plots import contents, describing

    pyplot = import_module("matplotlib.pyplot")
    pyplot.plot([0, 1], label="$x$")
    pyplot.legend().figure.canvas.draw()
    describing.describe(pyplot.gcf())
    contents.contents_of([pyplot.gcf()])
    pyplot.close()
