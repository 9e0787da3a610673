"""The canvas. It keeps what is drawn on it until background() paints it over."""

from itertools import islice

from kvadrater.sketch.arguments import within
from kvadrater.sketch.colours import Colour, colour_of
from kvadrater.sketch.screen import MOST_MARKS, SCREEN
from kvadrater.sketch.shapes import Mark, Polygon, Writing

__all__ = ["size", "background"]

USUAL_SIDE = 400
LONGEST_SIDE = 4000
LONGEST_WORDS = 1000  # of a text, a label, a message or a description


class SketchCanvas:
    def __init__(self) -> None:
        self.fresh = 0  # marks since the last frame ended
        self.is_described = False
        self._writings: set[tuple[str, float, float]] = set()

    def open(self) -> None:
        SCREEN.view = SCREEN.view or (0, 0, USUAL_SIDE, USUAL_SIDE)

    def add(self, mark: Mark) -> None:
        if not self.fresh:
            self.open()
        if len(SCREEN.marks) >= MOST_MARKS:
            self._make_room()
        SCREEN.add(mark)
        self.fresh += 1

    def write(self, writing: Writing) -> None:
        """Words that are drawn again in the same place name the canvas only once."""
        self.add(writing)
        if self.is_described or len(SCREEN.description) >= LONGEST_WORDS:
            return
        if writing[:3] not in self._writings and writing.words.strip():
            self._writings.add(writing[:3])
            SCREEN.description = f"{SCREEN.description} {writing.words}".strip()

    def clear(self) -> None:
        self.open()
        SCREEN.clear()
        self.fresh = 0
        self._writings.clear()
        if not self.is_described:
            SCREEN.description = ""

    def _make_room(self) -> None:
        """Forget the oldest marks of earlier frames."""
        old = min(len(SCREEN.marks) - self.fresh, MOST_MARKS // 40)
        for number in list(islice(SCREEN.marks, max(old, 0))):
            SCREEN.forget(number)


CANVAS = SketchCanvas()


def size(width: float, height: float) -> None:
    """Sets the width and height of the canvas, which are otherwise 400.

    Example:
        def setup():
            size(300, 60)

        def draw():
            background("skyblue")
            line(0, 0, 300, 60)
    """
    SCREEN.view = 0, 0, within(width, 1, LONGEST_SIDE), within(height, 1, LONGEST_SIDE)


def background(*colour: Colour) -> None:
    """Paints the whole canvas in one colour, over all that was there.

    Example:
        circle(100, 75, 80)  # this one is painted over
        background("midnightblue")
        circle(200, 75, 80)
    """
    paint = colour_of(*colour)
    if len(paint) > len("#rrggbb"):  # see-through, so what moves leaves a fading trail
        side = LONGEST_SIDE
        CANVAS.add(Polygon([0, 0, side, 0, side, side, 0, side], paint, "", 0))
    else:
        SCREEN.background = paint
        CANVAS.clear()
