"""Which functions get the keys and the clicks, on the canvas and on its items."""

import re
from collections.abc import Callable
from types import SimpleNamespace

from kvadrater.sketch.screen import SCREEN, Event
from kvadrater.sketch.turtle_window.items import Item
from kvadrater.sketch.turtle_window.keys import TK_NAMES, browser_name
from kvadrater.sketch.turtle_window.view import View

Handler = Callable[[SimpleNamespace], object]
# Tk's ways to write each of the screen's events. The page has only the first mouse button.
SEQUENCES = {
    "press": r"<(?:Button(?:Press)?(?:-1)?|1)()>",
    "drag": r"<(?:B1-|Button1-)?Motion()>",
    "release": r"<(?:Button1-)?ButtonRelease(?:-1)?()>",
    "key_up": r"<KeyRelease(?:-(.*))?>",
    "key": r"<Key(?:Press)?(?:-(.*))?>",
}
FINGER = 1 / 30  # of the view's width: a tap this near a turtle is on it


class Bindings:
    def __init__(self, view: View) -> None:
        self._view = view
        self._handlers: dict[tuple[Item | None, str, str], list[Handler]] = {}
        self._has_focus = False
        self._held: Item | None = None
        self._waiting: list[Event] = []  # the first is being handled

    def bind(self, item: Item | None, sequence: str, handler: Handler | None, add: object) -> None:
        """No item means the whole canvas, and no handler unbinds."""
        for kind, pattern in SEQUENCES.items():
            if match := re.fullmatch(pattern, sequence):
                trigger = item, kind, browser_name(match[1] or "")
                earlier = self._handlers.pop(trigger, [])
                if handler:
                    self._handlers[trigger] = [*earlier, handler] if add else [handler]
        self._tell_screen()

    def focus(self) -> None:
        """As on a desktop, keys come only after listen()."""
        self._has_focus = True
        self._tell_screen()

    def forget(self, item: Item) -> None:
        for trigger in [trigger for trigger in self._handlers if trigger[0] is item]:
            del self._handlers[trigger]
        self._tell_screen()

    def clear(self) -> None:
        self._handlers.clear()
        self._tell_screen()

    def _tell_screen(self) -> None:
        kinds = {kind for _, kind, _ in self._handlers}
        SCREEN.wants = kinds - {"key", "key_up"}
        if SCREEN.wants:
            SCREEN.wants.add("press")  # it decides which turtle is held
        if self._has_focus and kinds & {"key", "key_up"}:
            SCREEN.wants |= {"key", "key_up"}

    def take(self, event: Event) -> None:
        """A turtle takes time to follow a drag. What the mouse does meanwhile waits its turn."""
        if self._waiting and event.kind not in ("key", "key_up"):
            if len(self._waiting) > 1 and event.kind == self._waiting[-1].kind == "drag":
                self._waiting.pop()
            self._waiting.append(event)
        elif event.kind == "drag":
            self._waiting.append(event)
            try:
                while self._waiting:
                    self._call(self._waiting[0])
                    del self._waiting[0]
            finally:
                self._waiting.clear()
        else:
            self._call(event)

    def _call(self, event: Event) -> None:
        find, kind = self._handlers.get, event.kind
        if kind in ("key", "key_up"):
            handlers = find((None, kind, event.name)) or find((None, kind, ""), [])
        else:
            if kind == "press":
                self._held = self._item_at(event.x, event.y)
            on_item = find((self._held, kind, ""), []) if self._held else []
            handlers = on_item + find((None, kind, ""), [])
        left, top, _, _ = self._view.window
        keysym = TK_NAMES.get(event.name, event.name)
        char = event.name if len(event.name) == 1 else ""
        for handler in handlers:
            handler(SimpleNamespace(x=event.x - left, y=event.y - top, keysym=keysym, char=char))

    def _item_at(self, x: float, y: float) -> Item | None:
        items = {item for item, _, _ in self._handlers if item}
        nearest = min(items, key=lambda item: (item.distance(x, y), -item.level), default=None)
        reach = FINGER * self._view.shown.size[0]
        return nearest if nearest and nearest.distance(x, y) <= reach else None
