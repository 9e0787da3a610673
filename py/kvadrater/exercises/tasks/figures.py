"""A task's figure. Its code runs once, when the task is made, and what it drew is kept as data."""

import json
import re
from typing import Annotated, Any, Literal

from kvadrater.drawing.markup import Html, Writer, element
from kvadrater.runner.messages import Reply
from kvadrater.text.validation import at_most, validate, where
from kvadrater.text.words import Impossible, Text

MOST_SHAPES = 500
MARGIN = 8
_Colour = Annotated[str, where(re.compile("(#[0-9a-f]{6,8})?").fullmatch)]
_Points = Annotated[list[float], where(lambda some: 0 < len(some) <= 2000 and len(some) % 2 == 0)]
_Shape = (  # as in sketch/shapes.py
    tuple[Literal["Polygon"], _Points, _Colour, _Colour, float]
    | tuple[Literal["Line"], _Points, _Colour, float]
    | tuple[Literal["Oval"], float, float, float, float, float, _Colour, _Colour, float]
    | tuple[Literal["Writing"], str, float, float, float, float, _Colour, str, str]
)
TaskFigure = tuple[
    str, Annotated[list[_Shape], at_most(MOST_SHAPES)]
]  # its description comes first
_ANCHORS = {"center": "middle", "right": "end"}
_BASELINES = {"top": "hanging", "middle": "central", "bottom": "text-after-edge"}


def figure_in(reply: Reply) -> TaskFigure:
    """Take it from a run that ended with a look at the screen. Impossible if that cannot be."""
    try:
        marks = json.loads(reply["observed"][0][-1]["screen"])[4]
        shapes = [_rounded(mark[:9]) for mark in marks]
        description = reply["display"]["description"] if "display" in reply else ""
        figure: TaskFigure = validate([description, shapes], TaskFigure)
    except (LookupError, ValueError, TypeError):
        figure = "", []
    if not figure[1]:
        raise Impossible(
            Text(
                "The figure's code must draw from 1 to {n} lines, shapes and texts, with"
                " kvadrater.sketch or turtle.",
                n=MOST_SHAPES,
            )
        )
    return figure


def _rounded(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_rounded, value))
    return round(value, 1) if isinstance(value, float) else value


def figure_html(figure: TaskFigure | None, write: Writer) -> Html:
    """Only the part of the screen that is drawn on is shown."""
    if not figure or not figure[1]:
        return Html()
    drawn = [_drawn(shape) for shape in figure[1]]
    xs, ys = ([n for _, points in drawn for n in points[axis::2]] for axis in (0, 1))
    left, top = min(xs) - MARGIN, min(ys) - MARGIN
    width, height = max(xs) + MARGIN - left, max(ys) + MARGIN - top
    return write(
        "svg",
        *(html for html, _ in drawn),
        viewBox=f"{left:g} {top:g} {width:g} {height:g}",
        width=round(width),
        class_="k-task-figure",
        role="img",
        aria_label=figure[0] or Text("Figure"),
    )


def _drawn(shape: Any) -> tuple[Html, list[float]]:
    """Also give points that reach as far as it does."""
    match shape:
        case "Polygon" | "Line" as name, points, *colours, weight:
            tag, fill = ("polygon", colours[0]) if name == "Polygon" else ("polyline", "")
            corners = " ".join(f"{n:g}" for n in points)
            return element(tag, points=corners, **_paint(fill, colours[-1], weight)), points
        case "Oval", x, y, width, height, angle, fill, stroke, weight:
            place = {"cx": x, "cy": y, "rx": abs(width) / 2, "ry": abs(height) / 2}
            turn, r = f"rotate({angle} {x} {y})", max(abs(width), abs(height)) / 2
            oval = element("ellipse", transform=turn, **place, **_paint(fill, stroke, weight))
            return oval, [x - r, y - r, x + r, y + r]
    _, words, x, y, angle, size, fill, align, baseline = shape
    text = element(
        "text",
        words,
        x=x,
        y=y,
        transform=f"rotate({angle} {x} {y})",
        font_size=size,
        fill=fill,
        text_anchor=_ANCHORS.get(align, "start"),
        dominant_baseline=_BASELINES.get(baseline, "auto"),
    )
    width = 0.6 * size * len(words)
    left = x - width * {"center": 0.5, "right": 1}.get(align, 0)
    return text, [left, y - 0.7 * size, left + width, y + 0.7 * size]


def _paint(fill: str, stroke: str, weight: float) -> dict[str, object]:
    return {"fill": fill or "none", "stroke": stroke or "none", "stroke_width": weight}
