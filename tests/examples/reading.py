"""The examples as a page shows them, and the changes that a lesson asks a pupil to make."""

import ast
import re
from textwrap import dedent

from kvadrater.cards.build.excerpts import excerpt
from kvadrater.text.build.code_texts import translated_code
from tests.support.paths import SITE


def source(name, language="en"):
    return translated_code(excerpt(f"kvadrater.examples.{name}")[1] + "\n", language)


def lesson(name, language="en"):
    return (SITE / language / "lessons" / f"{name}.md").read_text(encoding="utf-8")


def snippets(name, language="en"):
    """The code that the lesson's ladder tells the pupil to put in, in order."""
    found = re.findall(r"(?ms)^ {8}```python\n(.*?)^ {8}```", lesson(name, language))
    return [dedent(code) for code in found]


def changed(code, *changes):
    """Each variable or function of a change replaces the one of that name."""
    for change in changes:
        for node in ast.parse(change).body:
            (old,) = [other for other in ast.parse(code).body if _name(other) == _name(node)]
            new = ast.get_source_segment(change, node)
            code = code.replace(ast.get_source_segment(code, old), new, 1)
    return code


def _name(node):
    return node.targets[0].id if isinstance(node, ast.Assign) else getattr(node, "name", None)
