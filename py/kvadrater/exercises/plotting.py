"""Judging what a program has plotted, and putting it into words."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf, isclose
from typing import Any, TypedDict

from kvadrater.drawing.geometry import Point, distance_to
from kvadrater.text.words import Text, Words

CALL = "__plotted__()"  # the worker answers it: see sketch/plots/contents.py
# As shares of the plot's size. Two graphs of one function need not have the same points: the
# corners of the coarser lie on the finer, while the finer strays from the coarser's chords.
ON, NEAR = 0.002, 0.03
MOST_TOLD = 5
DATA = ("lines", "points", "bars", "places", "slices")  # what a teacher's check holds


class Plotted(TypedDict, total=False):
    lines: list[list[Point]]
    points: list[Point]
    bars: list[float]  # from left to right
    places: list[float | str]  # of the bars: the middle of each, or its name
    slices: list[float]  # as shares of the whole
    labels: list[str]  # titles, axes and legends


def has_all(got: Plotted, wanted: Plotted) -> bool:
    """Kinds of thing that are not wanted may be there too, and so may further labels."""
    labels = " ".join(got.get("labels", [])).casefold()
    return bool(wanted) and all(
        [
            "lines" not in wanted or _same_lines(got.get("lines", []), wanted["lines"]),
            "points" not in wanted or _same_points(got.get("points", []), wanted["points"]),
            "bars" not in wanted or _same_bars(got, wanted),
            "slices" not in wanted or _same_numbers(got.get("slices", []), wanted["slices"]),
            *(label.casefold() in labels for label in wanted.get("labels", [])),
        ]
    )


def _same_numbers(got: Sequence[float], wanted: Sequence[float]) -> bool:
    zero = 1e-9 * max(map(abs, wanted), default=0)
    return len(got) == len(wanted) and all(
        isclose(one, other, rel_tol=1e-6, abs_tol=zero)
        for one, other in zip(got, wanted, strict=True)
    )


def _same_bars(got: Plotted, wanted: Plotted) -> bool:
    """Names may be the pupil's own, but the same name or number must have the same height."""
    if "places" not in wanted:
        return _same_numbers(got.get("bars", []), wanted["bars"])
    ours, theirs = (
        [pair for pair in zip(plot.get("places", []), plot.get("bars", []), strict=True) if pair[1]]
        for plot in (wanted, got)
    )
    numbers = sorted({place for place in wanted["places"] if not isinstance(place, str)})
    if numbers:  # a histogram's bar stands between two numbers, and either will do
        room = min((b - a for a, b in pairwise(numbers)), default=1) / 2 * (1 + 1e-6)
        for (place, _), (other, _) in zip(ours, theirs, strict=False):
            if isinstance(place, str) or isinstance(other, str) or abs(place - other) > room:
                return False
    elif sorted(str(p).casefold() for p, _ in ours) == sorted(str(p).casefold() for p, _ in theirs):
        ours, theirs = (
            sorted(bars, key=lambda bar: str(bar[0]).casefold()) for bars in (ours, theirs)
        )
    return _same_numbers([height for _, height in theirs], [height for _, height in ours])


def _same_points(got: list[Point], wanted: list[Point]) -> bool:
    got, wanted = _scaled(got, wanted), _scaled(wanted, wanted)
    return all(
        min((abs(x - u) + abs(y - v) for u, v in others), default=inf) <= ON
        for some, others in [(got, wanted), (wanted, got)]
        for x, y in some
    )


def _same_lines(got: list[list[Point]], wanted: list[list[Point]]) -> bool:
    """They may be drawn in any order."""
    left = list(got)
    for line in wanted:
        match = next((other for other in left if _same_curve(other, line)), None)
        if match is None:
            return False
        left.remove(match)
    return not left


def _same_curve(got: list[Point], wanted: list[Point]) -> bool:
    one, other = _scaled(got, wanted), _scaled(wanted, wanted)
    gaps = []
    for some, path in (one, other), (other, one):
        gaps.append(0.0)
        for point in some:
            gaps[-1] = max(gaps[-1], distance_to(path, point))
            if gaps[-1] > NEAR:
                return False
    return min(gaps) <= ON


def _scaled(points: list[Point], to: list[Point]) -> list[Point]:
    width, height = (max(axis) - min(axis) or abs(axis[0]) or 1 for axis in zip(*to, strict=True))
    return [(x / width, y / height) for x, y in points]


def told(plotted: Any) -> Words:
    """A worker or a link may have written it."""
    try:
        parts = [
            Text("a line through {points}", points=_pairs(line))
            for line in plotted.get("lines", [])
        ][:MOST_TOLD]
        if points := plotted.get("points"):
            parts.append(Text("points at {points}", points=_pairs(points)))
        if bars := plotted.get("bars"):
            parts.append(Text("bars of {values:; }", values=_numbers(bars)))
        if places := plotted.get("places"):
            parts[-1] = Text("{bars} at {places:; }", bars=parts[-1], places=_numbers(places))
        if slices := plotted.get("slices"):
            shares = [f"{100 * share:.3g}%" for share in slices[:12]]
            parts.append(Text("slices of {values}", values=shares))
        if labels := plotted.get("labels"):
            parts.append(Text("the labels {labels}", labels=[f"“{x:.60}”" for x in labels[:12]]))
    except (ValueError, TypeError, AttributeError, LookupError, OverflowError):
        parts = []
    return Text("{parts:; }", parts=parts) if parts else Text("nothing was plotted")


def _numbers(values: Sequence[float | str]) -> list[str]:
    shown = [value[:20] if isinstance(value, str) else f"{value:.6g}" for value in values[:12]]
    return shown + ["…"] * (len(values) > 12)


def _pairs(points: Sequence[Point]) -> list[str]:
    """Give a few, evenly spread."""
    places = {round(n * (len(points) - 1) / (MOST_TOLD - 1)): 0 for n in range(MOST_TOLD)}
    return ["({:.4g}, {:.4g})".format(*points[place]) for place in places]
