"""Calls that come later. draw() follows each round of them."""

from kvadrater.sketch.arguments import action_of, number, within
from kvadrater.sketch.canvas import CANVAS
from kvadrater.sketch.screen import SCREEN, Action

FASTEST = 60  # frames a second


class Frames:
    def __init__(self) -> None:
        self._rate: float = 0
        self._timer = 0
        self._due = 0.0

    def set_rate(self, rate: float) -> None:
        if rate != self._rate:
            SCREEN.cancel(self._timer)
            self._rate, self._due = rate, SCREEN.clock()
            if rate:
                self._book()

    def _book(self) -> None:
        """A frame that comes late does not put off the next, and none is made up for."""
        now = SCREEN.clock()
        self._due = max(self._due + 1000 / self._rate, now + 1)
        self._timer = SCREEN.book(self._due - now, self._book)


_FRAMES = Frames()


def after(milliseconds: float, action: Action) -> None:
    action = action_of(action)
    CANVAS.open()
    SCREEN.book(max(number(milliseconds), 1), action)


def frame_rate(n: float) -> None:
    CANVAS.open()
    rate = within(n, 0, 1000)
    _FRAMES.set_rate(min(max(rate, 0.001), FASTEST) if rate else 0)
