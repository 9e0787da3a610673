"""Which functions get the keys and the clicks, on the canvas and on its items."""

import re
from collections.abc import Callable
from types import SimpleNamespace

from kvadrater.sketch.key_names import ARROWS
from kvadrater.sketch.screen import SCREEN, Event
from kvadrater.sketch.turtle_window.items import Item
from kvadrater.sketch.turtle_window.keys import BROWSER_NAMES, TK_NAMES, browser_name
from kvadrater.sketch.turtle_window.view import View

Handler = Callable[[SimpleNamespace], object]
# Tk's ways to write each of the screen's events. The group is the key or the mouse's button.
SEQUENCES = {
    "press": r"<(?:Button(?:Press)?-?|(?=[123]>))([123]?)>",
    "drag": r"<B(?:utton)?([123])-Motion>",
    "move": r"<Motion()>",
    "release": r"<(?:Button[123]-)?ButtonRelease-?([123]?)>",
    "key_up": r"<KeyRelease(?:-(.*))?>",
    "key": r"<Key(?:Press)?(?:-(.*))?>",
}
BARE_KEY = r"([^<])|<(\w+)>"  # as in bind("a", …) and bind("<Up>", …)
KEYS = ("key", "key_up")
ANY_KEY = (*ARROWS, " ")  # what a phone offers a program that takes every key
MOVES = ("drag", "move")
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
        if meaning := _read(sequence):
            trigger = item, *meaning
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
        SCREEN.wants = kinds - {*KEYS}
        if SCREEN.wants:
            SCREEN.wants.add("press")  # it decides which turtle is held
        if "move" in kinds:
            SCREEN.wants.add("drag")
        if any(kind not in KEYS and name in ("2", "3") for _, kind, name in self._handlers):
            SCREEN.wants.add("other_buttons")
        if self._has_focus and kinds & {*KEYS}:
            SCREEN.wants |= {*KEYS}
        keys = [name for _, kind, name in self._handlers if kind in KEYS]
        SCREEN.keys = dict.fromkeys(key for name in keys for key in ([name] if name else ANY_KEY))

    def take(self, event: Event) -> None:
        """A turtle takes time to follow a drag. What the mouse does meanwhile waits its turn."""
        if self._waiting and event.kind not in KEYS:
            if len(self._waiting) > 1 and event.kind == self._waiting[-1].kind in MOVES:
                self._waiting.pop()
            self._waiting.append(event)
        elif event.kind in MOVES:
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
        if event.kind == "press":
            self._held = self._item_at(event.x, event.y)
        name = event.name or "1"  # of the key or the button
        is_on_item = self._held and event.kind not in (*KEYS, "move")
        handlers = self._find(self._held, event.kind, name) if is_on_item else []
        handlers += self._find(None, event.kind, name)
        left, top, _, _ = self._view.window
        details: dict[str, object] = (
            {"keysym": TK_NAMES.get(name, name), "char": name * (len(name) == 1)}
            if event.kind in KEYS
            else {"keysym": "??", "char": "", "num": int(name)}
        )
        for handler in handlers:
            handler(SimpleNamespace(x=event.x - left, y=event.y - top, **details))

    def _find(self, item: Item | None, kind: str, name: str) -> list[Handler]:
        """As in Tk, only the binding that fits best is called."""
        fitting = [(kind, name), (kind, ""), ("move" if kind == "drag" else kind, "")]
        return [*next(filter(None, (self._handlers.get((item, *fit)) for fit in fitting)), [])]

    def _item_at(self, x: float, y: float) -> Item | None:
        items = {item for item, _, _ in self._handlers if item}
        nearest = min(items, key=lambda item: (item.distance(x, y), -item.level), default=None)
        reach = FINGER * self._view.shown.size[0]
        return nearest if nearest and nearest.distance(x, y) <= reach else None


def _read(sequence: str) -> tuple[str, str] | None:
    """Give the kind of event, and the key or button. None for what a page lacks, as <Configure>."""
    for kind, pattern in SEQUENCES.items():
        if match := re.fullmatch(pattern, sequence):
            return kind, browser_name(match[1] or "")
    match = re.fullmatch(BARE_KEY, sequence)
    key = (match[1] or match[2]) if match else ""
    return ("key", browser_name(key)) if len(key) == 1 or key in BROWSER_NAMES else None
