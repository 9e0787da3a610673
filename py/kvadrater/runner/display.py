"""A program's screen, on its way to the page."""

import json
from typing import TYPE_CHECKING

from kvadrater.runner.messages import Display

if TYPE_CHECKING:  # at run time it is the program's own copy
    from kvadrater.sketch.screen import Screen

LONGEST_TEXT = 1000
MOST_KEYS = 45


def changes_of(screen: "Screen") -> str:
    return json.dumps(screen.changes(), separators=(",", ":"))


def display_of(screen: "Screen") -> Display:
    return {
        "drawing": changes_of(screen),
        "view": screen.view or (0, 0, 1, 1),
        "buttons": [(button.label[:LONGEST_TEXT], button.colour) for button in screen.buttons],
        "message": screen.message[:LONGEST_TEXT],
        "description": screen.description[:LONGEST_TEXT],
        "wants": sorted(screen.wants),
        "keys": list(screen.keys)[:MOST_KEYS],
    }
