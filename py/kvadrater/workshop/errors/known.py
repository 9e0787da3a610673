"""What to say about each of Python's errors. In both tables, the first row that fits wins."""

from kvadrater.text.words import Text
from kvadrater.workshop import limits
from kvadrater.workshop.console import OutOfInput

# The kind of error, a pattern in its message, a pattern in the program, and what to say.
CLUES: list[tuple[type[BaseException], str, str, Text]] = [
    (
        SyntaxError,
        "expected ':'",
        r"(?m)^\s*else +[^:\s#].*:",
        Text("else takes no condition. To test something more, write elif."),
    ),
    (
        Exception,
        "NoneType",
        r"(=|\breturn|\bin) *[\w.\[\], ]+\.(shuffle|sort|reverse|append)\(",
        Text("shuffle, sort, reverse and append change the list itself, and give back None."),
    ),
    (
        KeyboardInterrupt,
        "",
        r"\bsleep\(",
        Text("The program was stopped after {n} seconds. Pauses count too.", n=limits.SECONDS),
    ),
]

MISSING_RETURN = Text(
    "Something is None. A function gives None when it ends without a return."
    " print() only shows a value: return hands it back."
)

# The kind of error, a pattern in its message, and what to say.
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
        "indices must be.*not .?tuple",
        Text("A list takes one number in its square brackets, as in board[row * 4 + column]."),
    ),
    (
        TypeError,
        "'int' object is not iterable",
        Text("A number is not a list. To count up to it in a loop, use range()."),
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
    (
        ValueError,
        "invalid literal for int|convert string to float",
        Text(
            "This text is not such a number. int() reads 35, and float() reads 3.5, with a point."
        ),
    ),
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
