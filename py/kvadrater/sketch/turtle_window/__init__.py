"""Python's own turtle module, drawing on a program's screen instead of in a Tk window.

widgets    what turtle gets when it imports tkinter
canvas     Tk's canvas: its size, its time and its events
drawing    its numbered items, which items.py turns into the screen's marks
view       which part of the canvas to show
bindings   keys, clicks and dragging
additions  the few places where we change turtle itself
newer      what an older Python's turtle lacks
"""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from kvadrater.sketch.turtle_window import additions, widgets


def load() -> ModuleType:
    """A fresh turtle module. Its window opens when it is first used."""
    # Only the standard library: a file of the learner's may well be called turtle.py too.
    library = [str(Path(os.__file__).parent), *(p for p in sys.path if p.endswith(".zip"))]
    spec = PathFinder.find_spec("turtle", library)
    if spec is None or spec.loader is None:
        raise ModuleNotFoundError("No module named 'turtle'", name="turtle")
    turtle = module_from_spec(spec)
    real = {name: module for name, module in sys.modules.items() if name == "tkinter"}
    sys.modules["tkinter"] = widgets
    try:
        spec.loader.exec_module(turtle)
    finally:
        del sys.modules["tkinter"]
        sys.modules.update(real)
    additions.add_to(turtle)
    return turtle
