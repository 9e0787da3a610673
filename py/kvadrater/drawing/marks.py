"""Small things that many scenes draw. Marks are shapes, so nothing depends on colour alone."""

from math import atan2, degrees
from typing import Any, NamedTuple

from kvadrater.drawing.scene import WIDTH, Area, Box, Circle, Drawable, Label, Path, Point, towards
from kvadrater.text.words import Text

TOP = 34  # the height of the band that holds the score


class Marks(NamedTuple):
    """What a picture shows besides the position."""

    moves: int = 0
    selected: int | None = None
    hint: Any = None  # a move
    paper: bool = False


def score(minimum: int, so_far: Text, marks: Marks) -> Label:
    text = Text("Minimum: {minimum}", minimum=minimum)
    if not marks.paper:
        text = Text("{minimum}  ·  {so_far}", minimum=text, so_far=so_far)
    return Label(WIDTH - 8, 15, text, anchor="end", bold=True)


def tick(x: float, y: float, colour: str = "good") -> Path:
    return Path([(x - 4.5, y), (x - 1.5, y + 3.5), (x + 4.5, y - 4)], colour, 2.2)


def compared(x: float, y: float, value: float, goal: float) -> Path:
    """A tick for right, and a triangle that points up for too high or down for too low."""
    if value == goal:
        return tick(x, y)
    tip = -4 if value > goal else 4
    return Path([(x - 4.5, y - tip), (x + 4.5, y - tip), (x, y + tip)], fill="bad")


def badge(line: int, at: Point) -> list[Drawable]:
    """A line's number on its colour. Readers count lines from 1."""
    return [
        Circle(*at, 10.5, f"line-{line}", "card", 1.5),
        Label(*at, str(line + 1), 13, "on-colour", bold=True),
    ]


def arrow(points: list[Point], colour: str, thickness: float = 2) -> list[Drawable]:
    (x0, y0), (x1, y1) = points[-2:]
    back = degrees(atan2(y1 - y0, x0 - x1))
    head = [towards((x1, y1), back - 28, 8), (x1, y1), towards((x1, y1), back + 28, 8)]
    return [Path(points, colour, thickness), Path(head, colour, thickness)]


def cell_box(area: Area, look: str) -> Box:
    """A cell's look is "open", "right" or "chosen", or "plain" outside a game."""
    outline, thickness = ("ink", min(3.5, area.height / 20)) if look == "chosen" else ("rule", 1)
    inside = area.inset(min(2.5, area.height / 24))
    return Box(*inside, f"cell-{look}", outline, thickness, min(8, area.height / 8))


def ring(area: Area) -> Path:
    """The dashed frame that points out a hint."""
    x, y, width, height = area.inset(2)
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
    return Path(corners, "ink", 3, dashed=True)


def grid(area: Area, columns: int, rows: int) -> list[Area]:
    """Cells with no gaps between them, so that every point belongs to one."""
    width, height = area.width / columns, area.height / rows
    return [
        Area(area.x + column * width, area.y + row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    ]
