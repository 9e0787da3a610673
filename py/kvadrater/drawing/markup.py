"""HTML for what both the build and the page write: cards, pictures, buttons and tables.

The page has no template engine, so these are built from elements that escape all they are given.
"""

import re
from collections.abc import Iterable, Mapping
from html import escape

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.scene import WIDTH
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, Words

TRAYS = ("cells", "controls", "tools")
BUTTON_KINDS = ("cell", "turn", "action", "spot", "press")
NARROWEST = 30  # characters in a row of code


class Html(str):
    """Text that is HTML already. Jinja knows it by this method."""

    def __html__(self) -> str:
        return self


def element(name: str, /, *children: str, **attributes: object) -> Html:
    """Write an element. class_ gives class, aria_label gives aria-label, and False nothing."""
    named = {
        key.rstrip("_").replace("_", "-"): "" if value is True else str(value)
        for key, value in attributes.items()
        if value is not False
    }
    return Html(tag(name, named, joined(children)))


def joined(children: Iterable[str]) -> Html:
    return Html("".join(child if isinstance(child, Html) else escape(child) for child in children))


def hanging(html: str, line: str) -> str:
    """Let a line of code that may wrap on a phone hang beneath its own indentation."""
    if len(line) <= NARROWEST:
        return html
    indent = len(line) - len(line.lstrip())
    if " " not in line[indent:NARROWEST]:  # the first word may not fit the first row
        html = re.sub(r"^((?:<[^>]*>)*)( +)", r'\1<span class="k-indent">\2</span>', html)
    return element("span", Html(html), class_="k-line", style=f"--indent:{indent}")


class Writer:
    """Writes elements as element() does, with each Text in one language."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __call__(self, name: str, /, *children: Words, **attributes: object) -> Html:
        said = {k: self.say(v) if isinstance(v, Text) else v for k, v in attributes.items()}
        return element(name, *map(self.say, children), **said)

    def say(self, words: Words) -> str:
        return translate(words, self.language)


def button_attributes(button: Button, scene_height: float) -> dict[str, str]:
    if button.kind not in BUTTON_KINDS:
        raise ValueError(f"unknown kind of button: {button.kind!r}")
    attributes = {"type": "button", f"data-{button.kind}": button.value}
    if button.name:
        attributes["aria-label"] = str(button.name)
    if not button.enabled:
        attributes["aria-disabled"] = "true"  # unlike disabled, this lets it keep the focus
    if button.pressed is not None:
        attributes["aria-pressed"] = "true" if button.pressed else "false"
    if button.area:
        x, y, width, height = button.area
        attributes["style"] = (
            f"left:{x / WIDTH:.3%};top:{y / scene_height:.3%};"
            f"width:{width / WIDTH:.3%};height:{height / scene_height:.3%}"
        )
    elif button.colour.replace("-", "").isalnum():
        attributes["style"] = f"--colour:var(--k-{button.colour})"
    return attributes


def tag(name: str, attributes: Mapping[str, str], inside: str = "") -> str:
    """An element. The values are escaped here; what goes inside must be HTML already."""
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return f"<{name}{written}>" + ("" if name in ("input", "br", "img") else f"{inside}</{name}>")
