"""Which colour a mark gives a point, worked out with no canvas.

The marks come from a program's own copy of shapes.py, so they are known by their class names.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, dist, hypot, radians, sin
from typing import Any

from kvadrater.sketch.shapes import Points

Point = tuple[float, float]


def colour_among(marks: Iterable[Any], point: Point) -> str:
    """That of the first mark that covers the point, or "". Writing covers nothing."""
    return next(filter(None, (_colour(mark, point) for mark in marks)), "")


def corners(points: Points) -> list[Point]:
    return list(zip(points[::2], points[1::2], strict=True))


def _colour(mark: Any, point: Point) -> str:
    match type(mark).__name__:
        case "Clipped":
            is_shown = _is_inside(corners(mark.points), point)
            return colour_among(reversed(mark.shapes), point) if is_shown else ""
        case "Line" | "Polygon" if not _is_near(mark.points, mark.weight, point):
            return ""
        case "Line":
            is_inside, gap = False, _gap(corners(mark.points), point)
        case "Polygon":
            outline = corners(mark.points)
            is_inside, gap = _is_inside(outline, point), _gap(outline + outline[:1], point)
        case "Oval" if mark.width and mark.height:
            is_inside, gap = _from_oval(mark, point)
        case _:
            return ""
    if mark.stroke and gap < mark.weight / 2:
        return str(mark.stroke)
    return mark.fill if is_inside else ""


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


def _gap(path: list[Point], point: Point) -> float:
    x, y = point
    nearest = float("inf")
    for (x0, y0), (x1, y1) in pairwise(path):
        dx, dy = x1 - x0, y1 - y0
        along = min(1, max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)))
        nearest = min(nearest, dist(point, (x0 + along * dx, y0 + along * dy)))
    return nearest


def _from_oval(oval: Any, point: Point) -> tuple[bool, float]:
    """Whether the point is inside, and how far from the rim along the line from the centre."""
    x, y, turn = point[0] - oval.x, point[1] - oval.y, radians(oval.angle)
    across, down = x * cos(turn) + y * sin(turn), y * cos(turn) - x * sin(turn)
    share = hypot(2 * across / oval.width, 2 * down / oval.height)
    gap = hypot(x, y) * abs(1 - 1 / share) if share else min(oval.width, oval.height) / 2
    return share <= 1, gap
