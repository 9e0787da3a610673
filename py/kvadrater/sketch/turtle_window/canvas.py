"""Tk's canvas as a part of a window: its size, its time and its events."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from kvadrater.sketch.screen import SCREEN
from kvadrater.sketch.turtle_window.bindings import Bindings, Handler
from kvadrater.sketch.turtle_window.colours import hex_of
from kvadrater.sketch.turtle_window.drawing import Drawing
from kvadrater.sketch.turtle_window.view import Bounds

DEEPEST = 10  # a held key calls its handler again within its animation, and again within that


class TclError(Exception):
    """turtle expects this from a window that has closed."""


class LeftLive(SystemExit):
    """mainloop() goes no further. The worker takes over, and brings the events."""

    stays_live = True


class Canvas(Drawing):
    def __init__(self, master: Any, **options: Any) -> None:
        super().__init__()
        master.canvas = self
        self._options: dict[str, Any] = {}
        self._bindings = Bindings(self.view)
        self._bound: set[int] = set()
        self._timers: set[int] = set()
        self._is_open = True
        self._updates = self._handlers = 0  # how many are under way
        SCREEN.clear()
        SCREEN.listener = lambda event: self._handle(partial(self._bindings.take, event))
        SCREEN.after_event = self.flush
        self.config(**options)

    def config(self, **options: Any) -> None:
        if options.get("bg"):
            SCREEN.background = hex_of(options["bg"])
        if "scrollregion" in options:
            self.view.region = Bounds(*options["scrollregion"])
        self._options |= {name: value for name, value in options.items() if value is not None}

    configure = config

    def cget(self, name: str) -> Any:
        return self._options[name]

    def grid(self, *arguments: object, **options: object) -> None:
        """The view takes the place of layout and scrolling."""

    xview = yview = xview_moveto = yview_moveto = grid

    def winfo_width(self) -> int:
        return self.view.size[0]

    def winfo_height(self) -> int:
        return self.view.size[1]

    def winfo_rgb(self, colour: str) -> tuple[int, ...]:
        return tuple(part * 257 for part in bytes.fromhex(hex_of(colour)[1:]))

    def canvasx(self, x: float) -> float:
        return float(round(x + self.view.window.left))

    def canvasy(self, y: float) -> float:
        return float(round(y + self.view.window.top))

    def bind(self, sequence: str, handler: Handler, add: object = None) -> None:
        self._bindings.bind(None, sequence, handler, add)

    def bind_all(self, sequence: str, handler: Handler | None, add: object = None) -> None:
        self._bindings.bind(None, sequence, handler, add)
        self.focus_force()

    def unbind(self, sequence: str, name: object = None) -> None:
        self._bindings.bind(None, sequence, None, None)

    def tag_bind(
        self, which: int | list[int], sequence: str, handler: Handler | None, add: object = None
    ) -> None:
        for number in which if isinstance(which, list) else [which]:  # a shape of several parts
            if number in self.items:
                self._bound.add(number)
                self._bindings.bind(self.items[number], sequence, handler, add)

    def tag_unbind(self, which: int | list[int], sequence: str) -> None:
        self.tag_bind(which, sequence, None)

    def delete(self, which: int | str) -> None:
        for number in set(self._bound) if which == "all" else self._bound & {which}:
            self._bound.remove(number)
            self._bindings.forget(self.items[number])
        super().delete(which)

    def focus_force(self) -> None:
        self._bindings.focus()

    def update(self) -> None:
        if not self._is_open:
            raise TclError("the window has been closed")
        self.flush()
        time.sleep(0)  # here the page shows the screen, and brings keys and clicks
        if self._handlers >= DEEPEST:
            return
        self._updates += 1
        try:
            SCREEN.work()
        finally:
            self._updates -= 1

    def mainloop(self) -> None:
        """On a desktop, the lines after this wait until the window is closed.

        So in a game they never run. After a plain drawing they do, as far as the next done().
        """
        self.flush()
        was_live, SCREEN.stays_open = SCREEN.is_live, self._is_open
        if self._is_open and (was_live or self._handlers):
            raise LeftLive

    def _handle(self, action: Callable[[], object]) -> None:
        self._handlers += 1
        try:
            action()
        except LeftLive:
            if self._updates:  # the lines that called update() must stop too
                raise
        finally:
            self._handlers -= 1

    def after(self, milliseconds: float, action: Callable[[], object] | None = None) -> int | None:
        if action is None:
            time.sleep(max(0, milliseconds) / 1000)
            return None

        def ring() -> None:
            self._timers.discard(number)
            self._handle(action)

        number = SCREEN.book(float(milliseconds), ring)
        self._timers.add(number)
        return number

    def after_idle(self, action: Callable[[], object]) -> int | None:
        return self.after(0, action)

    def close(self) -> None:
        """Nothing more happens, but the picture stays for the reader to see."""
        self.flush()
        self._is_open = SCREEN.stays_open = False
        self._bindings.clear()
        while self._timers:
            SCREEN.cancel(self._timers.pop())
        SCREEN.after_event = lambda: None
