"""The HTML of games and figures, complete with their first picture."""

import json
from collections.abc import Mapping
from html import escape

from kvadrater.play.languages import translate
from kvadrater.play.markup import TRAYS, button_attributes, tag
from kvadrater.play.scene import WIDTH
from kvadrater.play.svg import svg
from kvadrater.play.widget import Panel, localise
from kvadrater.puzzles.words import Text, Words

ALERT = '<p class="k-alert" role="alert" hidden></p>'


class Writer:
    """Writes HTML in one language."""

    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, words: Words) -> str:
        return escape(translate(words, self.language))

    def group(self, css_class: str, name: Words, attributes: Mapping[str, str], inside: str) -> str:
        shared = {"role": "group", "aria-label": translate(name, self.language)}
        return tag(
            "div", {"class": css_class, **shared, "data-search-exclude": "", **attributes}, inside
        )

    def button(self, attribute: str, value: str, label: Words, hidden: bool = False) -> str:
        attributes = {"type": "button", attribute: value, "disabled": ""}
        return tag("button", attributes | ({"hidden": ""} if hidden else {}), self.say(label))

    def loading(self) -> str:
        return (
            f'<label class="k-loading"><span>{self.say(Text("Loading Python …"))}</span>'
            '<progress value="0.05"></progress></label>'
        )

    def share_box(self) -> str:
        return (
            '<div class="k-share" hidden><p role="status"></p>'
            f'<input readonly aria-label="{self.say(Text("Link"))}"></div>'
        )

    def widget(self, panel: Panel, name: Words, attributes: Mapping[str, str]) -> str:
        panel = localise(panel, self.language)
        scene = panel.scene
        trays = dict.fromkeys(TRAYS, "")
        for button in panel.buttons:
            written = button_attributes(button, scene.height) | {"disabled": ""}
            trays[button.tray] += tag("button", written, escape(str(button.label)))
        cells, controls, tools = (tag("div", {"class": f"k-{n}"}, trays[n]) for n in TRAYS)
        is_game = "data-puzzle" in attributes
        no_script = self.say(Text("Switch JavaScript on to play."))
        inside = (
            f'<p class="k-status" role="status">{escape(str(panel.status))}</p>{ALERT}'
            f'<div class="k-picture" style="aspect-ratio:{WIDTH}/{scene.height:g}">{svg(scene)}'
            f'<canvas role="img" aria-hidden="true"></canvas>{cells}'
            f"{self.loading() if is_game else ''}</div>{controls}{tools}"
            '<p class="k-spoken" aria-live="polite"></p>'
        )
        if is_game:
            inside += f'{self.share_box()}<noscript><p class="k-note">{no_script}</p></noscript>'
        return self.group("k-widget", name, attributes, inside)


def waiting(setup: object = None, **data: str) -> dict[str, str]:
    """The attributes of something that waits for Python."""
    attributes = {f"data-{name}": value for name, value in {**data, "state": "loading"}.items()}
    return attributes | ({"data-setup": json.dumps(setup)} if setup else {})
