"""Which part of the canvas to show. A desktop has room to spare, and a phone has none.

A program that chooses its window gets that. Any other starts close up, and the view steps back
when the drawing needs it. It never closes in again, and never follows what flies out of a game.
"""

from typing import NamedTuple

DESKTOP = 1280, 800  # what turtle is told about the display
USUAL_WINDOW = 640, 600  # which is what it then asks for
USUAL_REGION = 400
CLOSE_UP = 300
STEP = 1.2  # the view grows this much more than it must, so that it seldom has to


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Bounds":
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> tuple[float, float]:
        return self.right - self.left, self.bottom - self.top

    def joined(self, other: "Bounds") -> "Bounds":
        return Bounds(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def holds(self, other: "Bounds") -> bool:
        left, top, right, bottom = other
        return (
            self.left <= left and self.top <= top and right <= self.right and bottom <= self.bottom
        )


EVERYWHERE = Bounds.around(0, 0, 200_000, 200_000)


class View:
    def __init__(self) -> None:
        self.size = USUAL_WINDOW
        self.region = Bounds(0, 0, 0, 0)  # what a desktop could scroll to
        self.is_world = False  # setworldcoordinates() has said what to show
        self._shown = Bounds.around(0, 0, CLOSE_UP, CLOSE_UP)
        self._drawn = Bounds(0, 0, 0, 0)

    def resize(self, width: int, height: int) -> None:
        self.size = max(width, 2), max(height, 2)

    @property
    def window(self) -> Bounds:
        return Bounds.around(*self.region.middle, *self.size)

    @property
    def shown(self) -> Bounds:
        return self.window if self._is_chosen() else self._shown

    def _is_chosen(self) -> bool:
        """To fill the display, or to ask for scroll bars, is only to ask for room."""
        (width, height), (across, down) = self.size, self.region.size
        scrolls = across > max(width, USUAL_REGION) or down > max(height, USUAL_REGION)
        return self.is_world or (self.size != USUAL_WINDOW and width < DESKTOP[0] and not scrolls)

    def include(self, box: Bounds, is_game: bool, is_turtle: bool) -> None:
        """Make room for something that has been drawn."""
        if is_game:  # one change at most: to the whole window
            if not self._shown.holds(box) and not self._shown.holds(self.window):
                self._show(self._shown.joined(self.window), 1)
        elif (self.window if is_turtle else EVERYWHERE).holds(box):
            self._drawn = self._drawn.joined(box)
            if not self._shown.holds(box):
                self._show(self._drawn, STEP)

    def _show(self, box: Bounds, room: float) -> None:
        """Always a square, so that the page below the drawing stays where it is."""
        side = max(max(box.size) * room, self._shown.size[0])
        self._shown = Bounds.around(*box.middle, side, side)
