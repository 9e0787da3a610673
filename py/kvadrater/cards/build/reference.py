"""The reference page and the editor's completion, from the docstrings of kvadrater.sketch."""

import ast
import inspect
import re
from collections.abc import Callable
from textwrap import fill, indent
from typing import NamedTuple

from kvadrater import sketch
from kvadrater.cards.shell import example
from kvadrater.sketch.functions import (
    callbacks,
    canvas,
    controls,
    figures,
    images,
    inputs,
    pen,
    sounds,
    timing,
    transforms,
)
from kvadrater.text.build.catalogues import code_table
from kvadrater.text.build.code_texts import translated_code
from kvadrater.text.build.code_words import documented
from kvadrater.text.words import Text
from kvadrater.web.build.rendering import render

GROUPS = {
    "program": (Text("Functions that you write"), [callbacks]),
    "canvas": (Text("The canvas"), [canvas]),
    "shapes": (Text("Shapes"), [figures, images]),
    "pen": (Text("Colour and style"), [pen]),
    "moving": (Text("Moving the pen"), [transforms]),
    "inputs": (Text("Keys and the mouse"), [inputs]),
    "sounds": (Text("Sound"), [sounds]),
    "page": (Text("Buttons and messages"), [controls]),
    "time": (Text("Timers and animation"), [timing]),
}
FRAME = "def setup():\n    size(300, 150)\n\ndef draw():\n"
WIDEST = 58  # of an import line, so that it fits beside the canvas


class ReferenceEntry(NamedTuple):
    name: str
    signature: str
    words: str
    example: str  # a whole program


def entries(language: str) -> dict[str, list[ReferenceEntry]]:
    """List the entries of each group."""
    return {
        group: [_entry(vars(m)[name], language) for m in modules for name in m.__all__]
        for group, (_, modules) in GROUPS.items()
    }


def completions(language: str) -> list[dict[str, str]]:
    """Give each name with its first sentence."""
    return [
        {"name": name, "signature": signature, "help": re.split(r"(?<=\.) ", words)[0]}
        for group in entries(language).values()
        for name, signature, words, _ in group
    ]


def html(language: str) -> str:
    groups = entries(language)
    cards = {
        entry.name: example(f"example-{entry.name}", entry.example).html(language)
        for group in groups.values()
        for entry in group
    }
    titles = {group: title for group, (title, _) in GROUPS.items()}
    return render("reference", language, titles=titles, groups=groups, cards=cards)


def _entry(function: Callable[..., object], language: str) -> ReferenceEntry:
    words, example = documented(function.__doc__ or "")
    if not example:
        raise ValueError(f"the docstring of {function.__name__} has no example")
    if language != "en":
        words = code_table(language).get(words, words)
    program = translated_code(_program(example), language)
    return ReferenceEntry(function.__name__, _signature(function), words, program)


def _signature(function: Callable[..., object]) -> str:
    """Write it as a beginner would: no annotations, and no stars."""
    parameters = [
        p.name if p.default is p.empty else f"{p.name}={p.default!r}".replace("'", '"')
        for p in inspect.signature(function).parameters.values()
    ]
    return f"{function.__name__}({', '.join(parameters)})"


def _program(example: str) -> str:
    code = example if "def " in example else FRAME + indent(example, "    ")
    used = {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}
    start = "from kvadrater.sketch import "
    names = ", ".join(sorted(used.intersection(sketch.__all__)))
    ours = fill(names, WIDEST, initial_indent=start, subsequent_indent=start).replace(",\n", "\n")
    others, rest = re.split(r"(?m)^(?!import |$)", code, maxsplit=1)
    return f"{others}{ours}\n\n{rest}\n".replace("\n\ndef ", "\n\n\ndef ")
