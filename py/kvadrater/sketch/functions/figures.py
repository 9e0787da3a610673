"""The shapes and the text that a sketch can draw."""

from math import ceil, cos, radians, sin
from typing import Any

from kvadrater.sketch.arguments import angle_of, number
from kvadrater.sketch.functions.canvas import CANVAS, LONGEST_WORDS
from kvadrater.sketch.functions.pen import PEN
from kvadrater.sketch.shapes import Line, Oval, Polygon, Writing
from kvadrater.text.words import Impossible, Text

__all__ = ["rect", "circle", "ellipse", "arc", "line", "triangle", "polygon", "text"]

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
    shape = PEN.oval(abs(number(width)), abs(number(height)))
    CANVAS.add(Oval(x, y, *shape, PEN.fill, PEN.stroke, PEN.thickness))


def arc(x: float, y: float, width: float, height: float, start: float, stop: float) -> None:
    """Draws a slice of an ellipse, clockwise from start to stop. 0 degrees is to the right.

    Example:
        fill("gold")
        arc(150, 75, 120, 120, 30, 330)
    """
    x, y, width, height = map(number, (x, y, width, height))
    start, stop = angle_of(start), angle_of(stop)
    sweep = (stop - start) % 360 or (360 if stop != start else 0)
    steps = ceil(sweep / 4)
    rim: list[float] = []
    for step in range(steps + 1 if steps else 0):
        angle = radians(start + sweep * step / steps)
        rim += PEN.place(x + width / 2 * cos(angle), y + height / 2 * sin(angle))
    CANVAS.add(Polygon([*PEN.place(x, y), *rim], PEN.fill, "", 0))
    CANVAS.add(Line(rim, PEN.stroke, PEN.thickness))


def line(x1: float, y1: float, x2: float, y2: float) -> None:
    """Draws a straight line between two points.

    Example:
        for x in range(0, 301, 20):
            line(150, 10, x, 140)
    """
    CANVAS.add(Line(PEN.places(*map(number, (x1, y1, x2, y2))), PEN.stroke, PEN.thickness))


def triangle(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float) -> None:
    """Draws a triangle between three points.

    Example:
        fill("seagreen")
        triangle(150, 15, 70, 135, 230, 135)
    """
    _polygon(*map(number, (x1, y1, x2, y2, x3, y3)))


def polygon(*corners: Any) -> None:
    """Draws a shape with straight sides, from a list of its corners.

    Example:
        fill("skyblue")
        polygon([(150, 10), (220, 60), (150, 140), (80, 60)])
    """
    given = corners[0] if len(corners) == 1 and hasattr(corners[0], "__iter__") else corners
    points = [n for item in given for n in (item if hasattr(item, "__len__") else [item])]
    if len(points) % 2:
        raise Impossible(Text("Each corner needs two numbers, as in [(0, 0), (50, 0), (0, 50)]."))
    _polygon(*map(number, points))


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
    angle, stretch = (0, PEN.axes) if PEN.is_scaled else (PEN.angle, ())
    look = angle, PEN.text_size, PEN.text_fill, PEN.align, PEN.baseline
    for index, words in enumerate(lines):
        across, down = PEN.place(x, y + index * step)
        CANVAS.write(Writing(words, across, down, *look, stretch=stretch))


def _polygon(*points: float) -> None:
    CANVAS.add(Polygon(PEN.places(*points), PEN.fill, PEN.stroke, PEN.thickness))


def _rounded(left: float, top: float, right: float, bottom: float, radius: float) -> list[float]:
    radius = min(radius, (right - left) / 2, (bottom - top) / 2)
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    centres = (right, bottom), (left, bottom), (left, top), (right, top)
    points: list[float] = []
    for (x, y), quarter in zip(centres, _QUARTERS, strict=True):
        for across, down in quarter:
            points += x + radius * across, y + radius * down
    return points
