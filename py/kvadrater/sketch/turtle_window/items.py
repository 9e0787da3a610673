"""What stands on the canvas, and the marks that show it."""

import math
from collections.abc import Sequence
from typing import Any

from kvadrater.sketch.screen import SCREEN
from kvadrater.sketch.shapes import Line, Mark, Oval, Picture, Polygon, Writing
from kvadrater.sketch.turtle_window.fonts import DESCENT, LINE_HEIGHT, Font
from kvadrater.sketch.turtle_window.view import Bounds


class Item:
    def __init__(self, kind: str, points: list[float]) -> None:
        self.kind = kind  # "line", "polygon", "text" or "image"
        self.points = points
        self.fill = "#000000"
        self.outline = ""
        self.width = 1.0
        self.text = ""
        self.anchor = "center"
        self.font = Font()
        self.image: Any = None
        self.is_turtle = False
        self.level = 0  # an item covers those of a lower level
        self.marks: list[Mark] = []
        self.numbers: list[int] = []  # what the screen calls the marks that it has

    def draw(self) -> list[Mark]:
        points = self.points
        if not math.isfinite(sum(points)) or not points:
            return []
        is_point = points == points[:2] * (len(points) // 2)
        if self.kind == "line" and self.fill:
            if is_point:  # that is how turtle makes a dot
                return [Oval(points[0], points[1], self.width, self.width, 0, self.fill, "", 0)]
            return [Line(points, self.fill, self.width)]
        if self.kind == "polygon" and (self.fill or self.outline) and not is_point:
            return [Polygon(points, self.fill, self.outline, self.width)]
        if self.kind == "text" and self.fill:
            return self._writings()
        if self.kind == "image" and self.image and self.image.picture:
            left, top, right, bottom = self.box()
            return [Picture(self.image.picture.source, [left, top, right, top, left, bottom])]
        return []

    def _writings(self) -> list[Mark]:
        left, top, _, _ = self.box()
        family, size, bold, italic = self.font
        lines = self.text.split("\n")
        x, align = left, "left"
        if len(lines) == 1 and left != self.points[0]:  # the page knows the true width
            x, align = self.points[0], "right" if self.anchor in ("ne", "e", "se") else "center"
        heights = [top + size * (LINE_HEIGHT * (n + 1) - DESCENT) for n in range(len(lines))]
        return [
            Writing(line, x, y, 0, size, self.fill, align, "alphabetic", family, bold, italic)
            for line, y in zip(lines, heights, strict=True)
            if line.strip()
        ]

    def box(self) -> Bounds:
        xs, ys = self.points[::2], self.points[1::2]
        if self.kind in ("line", "polygon"):
            edge = self.width / 2
            return Bounds(min(xs) - edge, min(ys) - edge, max(xs) + edge, max(ys) + edge)
        if self.kind == "text":
            lines = self.text.split("\n")
            width = max(map(self.font.width, lines))
            height = len(lines) * self.font.size * LINE_HEIGHT
        else:
            width, height = self.image.size if self.image else (0, 0)
        anchor = self.anchor.replace("center", "")
        left = xs[0] - width * (0 if "w" in anchor else 1 if "e" in anchor else 0.5)
        top = ys[0] - height * (0 if "n" in anchor else 1 if "s" in anchor else 0.5)
        return Bounds(left, top, left + width, top + height)

    def distance(self, x: float, y: float) -> float:
        """From a point to the item's shape: 0 inside it."""
        match self.marks:
            case [Polygon(points=points), *_]:
                pass
            case [Picture()]:
                left, top, right, bottom = self.box()
                points = [left, top, right, top, right, bottom, left, bottom]
            case _:
                return math.inf
        corners = [complex(*corner) for corner in zip(points[::2], points[1::2], strict=True)]
        here, inside, nearest = complex(x, y), False, math.inf
        for a, b in zip(corners, corners[1:] + corners[:1], strict=True):
            if (a.imag > y) != (b.imag > y):
                inside ^= x < a.real + (y - a.imag) / (b.imag - a.imag) * (b.real - a.real)
            along = min(1, max(0, ((here - a) / (b - a)).real)) if a != b else 0
            nearest = min(nearest, abs(a + along * (b - a) - here))
        return 0 if inside else nearest

    def hide(self) -> None:
        while self.numbers:
            SCREEN.remove(self.numbers.pop())

    def show(self, marks: list[Mark]) -> None:
        """Change the marks where they lie. If there are more or fewer, restack() must follow."""
        if len(marks) != len(self.numbers):
            self.hide()
        for number, mark in zip(self.numbers, marks, strict=False):
            SCREEN.change(number, mark)
        self.marks = marks


def restack(items: Sequence[Item]) -> None:
    """Give the screen these items in this order, moving as few marks as we can.

    The screen only adds on top, so a later mark has a higher number.
    """
    highest = 0
    for item in items:
        if item.marks:
            if not item.numbers or item.numbers[0] < highest:
                item.hide()
                item.numbers.extend(map(SCREEN.add, item.marks))
            highest = item.numbers[-1]
