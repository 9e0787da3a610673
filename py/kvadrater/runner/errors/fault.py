"""An error together with the line that caused it, and the questions that one can ask about them."""

import ast
import re
import warnings
from functools import cached_property
from types import FrameType

LONGEST_LINE = 300  # a longer one is data, and patterns would be slow on it
TRIAL_CHARACTERS = 1_000_000  # how much may be compiled to test mended lines

_TEXT_OR_COMMENT = re.compile(
    r"""\#[^\n]* | (?P<long>\"\"\"|''') .*? (?:(?P=long)|\Z)
        | (?P<short>["']) (?:\\.|[^\\\n])*? (?:(?P=short)|$)""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def lines_of(code: str) -> list[str]:
    """Numbered as Python numbers them."""
    return re.split(r"\r\n?|\n", code)


def bare(code: str) -> str:
    """Only the tokens: texts are dotted out and comments blanked, and every column stays put.

    The tokenize module will not do, since it gives up on the very lines that we look at.
    """

    def hide(match: re.Match[str]) -> str:
        if match[0].startswith("#"):
            return " " * len(match[0])
        return re.sub(r"(?<=.)[^\n](?=.)|(?<=.)[^\"'\n]$", "·", match[0], flags=re.DOTALL)

    return _TEXT_OR_COMMENT.sub(hide, code)


def trouble(code: str) -> str | None:
    """Why the code does not compile, if it does not."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return str(error)
    return None


class Fault:
    def __init__(
        self,
        error: BaseException,
        code: str,
        number: int,
        frame: FrameType | None,
        columns: tuple[int, int] | None,
    ) -> None:
        """number is 0 where the error is in no line of the learner's."""
        self.error = error
        self.number = number
        self.frame = frame
        self.lines = lines_of(code)
        self.bare_lines = [
            line.rstrip() if len(line) <= LONGEST_LINE else ""
            for line in bare("\n".join(self.lines)).split("\n")
        ]
        self.tokens = "".join(self.bare_lines[number - 1 : number])
        self.line = "".join(self.lines[number - 1 : number])[: len(self.tokens)]
        self.part = self.tokens[slice(*columns)] if columns else ""  # what Python points at
        self._allowance = TRIAL_CHARACTERS

    @cached_property
    def variables(self) -> dict[str, object]:
        """What the program had defined when it stopped."""
        names = {**self.frame.f_globals, **self.frame.f_locals} if self.frame else {}
        return {name: value for name, value in names.items() if not str(name).startswith("_")}

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """Of a program that compiled."""
        with warnings.catch_warnings(action="ignore"):
            return list(ast.walk(ast.parse("\n".join(self.lines)))) if self.frame else []

    def is_cured_by(self, line: str) -> bool:
        """Whether the program compiles with this for the faulty line, at least as far as that."""
        before, after = self.lines[: self.number - 1], self.lines[self.number :]
        ending = line + " pass" if line.endswith(":") else line
        for rest in [ending], [line, *after]:
            trial = "\n".join([*before, *rest])
            self._allowance -= len(trial)
            if self._allowance < 0:
                return False
            found = trouble(trial)
            if not found or found.startswith("expected 'except'"):  # we cut inside a try
                return True
        return False
