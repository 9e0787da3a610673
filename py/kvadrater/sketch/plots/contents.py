"""What a program's figures hold, as plain values for a check."""

from typing import Any

import numpy as np
from matplotlib.collections import PathCollection
from matplotlib.container import BarContainer
from matplotlib.patches import Wedge

MOST_POINTS = 150  # of a line; a longer one is thinned evenly
MOST_LINES = 12
MOST_VALUES = 500
_KINDS = ("lines", "points", "bars", "places", "slices", "labels", "looks")


def contents_of(figures: list[Any]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {kind: [] for kind in _KINDS}
    for figure in figures:
        found["labels"].append(figure.get_suptitle())
        for axes in figure.axes:
            _add(axes, found)
        found["looks"].append([_look_of(axes) for axes in figure.axes])
    found["lines"] = found["lines"][:MOST_LINES]
    found["labels"] = [label for label in found["labels"] if label.strip()]
    return {name: values[:MOST_VALUES] for name, values in found.items()}


def _add(axes: Any, found: dict[str, list[Any]]) -> None:
    for line in axes.lines:
        if line.get_transform() != axes.transData:  # such as axhline, which only marks a level
            continue
        points = _finite(line.get_xydata())
        if line.get_linestyle() == "None" or (len(points) == 1 and line.get_marker() != "None"):
            found["points"] += points
        elif len(points) > 1:
            places = np.linspace(0, len(points) - 1, min(len(points), MOST_POINTS))
            found["lines"].append([points[round(place)] for place in places])
    for collection in axes.collections:
        if isinstance(collection, PathCollection):
            found["points"] += _finite(collection.get_offsets())
    for group in axes.containers:
        if isinstance(group, BarContainer):
            for place, height in _bars_in(group, axes):
                found["places"].append(place)
                found["bars"].append(height)
    wedges = [patch for patch in axes.patches if isinstance(patch, Wedge)]
    found["slices"] += [float(wedge.theta2 - wedge.theta1) / 360 for wedge in wedges]
    legend = axes.get_legend()
    found["labels"] += [axes.get_title(), axes.get_xlabel(), axes.get_ylabel()]
    found["labels"] += [text.get_text() for text in (legend.get_texts() if legend else [])]


def _bars_in(group: Any, axes: Any) -> list[tuple[float | str, float]]:
    """Give each one's place and height, from left to right."""
    is_upright = group.orientation != "horizontal"
    axis = axes.xaxis if is_upright else axes.yaxis
    names = {number: name for name, number in getattr(axis.units, "_mapping", {}).items()}
    middles = [float(bar.get_center()[0 if is_upright else 1]) for bar in group]
    heights = np.asarray(group.datavalues, float).tolist()
    bars = sorted(zip(middles, heights, strict=True), key=lambda bar: bar[0])
    if names and all(name.lstrip("-").isdecimal() for name in names.values()):
        return sorted((float(names.get(round(at), at)), height) for at, height in bars)
    return [(names.get(round(at), round(at, 9)), height) for at, height in bars]


def _look_of(axes: Any) -> list[object]:
    """Give what a line of a program can change besides the data, in whatever order it came."""
    legend, styles = axes.get_legend(), (one.get_linestyle() for one in axes.lines)
    words = [axes.get_title(), axes.get_xlabel(), axes.get_ylabel()]
    words += sorted(text.get_text() for text in [*axes.texts, *(legend.texts if legend else [])])
    limits = [axes.get_xlim()] * (not axes.get_autoscalex_on())
    limits += [axes.get_ylim()] * (not axes.get_autoscaley_on())
    grids = [axis._major_tick_kw.get("gridOn", False) for axis in (axes.xaxis, axes.yaxis)]
    scales = [axes.get_xscale(), axes.get_yscale(), str(axes.get_aspect()), axes.axison]
    ticks = [type(axis.get_major_locator()).__name__ for axis in (axes.xaxis, axes.yaxis)]
    counts = [len(some) for some in (axes.collections, axes.patches, axes.images)]
    return [words, sorted(styles), np.ravel(limits).tolist(), grids, scales, ticks, counts]


def _finite(pairs: Any) -> list[tuple[float, float]]:
    points = np.asarray(pairs, float).reshape(-1, 2)
    return [(x, y) for x, y in points[np.isfinite(points).all(axis=1)].tolist()]
