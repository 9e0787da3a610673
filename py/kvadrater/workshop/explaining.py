"""Python's errors, in plain words."""

import keyword
import re
import sys
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType

from kvadrater.puzzles.words import Text
from kvadrater.workshop import limits
from kvadrater.workshop.console import OutOfInput
from kvadrater.workshop.program import FILENAME

MISSING_RETURN = Text(
    "Something is None. A function gives None when it ends without a return."
    " print() only shows a value: return hands it back."
)

# The first row that fits wins: the kind of error, a pattern in its message, and what to say.
EXPLANATIONS: list[tuple[type[BaseException], str, Text]] = [
    (TabError, "", Text("The indentation mixes tabs and spaces. Use four spaces for each level.")),
    (
        IndentationError,
        "expected an indented",
        Text("The line after a colon must be indented. Start it with four more spaces."),
    ),
    (
        IndentationError,
        "",
        Text("This line does not line up. Lines in one block must start at the same place."),
    ),
    (
        SyntaxError,
        "expected ':'",
        Text("A colon is missing. Lines that start with def, if, else, for or while end with one."),
    ),
    (
        SyntaxError,
        "never closed|unmatched|does not match",
        Text("The brackets do not pair up. Every opening bracket needs a closing one like it."),
    ),
    (SyntaxError, "unterminated", Text("A text starts with a quotation mark but never ends.")),
    (SyntaxError, "'=='", Text("One = stores a value. To compare two values, write ==.")),
    (SyntaxError, "call to 'print'", Text("print needs brackets round what it shows: print(x).")),
    (SyntaxError, "outside function", Text("return belongs inside a function. Indent it.")),
    (
        SyntaxError,
        "",
        Text("Python cannot read this line. Look for a missing comma, bracket or colon near it."),
    ),
    (
        UnboundLocalError,
        "",
        Text("The function uses this variable before it has given it a value."),
    ),
    (TypeError, "NoneType", MISSING_RETURN),
    (AttributeError, "NoneType", MISSING_RETURN),
    (
        TypeError,
        "argument.*(given|missing)|missing.*argument",
        Text("The call does not give the function as many values as its def line asks for."),
    ),
    (
        TypeError,
        "item assignment",
        Text("A tuple or a text cannot be changed. Make a list of it first, with list()."),
    ),
    (
        TypeError,
        "indices must be|interpreted as an integer",
        Text("A whole number is needed here. / gives a decimal number, and // a whole one."),
    ),
    (
        TypeError,
        "not callable",
        Text("Brackets after a name call a function, but this value is not a function."),
    ),
    (
        TypeError,
        r"\bstr\b.*\b(int|float)\b|\b(int|float)\b.*\bstr\b",
        Text("Text and numbers do not mix. int() makes a number, and str() makes a text."),
    ),
    (TypeError, "", Text("A value is of the wrong type for what this line does with it.")),
    (
        IndexError,
        "",
        Text("The list has no such place. Places count from 0, so a list of 4 ends at place 3."),
    ),
    (KeyError, "", Text("The dictionary has no such key.")),
    (ZeroDivisionError, "", Text("Nothing can be divided by zero. Check the value after / or %.")),
    (
        RecursionError,
        "",
        Text("A function calls itself without end. It needs a case where it returns instead."),
    ),
    (AttributeError, "", Text("This value has nothing by the name after the dot.")),
    (
        OutOfInput,
        "",
        Text("input() has run out of lines. Type one line for each input() in the input box."),
    ),
    (
        MemoryError,
        "",
        Text("The program ran out of memory. Does a list or a text grow without end?"),
    ),
    (OverflowError, "", Text("A number is too large for this, or would need too much memory.")),
    (ValueError, "", Text("The value has the right type, but cannot be used here.")),
    (
        KeyboardInterrupt,
        "",
        Text(
            "The program was stopped after {n} seconds. Is there a loop that never ends?",
            n=limits.SECONDS,
        ),
    ),
]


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


def explain(error: BaseException) -> Text:
    if isinstance(error, ModuleNotFoundError) and error.name:
        return _missing_module(error.name)
    if type(error) is NameError and error.name:
        return _unknown_name(error.name, own_frames(error))
    for kind, pattern, explanation in EXPLANATIONS:
        if isinstance(error, kind) and re.search(pattern, message_of(error)[:500]):
            return explanation
    return Text("The program stopped with an error.")


def _missing_module(name: str) -> Text:
    if name.partition(".")[0] in sys.stdlib_module_names:
        return Text("The module {name} does not work in a browser.", name=name)
    return Text("There is no module {name} here, only Python's own and kvadrater.", name=name)


def _unknown_name(name: str, frames: list[tuple[FrameType, int]]) -> Text:
    if not frames:
        return Text("Your code must define {name}. Has the name been changed?", name=name)
    frame = frames[-1][0]
    known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins, *keyword.kwlist]
    guesses = [other for other in known if other.lower() == name.lower()]
    guesses += get_close_matches(name, known, 1, 0.7)
    if guesses:
        return Text(
            "Python does not know {name}. Did you mean {guess}?", name=name, guess=guesses[0]
        )
    return Text(
        "Python does not know {name}. Give it a value first, or put quotation marks round a text.",
        name=name,
    )
