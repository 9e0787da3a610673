"""Names that Python does not know."""

import ast
import re
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches
from importlib import import_module
from keyword import kwlist
from types import ModuleType

from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import Found, KnownError, line_has
from kvadrater.text.words import Text

# Where a forgotten import most likely points.
USUAL_MODULES = ["math", "random", "time", "itertools"]
OUR_MODULES = [f"kvadrater.puzzles.{name}" for name in ("angles", "magic", "cycles", "swaps")]
# Listed, since only a program that imports turtle has fetched it.
TURTLE_NAMES = """Turtle Screen forward backward back left right goto circle dot penup pendown
    pensize pencolor fillcolor color bgcolor begin_fill end_fill speed shape stamp write
    setheading hideturtle showturtle tracer listen onkey ontimer done mainloop exitonclick
    fd bk lt rt""".split()  # noqa: SIM905

# What other languages call things, and what Python does.
OTHER_NAMES = {
    **dict.fromkeys(["null", "nil", "undefined"], "None"),
    **dict.fromkeys(["console", "alert", "println", "printf", "say", "skriv"], "print()"),
    **dict.fromkeys(["prompt", "raw_input", "ask", "spør"], "input()"),
    **{"sann": "True", "sant": "True", "usann": "False", "usant": "False", "this": "self"},
    **{"parseInt": "int()", "parseFloat": "float()", "Number": "float()", "String": "str()"},
    **{"xrange": "range()", "Math": "math", "ln": "math.log()", "wait": "time.sleep()"},
}


def drawing_names() -> dict[str, list[str]]:
    """Give the names of each module that draws. Only a failed program pays for the import."""
    from kvadrater.sketch import __all__ as sketch_names

    return {"turtle": TURTLE_NAMES, "kvadrater.sketch": sketch_names}


def nearest(name: str, known: Iterable[str]) -> Found:
    """Capitals and underscores are the likeliest slips."""
    plain = {
        other.lower().replace("_", ""): other
        for other in known
        if other[:1] != "_" and other != name
    }
    close = get_close_matches(name.lower().replace("_", ""), plain, 1, 0.7)
    return {"guess": plain[close[0]]} if close else None


def name_in(fault: Fault) -> str:
    return getattr(fault.error, "name", None) or ""


def _known(fault: Fault) -> list[str]:
    return [*kwlist, *(fault.frame.f_builtins if fault.frame else ()), *fault.variables]


def _is_tool(fault: Fault) -> bool:
    """Called, or followed by a dot. Else it is likelier a variable."""
    line = "".join(fault.lines[fault.number - 1 : fault.number])  # it may be inside an f-string
    return f"{name_in(fault)}(" in line or f"{name_in(fault)}." in line or name_in(fault) == "pi"


def _stores(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
            return name
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.alias(name=name, asname=other):
            return other or name
    return None


def _lines_that_store(fault: Fault, nodes: Iterable[ast.AST]) -> set[int]:
    return {vars(node)["lineno"] for node in nodes if _stores(node) == name_in(fault)}


def _local_elsewhere(fault: Fault) -> Found:
    everywhere = _lines_that_store(fault, fault.nodes)
    if any(isinstance(node, ast.Global) and name_in(fault) in node.names for node in fault.nodes):
        return None
    for node in fault.nodes:
        if isinstance(node, ast.FunctionDef) and node.name != name_in(fault) and everywhere:
            inside = _lines_that_store(fault, ast.walk(node)) == everywhere
            if inside and not node.lineno <= fault.number <= (node.end_lineno or 0):
                return {"function": node.name}
    return None


def _stored_later(fault: Fault) -> Found:
    lines = _lines_that_store(fault, fault.nodes)
    return {"line": min(lines)} if lines and min(lines) > fault.number else None


def _other_capitals(fault: Fault) -> Found:
    return nearest(
        name_in(fault), [n for n in _known(fault) if n.lower() == name_in(fault).lower()]
    )


def _misspelt(fault: Fault) -> Found:
    """An unknown variable is seldom one of Python's functions: tall is not all."""
    known = _known(fault) if _is_tool(fault) or fault.tokens.strip() == name_in(fault) else []
    return nearest(name_in(fault), [*known, "True", "False", "None", *fault.variables])


def _other_language(fault: Fault) -> Found:
    ours = OTHER_NAMES.get(name_in(fault))
    return {"ours": ours} if ours and (_is_tool(fault) or ours.istitle()) else None


def _needs_owner(fault: Fault) -> Found:
    """sqrt for math.sqrt, forward for t.forward, or x for self.x."""
    for owner, value in reversed(fault.variables.items()):
        is_turtle = type(value).__module__ == "turtle"
        may_own = owner == "self" or (_is_tool(fault) and (is_turtle or type(value) is ModuleType))
        if may_own and name_in(fault) in attributes_of(value):
            return {"guess": f"{owner}.{name_in(fault)}"}
    return None


def _from_p5(fault: Fault) -> Found:
    snake = re.sub("[A-Z]", r"_\g<0>", name_in(fault)).lower().replace("create_canvas", "size")
    fits = snake != name_in(fault) and snake in drawing_names()["kvadrater.sketch"]
    return {"ours": snake} if fits else None


def _missing_import(fault: Fault) -> Found:
    name = name_in(fault)
    if not _is_tool(fault):
        return None
    if name in [*USUAL_MODULES, "turtle", "sys", "os", "string", "statistics", "datetime"]:
        return {"line": f"import {name}"}
    modules = [module for module, names in drawing_names().items() if name in names]
    if len(modules) > 1:  # circle: a sketch's takes three values
        return {"line": f"from {modules[fault.tokens.count(',') >= 2]} import {name}"}
    for module in [*OUR_MODULES, *USUAL_MODULES] if not modules else []:
        value = vars(import_module(module)).get(name)
        home = getattr(value, "__module__", None) or module
        if value is not None and home.lstrip("_") == module:
            return {"line": f"from {module} import {name}"}
    return {"line": f"from {modules[0]} import {name}"} if modules else None


def attributes_of(value: object) -> list[str]:
    with suppress(Exception):  # the learner's own __dir__ may be broken
        return dir(value)
    return []


UNKNOWN = r"name '(?P<name>\w+)' is not defined"
DID_YOU_MEAN = Text("Python does not know {name}. Did you mean {guess}?")

NAMES = [
    KnownError(
        UnboundLocalError,
        r"'(?P<name>\w+)'",
        Text(
            "The function gives {name} a value, so it has a {name} of its own, still empty"
            " here. To change the one outside, start the function with: global {name}"
        ),
        lambda fault: (
            {}
            if fault.frame
            and any(f"'{name}'" in str(fault.error) for name in fault.frame.f_globals)
            else None
        ),
    ),
    KnownError(
        UnboundLocalError,
        "",
        Text("The function uses this variable before it has given it a value."),
    ),
    KnownError(
        NameError,
        UNKNOWN,
        Text("Your code must define {name}. Has the name been changed?"),
        lambda fault: None if fault.frame else {},
    ),
    KnownError(NameError, UNKNOWN, DID_YOU_MEAN, _other_capitals),
    KnownError(NameError, UNKNOWN, DID_YOU_MEAN, _needs_owner),
    KnownError(
        NameError,
        UNKNOWN,
        Text(
            "{name} exists only inside the function {function}. To use its value elsewhere,"
            " hand it back with return."
        ),
        _local_elsewhere,
    ),
    KnownError(
        NameError,
        UNKNOWN,
        Text("== compares. To give {name} a value, write one =."),
        lambda fault: {} if re.match(rf"\s*{name_in(fault)} *==", fault.tokens) else None,
    ),
    KnownError(
        NameError,
        UNKNOWN,
        Text("Python reads from the top, and {name} is not made until line {line}."),
        _stored_later,
    ),
    KnownError(
        NameError,
        UNKNOWN,
        Text("Python does not know {name}. Here it is called {ours}."),
        _other_language,
    ),
    KnownError(
        NameError,
        UNKNOWN,
        Text("p5's {name} is called {ours} here: from kvadrater.sketch import {ours}"),
        _from_p5,
    ),
    KnownError(
        NameError,
        "'(?P<name>mouse_?[XYxy])'",
        Text(
            "A sketch has no {name}. Use x, y = mouse_position(), "
            "or get the place of a click in: def mouse_pressed(x, y):"
        ),
    ),
    KnownError(
        NameError,
        UNKNOWN,
        Text("Python needs no {name}. A block ends where its indentation does."),
        line_has(r"^\s*end(if|for|while)?$"),
    ),
    KnownError(
        NameError,
        UNKNOWN,
        Text("Python does not know {name}. Is this missing? {line}"),
        _missing_import,
    ),
    KnownError(NameError, UNKNOWN, DID_YOU_MEAN, _misspelt),
    KnownError(
        NameError,
        UNKNOWN,
        Text(
            "Python does not know {name}. Give it a value first, or put quotation marks round a"
            " text."
        ),
    ),
]
