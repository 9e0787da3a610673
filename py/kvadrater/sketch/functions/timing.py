"""Calls that come later. draw() follows each round of them, unless it has a rate of its own."""

from kvadrater.sketch.arguments import action_of, number, within
from kvadrater.sketch.functions.canvas import CANVAS
from kvadrater.sketch.screen import SCREEN, Action

__all__ = ["after", "frame_rate"]

FASTEST = 60  # frames a second


class Frames:
    def __init__(self) -> None:
        self.rate: float = 0
        self.is_due = False
        self._timer = 0
        self._due = 0.0

    def set_rate(self, rate: float) -> None:
        if rate != self.rate:
            SCREEN.cancel(self._timer)
            self.rate, self._due = rate, SCREEN.clock()
            if rate:
                self._book()

    def _book(self) -> None:
        """A frame that comes late does not put off the next, and none is made up for."""
        now = SCREEN.clock()
        self._due = max(self._due + 1000 / self.rate, now + 1)
        self._timer = SCREEN.book(self._due - now, self._ring)

    def _ring(self) -> None:
        self.is_due = True
        self._book()


FRAMES = Frames()


def after(milliseconds: float, action: Action) -> None:
    """Calls your function once, after so many milliseconds.

    Example:
        count = 5

        def count_down():
            global count
            count -= 1
            if count > 0:
                after(1000, count_down)

        def setup():
            size(300, 150)
            after(1000, count_down)

        def draw():
            background("ivory")
            text_size(80)
            text(count, 125, 105)
    """
    action = action_of(action)
    CANVAS.open()
    SCREEN.book(max(number(milliseconds), 1), action)


def frame_rate(n: float) -> None:
    """Makes draw run n times a second, up to 60, and at no other time; 0 stops it.

    Example:
        x = 0

        def setup():
            size(300, 150)
            frame_rate(30)

        def draw():
            global x
            x = (x + 3) % 300
            background("midnightblue")
            fill("gold")
            circle(x, 75, 40)
    """
    CANVAS.open()
    rate = within(n, 0, 1000)
    FRAMES.set_rate(min(max(rate, 0.001), FASTEST) if rate else 0)
