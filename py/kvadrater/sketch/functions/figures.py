"""The shapes and the text that a sketch can draw."""

from math import cos, radians, sin

from kvadrater.sketch.arguments import number
from kvadrater.sketch.functions.canvas import CANVAS, LONGEST_WORDS
from kvadrater.sketch.functions.pen import PEN
from kvadrater.sketch.shapes import Line, Oval, Polygon, Writing

__all__ = ["rect", "circle", "ellipse", "line", "triangle", "text"]

LINE_HEIGHT = 1.25
_QUARTERS = [
    [(cos(radians(angle)), sin(radians(angle))) for angle in range(start, start + 91, 15)]
    for start in (0, 90, 180, 270)
]


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> None:
    """Draws a rectangle from its top left corner; radius rounds the corners.

    Example:
        fill("gold")
        rect(20, 30, 120, 90)
        rect(160, 30, 120, 90, 20)
    """
    left, top = number(x), number(y)
    right, bottom = left + number(width), top + number(height)
    if number(radius) <= 0:
        _polygon(left, top, right, top, right, bottom, left, bottom)
    else:
        (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
        _polygon(*_rounded(left, top, right, bottom, number(radius)))


def circle(x: float, y: float, diameter: float) -> None:
    """Draws a circle with its centre at (x, y).

    Example:
        fill("tomato")
        circle(150, 75, 120)
    """
    ellipse(x, y, diameter, diameter)


def ellipse(x: float, y: float, width: float, height: float) -> None:
    """Draws an ellipse with its centre at (x, y).

    Example:
        fill("plum")
        ellipse(150, 75, 240, 100)
    """
    x, y = PEN.place(number(x), number(y))
    width, height = abs(number(width)), abs(number(height))
    CANVAS.add(Oval(x, y, width, height, PEN.angle, PEN.fill, PEN.stroke, PEN.weight))


def line(x1: float, y1: float, x2: float, y2: float) -> None:
    """Draws a straight line between two points.

    Example:
        for x in range(0, 301, 20):
            line(150, 10, x, 140)
    """
    CANVAS.add(Line(PEN.places(*map(number, (x1, y1, x2, y2))), PEN.stroke, PEN.weight))


def triangle(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float) -> None:
    """Draws a triangle between three points.

    Example:
        fill("seagreen")
        triangle(150, 15, 70, 135, 230, 135)
    """
    _polygon(*map(number, (x1, y1, x2, y2, x3, y3)))


def text(value: object, x: float, y: float) -> None:
    """Writes a text or a number at (x, y), in the fill colour.

    Example:
        text_size(32)
        text("Hello!", 30, 60)
        text(6 * 7, 30, 110)
    """
    x, y = number(x), number(y)
    lines = str(value)[:LONGEST_WORDS].split("\n")
    step = PEN.text_size * LINE_HEIGHT
    y -= (len(lines) - 1) * step * {"middle": 0.5, "bottom": 1}.get(PEN.baseline, 0)
    look = PEN.angle, PEN.text_size, PEN.text_fill, PEN.align, PEN.baseline
    for index, words in enumerate(lines):
        across, down = PEN.place(x, y + index * step)
        CANVAS.write(Writing(words, across, down, *look))


def _polygon(*points: float) -> None:
    CANVAS.add(Polygon(PEN.places(*points), PEN.fill, PEN.stroke, PEN.weight))


def _rounded(left: float, top: float, right: float, bottom: float, radius: float) -> list[float]:
    radius = min(radius, (right - left) / 2, (bottom - top) / 2)
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centres = (right, bottom), (left, bottom), (left, top), (right, top)
    points: list[float] = []
    for (x, y), quarter in zip(centres, _QUARTERS, strict=True):
        for across, down in quarter:
            points += x + radius * across, y + radius * down
    return points
