"""Playing a program with no browser, on a clock that moves only when it is told to."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import pairwise
from typing import Any

from kvadrater.drawing.geometry import Point
from kvadrater.sketch.pixels import colour_among, corners
from kvadrater.sketch.screen import Event, Screen
from kvadrater.text.words import Impossible, Text


class Player:
    def __init__(
        self, screen: Screen, inside: Callable[[], AbstractContextManager[object]] = nullcontext
    ) -> None:
        """Make it before the program books a timer. The program's code runs within inside()."""
        self.screen = screen
        self.now = 0.0
        self.names: dict[str, Any] = {}  # the program's globals, if its starter tells us
        self._inside = inside
        screen.clock = lambda: self.now

    def click(self, x: float, y: float) -> None:
        self.send(Event("press", x, y), Event("release", x, y))

    def drag(self, x: float, y: float, to_x: float, to_y: float) -> None:
        end = to_x, to_y
        self.send(Event("press", x, y), Event("drag", *end), Event("release", *end))

    def key(self, name: str) -> None:
        self.send(Event("key", name=name), Event("key_up", name=name))

    def hold(self, key: str) -> None:
        self.send(Event("key", name=key))

    def release(self, key: str) -> None:
        self.send(Event("key_up", name=key))

    def move(self, x: float, y: float) -> None:
        self.send(Event("move", x, y))

    def press(self, button: str | int) -> None:
        """The first button with that label, or the one with that index."""
        index = self.buttons.index(button) if button in self.buttons else button
        if not isinstance(index, int) or index >= len(self.buttons):
            raise Impossible(Text("The program has no button {label}.", label=repr(button)))
        self.send(Event("button", name=str(index)))

    def wait(self, milliseconds: float) -> None:
        end = self.now + milliseconds
        with self._inside():
            while (pause := self.screen.wait) is not None and self.now + pause <= end + 1e-6:
                self.now += max(pause, 1e-6) if pause else 0.01  # always onwards
                self.screen.work()
        self.now = max(self.now, end)

    def colour_at(self, x: float, y: float) -> str:
        screen = self.screen
        return colour_among(reversed(self.marks), (x, y), screen.pictures) or screen.background

    @property
    def marks(self) -> list[Any]:
        """From the bottom up."""
        return list(self.screen.marks.values())

    @property
    def size(self) -> tuple[float, float]:
        return self.screen.view[2:] if self.screen.view else (0, 0)

    @property
    def texts(self) -> list[str]:
        return [mark.words for mark in self.marks if type(mark).__name__ == "Writing"]

    @property
    def lines(self) -> list[tuple[Point, Point]]:
        """Each straight piece of every line, as its two ends. A turtle's trail is made of them."""
        paths = [corners(mark.points) for mark in self.marks if type(mark).__name__ == "Line"]
        return [(start, end) for path in paths for start, end in pairwise(path) if start != end]

    @property
    def sounds(self) -> list[str]:
        """The latest that it has played, each by its name, or as "tone"."""
        return list(self.screen.heard)

    @property
    def message(self) -> str:
        return self.screen.message

    @property
    def buttons(self) -> list[str]:
        return [button.label for button in self.screen.buttons]

    def send(self, *events: Event) -> None:
        self.screen.inbox.extend(map(Event._make, events))
        with self._inside():
            self.screen.work()
