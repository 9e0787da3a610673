"""Which colour a mark gives a point, worked out with no canvas.

The marks come from a program's own copy of shapes.py, so they are known by their class names.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import cos, hypot, radians, sin
from typing import Any

from kvadrater.drawing.geometry import Point, distance_to
from kvadrater.sketch.shapes import Points


def colour_among(marks: Iterable[Any], point: Point, pictures: Mapping[str, Any] = {}) -> str:
    """That of the first mark that covers the point, or "". Writing and files cover nothing."""
    return next(filter(None, (_colour(mark, point, pictures) for mark in marks)), "")


def corners(points: Points) -> list[Point]:
    return list(zip(points[::2], points[1::2], strict=True))


def _colour(mark: Any, point: Point, pictures: Mapping[str, Any]) -> str:
    match type(mark).__name__:
        case "Picture" if isinstance(shapes := pictures.get(mark.source), list):
            within = _in_picture(mark, point)
            return colour_among(reversed(shapes), within, {}) if within else ""
        case "Line" | "Polygon" if not _is_near(mark.points, mark.weight, point):
            return ""
        case "Line":
            is_inside, gap = False, distance_to(corners(mark.points), point)
        case "Polygon":
            outline = corners(mark.points)
            is_inside, gap = _is_inside(outline, point), distance_to(outline + outline[:1], point)
        case "Oval" if mark.width and mark.height:
            is_inside, gap = _from_oval(mark, point)
        case _:
            return ""
    if mark.stroke and gap < mark.weight / 2:
        return str(mark.stroke)
    return mark.fill if is_inside else ""


def _in_picture(picture: Any, point: Point) -> Point | None:
    """Give the point in the picture's own 100 × 100, if the picture covers it."""
    origin, right, lower = (complex(*corner) for corner in corners(picture.corners))
    across, down, here = right - origin, lower - origin, complex(*point) - origin
    if not (area := (across.conjugate() * down).imag):
        return None
    u, v = (here.conjugate() * down).imag / area, (across.conjugate() * here).imag / area
    left, top, width, height = picture.part
    is_inside = 0 <= u <= 1 and 0 <= v <= 1
    return (100 * (left + u * width), 100 * (top + v * height)) if is_inside else None


def _is_near(points: Points, margin: float, point: Point) -> bool:
    """A quick test that spares most marks the slow ones."""
    across, down = points[::2], points[1::2]
    if not points or not min(across) - margin <= point[0] <= max(across) + margin:
        return False
    return min(down) - margin <= point[1] <= max(down) + margin


def _is_inside(outline: list[Point], point: Point) -> bool:
    x, y = point
    crossings = sum(
        (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise(outline + outline[:1])
    )
    return crossings % 2 == 1


def _from_oval(oval: Any, point: Point) -> tuple[bool, float]:
    """Whether the point is inside, and how far from the rim along the line from the centre."""
    x, y, turn = point[0] - oval.x, point[1] - oval.y, radians(oval.angle)
    across, down = x * cos(turn) + y * sin(turn), y * cos(turn) - x * sin(turn)
    share = hypot(2 * across / oval.width, 2 * down / oval.height)
    gap = hypot(x, y) * abs(1 - 1 / share) if share else min(oval.width, oval.height) / 2
    return share <= 1, gap
