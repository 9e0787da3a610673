"""Errors in a running program: a value that does not suit what is done with it."""

import ast
import re
from itertools import islice

from kvadrater.runner.console import OutOfInput
from kvadrater.runner.errors import MISSING_RETURN
from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import STORES, Found, KnownError, line_has
from kvadrater.text.typed import clipped
from kvadrater.text.words import Text


def _origins(fault: Fault) -> list[str]:
    """The faulty line, and the lines that store a value in one of its variables."""
    names = "|".join(set(re.findall(r"\w+", fault.part or fault.tokens)) & set(fault.variables))
    storing = [
        line for line in fault.bare_lines if names and re.match(rf"\s*({names}) *{STORES}", line)
    ]
    return [fault.tokens, *storing]


def _changed_in_place(fault: Fault) -> Found:
    use = r"(=|\breturn|\bin) *[\w.\[\], ]+\.(shuffle|sort|reverse|append)\("
    returns = [line for line in fault.bare_lines if line.lstrip().startswith("return ")]
    return {} if any(re.search(use, line) for line in _origins(fault) + returns) else None


def _decimal_comma(fault: Fault) -> Found:
    for line in _origins(fault):
        if match := re.search(r"(?:=[^(\[]*?)(?<![\w.,])(\d+),(\d+)(?![\d,.])", line):
            return {"wrong": f"{match[1]},{match[2]}", "right": f"{match[1]}.{match[2]}"}
    return None


def _after_print(fault: Fault) -> Found:
    """As in print("Age", age) + 1."""
    for node in fault.nodes:
        match node:
            case ast.BinOp(ast.Call(ast.Name("print"))) if node.lineno == fault.number:
                return {}
    return None


def _two_values(fault: Fault) -> Found:
    """As in [(1, 2) (3, 4)], which Python reads as a call of the first."""
    pattern = r"""(\(.*,.*\)|\[.*\]|\{.*\}|["']·*["']) *([(\[]|$)"""
    return {} if re.match(pattern, fault.part) else None


def _indexed(fault: Fault) -> tuple[str, object]:
    """The variable and its value, where Python points at name[...] with one pair of brackets."""
    name, _, rest = fault.part.partition("[")
    return name, fault.variables.get(name) if rest.count("]") == 1 else None


def _length(fault: Fault) -> Found:
    name, value = _indexed(fault)
    if isinstance(value, list | tuple | str) and value:
        return {"name": name, "length": len(value), "last": len(value) - 1}
    return None


def _keys(fault: Fault) -> Found:
    """In quotes, so that a stray space or a tab in a file's headings shows."""
    name, value = _indexed(fault)
    if not isinstance(value, dict):
        return None
    keys = [clipped(repr(key), 40) for key in islice(value, 9) if type(key) in (str, int)]
    if keys and len(keys) == min(len(value), 9):
        return {"name": name, "keys": keys[:8] + ["…"] * (len(keys) > 8)}
    return None


NUMBER = "(int|float)"
MIXED = Text(
    "Text and numbers do not mix. int() makes a number, and str() makes a text. input()"
    " always gives a text."
)

VALUES = [
    KnownError(
        TypeError,
        "'(tuple|list|str|dict)' object is not callable|indices must be.*not .?tuple",
        Text("Two values stand together here. Is a comma missing between them?"),
        _two_values,
    ),
    KnownError(
        Exception,
        "'NoneType'",
        Text("shuffle, sort, reverse and append change the list itself, and give back None."),
        _changed_in_place,
    ),
    KnownError(
        TypeError,
        "NoneType",
        Text(
            "The bracket after print closes too early, so the rest is not a part of what it prints."
        ),
        _after_print,
    ),
    KnownError(TypeError, "NoneType", MISSING_RETURN),
    KnownError(AttributeError, "NoneType", MISSING_RETURN),
    KnownError(
        TypeError,
        "tuple(?!.*item assignment)|sequence by non-int",
        Text("Python reads {wrong} as two numbers. Write decimals with a point: {right}"),
        _decimal_comma,
    ),
    KnownError(
        TypeError,
        r"operand type\(s\) for \^",
        Text("In Python, a power is written with **, not with ^."),
    ),
    KnownError(
        TypeError,
        r"^(?P<name>[A-Z]\w*)\(\) takes no arguments",
        Text(
            "The class {name} takes no values, since it has no __init__. That name has two"
            " underscores on each side."
        ),
    ),
    KnownError(
        TypeError,
        r"(?<!>)\.(?P<name>\w+)\(\) takes 0 positional arguments but",
        Text("A method gets its object first, so it needs self: def {name}(self):"),
    ),
    KnownError(
        TypeError,
        r"(?P<function>\w+)\(\) missing \d+ required [\w-]+ arguments?: (?P<names>.*)",
        Text("The call gives {function} too few values. This is missing: {names}"),
    ),
    KnownError(
        TypeError,
        r"^input expected at most|input\(\) takes",
        Text("input() takes one text. Join the parts with +, or use an f-string."),
    ),
    KnownError(
        TypeError,
        r"argument.*given|expected.* \d+ arguments?, got",
        Text("The call does not give the function as many values as it takes."),
    ),
    KnownError(
        TypeError,
        r"unexpected keyword argument '(?P<name>\w+)'",
        Text("The function has no parameter called {name}."),
    ),
    KnownError(
        TypeError,
        "'(str|tuple)' object does not support item assignment",
        Text("A tuple or a text cannot be changed. Make a list of it first, with list()."),
    ),
    KnownError(
        TypeError,
        "indices must be.*not .?tuple",
        Text("A list takes one number in its square brackets, as in board[row * 4 + column]."),
    ),
    KnownError(
        TypeError,
        "indices must be.*not .?str|'str' object cannot be interpreted as an int",
        Text(
            "A whole number is needed here, but this is a text. int() makes a number of a text"
            ' such as "3".'
        ),
    ),
    KnownError(
        TypeError,
        "indices must be.*not .?float|'float' object cannot be interpreted as an int",
        Text("A whole number is needed here. / gives a decimal number, and // a whole one."),
    ),
    KnownError(
        TypeError,
        "'list' object cannot be interpreted as an int",
        Text("A whole number is needed here, but this is a list. len() gives its length."),
    ),
    KnownError(
        TypeError,
        "'int' object is not iterable",
        Text("A number is not a list. To count up to it in a loop, use range()."),
        line_has(r"\bfor\b"),
    ),
    KnownError(
        TypeError,
        f"'{NUMBER}' (object is not (iterable|subscriptable)|has no len)|non-iterable {NUMBER}",
        Text("This is a single number, but the line treats it as a list or a text."),
    ),
    KnownError(
        TypeError,
        "'(builtin_function_or_method|function|method)' object is not subscriptable",
        Text("A function is called with round brackets, not square ones."),
    ),
    KnownError(
        TypeError,
        "'(builtin_function_or_method|function|method)'",
        Text(
            "This uses a function itself, not its answer. Put brackets after its name to call it."
        ),
    ),
    KnownError(
        TypeError,
        f"'{NUMBER}' object is not callable",
        Text(
            "Brackets right after a number are read as a call. To multiply, write *, as in 2 *"
            " (x + 1)."
        ),
    ),
    KnownError(
        TypeError,
        "'(list|dict)' object is not callable",
        Text(
            "To look something up in a list or a dictionary, use square brackets, not round ones."
        ),
    ),
    KnownError(
        TypeError,
        "'module' object is not callable",
        Text(
            "This is a module, not a function. Name one of its functions after a dot, as in"
            " random.random()."
        ),
    ),
    KnownError(
        TypeError,
        "not callable",
        Text("Brackets after a name call a function, but this value is not a function."),
    ),
    KnownError(
        TypeError,
        "can only concatenate list",
        Text("+ joins a list only to another list. To add one item, use append()."),
    ),
    KnownError(
        TypeError,
        "unhashable type: 'list'",
        Text("A list cannot be a key, or stand in a set. Make a tuple of it, with tuple()."),
    ),
    KnownError(
        TypeError,
        "multiply sequence by non-int",
        Text(
            "A text or a list can only be multiplied by a whole number. If the text holds a"
            " number, use int() or float() first."
        ),
    ),
    KnownError(
        TypeError,
        rf"\bstr\b.*\b{NUMBER}\b|\b{NUMBER}\b.*\bstr\b|real number, not str"
        r"|for (-|/|//): 'str' and 'str'|during string formatting"
        r"|abs\(\): 'str'|str doesn't define __round__",
        MIXED,
    ),
    KnownError(
        TypeError, "", Text("A value is of the wrong type for what this line does with it.")
    ),
    KnownError(
        IndexError, "empty", Text("The list is empty, so there is nothing to take from it.")
    ),
    KnownError(
        IndexError,
        "^string index",
        Text(
            "The text has no such place. Places count from 0, so a text of 3 characters ends at"
            " place 2."
        ),
    ),
    KnownError(
        IndexError,
        "index out of range",
        Text(
            "{name} has no such place. Its length is {length}, and places count from 0, so the"
            " last is {last}."
        ),
        _length,
    ),
    KnownError(
        IndexError,
        "assignment index",
        Text(
            "= can only change a place that the list already has. To make it longer, use append()."
        ),
    ),
    KnownError(
        IndexError,
        "^(list|tuple|pop) index",
        Text("The list has no such place. Places count from 0, so a list of 4 ends at place 3."),
    ),
    KnownError(KeyError, "", Text("{name} has no such key. Its keys: {keys:, }"), _keys),
    KnownError(KeyError, "", Text("The dictionary has no such key."), line_has(r"\[")),
    KnownError(
        ZeroDivisionError, "", Text("Nothing can be divided by zero. Check the value after / or %.")
    ),
    KnownError(
        RecursionError,
        "",
        Text(
            "A function calls itself too many times over. Either it never reaches a case where"
            " it returns, or the task goes deeper than Python allows and needs a loop."
        ),
    ),
    KnownError(
        RuntimeError,
        "changed size during iteration",
        Text(
            "The loop adds to or removes from what it is going through. Go through a copy, made"
            " with list()."
        ),
    ),
    KnownError(
        OutOfInput,
        "",
        Text(
            "Check cannot answer input(). Let the function take its values as parameters, and"
            " leave out input() when you check."
        ),
    ),
    KnownError(
        MemoryError,
        "",
        Text("The program ran out of memory. Does a list or a text grow without end?"),
    ),
    KnownError(
        OverflowError, "", Text("A number is too large for this, or would need too much memory.")
    ),
    KnownError(
        AssertionError, "", Text("The condition after assert is not true."), line_has(r"\bassert\b")
    ),
    KnownError(
        ValueError,
        "(for int.*|to float): ''$",
        Text("The text is empty, so there is no number to read in it."),
    ),
    KnownError(
        ValueError,
        "invalid literal for int|convert string to float",
        Text(
            "This text is not such a number. int() reads 35, and float() reads 3.5, with a point."
        ),
    ),
    KnownError(
        ValueError,
        "values to unpack",
        Text("There must be just as many values as there are names to put them in."),
    ),
    KnownError(
        ValueError,
        "not in list",
        Text("The list does not hold this value. You can ask first: if x in items:"),
    ),
    KnownError(
        ValueError,
        "math domain error|^expected a (nonnegative|positive) input|^expected a number in range",
        Text(
            "The function has no answer for this number. A negative number has no square root,"
            " for example."
        ),
    ),
    KnownError(
        Exception,
        "",
        Text("The program stopped itself with an error, in a raise line."),
        line_has(r"^\s*raise\b"),
    ),
    KnownError(ValueError, "", Text("The value has the right type, but cannot be used here.")),
    KnownError(
        KeyboardInterrupt,
        "",
        Text("The program was stopped after {n} seconds. Is there a loop that never ends?"),
    ),
]
