"""A panel on its way from the worker to the page. A program can have written any part of it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.markup import BUTTON_KINDS
from kvadrater.drawing.panel import Panel
from kvadrater.drawing.pictures import DRAWINGS, PHOTO_PREFIX, PICTURE_SETS
from kvadrater.drawing.scene import WIDTH, Box, Circle, Label, Path, Piece, Scene
from kvadrater.text.validation import cut_at, validate

LONGEST_SIDE = 2000  # of a scene, or of a picture in it
MOST_SHAPES = MOST_POINTS = 1000
MOST_BUTTONS = 200
LONGEST_TEXT = 2000
DATA_NAMES = ("puzzle", "state", "position", "moves", "minimum", "result")

_Words = Annotated[str, cut_at(LONGEST_TEXT)]
_Scene = tuple[float, Annotated[list[list[Any]], cut_at(MOST_SHAPES)], _Words]
_Buttons = Annotated[list[Any], cut_at(MOST_BUTTONS)]
_Packed = tuple[_Scene, _Buttons, _Words, _Words, _Words, dict[str, _Words], float]
_SHAPES = {kind.__name__: kind for kind in (Path, Circle, Box, Label, Piece)}
_PICTURES = set(DRAWINGS) | {
    f"{group}/{index}" for group, one in PICTURE_SETS.items() for index in range(len(one.names))
}


def pack(panel: Panel) -> list[Any]:
    """Give a localised panel as JSON data."""
    height, shapes, description = panel.scene
    return [[height, [[type(s).__name__, *s] for s in shapes], description], *panel[1:]]


def unpack(packed: list[Any]) -> Panel:
    """Leave out whatever is not known, or is too large. At worst the panel is empty."""
    try:
        (height, shapes, description), buttons, *texts, data, wait = validate(packed, _Packed)
    except ValueError:
        return Panel(Scene(WIDTH, [], ""), [])
    named = [(_SHAPES.get(str(shape[0])), shape[1:]) for shape in shapes if shape]
    scene = Scene(height if 1 <= height <= LONGEST_SIDE else WIDTH, [*_usable(named)], description)
    known = {name: value for name, value in data.items() if name in DATA_NAMES}
    status, spoken, alert = texts
    buttons = [*_usable([(Button, fields) for fields in buttons])]
    return Panel(scene, buttons, status, spoken, alert, known, max(wait, 0))


def _usable(records: list[tuple[Any, Any]]) -> Iterator[Any]:
    for kind, fields in records:
        with suppress(ValueError):
            if kind and _is_affordable(record := validate(fields, kind)):
                yield record


def _is_affordable(record: Any) -> bool:
    lengths = "width", "height", "radius", "thickness", "size", "room"
    if not all(0 <= getattr(record, name, 0) <= LONGEST_SIDE for name in lengths):
        return False
    match record:
        case Path():
            return len(record.points) <= MOST_POINTS
        case Label():
            is_short = len(str(record.text)) <= LONGEST_TEXT
            return is_short and record.anchor in ("start", "middle", "end")
        case Piece():  # the page paints its whole picture, however small a part of it shows
            is_known = record.picture in _PICTURES or record.picture.startswith(PHOTO_PREFIX)
            return is_known and 0 < record.width <= record.crop[2] * LONGEST_SIDE
        case Button():
            return record.kind in BUTTON_KINDS and len(str(record)) <= LONGEST_TEXT
    return True
