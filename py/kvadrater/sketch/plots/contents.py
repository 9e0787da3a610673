"""What a program's figures hold, as plain values for a check."""

from typing import Any

import numpy as np
from matplotlib.collections import PathCollection
from matplotlib.container import BarContainer
from matplotlib.patches import Wedge

MOST_POINTS = 150  # of a line; a longer one is thinned evenly
MOST_LINES = 12
MOST_VALUES = 500


def contents_of(figures: list[Any]) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {k: [] for k in ("lines", "points", "bars", "slices", "labels")}
    for figure in figures:
        found["labels"].append(figure.get_suptitle())
        for axes in figure.axes:
            _add(axes, found)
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
            found["bars"] += np.asarray(group.datavalues, float).tolist()
    wedges = [patch for patch in axes.patches if isinstance(patch, Wedge)]
    found["slices"] += [float(wedge.theta2 - wedge.theta1) / 360 for wedge in wedges]
    legend = axes.get_legend()
    found["labels"] += [axes.get_title(), axes.get_xlabel(), axes.get_ylabel()]
    found["labels"] += [text.get_text() for text in (legend.get_texts() if legend else [])]


def _finite(pairs: Any) -> list[tuple[float, float]]:
    points = np.asarray(pairs, float).reshape(-1, 2)
    return [(x, y) for x, y in points[np.isfinite(points).all(axis=1)].tolist()]
