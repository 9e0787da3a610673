"""Syntax errors that Python itself can name: indentation, quotation marks, brackets and scope."""

import re

from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import Found, KnownError
from kvadrater.text.words import Text


def _quote_inside(fault: Fault) -> Found:
    whole = "".join(fault.lines[fault.number - 1 : fault.number])
    line = re.sub(r"""'([^"]*\w'\w[^"]*)'""", r'"\1"', whole)
    return {"mended": line.strip()} if fault.line and fault.is_cured_by(line) else None


# Here Python's message gives the cause, whatever else the line holds.
CERTAIN = [
    KnownError(
        TabError, "", Text("The indentation mixes tabs and spaces. Use four spaces for each level.")
    ),
    KnownError(
        IndentationError,
        "expected an indented",
        Text("The line after a colon must be indented. Start it with four more spaces."),
    ),
    KnownError(
        IndentationError,
        "unexpected indent",
        Text(
            "This line starts too far in. Only a line that ends with a colon opens a deeper block."
        ),
    ),
    KnownError(
        IndentationError,
        "unindent does not match",
        Text("This line does not line up. Lines in one block must start at the same place."),
    ),
    KnownError(
        SyntaxError,
        "'(?P<word>return|yield)' outside function",
        Text("{word} can only stand inside a function, indented under its def."),
    ),
    KnownError(
        SyntaxError,
        "'(?P<word>break|continue)' (outside|not properly in) loop",
        Text("{word} can only stand inside a loop, indented under its for or while."),
    ),
    KnownError(
        SyntaxError,
        "'(?P<word>await|async for|async with)' outside",
        Text("{word} can only stand inside an async def. For a pause, time.sleep() is enough."),
    ),
    KnownError(
        SyntaxError,
        r"duplicate (argument|parameter) '(?P<name>\w+)'",
        Text("The def line has {name} twice. Each parameter needs a name of its own."),
    ),
    KnownError(
        SyntaxError,
        r"keyword argument repeated: (?P<name>\w+)",
        Text("The call gives {name} a value twice."),
    ),
    KnownError(
        SyntaxError,
        "positional argument follows keyword argument$",
        Text("In a call, the values with a name and = must come after those without."),
    ),
    KnownError(
        SyntaxError,
        "non-default argument follows|without a default follows",
        Text("In a def line, the parameters with = and a value must come after those without."),
    ),
    KnownError(
        SyntaxError,
        r"'(?P<name>\w+)' is (used prior to|assigned to before) (?P<word>\w+)",
        Text(
            "{word} {name} must come before the function uses {name}. Move it to the top of the"
            " function."
        ),
    ),
    KnownError(
        SyntaxError,
        r"'(?P<name>\w+)' is parameter and (?P<word>\w+)",
        Text("{name} is a parameter of the function, so it cannot be {word} too."),
    ),
    KnownError(
        SyntaxError,
        "no binding for nonlocal|nonlocal declaration not allowed",
        Text(
            "nonlocal is for a variable of a function round this one, and there is none. For"
            " one outside all functions, use global."
        ),
    ),
    KnownError(
        SyntaxError,
        r"import \* only allowed",
        Text(
            "import * cannot stand inside a function or a class. Move it to the top of the program."
        ),
    ),
    KnownError(
        SyntaxError,
        "unicodeescape",
        Text("In a text, a backslash starts a special character. For a real backslash, write two."),
    ),
    KnownError(
        SyntaxError,
        "unterminated triple",
        Text("A text starts with three quotation marks, and needs three more at its end."),
    ),
]

TEXTS_AND_BRACKETS = [
    KnownError(
        SyntaxError,
        "unterminated",
        Text("The apostrophe ends the text too early. Put double quotation marks round the text."),
        _quote_inside,
    ),
    KnownError(
        SyntaxError,
        "^unterminated",
        Text(
            "A text starts with a quotation mark, but does not end with one of the same kind on"
            " this line."
        ),
    ),
    KnownError(
        SyntaxError,
        "^f-string.*(}|empty)",
        Text("Python cannot read this f-string. Each {{ needs a }}, with a value between them."),
    ),
    KnownError(
        SyntaxError,
        "'(?P<sign>.)' was never closed",
        Text("The bracket {sign} is opened here, but never closed."),
    ),
    KnownError(
        SyntaxError,
        "unmatched '(?P<sign>.)'",
        Text(
            "The bracket {sign} has nothing to close. It is one too many, or an opening one is"
            " missing."
        ),
    ),
    KnownError(
        SyntaxError,
        "'(?P<last>.)' does not match opening parenthesis '(?P<first>.)'",
        Text("The brackets do not pair up: {first} is still open when {last} comes."),
    ),
    KnownError(
        SyntaxError,
        "after line continuation",
        Text("Outside a text, a backslash can only stand last on a line. To divide, use /."),
    ),
]
