"""Modules: those that are missing here, those that a browser limits, and turtle's complaints."""

import re
import sys
from importlib import import_module
from pathlib import Path

from kvadrater.runner.errors.causes.names import USUAL_MODULES, drawing_names, nearest
from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import Found, KnownError
from kvadrater.runner.parts import PARTS
from kvadrater.text.words import Text

_GAMES = "pygame pyglet arcade ursina"
_WINDOWS = "tkinter Tkinter customtkinter easygui guizero PyQt5 PyQt6 kivy"
_SCIENCE = "scipy pandas sklearn"


def needs_desktop(error: BaseException) -> bool:
    name = (error.name or "") if isinstance(error, ModuleNotFoundError) else ""
    return name.lstrip("_").partition(".")[0] in f"{_GAMES} {_WINDOWS} {_SCIENCE}".split()


def _missing(names: str, text: Text) -> KnownError:
    return KnownError(ModuleNotFoundError, rf"'_?(?P<name>{names.replace(' ', '|')})['.]", text)


def _module(fault: Fault) -> str:
    return getattr(fault.error, "name", None) or ""


def _is_pythons_own(fault: Fault) -> Found:
    return {"name": _module(fault)} if _module(fault) in sys.stdlib_module_names else None


def _misspelt_module(fault: Fault) -> Found:
    known = [*USUAL_MODULES, *PARTS, *drawing_names(), "kvadrater", "statistics"]
    known += [file.stem for file in Path().glob("*.py")]
    return nearest(_module(fault), known)


def _misspelt_import(fault: Fault) -> Found:
    module, wanted = _module(fault), re.findall(r"name '(\w+)'", str(fault.error))[0]
    if wanted == "createCanvas":
        return {"guess": "size"}
    if module in drawing_names():
        return nearest(wanted, drawing_names()[module])
    harmless = module in USUAL_MODULES or module.startswith("kvadrater.")
    loaded = import_module(module) if harmless else sys.modules.get(module)
    return nearest(wanted, dir(loaded))


NO_SUCH_IMPORT = r"cannot import name '(?P<name>\w+)' from '(?P<module>[\w.]+)'"
NO_THREADS = Text(
    "Python in a browser does one thing at a time, so it cannot start threads or other"
    " programs. Call the function directly. To do something later, a sketch has after()"
    " and turtle has ontimer()."
)

MODULES = [
    _missing(
        _GAMES,
        Text(
            "{name} does not run here. For a game with keys and clicks, use kvadrater.sketch or"
            " turtle."
        ),
    ),
    _missing(
        "p5 py5 processing pyp5js",
        Text(
            "{name} is not here, but kvadrater.sketch has p5's words: from kvadrater.sketch"
            " import circle, fill, size"
        ),
    ),
    _missing(
        _WINDOWS,
        Text(
            "{name} opens windows, which a web page cannot. kvadrater.sketch has drawing and"
            " buttons, and turtle works too."
        ),
    ),
    _missing(
        _SCIENCE,
        Text("{name} is not here, but numpy is, and so are sympy, csv, statistics and fractions."),
    ),
    _missing(
        "seaborn plotly",
        Text("{name} is not here, but matplotlib is: import matplotlib.pyplot as plt"),
    ),
    _missing(
        "PIL cv2 skimage imageio",
        Text("{name} is not here. matplotlib has imread, imshow and imsave for pictures."),
    ),
    _missing(
        "requests httpx urllib3 bs4",
        Text(
            "{name} is not here, and a program here cannot reach the internet. Download the data,"
            " and add the file to the program."
        ),
    ),
    KnownError(
        ModuleNotFoundError,
        rf"'(?P<name>{'|'.join(name for name in PARTS if name != 'turtle')})'",
        Text("This site is made without {name}. Whoever makes the site can add it."),
    ),
    KnownError(
        NameError,
        "name 'display' is not",
        Text("display() belongs to notebooks such as Jupyter. Use print() here."),
    ),
    KnownError(
        NameError,
        r"^name '(?P<name>[a-z])' is not",
        Text(
            "Python does not know {name}. To let sympy use it as a letter:"
            ' {name} = symbols("{name}")'
        ),
        lambda fault: {} if "from sympy import *" in "\n".join(fault.bare_lines) else None,
    ),
    _missing("multiprocessing", NO_THREADS),
    KnownError(
        ModuleNotFoundError,
        "",
        Text("The module {name} does not work in a browser."),
        _is_pythons_own,
    ),
    KnownError(
        ModuleNotFoundError,
        r"'(?P<module>[\w.]+)\.(?P<name>\w+)'; .* not a package",
        Text(
            "{name} is not a module. To fetch a name from {module}, write: from {module} import"
            " {name}"
        ),
    ),
    KnownError(
        ModuleNotFoundError,
        r"'(?P<name>[\w.]+)'",
        Text("There is no module {name}. Did you mean {guess}?"),
        _misspelt_module,
    ),
    KnownError(
        ModuleNotFoundError,
        r"'(?P<name>[\w.]+)'",
        Text(
            "There is no module {name} here, only Python's own, numpy, matplotlib, sympy, kvadrater"
            " and the program's own .py files."
        ),
    ),
    KnownError(
        ImportError,
        NO_SUCH_IMPORT,
        Text("The module {module} has no {name}. Did you mean {guess}?"),
        _misspelt_import,
    ),
    KnownError(
        ImportError,
        NO_SUCH_IMPORT,
        Text(
            "The module {module} has no {name} here. If the name is right, it is one of the few"
            " things that Python in a browser lacks."
        ),
    ),
    KnownError(RuntimeError, "can't start new thread", NO_THREADS),
    KnownError(OSError, "does not support processes", NO_THREADS),
    KnownError(
        RuntimeError,
        r"(?i)stack.switch|from a running event loop",
        Text(
            "asyncio cannot run its loop here, since the browser has the only one. Use ordinary"
            " functions, and time.sleep() for a pause."
        ),
    ),
    KnownError(
        Exception,
        "^bad color (sequence|arguments)",
        Text(
            "A turtle colour is a name, or three numbers from 0 to 1. For whole numbers up to"
            " 255, first call turtle.colormode(255)."
        ),
    ),
    KnownError(
        Exception,
        "^There is no shape named (?P<shape>.*)",
        Text(
            "turtle has no shape {shape}. It has arrow, blank, circle, classic, square,"
            " triangle and turtle."
        ),
    ),
]
