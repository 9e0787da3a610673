"""Names after a dot, which the value before the dot does not have."""

import re
from types import FunctionType

from kvadrater.runner.errors.causes.names import attributes_of, name_in, nearest
from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import Clue, Found, KnownError, line_has
from kvadrater.text.words import Text

# What other languages call things, and what Python does.
OTHER_METHODS = {
    **dict.fromkeys(["length", "lenght", "len", "size"], "len(x)"),
    **dict.fromkeys(["includes", "contains", "has_key"], "y in x"),
    **{"toUpperCase": "x.upper()", "toLowerCase": "x.lower()", "trim": "x.strip()"},
    **{"indexOf": "x.index(y)", "toString": "str(x)", "forEach": "for y in x:"},
}
LIST_METHODS = {"push": "x.append(y)", "add": "x.append(y)", "join": '", ".join(x)'}


def _owner(fault: Fault) -> object:
    return getattr(fault.error, "obj", None)


def _other_method(fault: Fault) -> Found:
    kind = type(_owner(fault))
    ours = (OTHER_METHODS | (LIST_METHODS if kind is list else {})).get(name_in(fault))
    return {"ours": ours} if ours and kind in (str, list, tuple, dict, set) else None


def _class_for_object(fault: Fault) -> Found:
    """t = Turtle, and then t.forward(100)."""
    call = re.match(r"(\w+)\.(\w+)\(", fault.part)
    kind = fault.variables.get(call[1]) if call else None
    if call and isinstance(kind, type):
        methods = (vars(base).get(call[2]) for base in kind.__mro__)
        is_method = isinstance(next(filter(None, methods), None), FunctionType)
        if is_method and not fault.part[call.end() :].startswith("self"):
            return {"kind": kind.__name__}
    return None


def _uncalled(fault: Fault) -> Found:
    """screen = Screen, and then screen.bgcolor("red")."""
    owner = _owner(fault)
    return {"function": owner.__name__} if isinstance(owner, FunctionType) else None


def _in_own_line(clue: Clue) -> Clue:
    """The name stands in the learner's line, and not in a module that the line calls."""
    return lambda fault: clue(fault) if name_in(fault) and name_in(fault) in fault.line else None


NO_ATTRIBUTE = r"has no attribute '(?P<name>\w+)'"
NO_OBJECT = Text(
    "This uses the class {kind} itself. Make an object of it first, with brackets: {kind}()"
)

ATTRIBUTES = [
    KnownError(TypeError, "", NO_OBJECT, _class_for_object),
    KnownError(AttributeError, "", NO_OBJECT, _class_for_object),
    KnownError(
        AttributeError,
        NO_ATTRIBUTE,
        Text(
            "{function} is a function, and it has not been called. Put brackets after it:"
            " {function}()"
        ),
        _in_own_line(_uncalled),
    ),
    KnownError(
        AttributeError,
        "^'builtin_function",
        Text(
            "Here {module} is a function that you took from the module, and not the module."
            " Write this instead: import {module}"
        ),
        line_has(r"(?<![\w.])(?P<module>random|time)\."),
    ),
    KnownError(
        AttributeError,
        NO_ATTRIBUTE,
        Text("This value has no {name}. In Python you write: {ours}"),
        _in_own_line(_other_method),
    ),
    KnownError(
        AttributeError,
        NO_ATTRIBUTE,
        Text("What stands before the dot has no {name}. Did you mean {guess}?"),
        _in_own_line(lambda fault: nearest(name_in(fault), attributes_of(_owner(fault)))),
    ),
    KnownError(
        AttributeError,
        rf"^module '(?P<module>[\w.]+)' {NO_ATTRIBUTE}",
        Text("The module {module} has no {name}."),
    ),
    KnownError(
        AttributeError,
        rf"^'(?!NoneType)(?P<kind>\w+)' object {NO_ATTRIBUTE}",
        Text("A value of the type {kind} has no {name}."),
    ),
]
