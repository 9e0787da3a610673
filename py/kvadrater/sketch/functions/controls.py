"""What a sketch puts on the page, beside its canvas."""

from kvadrater.sketch.arguments import action_of
from kvadrater.sketch.colours import Colour, colour_of
from kvadrater.sketch.functions.canvas import CANVAS, LONGEST_WORDS
from kvadrater.sketch.screen import SCREEN, Action, PageButton

__all__ = ["button", "message", "describe"]


def button(label: object, action: Action, colour: Colour | None = None) -> None:
    """Makes a button under the canvas, which calls your function.

    Example:
        diameter = 40

        def grow():
            global diameter
            diameter += 10

        def setup():
            size(300, 150)
            button("Bigger", grow, colour="teal")

        def draw():
            background("ivory")
            fill("teal")
            circle(150, 75, diameter)
    """
    look = "" if colour is None else colour_of(colour)[:7]
    made = PageButton(str(label)[:LONGEST_WORDS], action_of(action), look)
    CANVAS.open()
    if made not in SCREEN.buttons:  # a new game may well call setup() again
        SCREEN.add_button(made)


def message(words: object) -> None:
    """Shows words by the canvas, and a screen reader reads them out.

    Example:
        def setup():
            size(300, 150)
            message("Click on the canvas.")

        def draw():
            background("skyblue")
            image("house", 75, 0, 150, 150)

        def mouse_pressed(x, y):
            message(f"You clicked at ({x}, {y}).")
    """
    CANVAS.open()
    SCREEN.message = str(words)[:LONGEST_WORDS]


def describe(words: object) -> None:
    """Tells someone who uses a screen reader what the canvas shows.

    Example:
        background("skyblue")
        fill("gold")
        circle(240, 50, 60)
        describe("A yellow sun in a blue sky.")
    """
    CANVAS.is_described = True
    SCREEN.description = str(words)[:LONGEST_WORDS]
