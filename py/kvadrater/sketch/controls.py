"""What a sketch puts on the page, beside its canvas."""

from kvadrater.sketch.arguments import action_of
from kvadrater.sketch.canvas import CANVAS, LONGEST_WORDS
from kvadrater.sketch.colours import Colour, colour_of
from kvadrater.sketch.screen import SCREEN, Action, PageButton


def button(label: object, action: Action, colour: Colour | None = None) -> None:
    look = "" if colour is None else colour_of(colour)
    made = PageButton(str(label)[:LONGEST_WORDS], action_of(action), look)
    CANVAS.open()
    if made not in SCREEN.buttons:  # a new game may well call setup() again
        SCREEN.add_button(made)


def message(words: object) -> None:
    CANVAS.open()
    SCREEN.message = str(words)[:LONGEST_WORDS]
