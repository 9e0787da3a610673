"""A figure in words for a screen reader, and the scales that give a pointer's coordinates."""

import re
from typing import Any

from matplotlib.collections import PathCollection
from matplotlib.container import BarContainer
from matplotlib.patches import Wedge

from kvadrater.text.words import Text, Words, decimal, sentences

MOST_AXES = 16
MOST_NAMES = 12


def scales_of(figure: Any) -> list[dict[str, Any]]:
    """List a kvadrater.runner.messages.Plot for each plot with two straight axes."""
    return [
        {
            "box": axes.get_position().extents.tolist(),
            "x": _scale(axes.xaxis),
            "y": _scale(axes.yaxis),
        }
        for axes in _plots(figure)
        if axes.name == "rectilinear" and ((axes.axison and axes.get_frame_on()) or axes.images)
    ]


def describe(figure: Any) -> Text:
    title = _plain(figure.get_suptitle())
    return sentences([f"{title}." if title else "", *map(_describe_plot, _plots(figure))])


def _plots(figure: Any) -> list[Any]:
    return [axes for axes in figure.axes if axes.get_visible() and axes.get_navigate()][:MOST_AXES]


def _scale(axis: Any) -> dict[str, Any]:
    start, end = map(float, axis.get_view_interval())
    converter = type(axis.get_converter()).__name__
    kind = "date" if "Date" in converter else axis.get_scale()
    names = list(axis.units._mapping)[:200] if "Category" in converter else []
    return {"ends": [repr(start), repr(end)], "kind": kind, "names": names}


def _describe_plot(axes: Any) -> Text:
    title, legend = _plain(axes.get_title()), axes.get_legend()
    parts: list[Words] = [
        Text("A graph called “{title}”.", title=title) if title else Text("A graph.")
    ]
    if axes.axison and axes.get_frame_on():
        parts += [_describe_axis("x", axes.xaxis), _describe_axis("y", axes.yaxis)]
    if contents := _contents(axes):
        parts.append(Text("It shows {contents}.", contents=contents))
    texts = [*(legend.get_texts() if legend else []), *axes.texts]
    if labels := [label for text in texts if (label := _plain(text.get_text()))]:
        parts.append(Text("Labels: {labels:; }.", labels=labels[: 2 * MOST_NAMES]))
    return sentences(parts)


def _describe_axis(letter: str, axis: Any) -> Text:
    scale, label = _scale(axis), _plain(axis.get_label_text())
    name = f"{letter} ({label})" if label else letter
    if scale["names"]:
        return Text("Along {axis} are {names}.", axis=name, names=scale["names"][:MOST_NAMES])
    start, end = axis.get_view_interval()
    if scale["kind"] == "date":
        start, end = axis.get_major_formatter().format_ticks([start, end])
    else:
        start, end = _number(start), _number(end)
    return Text("{axis} goes from {start} to {end}.", axis=name, start=start, end=end)


def _contents(axes: Any) -> list[Text]:
    joined = [line for line in axes.lines if line.get_linestyle() != "None"]
    points = sum(len(line.get_xdata()) for line in axes.lines if line.get_linestyle() == "None")
    scattered: list[Any] = [c for c in axes.collections if isinstance(c, PathCollection)]
    points += sum(len(collection.get_offsets()) for collection in scattered)
    groups: list[Any] = [c for c in axes.containers if isinstance(c, BarContainer)]
    bars = [value for group in groups for value in group.datavalues]
    slices = sum(isinstance(patch, Wedge) for patch in axes.patches)
    found = [
        Text.plural("{n} line", "{n} lines", n=len(joined)),
        Text.plural("{n} point", "{n} points", n=points),
        Text.plural("{n} slice", "{n} slices", n=slices),
        Text.plural("{n} picture", "{n} pictures", n=len(axes.images)),
    ]
    if 0 < len(bars) <= MOST_NAMES:
        return [*_present(found), Text("bars of {values:; }", values=[_number(v) for v in bars])]
    return _present([*found, Text.plural("{n} bar", "{n} bars", n=len(bars))])


def _present(counts: list[Text]) -> list[Text]:
    return [count for count in counts if count.values["n"]]


def _number(value: float) -> Words:
    if value and not 0.01 <= abs(value) < 1e9:
        return f"{value:.3g}"
    return decimal(round(value) if abs(value) >= 100 else float(f"{value:.3g}"))


def _plain(text: str) -> str:
    """A formula is read aloud without its dollars and backslashes."""
    if text.count("$") > 1:
        text = re.sub(r"[$\\{}]", " ", text)
    return " ".join(text.split())[:100]
