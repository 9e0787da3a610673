"""Files that are missing, and data that a spreadsheet has saved in its own way."""

import re
from pathlib import Path

from kvadrater.runner.errors.causes.names import nearest
from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import Found, KnownError
from kvadrater.text.words import Text


def _missing(fault: Fault) -> dict[str, str]:
    """numpy names the file only in its message."""
    name = getattr(fault.error, "filename", None) or str(fault.error).removesuffix(" not found.")
    return {"name": str(name)}


def _in_a_folder(fault: Fault) -> Found:
    *folders, name = re.split(r"[/\\]", _missing(fault)["name"].removeprefix("./"))
    return {"name": name} if folders else None


def _misspelt(fault: Fault) -> Found:
    name = _missing(fault)["name"]
    guess = nearest(name, map(str, Path().iterdir()))
    return guess and {**guess, "name": name}


ROWS = [
    KnownError(
        FileNotFoundError,
        "",
        Text(
            "A program here has its own files, and no folders. Write only the name, {name}, and"
            " add the file under Files if the program reads it."
        ),
        _in_a_folder,
    ),
    KnownError(
        FileNotFoundError, "", Text("There is no file {name}. Did you mean {guess}?"), _misspelt
    ),
    KnownError(
        FileNotFoundError, "", Text("The program has no file {name}. Add it under Files."), _missing
    ),
    KnownError(OSError, "No space left", Text("The program writes more than there is room for.")),
    KnownError(
        UnicodeDecodeError,
        "^'utf-8' codec can't decode byte 0xf[ef] in position 0",
        Text('The file is not UTF-8 text. Open it with encoding="utf-16", or with "rb" as bytes.'),
    ),
    KnownError(
        UnicodeDecodeError,
        "^'utf-8'",
        Text(
            'The file is not UTF-8 text. If it is from Excel, open it with encoding="cp1252", or'
            " save it as CSV UTF-8."
        ),
    ),
    KnownError(
        ValueError,
        r"'\\ufeff",
        Text(
            "The file begins with an invisible mark, as a spreadsheet's often does. Open it with"
            ' encoding="utf-8-sig".'
        ),
    ),
    KnownError(
        KeyError,
        "",
        Text(
            "The first heading begins with an invisible mark, as a spreadsheet's often does. Open"
            ' the file with encoding="utf-8-sig".'
        ),
        lambda fault: {} if _has_key(fault, "\ufeff{}") else None,
    ),
    KnownError(
        KeyError,
        "",
        Text('The columns have semicolons between them. Read the file with delimiter=";".'),
        lambda fault: {} if _has_key(fault, "(.*;{0}(;.*)?|\ufeff?{0};.*)") else None,
    ),
    KnownError(
        ValueError,
        "could not convert string.*'[^']*;[^']*'",
        Text('The columns have semicolons between them. Read the file with delimiter=";".'),
    ),
    KnownError(
        ValueError,
        r"convert string to float: '(?P<text>\s*[-+]?\d*,\d+)(\\[rn]|\s)*'$",
        Text(
            "“{text}” has a decimal comma, and Python wants a point. Change it before you make a"
            ' number of it: float(text.replace(",", "."))'
        ),
    ),
]


def _has_key(fault: Fault, pattern: str) -> bool:
    """Tell whether a dictionary has a key with the missing one inside it, at the braces."""
    wanted = pattern.format(re.escape(str(fault.error).strip("'")))
    tables = [value for value in fault.variables.values() if isinstance(value, dict)]
    return any(isinstance(key, str) and re.fullmatch(wanted, key) for t in tables for key in t)
