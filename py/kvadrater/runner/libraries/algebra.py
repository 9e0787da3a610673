"""sympy: making it quick to use, and noting which parts of the output are its expressions."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, wraps
from importlib import import_module
from typing import Any

from kvadrater.runner.imports import FILENAME, OWN
from kvadrater.runner.limits import FORMULA_LINES
from kvadrater.runner.messages import FormulaLine

LONGEST = 400  # characters of an expression that can be shown as a formula
MOST_IN_A_LINE = 40
_written: list[tuple[str, object]] = []  # what the program has just made text of


@cache
def load() -> None:
    sympy: Any = import_module("sympy")
    for kind in sympy.core._print_helpers.Printable, sympy.MatrixBase:
        for name in vars(kind).keys() & {"__str__", "__repr__"}:
            setattr(kind, name, _noting(vars(kind)[name]))


def warm_up() -> None:
    """Load, and use it once. What sympy imports on the way then serves every run."""
    load()
    sympy: Any = import_module("sympy")
    x = import_module("sympy.abc").x
    sympy.latex(sympy.solve(sympy.diff(x**3 - 6 * x)))
    sympy.core.cache.clear_cache()


def seed_sympy() -> None:
    """Or each run would draw the same numbers as the last."""
    if random := sys.modules.get("sympy.core.random"):
        random.seed()


def _noting(to_text: Callable[[Any], str]) -> Callable[[Any], str]:
    @wraps(to_text)
    def noted(expression: Any) -> str:
        text, caller = to_text(expression), sys._getframe(1)
        while caller.f_code.co_name == "__format__" and caller.f_back:
            caller = caller.f_back
        is_plain = re.fullmatch(r"-?[\d.]+|True|False|[a-zA-DF-Z]", text) or len(text) > LONGEST
        if not is_plain and caller.f_code.co_filename.startswith((FILENAME, OWN)):
            _written[:] = [*_written[1 - MOST_IN_A_LINE :], (text, expression)]
        return text

    return noted


class Formulas:
    """Follows a program's output, which stays the very text that a desktop prints."""

    def __init__(self) -> None:
        self._line: FormulaLine = []
        self._new: list[FormulaLine] = []
        self._room = FORMULA_LINES
        _written.clear()

    def follow(self, text: str) -> None:
        for pair in list(_written) if self._room else ():
            # Not where it is only a part of something longer, as 1/2 is of x**1/2.
            if found := re.search(rf"(?<![\w.*/^]){re.escape(pair[0])}(?![\w*/^(]|\.\d)", text):
                with suppress(Exception):  # it stays text
                    latex = import_module("sympy").latex(pair[1])
                    self._add_text(text[: found.start()])
                    self._line.append((pair[0], latex))
                    text = text[found.end() :]
        _written.clear()
        self._add_text(text)

    def news(self) -> list[FormulaLine]:
        new, self._new = self._new, []
        return new

    def _add_text(self, text: str) -> None:
        *ended, rest = text.split("\n")
        for end in ended:
            line, self._line = [*self._line, (end, "")], []
            if self._room and len(line) <= 100 and any(latex for _, latex in line):
                self._new.append(line)
                self._room -= 1
        if rest and len(self._line) <= 100:
            self._line.append((rest, ""))
