"""The Jinja templates, in one language. In them, _() makes a Text, and a Text is translated."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown import markdown
from markupsafe import Markup

from kvadrater.drawing import palette
from kvadrater.drawing.markup import TRAYS, button_attributes, hanging
from kvadrater.drawing.panel import localise
from kvadrater.drawing.scene import WIDTH
from kvadrater.drawing.svg import svg
from kvadrater.text.languages import translate
from kvadrater.text.words import Text

PACKAGE = Path(__file__).resolve().parents[2]


def render(template: str, language: str, /, **values: object) -> Markup:
    return Markup(_environment(language).get_template(f"{template}.html").render(values))


def stylesheet() -> str:
    """Give the palette and our styles. They go inside each page, so no cache holds an old copy."""
    dark = ",".join(f'[{name}="{value}"]' for name, value in palette.DARK_THEMES.items())
    colours = (
        f":root{{--k-font:{palette.FONT};{palette.css_variables(palette.LIGHT)}}}"
        f"@media screen{{{dark}{{{palette.css_variables(palette.DARK)}}}}}"
        f".k-sheet{{{palette.css_variables(palette.PAPER)}}}"
    )
    # What all share comes first, then the cards, and then what builds on those.
    paths = [*sorted(PACKAGE.glob("web/styles/*")), *sorted(PACKAGE.glob("cards/styles/*"))]
    paths = list(dict.fromkeys([*paths, *sorted(PACKAGE.glob("*/styles/*"))]))
    return colours + minified("".join(path.read_text(encoding="utf-8") for path in paths))


def minified(css: str) -> str:
    return re.sub(r"\s+", " ", re.sub(r"(?s)/\*.*?\*/", "", css))


def licences_html(notices: Iterable[Sequence[str]]) -> Markup:
    """Each notice is a name, a line about it, and its licence's text."""
    users: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for name, line, text in notices:
        users[text].append((name, line))
    return render("licences", "en", users=users)


def from_markdown(text: str) -> Markup:
    return Markup(markdown(text, extensions=["pymdownx.highlight", "pymdownx.superfences"]))


def listing(code: str, title: str = "") -> Markup:
    code = code.strip("\n")
    titled = f' title="{title}"' if title else ""
    html = from_markdown(f"````python{titled}\n{code.rstrip()}\n````")
    before, opening, rest = str(html).partition("<code>")
    *lines, after = rest.split("\n")
    rows = map(hanging, lines, code.rstrip().split("\n"))
    return Markup(before + opening + "\n".join([*rows, after]))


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
