"""The shapes and the text that a sketch can draw."""

from math import cos, radians, sin

from kvadrater.sketch.arguments import number
from kvadrater.sketch.canvas import CANVAS, LONGEST_WORDS
from kvadrater.sketch.pen import PEN
from kvadrater.sketch.shapes import Line, Oval, Polygon, Writing

LINE_HEIGHT = 1.25
_QUARTERS = [
    [(cos(radians(angle)), sin(radians(angle))) for angle in range(start, start + 91, 15)]
    for start in (0, 90, 180, 270)
]


def rect(x: float, y: float, width: float, height: float, radius: float = 0) -> None:
    left, top = number(x), number(y)
    right, bottom = left + number(width), top + number(height)
    if number(radius) <= 0:
        _polygon(left, top, right, top, right, bottom, left, bottom)
    else:
        (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
        _polygon(*_rounded(left, top, right, bottom, number(radius)))


def circle(x: float, y: float, diameter: float) -> None:
    ellipse(x, y, diameter, diameter)


def ellipse(x: float, y: float, width: float, height: float) -> None:
    x, y = PEN.place(number(x), number(y))
    width, height = abs(number(width)), abs(number(height))
    CANVAS.add(Oval(x, y, width, height, PEN.angle, PEN.fill, PEN.stroke, PEN.weight))


def line(x1: float, y1: float, x2: float, y2: float) -> None:
    CANVAS.add(Line(PEN.places(*map(number, (x1, y1, x2, y2))), PEN.stroke, PEN.weight))


def triangle(x1: float, y1: float, x2: float, y2: float, x3: float, y3: float) -> None:
    _polygon(*map(number, (x1, y1, x2, y2, x3, y3)))


def text(value: object, x: float, y: float) -> None:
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
