"""Holding every language to the texts in the source."""

import ast
import re
from pathlib import Path
from string import Formatter

from kvadrater.play.languages import catalogue

PACKAGE = Path(__file__).resolve().parents[1]


def templates() -> list[str]:
    """The template of every Text("...") in the package."""
    found = []
    for path in sorted(PACKAGE.rglob("*.py")):
        calls = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            match call:
                case ast.Call(func=ast.Name(id="Text"), args=[ast.Constant(value=str(template))]):
                    found.append(template)
                case ast.Call(func=ast.Name(id="Text")):
                    raise ValueError(f"{path.name}:{call.lineno}: Text needs a plain string")
    return list(dict.fromkeys(found))


def translation_faults(language: str) -> list[str]:
    wanted, given = templates(), catalogue(language)
    faults = [f"missing: {t!r}" for t in wanted if t not in given and _has_words(t)]
    faults += [f"unused: {t!r}" for t in given if t not in wanted]
    faults += [f"other values: {t!r}" for t in given if _fields(t) != _fields(given[t])]
    return faults


def _has_words(template: str) -> bool:
    return bool(re.search(r"[A-Za-z]|\|", re.sub(r"\{[^}|]*\}", "", template)))


def _fields(template: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(template) if field}
