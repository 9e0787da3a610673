"""Reading a program's code without running it."""

import ast
import re
import warnings
from collections.abc import Sequence
from functools import lru_cache

from kvadrater.runner.imports import FILENAME


def parse(code: str | bytes, file: str = FILENAME) -> ast.Module:
    with no_warnings():
        return ast.parse(code, file)


@lru_cache(maxsize=1)
def nodes_of(code: str | bytes) -> Sequence[ast.AST]:
    """The whole tree comes first. For reading only, since a check's scripts share them."""
    nodes: list[ast.AST] = [parse(code)]
    for node in nodes:  # as ast.walk does, in a third of its time
        for field in node._fields:
            child = getattr(node, field, None)
            if type(child) is list:
                nodes += [one for one in child if isinstance(one, ast.AST)]
            elif isinstance(child, ast.AST):
                nodes.append(child)
    return nodes


def no_warnings() -> "warnings.catch_warnings[None]":
    """Python's warnings are in its own words, and a real mistake is explained when it runs."""
    return warnings.catch_warnings(action="ignore")


def nodes_in(code: str | bytes) -> Sequence[ast.AST]:
    """Code that Python cannot read has none."""
    try:
        return nodes_of(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def imported_by(code: str) -> set[str]:
    """Give the words in its import lines. It need not be whole."""
    return set(re.findall(r"\w+", " ".join(re.findall(r"(?m)^\s*(?:from|import) ([^#\n]*)", code))))
