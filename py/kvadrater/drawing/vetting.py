"""What a panel from the worker may hold. A learner's code can have written any part of it."""

from collections.abc import Callable
from typing import Any, TypeVar

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.markup import BUTTON_KINDS
from kvadrater.drawing.pictures import DRAWINGS, PHOTO_PREFIX, PICTURE_SETS
from kvadrater.drawing.scene import Box, Circle, Drawable, Label, Path, Piece

LONGEST_SIDE = 2000  # of a scene, or of a picture in it
MOST_SHAPES = MOST_POINTS = 1000
MOST_BUTTONS = 200
LONGEST_TEXT = 2000
DATA_NAMES = ("puzzle", "state", "position", "moves", "minimum", "result")

Rule = Callable[[Any], bool]
Record = TypeVar("Record", Path, Circle, Box, Label, Piece, Button)


def is_within(value: Any, least: float = -1e5, most: float = 1e5) -> bool:
    return isinstance(value, int | float) and least <= value <= most


def text_of(value: Any) -> str:
    return value[:LONGEST_TEXT] if isinstance(value, str) else ""


def known_shapes(packed: list[Any]) -> list[Drawable]:
    found = (_made(_SHAPES.get(name), fields) for name, *fields in packed[:MOST_SHAPES])
    return [shape for shape in found if shape and _is_affordable(shape)]


def known_buttons(packed: list[Any]) -> list[Button]:
    return [button for fields in packed[:MOST_BUTTONS] if (button := _made(Button, fields))]


def known_data(data: dict[str, Any]) -> dict[str, str]:
    return {name: text_of(value) for name, value in data.items() if name in DATA_NAMES}


def _made(kind: type[Record] | None, values: list[Any]) -> Record | None:
    if kind and len(values) == len(kind._fields):
        named = zip(kind._fields, values, strict=True)
        if all(_RULES.get(field, _is_text)(value) for field, value in named):
            return kind(*values)
    return None


def _is_affordable(shape: Drawable) -> bool:
    """The page paints a piece's whole picture, however small a part of it shows."""
    return not isinstance(shape, Piece) or 0 < shape.width <= shape.crop[2] * LONGEST_SIDE


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and len(value) <= LONGEST_TEXT


def _is_row(value: Any, length: int) -> bool:
    return isinstance(value, list | tuple) and len(value) == length and all(map(is_within, value))


def _are_points(value: Any) -> bool:
    fits = isinstance(value, list | tuple) and len(value) <= MOST_POINTS
    return fits and all(_is_row(point, 2) for point in value)


def _is_picture(name: Any) -> bool:
    """One of ours, or a photo that is all there in its address."""
    return isinstance(name, str) and (name in _PICTURES or name.startswith(PHOTO_PREFIX))


_SHAPES: dict[str, Any] = {kind.__name__: kind for kind in (Path, Circle, Box, Label, Piece)}
_PICTURES = set(DRAWINGS) | {
    f"{group}/{index}" for group, one in PICTURE_SETS.items() for index in range(len(one.names))
}
_LENGTHS = ("width", "height", "radius", "thickness", "size", "room")
# By the name of a field. Every other field is a text.
_RULES: dict[str, Rule] = {
    **dict.fromkeys(("x", "y"), is_within),
    **dict.fromkeys(_LENGTHS, lambda value: is_within(value, 0, LONGEST_SIDE)),
    **dict.fromkeys(("dashed", "bold", "enabled", "pressed"), lambda v: v in (True, False, None)),
    "points": _are_points,
    "picture": _is_picture,
    "crop": lambda value: _is_row(value, 4),
    "area": lambda value: value is None or _is_row(value, 4),
    "anchor": lambda value: value in ("start", "middle", "end"),
    "kind": lambda value: value in BUTTON_KINDS,
}
