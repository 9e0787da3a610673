"""Mistakes in a program of several files."""

import re
from pathlib import Path

from kvadrater.runner.errors.causes.names import name_in, nearest
from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import Found, KnownError
from kvadrater.runner.imports import is_own
from kvadrater.text.words import Text

_NO_SUCH_IMPORT = r"cannot import name '(?P<name>\w+)' from '(?P<module>\w+)'"


def _names_in(module: str) -> list[str]:
    """List what its top level defines."""
    code = Path(f"{module}.py").read_text("utf-8-sig", "replace")
    return ["".join(found) for found in re.findall(r"(?m)^(?:(?:def|class) +(\w+)|(\w+) *=)", code)]


def _is_own(fault: Fault) -> Found:
    return {} if is_own(name_in(fault)) else None


def _misspelt(fault: Fault) -> Found:
    wanted = re.findall(r"name '(\w+)'", str(fault.error))[0]
    return nearest(wanted, _names_in(name_in(fault))) if is_own(name_in(fault)) else None


def _in_another_file(fault: Fault) -> Found:
    here = Path(fault.frame.f_code.co_filename).stem if fault.frame else ""
    others = sorted({path.stem for path in Path().glob("*.py")} - {here, *fault.variables})
    found = [m for m in others if m.isidentifier() and is_own(m) and name_in(fault) in _names_in(m)]
    return {"module": found[0]} if found else None


ROWS = [
    KnownError(
        ModuleNotFoundError,
        r"'(?P<module>\w+)\.py'; .* not a package",
        Text("Leave out .py when you import a file: import {module}"),
    ),
    KnownError(
        ModuleNotFoundError,
        "'main'",
        Text(
            "main.py is the file that runs, so it cannot be imported. Move what both files need"
            " to a module."
        ),
    ),
    KnownError(
        Exception,
        r"partially initialized module '(?P<module>\w+)'",
        Text(
            "Two files import each other, so {module}.py has not run to its end yet. Move what"
            " both need to a third file."
        ),
        lambda fault: {} if re.search(r"\./\w+\.py", str(fault.error)) else None,
    ),
    KnownError(
        ImportError,
        _NO_SUCH_IMPORT,
        Text("The module {module} has no {name}. Did you mean {guess}?"),
        _misspelt,
    ),
    KnownError(ImportError, _NO_SUCH_IMPORT, Text("The module {module} has no {name}."), _is_own),
    KnownError(
        NameError,
        r"^name '(?P<name>\w+)' is not",
        Text("{name} is in {module}.py. Fetch it first: from {module} import {name}"),
        _in_another_file,
    ),
]
