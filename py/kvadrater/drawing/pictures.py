"""The built-in pictures, each drawn on a square of SIDE by SIDE. Links name them."""

from collections.abc import Callable, Sequence
from math import cos, radians
from typing import NamedTuple

from kvadrater.drawing.scene import Box, Circle, Drawable, Path, Point, arc, towards
from kvadrater.text.words import Text, Words

SIDE = 100
PHOTO_PREFIX = "data:image/jpeg;base64,"
_MIDDLE = (50, 50)
_NIGHT, _PALE, _GOLD, _RED = "#1d2a4d", "#fbf6e4", "#f7c548", "#d8453b"


def _polygon(fill: str, *numbers: float) -> Path:
    return Path(list(zip(numbers[::2], numbers[1::2], strict=True)), fill=fill)


def _sky(sun: Point, colours: Sequence[str]) -> list[Drawable]:
    """Rings round a point, so that no two pieces of sky look alike."""
    rings = [Circle(*sun, 130 - 13 * n, colours[n % len(colours)]) for n in range(9)]
    return [*rings, Circle(*sun, 10, _GOLD)]


def _house() -> list[Drawable]:
    return [
        *_sky((84, 15), ["#a9d6f5", "#c4e4f9"]),
        _polygon("#6f86a8", 0, 70, 0, 42, 17, 18, 48, 70),
        _polygon(_PALE, 10.5, 27, 17, 18, 23, 28, 17, 31),
        Circle(88, 135, 72, "#6dbb6a"),
        Circle(12, 150, 80, "#4c9f58"),
        Box(58, 29, 7, 16, "#7a4a35", radius=0),
        Box(28, 52, 42, 32, _RED, radius=0),
        _polygon("#39425c", 22, 54, 49, 29, 76, 54),
        Circle(49, 45, 4, _GOLD),
        Box(33, 59, 11, 11, _PALE, radius=1),
        Box(53, 63, 11, 21, "#7a4a35", radius=1),
        _polygon("#e6cf9f", 53, 84, 64, 84, 58, 100, 36, 100),
        Box(85, 68, 4, 18, "#7a4a35", radius=0),
        _polygon("#1f6b45", 77, 76, 87, 42, 97, 76),
        *(Circle(x, y, 2.2, _GOLD) for x, y in ((7, 84), (15, 92), (21, 81))),
    ]


def _boat() -> list[Drawable]:
    waves = [Circle(x, 92 + x / 14, 15, "#1f66b0") for x in range(-2, 120, 21)]
    return [
        *_sky((16, 18), ["#ffd9a8", "#ffc08f"]),
        _polygon("#7b6a9b", 68, 68, 88, 44, 100, 55, 100, 68),
        Box(0, 66, 100, 34, "#3f93d6", radius=0),
        Path([(50, 8), (50, 68)], "#7a4a35", 2),
        _polygon(_PALE, 53, 16, 80, 61, 53, 61),
        _polygon(_RED, 47, 24, 47, 61, 21, 61),
        _polygon("#1f6b45", 51, 7, 64, 11, 51, 15),
        _polygon(_NIGHT, 16, 65, 84, 65, 72, 82, 28, 82),
        *(Circle(x, 72, 2.6, _GOLD) for x in (38, 51, 64)),
        *waves,
        Path(arc((79, 19), 5, 150, -135) + arc((88.6, 19), 5, 165, -135), _NIGHT, 1.2),
        _polygon(_GOLD, 6, 91, 13, 87, 22, 94, 22, 87, 13, 95),
    ]


def _rocket() -> list[Drawable]:
    stars = ((8, 42), (30, 8), (44, 20), (92, 44), (58, 92), (6, 64), (66, 6), (93, 8))
    return [
        *_sky((15, 16), [_NIGHT, "#2c3f73"]),
        *(Circle(x, y, 1.3, _PALE) for x, y in stars),
        Circle(92, 94, 27, "#3f93d6"),
        Circle(84, 84, 8, "#6dbb6a"),
        _polygon("#f28a30", 27, 61, 39, 73, 7, 93),
        _polygon(_GOLD, 30, 64, 36, 70, 19, 81),
        _polygon(_RED, 38, 44, 18, 50, 28, 60, 40, 72, 50, 82, 56, 62),
        _polygon(_PALE, 26, 58, 58, 22, 78, 42, 42, 74),
        _polygon(_RED, 58, 22, 86, 14, 78, 42),
        Circle(56, 44, 7, "#7fc4f5", _NIGHT, 2),
    ]


def _moon(phase: int) -> list[Drawable]:
    """The lit part lies between half of the rim and half of an ellipse."""
    side = 1 if phase <= 4 else -1
    rim = [(x - 50, y) for x, y in arc(_MIDDLE, 44, -90, 180)]
    squeeze = cos(radians(45 * phase))
    lit = [(50 + side * x, y) for x, y in rim] + [
        (50 + side * x * squeeze, y) for x, y in rim[::-1]
    ]
    return [Circle(*_MIDDLE, 47, _NIGHT), Path(lit, fill=_PALE)]


_TIMES = [(1, 0), (2, 30), (4, 15), (5, 45), (6, 10), (7, 30), (9, 0), (10, 20), (11, 40)]


def _clock(index: int) -> list[Drawable]:
    hour, minute = _TIMES[index]
    return [
        Circle(*_MIDDLE, 47, _PALE, _NIGHT, 3),
        *(Circle(*towards(_MIDDLE, 30 * n, 40), 1.5 if n % 3 else 3, _NIGHT) for n in range(12)),
        Path([_MIDDLE, towards(_MIDDLE, 90 - 6 * minute, 36)], _NIGHT, 3.5),
        Path([_MIDDLE, towards(_MIDDLE, 90 - 30 * hour - minute / 2, 22)], _NIGHT, 6),
    ]


_FRACTIONS = [(1, 8), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (7, 8)]


def _pie(index: int) -> list[Drawable]:
    top, bottom = _FRACTIONS[index]
    return [
        Circle(*_MIDDLE, 46, _PALE),
        Path([_MIDDLE, *arc(_MIDDLE, 46, 90, -360 * top / bottom)], fill=_RED),
        *(
            Path([_MIDDLE, towards(_MIDDLE, 90 - 360 * n / bottom, 46)], _NIGHT)
            for n in range(bottom)
        ),
        Circle(*_MIDDLE, 46, "", _NIGHT, 3),
    ]


class PictureSet(NamedTuple):
    task: Text
    names: Sequence[Words]
    draw: Callable[[int], list[Drawable]]


DRAWINGS = {"house": _house, "boat": _boat, "rocket": _rocket}
PICTURE_SETS = {
    "moon": PictureSet(
        Text("Order the moon's phases from new moon. It grows from the right."),
        [
            Text("new moon"),
            Text("waxing crescent"),
            Text("first quarter"),
            Text("waxing gibbous"),
            Text("full moon"),
            Text("waning gibbous"),
            Text("last quarter"),
            Text("waning crescent"),
        ],
        _moon,
    ),
    "clocks": PictureSet(
        Text("Order the clocks from the earliest to the latest."),
        [f"{hour}:{minute:02}" for hour, minute in _TIMES],
        _clock,
    ),
    "fractions": PictureSet(
        Text("Order the circles from the least filled to the most."),
        [f"{top}/{bottom}" for top, bottom in _FRACTIONS],
        _pie,
    ),
}


def drawing(name: str) -> list[Drawable]:
    """A whole drawing, such as "boat", or one of a set, such as "moon/3"."""
    group, _, index = name.partition("/")
    return PICTURE_SETS[group].draw(int(index)) if index else DRAWINGS[name]()
