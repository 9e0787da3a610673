"""Python's errors, in plain words."""

import keyword
import re
import sys
from difflib import get_close_matches
from importlib import import_module
from traceback import walk_tb
from types import FrameType

from kvadrater.text.words import Text
from kvadrater.workshop.errors.known import CLUES, EXPLANATIONS
from kvadrater.workshop.program import FILENAME

# Where a forgotten import most likely points.
USUAL_MODULES = ["math", "random", "time", "itertools"]
OUR_MODULES = [f"kvadrater.puzzles.{name}" for name in ("angles", "magic", "cycles", "swaps")]


def own_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    """Where the error passed through the learner's code, innermost last."""
    frames = walk_tb(error.__traceback__)
    return [(frame, line) for frame, line in frames if frame.f_code.co_filename == FILENAME]


def own_lines(error: BaseException) -> list[int]:
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return [error.lineno or 1]
    lines = [line for _, line in own_frames(error) if line]
    return list(reversed(dict.fromkeys(reversed(lines))))[-5:]  # recursion repeats itself


def message_of(error: BaseException) -> str:
    try:
        return str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:  # the learner's own __str__ may be broken too
        return ""


def explain(error: BaseException, code: str) -> Text:
    if isinstance(error, ModuleNotFoundError) and error.name:
        return _missing_module(error.name)
    if type(error) is NameError and error.name:
        return _unknown_name(error.name, own_frames(error), code)
    message = message_of(error)[:500]
    for kind, pattern, clue, explanation in CLUES:
        if isinstance(error, kind) and re.search(pattern, message) and re.search(clue, code):
            return explanation
    for kind, pattern, explanation in EXPLANATIONS:
        if isinstance(error, kind) and re.search(pattern, message):
            return explanation
    return Text("The program stopped with an error.")


def _missing_module(name: str) -> Text:
    if name.partition(".")[0] in sys.stdlib_module_names:
        return Text("The module {name} does not work in a browser.", name=name)
    return Text("There is no module {name} here, only Python's own and kvadrater.", name=name)


def _unknown_name(name: str, frames: list[tuple[FrameType, int]], code: str) -> Text:
    if not frames:
        return Text("Your code must define {name}. Has the name been changed?", name=name)
    frame = frames[-1][0]
    known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins, *keyword.kwlist]
    guesses = [other for other in known if other.lower() == name.lower()]
    used_as_tool = f"{name}(" in code or f"{name}." in code  # else it is likelier a variable
    if not guesses and used_as_tool and (line := _import_for(name)):
        return Text("Python does not know {name}. Is this missing? {line}", name=name, line=line)
    guesses += get_close_matches(name, known, 1, 0.7)
    if guesses:
        return Text(
            "Python does not know {name}. Did you mean {guess}?", name=name, guess=guesses[0]
        )
    return Text(
        "Python does not know {name}. Give it a value first, or put quotation marks round a text.",
        name=name,
    )


def _import_for(name: str) -> str | None:
    if name in USUAL_MODULES:
        return f"import {name}"
    for module in [*OUR_MODULES, "math", "random"]:
        if getattr(vars(import_module(module)).get(name), "__module__", "") == module:
            return f"from {module} import {name}"
    return None
