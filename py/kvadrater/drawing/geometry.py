"""Distances in the plane."""

from itertools import pairwise
from math import dist

Point = tuple[float, float]


def distance_to(path: list[Point], point: Point) -> float:
    """Measure to the nearest place on the straight pieces between the path's points."""
    x, y = point
    nearest = float("inf")
    for (x0, y0), (x1, y1) in pairwise(path):
        dx, dy = x1 - x0, y1 - y0
        along = min(1, max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)))
        nearest = min(nearest, dist(point, (x0 + along * dx, y0 + along * dy)))
    return nearest
