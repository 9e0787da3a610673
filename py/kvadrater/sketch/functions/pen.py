"""How the next shape will look, and where the pen's own (0, 0) and axes lie."""

from math import cos, radians, sin

from kvadrater.sketch.arguments import one_of, within
from kvadrater.sketch.colours import Colour, colour_of

__all__ = ["fill", "no_fill", "stroke", "no_stroke", "stroke_weight", "text_size", "text_align"]

_BASELINES = {"top": "top", "center": "middle", "bottom": "bottom", "baseline": "alphabetic"}


class Pen:
    def __init__(self) -> None:
        self.fill = "#ffffff"
        self.text_fill = "#000000"  # until fill() is called, so that the first text shows
        self.stroke = "#000000"
        self.weight: float = 1
        self.text_size: float = 16
        self.align, self.baseline = "left", "alphabetic"
        self.go_home()

    def go_home(self) -> None:
        self.x: float = 0
        self.y: float = 0
        self.face(0)

    def face(self, angle: float) -> None:
        self.angle = angle % 360
        self._cos, self._sin = cos(radians(self.angle)), sin(radians(self.angle))

    def place(self, x: float, y: float) -> tuple[float, float]:
        """Where the pen's point lies on the canvas."""
        if not self.angle:
            return self.x + x, self.y + y
        return self.x + x * self._cos - y * self._sin, self.y + x * self._sin + y * self._cos

    def places(self, *points: float) -> list[float]:
        placed: list[float] = []
        for index in range(0, len(points), 2):
            placed += self.place(points[index], points[index + 1])
        return placed


PEN = Pen()


def fill(*colour: Colour) -> None:
    """Chooses the colour of the shapes and texts that follow.

    Example:
        fill("tomato")  # a name
        circle(45, 75, 60)
        fill("#2e8b57")  # a colour code
        circle(115, 75, 60)
        fill(180)  # grey, from 0 to 255
        circle(185, 75, 60)
        fill(0, 120, 255)  # red, green and blue
        circle(255, 75, 60)
    """
    PEN.fill = PEN.text_fill = colour_of(*colour)


def no_fill() -> None:
    """Leaves the shapes that follow empty inside.

    Example:
        no_fill()
        circle(120, 75, 110)
        circle(180, 75, 110)
    """
    PEN.fill = ""


def stroke(*colour: Colour) -> None:
    """Chooses the colour of lines and outlines.

    Example:
        stroke_weight(8)
        stroke("crimson")
        circle(150, 75, 110)
    """
    PEN.stroke = colour_of(*colour)


def no_stroke() -> None:
    """Leaves the shapes that follow without an outline.

    Example:
        fill("gold")
        circle(90, 75, 100)
        no_stroke()
        circle(210, 75, 100)
    """
    PEN.stroke = ""


def stroke_weight(weight: float) -> None:
    """Chooses how thick lines and outlines are.

    Example:
        for n in range(1, 10):
            stroke_weight(n * 2)
            line(n * 30, 30, n * 30, 120)
    """
    PEN.weight = within(weight, 0, 1000)


def text_size(size: float) -> None:
    """Chooses how tall the letters are.

    Example:
        for n in range(1, 6):
            text_size(n * 14)
            text("A", n * 45, 100)
    """
    PEN.text_size = within(size, 0, 1000)


def text_align(horizontal: str, vertical: str = "baseline") -> None:
    """Chooses which part of a text lies at its point: "left", "center" or "right", and "top",
    "center" or "bottom".

    Example:
        text_size(32)
        text_align("center", "center")
        text("In the middle", 150, 75)
    """
    PEN.align = one_of(horizontal, ["left", "center", "right"])
    PEN.baseline = _BASELINES[one_of(vertical, list(_BASELINES))]
