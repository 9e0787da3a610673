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
]


def snapshot_of(screen: Screen) -> str:
    labels = [button.label for button in screen.buttons]
    marks = list(map(shapes.packed, screen.marks.values()))
    return json.dumps([screen.view, screen.background, screen.message, labels, marks])


@lru_cache(maxsize=64)
def screen_from(snapshot: str) -> Screen:
    """Read what a program may have written. What cannot be read gives an empty screen."""
    screen = Screen()
    try:
        view, background, message, labels, marks = validate(json.loads(snapshot), _Snapshot)
        screen.marks = dict(enumerate(map(_unpacked, marks)))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return screen
    screen.view, screen.background, screen.message = view, background, message
    screen.buttons = [PageButton(label, list) for label in labels]
    return screen


def _unpacked(mark: list[Any]) -> Any:
    """The fields are not validated, which would be slow: a check that trips on one has failed."""
    name, *fields = mark
    if name == "Clipped":
        fields[1] = list(map(_unpacked, fields[1]))
    return getattr(shapes, name)._make(fields)
