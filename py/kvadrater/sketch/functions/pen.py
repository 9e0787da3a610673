"""How the next shape will look, and where the pen's own (0, 0) and axes lie."""

from math import atan2, cos, degrees, radians, sin, sqrt

from kvadrater.sketch.arguments import number, one_of, within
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
        self.angle: float = 0  # it says all there is to say about the axes, unless they are scaled
        self.is_scaled = False
        self.axes: tuple[float, float, float, float] = 1, 0, 0, 1  # one step along x, and along y

    def turn(self, angle: float) -> None:
        self.angle = (self.angle + angle) % 360
        a, b, c, d = self.axes if self.is_scaled else (1, 0, 0, 1)
        turn = radians(angle if self.is_scaled else self.angle)
        x, y = cos(turn), sin(turn)
        self.axes = a * x + c * y, b * x + d * y, c * x - a * y, d * x - b * y

    def stretch(self, across: float, down: float) -> None:
        a, b, c, d = self.axes
        a, b, c, d = map(number, (a * across, b * across, c * down, d * down))
        self.axes, self.is_scaled = (a, b, c, d), True

    @property
    def thickness(self) -> float:
        """Of a line on the canvas."""
        if not self.is_scaled:
            return self.weight
        a, b, c, d = self.axes
        return self.weight * sqrt(abs(a * d - b * c))

    def oval(self, width: float, height: float) -> tuple[float, float, float]:
        """Give the width, height and angle on the canvas of an ellipse along the pen's axes."""
        if not self.is_scaled:
            return width, height, self.angle
        a, b, c, d = self.axes
        across, down = complex(a, b) * width, complex(c, d) * height * 1j
        turning, mirroring = (across - down) / 2, (across + down) / 2  # any matrix is such a sum
        angle = degrees(sum(atan2(part.imag, part.real) for part in (turning, mirroring)) / 2)
        return abs(turning) + abs(mirroring), abs(abs(turning) - abs(mirroring)), angle

    def place(self, x: float, y: float) -> tuple[float, float]:
        """Where the pen's point lies on the canvas."""
        if not self.angle and not self.is_scaled:
            return self.x + x, self.y + y
        a, b, c, d = self.axes
        return self.x + x * a + y * c, self.y + x * b + y * d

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
        fill("gold", 150)  # see-through, from 0 to 255
        rect(0, 60, 300, 30)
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
