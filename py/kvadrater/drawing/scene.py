"""A picture as plain data. The canvas and the SVG are both drawn from it.

Colours are roles from the palette. A shape that has the same key in two
scenes glides from its old place to its new one.
"""

from collections.abc import Sequence
from math import cos, radians, sin
from typing import Any, NamedTuple

from kvadrater.text.words import Words

Point = tuple[float, float]
WIDTH = 360  # of every scene; the page scales it to fit


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, margin: float) -> "Area":
        x, y, width, height = self
        return Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin)


class Path(NamedTuple):
    points: Sequence[Point]
    stroke: str = ""
    thickness: float = 2
    fill: str = ""
    dashed: bool = False
    key: str = ""


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str = ""
    stroke: str = ""
    thickness: float = 2
    key: str = ""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str = ""
    stroke: str = ""
    thickness: float = 1.5
    radius: float = 8
    key: str = ""


class Label(NamedTuple):
    x: float
    y: float  # the middle of the letters
    text: Words
    size: float = 15
    fill: str = "ink"
    anchor: str = "middle"  # or "start" or "end"
    bold: bool = False
    room: float = WIDTH - 16  # longer text shrinks to fit
    key: str = ""

    def fitted_size(self) -> float:
        letter = 0.6 if self.bold else 0.54  # a generous average width, per unit of size
        return min(self.size, self.room / (letter * max(1, len(str(self.text)))))


class Piece(NamedTuple):
    """Part of a picture: the name of a drawing, or a photo as a data: address."""

    x: float
    y: float
    width: float
    height: float
    picture: str
    crop: tuple[float, float, float, float] = (0, 0, 1, 1)  # as fractions of the picture
    key: str = ""


Drawable = Path | Circle | Box | Label | Piece


class Scene(NamedTuple):
    height: float
    shapes: Sequence[Drawable]
    description: Words


def towards(start: Point, degrees: float, length: float) -> Point:
    """Angles run anticlockwise as in mathematics, although y runs down the screen."""
    return start[0] + length * cos(radians(degrees)), start[1] - length * sin(radians(degrees))


def arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    steps = max(1, round(abs(sweep) / 6))
    return [towards(centre, start + sweep * step / steps, radius) for step in range(steps + 1)]


def keyed(key: str, shapes: Sequence[Drawable]) -> list[Drawable]:
    """Shapes that glide together. Each gets the key, and its own number in the group."""
    return [shape._replace(key=f"{key}:{index}") for index, shape in enumerate(shapes)]


def between(old: Sequence[Drawable], new: Sequence[Drawable], part: float) -> list[Drawable]:
    """The new shapes, this part of the way from where they were."""
    earlier = {shape.key: shape for shape in old if shape.key}
    return [_blend(earlier.get(shape.key, shape), shape, part) for shape in new]


def _blend(old: Drawable, new: Drawable, part: float) -> Drawable:
    def mix(a: Any, b: Any) -> Point:
        return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part

    if old is new or type(old) is not type(new):
        return new
    if not isinstance(new, Path):
        x, y = mix(old, new)
        return new._replace(x=x, y=y)
    if isinstance(old, Path) and len(old.points) == len(new.points):
        return new._replace(points=list(map(mix, old.points, new.points)))
    return new
