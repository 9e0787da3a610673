"""Finding the line that made a bad value, which may be far from the line that it stops."""

import ast
import re
from collections.abc import Iterator, Sequence
from types import FrameType
from typing import NamedTuple

from kvadrater.runner.errors.fault import Fault

# When Python's message names several types, the earliest of these is the likeliest mistake.
_BLAMED_TYPES = (type(None), str, tuple, float, int, list, dict)
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)
_VARIABLE = re.compile(r"(?<![\w.])[^\W\d]\w*")


class Origin(NamedTuple):
    name: str
    line: int


def origin_of(fault: Fault, message: str, frames: Sequence[tuple[FrameType, int]]) -> Origin | None:
    """Where the value that the error is about was stored, if only one line can have done it."""
    named = _named_values(fault.error, message)
    return _of_variable(fault, message, named, frames) or _of_literal(fault, named)


def _named_values(error: BaseException, message: str) -> set[str]:
    """The values that the error quotes: a text in double quotation marks, a number bare."""
    if reason := vars(error).get("reason"):
        values = getattr(reason, "values", {}).values()
        return {value for value in values if isinstance(value, str)}
    if isinstance(error, KeyError | ValueError):
        return {f'"{text}"' for text in re.findall(r"'(.*?)'", message)}
    return set()


def _is_named(value: object, named: set[str]) -> bool:
    if type(value) is str:
        return f'"{value}"' in named
    is_number = type(value) is float or (type(value) is int and value.bit_length() < 64)
    return is_number and repr(value) in named


def _is_blamed(value: object, error: BaseException, message: str, named: set[str]) -> bool:
    if isinstance(error, TypeError | AttributeError):
        words = re.findall(r"\w+", message)
        return type(value) is next((t for t in _BLAMED_TYPES if t.__name__ in words), None)
    parts = value if type(value) is tuple else [value]  # as in a colour of three numbers
    return any(_is_named(part, named) for part in parts)


def _of_variable(
    fault: Fault, message: str, named: set[str], frames: Sequence[tuple[FrameType, int]]
) -> Origin | None:
    """A parameter is followed out to the variable that the call gave it."""
    passed: list[object] = []
    for frame, line in reversed(frames[-10:]):
        variables = {**frame.f_globals, **frame.f_locals}
        tokens = "".join(fault.bare_lines[line - 1 : line]) if passed else fault.part
        names = [name for name in _VARIABLE.findall(tokens) if name in variables]
        if passed:
            names = [name for name in names if variables[name] is passed[0]]
        else:
            names = [n for n in names if _is_blamed(variables[n], fault.error, message, named)]
        if len(set(names)) != 1:
            return None
        match _stores_of(names[0], line, fault):
            case [ast.arg()]:
                passed = [variables[names[0]]]
            case [ast.Name() as store] if any(store in _targets(node) for node in fault.nodes):
                return Origin(store.id, store.lineno)
            case _:
                return None
    return None


def _of_literal(fault: Fault, named: set[str]) -> Origin | None:
    """A text that the program writes only once, such as one colour in a list."""
    written = [
        node
        for node in fault.nodes
        if isinstance(node, ast.Constant) and type(node.value) is str and node.value
        if _is_named(node.value, named)
    ]
    for node in fault.nodes if len(written) == 1 else []:
        if isinstance(node, ast.Assign) and written[0] in _contents(node.value):
            return Origin(ast.unparse(node.targets[0]), written[0].lineno)
    return None


def _contents(value: ast.expr) -> Iterator[ast.expr]:
    """The expression, and the items of a list, a tuple or a dictionary that it writes out."""
    yield value
    items = value.values if isinstance(value, ast.Dict) else getattr(value, "elts", [])
    for item in items:
        yield from _contents(item)


def _targets(node: ast.AST) -> list[ast.expr]:
    targets = node.targets if isinstance(node, ast.Assign) else []
    return [name for target in targets for name in _contents(target)]


def _stores_of(name: str, line: int, fault: Fault) -> list[ast.AST]:
    """Each place that gives a value to the variable that this line means by the name."""
    scopes = [node for node in fault.nodes if isinstance(node, _SCOPES)]
    sharing = [scope for scope in scopes if any(_shares(node, name) for node in _inside(scope))]
    for scope in reversed(scopes):
        is_around = scope.lineno <= line <= (scope.end_lineno or 0)
        if is_around and scope not in sharing and _stores_in([scope], name):
            return _stores_in([scope, *(s for s in sharing if s in ast.walk(scope))], name)
    return _stores_in([fault.nodes[0], *sharing], name)


def _shares(node: ast.AST, name: str) -> bool:
    return isinstance(node, ast.Global | ast.Nonlocal) and name in node.names


def _stores_in(scopes: Sequence[ast.AST], name: str) -> list[ast.AST]:
    return [
        node
        for scope in scopes
        for node in _inside(scope)
        if (isinstance(node, ast.arg) and node.arg == name)
        or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
    ]


def _inside(scope: ast.AST) -> Iterator[ast.AST]:
    """Its own nodes, without those of the functions and classes in it."""
    waiting = list(ast.iter_child_nodes(scope))
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, _SCOPES):
            waiting += ast.iter_child_nodes(node)
