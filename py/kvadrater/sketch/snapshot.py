"""A program's screen at one moment, as text, for a check to look at elsewhere."""

import json
from functools import lru_cache
from typing import Annotated, Any

from kvadrater.sketch import shapes
from kvadrater.sketch.screen import MOST_BUTTONS, MOST_MARKS, PageButton, Screen
from kvadrater.text.validation import at_most, validate

_Snapshot = tuple[
    tuple[float, float, float, float],
    str,
    str,
    Annotated[list[str], at_most(MOST_BUTTONS)],
    Annotated[list[Any], at_most(MOST_MARKS)],
    dict[str, list[Any]],
    list[str],
]


def snapshot_of(screen: Screen) -> str:
    labels = [button.label for button in screen.buttons]
    marks = list(map(shapes.packed, screen.marks.values()))
    drawn = {
        source: list(map(shapes.packed, content))
        for source, content in screen.pictures.items()
        if isinstance(content, list)
    }
    fields = screen.view, screen.background, screen.message, labels, marks, drawn, [*screen.heard]
    return json.dumps(fields)


@lru_cache(maxsize=200)
def screen_from(snapshot: str) -> Screen:
    """Read what a program may have written. What cannot be read gives an empty screen."""
    screen = Screen()
    try:
        fields = validate(json.loads(snapshot), _Snapshot)
        view, background, message, labels, marks, drawn, heard = fields
        screen.pictures = {
            source: list(map(shapes.unpacked, parts)) for source, parts in drawn.items()
        }
        screen.marks = dict(enumerate(map(shapes.unpacked, marks)))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return screen
    screen.view, screen.background, screen.message = view, background, message
    screen.buttons = [PageButton(label, list) for label in labels]
    screen.heard.extend(heard)
    return screen
