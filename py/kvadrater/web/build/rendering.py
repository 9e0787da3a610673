"""The Jinja templates, in one language. In them, _() makes a Text, and a Text is translated."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown import markdown
from markupsafe import Markup

from kvadrater.drawing.markup import TRAYS, Html, button_attributes, element
from kvadrater.drawing.panel import localise
from kvadrater.drawing.scene import WIDTH
from kvadrater.drawing.svg import svg
from kvadrater.text.languages import translate
from kvadrater.text.words import Text

PACKAGE = Path(__file__).resolve().parents[2]
NARROWEST_LISTING = 30  # characters


def render(template: str, language: str, /, **values: object) -> Markup:
    return Markup(_environment(language).get_template(f"{template}.html").render(values))


def from_markdown(text: str) -> Markup:
    return Markup(markdown(text, extensions=["pymdownx.highlight", "pymdownx.superfences"]))


def listing(code: str, title: str = "") -> Markup:
    code = code.strip("\n")
    titled = f' title="{title}"' if title else ""
    html = from_markdown(f"````python{titled}\n{code.rstrip()}\n````")
    before, opening, rest = str(html).partition("<code>")
    *lines, after = rest.split("\n")
    hanging = map(_hanging, lines, code.rstrip().split("\n"))
    return Markup(before + opening + "\n".join([*hanging, after]))


def _hanging(html: str, line: str) -> str:
    """A line that may wrap on a phone knows its indentation, and hangs beneath it."""
    if len(line) <= NARROWEST_LISTING:
        return html
    indent = len(line) - len(line.lstrip())
    if " " not in line[indent:NARROWEST_LISTING]:  # the first word may not fit the first row
        html = re.sub(r"^((?:<[^>]*>)*)( +)", r'\1<span class="k-indent">\2</span>', html)
    return element("span", Html(html), class_="k-line", style=f"--indent:{indent}")


@cache
def _environment(language: str) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(sorted(PACKAGE.glob("*/templates"))),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: translate(value, language) if isinstance(value, Text) else value,
    )
    environment.globals.update(
        _=Text,
        in_context=Text.in_context,
        plural=Text.plural,
        language=language,
        button_attributes=button_attributes,
        TRAYS=TRAYS,
        WIDTH=WIDTH,
    )
    environment.filters.update(
        markdown=from_markdown,
        listing=listing,
        svg=svg,
        localised=lambda panel: localise(panel, language),
        translated=lambda words: translate(words, language),
    )
    return environment
