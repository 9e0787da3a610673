"""Telling which code must be the last that its worker runs.

Each check starts from a snapshot of Python's memory, and the worker reports a program that touches
anything else. But a program that digs into Python could silence that report. So the page judges
by the text as well, and errs on the safe side: a false alarm only costs a new worker.
"""

import re
from unicodedata import normalize

_MODULE = (
    r"(?:collections|copy|functools|itertools|math|random|time|turtle|numpy|matplotlib\.pyplot|pylab"
    r"|kvadrater\.(?:drawing|play|puzzles|sketch|text)[\w.]*)"
)
_ONE = rf"{_MODULE}(?: as \w+)?"
_PLAIN_IMPORT = re.compile(
    rf"^ *(?:from {_MODULE} import [\w ,*()]+|import {_ONE}(?:, *{_ONE})*) *(?:#.*)?$", re.MULTILINE
)
_HARMLESS = re.compile(r"\b__(?:name|main|init|str|repr|eq|plotted)__\b")
_DIGGING = re.compile(
    r"\b(?:_\w|(?:f|gi|cr|ag|tb)_[a-z]|import(?:lib|_module)?\b"
    r"|(?:sys|os|js|inspect|builtins|eval|exec|compile|[gs]etattr|globals|locals|vars"
    r"|open|help|breakpoint|Path|gc|ctypes|operator|pickle|load|lib|cbook|testing|ndarray)\b)"
)


def may_reach_out(code: str) -> bool:
    as_python_reads_it = normalize("NFKC", code).replace("\r", "\n")
    rest = _PLAIN_IMPORT.sub(lambda line: line[0].replace("import", "", 1), as_python_reads_it)
    return bool(_DIGGING.search(_HARMLESS.sub("", rest)))
