"""The canvas's numbered items, under Tk's method names. The screen gets them at each flush()."""

from collections.abc import Callable
from itertools import count, islice
from typing import Any

from kvadrater.sketch.screen import SCREEN
from kvadrater.sketch.turtle_window.colours import hex_of
from kvadrater.sketch.turtle_window.fonts import font_of
from kvadrater.sketch.turtle_window.items import Item, restack
from kvadrater.sketch.turtle_window.view import Bounds, View

FRAMES = 5  # a program that has rubbed out this often is an animation


class Drawing:
    def __init__(self) -> None:
        self.view = View()
        self.title = ""
        self.items: dict[int, Item] = {}  # from the bottom up
        self._texts: dict[int, Item] = {}
        self._counter = count(1)
        self._levels = count(1)
        self._changed: set[Item] = set()
        self._raised: set[Item] = set()
        self._deleted: list[Item] = []
        self._frames = 0

    def create_line(self, *points: Any, **options: Any) -> int:
        return self._create("line", points, options)

    def create_polygon(self, *points: Any, **options: Any) -> int:
        return self._create("polygon", points, options)

    def create_text(self, *points: Any, **options: Any) -> int:
        return self._create("text", points, options)

    def create_image(self, *points: Any, **options: Any) -> int:
        return self._create("image", points, options)

    def _create(self, kind: str, points: tuple[Any, ...], options: dict[str, Any]) -> int:
        number, item = next(self._counter), Item(kind, _flat(points))
        self._configure(item, options)
        item.level = next(self._levels)
        self.items[number] = item
        if kind == "text":
            self._texts[number] = item
        return number

    def coords(self, number: int, *points: Any) -> list[float]:
        item = self.items.get(number)  # like Tk, we ignore an item that is gone
        if item and points:
            item.points = _flat(points)
            self._changed.add(item)
        return item.points if item else []

    def itemconfigure(self, number: int, **options: Any) -> None:
        if item := self.items.get(number):
            self._configure(item, options)

    itemconfig = itemconfigure

    def _configure(self, item: Item, options: dict[str, Any]) -> None:
        """A wrong value must fail now, at the learner's line, and not at the next flush."""
        for name, value in options.items():
            if name in READERS:
                setattr(item, name, READERS[name](value))
        self._changed.add(item)

    def tag_raise(self, number: int) -> None:
        if item := self.items.pop(number, None):
            self.items[number] = item
            item.level = next(self._levels)
            self._raised.add(item)

    def tag_lower(self, number: int) -> None:
        for other in [other for other in self.items if other != number]:
            self.tag_raise(other)

    def delete(self, which: int | str) -> None:
        for number in list(self.items) if isinstance(which, str) and which == "all" else [which]:
            if isinstance(number, int) and (item := self.items.pop(number, None)):
                self._texts.pop(number, None)
                self._changed.discard(item)
                self._raised.discard(item)
                if item.numbers:
                    self._deleted.append(item)

    def type(self, number: int) -> str | None:
        return self.items[number].kind if number in self.items else None

    def find_all(self) -> tuple[int, ...]:
        return tuple(self.items)

    def bbox(self, number: int) -> Bounds:
        left, top, right, bottom = self.items[number].box()
        return Bounds(round(left) - 1, round(top), round(right) + 1, round(bottom))

    def flush(self) -> None:
        self._frames += any(not item.is_turtle for item in self._deleted)
        is_game = bool(SCREEN.wants) or self._frames > FRAMES
        while self._deleted:
            self._deleted.pop().hide()
        changed, misplaced = self._changed, self._raised
        self._changed, self._raised = set(), set()
        for item in sorted(changed, key=lambda item: item.level):
            marks = item.draw()
            if marks != item.marks:
                item.show(marks)
                if marks:
                    self.view.include(item.box(), is_game, item.is_turtle)
                if marks and not item.numbers:
                    misplaced.add(item)
        if misplaced:
            restack(self._down_to(min(item.level for item in misplaced)))
        shown = self.view.shown
        SCREEN.view = (shown.left, shown.top, *shown.size)
        if self._texts or self.title or SCREEN.description:
            self._describe()

    def _down_to(self, level: int) -> list[Item]:
        """The items from this level up, and the nearest visible one under them."""
        found = []
        for item in reversed(self.items.values()):
            found.append(item)
            if item.level < level and item.numbers:
                break
        return found[::-1]

    def _describe(self) -> None:
        texts = (item.text for item in islice(self._texts.values(), 100))
        SCREEN.description = " ".join(" ".join([self.title, *texts]).split())


def _flat(points: tuple[Any, ...]) -> list[float]:
    return list(map(float, points[0] if len(points) == 1 else points))


READERS: dict[str, Callable[[Any], object]] = {
    "fill": hex_of,
    "outline": hex_of,
    "width": lambda width: max(1.0, float(width)),
    "font": font_of,
    "text": str,
    "anchor": str,
    "image": lambda image: image,
}
