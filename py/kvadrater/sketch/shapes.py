"""What can stand on a program's screen. Colours are "#rrggbb", "#rrggbbaa", or "" for none.

x runs to the right and y down. Angles are degrees, clockwise on the screen.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

Points = Sequence[float]  # x, y, x, y ...


class Polygon(NamedTuple):
    points: Points
    fill: str  # where it crosses itself, by the even-odd rule
    stroke: str
    weight: float


class Line(NamedTuple):
    points: Points
    stroke: str
    weight: float


class Oval(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    angle: float
    fill: str
    stroke: str
    weight: float


class Writing(NamedTuple):
    words: str  # one line
    x: float
    y: float
    angle: float
    size: float
    fill: str
    align: str = "left"  # or "center" or "right"
    baseline: str = "alphabetic"  # or "top", "middle" or "bottom"
    font: str = "sans"  # or "serif" or "mono"
    bold: bool = False
    italic: bool = False
    stretch: Points = ()  # a, b, c and d of a matrix, for letters that are mirrored or squeezed


class Picture(NamedTuple):
    source: str  # from Screen.add_picture
    corners: Points  # where its top left, top right and bottom left lie
    part: Points = (0, 0, 1, 1)  # what shows: x, y, width and height, as shares of the whole
    smooth: bool = True  # when it is enlarged


Mark = Polygon | Line | Oval | Writing | Picture


def packed(mark: Mark) -> list[object]:
    """As JSON for web/runtime/widgets/marks.js: the name of its class, and then its fields."""
    return [type(mark).__name__, *mark]


def unpacked(mark: list[Any]) -> Mark:
    """The fields are not validated, which would be slow: a check that trips on one has failed."""
    name, *fields = mark
    found: Mark = globals()[name]._make(fields)
    return found
