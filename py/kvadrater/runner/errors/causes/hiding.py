"""A variable that has taken the name of a function or a module, as in sums = sums(board)."""

import ast
import builtins
import re
from types import ModuleType

from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import Clue, Found, KnownError
from kvadrater.text.words import Text


def _is_defined(name: str, fault: Fault) -> bool:
    """Whether a def, a class or an import makes the name."""
    return any(
        (isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name)
        or (isinstance(node, ast.alias) and (node.asname or node.name) == name)
        for node in fault.nodes
    )


def _hidden(sign: str) -> Clue:
    """The name stands before the sign: ( for a function, and a dot for a module."""

    def clue(fault: Fault) -> Found:
        name = re.split(r"\W", fault.part)[0]
        if not name or not fault.frame or f"{name}{sign}" not in fault.tokens:
            return None
        if isinstance(fault.error, UnboundLocalError):
            outer = {**vars(builtins), **fault.frame.f_globals}.get(name)
            fits = callable(outer) if sign == "(" else isinstance(outer, ModuleType)
        else:
            value = fault.variables.get(name, print)
            is_replaced = not callable(value) and not isinstance(value, ModuleType)
            is_stored = re.search(rf"\b{name} *=(?!=)|\b(def|for) .*\b{name}\b", _code(fault))
            was_there = _is_defined(name, fault) or (sign == "(" and hasattr(builtins, name))
            fits = bool(is_replaced and is_stored and was_there)
        return {"name": name} if fits else None

    return clue


def _code(fault: Fault) -> str:
    return "\n".join(fault.bare_lines)


HIDES_FUNCTION = Text(
    "Your variable {name} hides the function {name}(). Give the variable another name."
)
HIDES_MODULE = Text("Your variable {name} hides the module {name}. Give the variable another name.")

ROWS = [
    KnownError(UnboundLocalError, "", HIDES_FUNCTION, _hidden("(")),
    KnownError(UnboundLocalError, "", HIDES_MODULE, _hidden(".")),
    KnownError(TypeError, "not callable", HIDES_FUNCTION, _hidden("(")),
    KnownError(AttributeError, "object has no attribute", HIDES_MODULE, _hidden(".")),
]
