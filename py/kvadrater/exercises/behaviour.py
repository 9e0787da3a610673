"""All that a program does, in a form that can be compared: text, drawing, plots and files."""

import json
from collections.abc import Iterator
from itertools import pairwise
from math import atan2, cos, pi, sin
from typing import Any, NamedTuple
from zlib import crc32

from kvadrater.exercises import plotting
from kvadrater.exercises.comparison import plain
from kvadrater.runner.checks.values import decode
from kvadrater.runner.messages import Act, Observation
from kvadrater.sketch.pixels import colour_among, corners
from kvadrater.sketch.snapshot import screen_from

# The turtle itself is no part of its drawing.
_HIDING = """
turtle = __import__("sys").modules.get("turtle")
turtle and ([one.hideturtle() for one in turtle.turtles()], turtle.update())
"""
ACTS: list[Act] = [("call", _HIDING), ("look",), ("call", plotting.CALL), ("files",)]
MOST_PROBES = 200  # places at which we see what lies on top


class Behaviour(NamedTuple):
    """The last three are checksums, and 0 where there is nothing."""

    text: str
    drawing: int
    plots: int
    files: int


def behaviour_of(observed: list[Observation]) -> Behaviour:
    """Read what a script of ACTS has observed."""
    start, _, looked, plotted, written = observed
    plots, files = (plain(decode(seen.get("value", ""))) for seen in (plotted, written))
    parts = sorted(plots.items()) if isinstance(plots, dict) else []
    plots = [
        sorted(values, key=repr) if kind == "lines" else values for kind, values in parts if values
    ]
    drawing = _drawing(looked.get("screen", ""))
    return Behaviour(tidied(start.get("printed", "")), *map(_checksum, (drawing, plots, files)))


def tidied(text: str) -> str:
    """Leave out the white space that nobody can see."""
    return "\n".join(line.rstrip() for line in text.split("\n")).rstrip()


def strokes_of(observed: list[Observation]) -> int:
    """Give the checksum that links of version 1 have of a drawing: that of its lines alone."""
    pieces = {
        (*sorted(ends), mark.stroke)
        for mark in _marks(observed[2].get("screen", ""), "Line")
        for ends in pairwise(corners([round(n + 1e-6) for n in mark.points]))
        if ends[0] != ends[1]
    }
    return crc32(json.dumps(sorted(pieces)).encode()) if pieces else 0


def _marks(snapshot: str, *kinds: str) -> list[Any]:
    return [m for m in screen_from(snapshot).marks.values() if type(m).__name__ in kinds]


def _drawing(snapshot: str) -> list[object]:
    """The order of drawing counts only where it changes which colour lies on top."""
    screen = screen_from(snapshot)
    marks = list(screen.marks.values())
    if not marks and screen.background == screen_from("").background:
        return []
    shapes = {repr(_shape(mark)) for mark in marks if type(mark).__name__ != "Line"}
    strokes = _strokes(_marks(snapshot, "Line"))
    places = sorted({(_whole(x), _whole(y)) for x, y in _middles(marks, strokes)})[:MOST_PROBES]
    on_top = [colour_among(reversed(marks), (x + 0.1, y + 0.2)) for x, y in places]
    return [screen.background, screen.message, sorted(shapes), strokes, on_top]


def _shape(mark: Any) -> object:
    if type(mark).__name__ == "Polygon":  # from whichever corner it was drawn
        edges = pairwise([*(around := corners(list(map(_whole, mark.points)))), around[0]])
        return sorted({tuple(sorted(edge)) for edge in edges if edge[0] != edge[1]}), mark[1:]
    return [_whole(field) if isinstance(field, float) else field for field in mark]


def _strokes(lines: list[Any]) -> list[tuple[Any, ...]]:
    """Give each as its pen, direction, distance from the origin, and ends. Those in a row join."""
    pieces = []
    for line in lines:
        for (x0, y0), (x1, y1) in pairwise(corners(line.points)):
            angle = (atan2(y1 - y0, x1 - x0) + 1e-6) % pi
            ends = sorted(_whole(x * cos(angle) + y * sin(angle)) for x, y in ((x0, y0), (x1, y1)))
            track = round(angle, 3), _whole(y0 * cos(angle) - x0 * sin(angle))
            pieces += [(line.stroke, float(line.weight), *track, *ends)] * (ends[0] != ends[1])
    joined: list[tuple[Any, ...]] = []
    for piece in sorted(pieces):
        if joined and joined[-1][:4] == piece[:4] and piece[4] <= joined[-1][5]:
            joined[-1] = (*joined[-1][:5], max(joined[-1][5], piece[5]))
        else:
            joined.append(piece)
    return joined


def _middles(marks: list[Any], strokes: list[tuple[Any, ...]]) -> Iterator[tuple[float, float]]:
    for mark in marks:
        if type(mark).__name__ == "Oval":
            yield from ((mark.x + n * mark.width / 5, mark.y) for n in (-1, 0, 1))
        elif type(mark).__name__ == "Polygon":
            across, down = mark.points[::2], mark.points[1::2]
            yield (min(across) + max(across)) / 2, (min(down) + max(down)) / 2
    for _, _, angle, offset, first, last in strokes:
        along = (first + last) / 2
        yield along * cos(angle) - offset * sin(angle), along * sin(angle) + offset * cos(angle)


def _whole(number: float) -> int:
    """A half comes out the same whichever way its rounding error goes."""
    return round(number + 0.0137)


def _checksum(value: Any) -> int:
    def rounded(item: Any) -> Any:
        if isinstance(item, list | tuple):
            return list(map(rounded, item))
        return float(f"{round(item, 9) + 0.0:.6g}") if isinstance(item, float) else item

    return crc32(repr(rounded(value)).encode(errors="replace")) if value else 0
