"""The keys that are down, on the keyboard or on the pad. Each is let go exactly once."""

from collections.abc import Callable

from kvadrater.web.dom import create_proxy, document, window
from kvadrater.web.page import Element, listen

FIRST_REPEAT, REPEAT = 300, 50  # milliseconds, as a keyboard has them


class HeldKeys:
    def __init__(self, pane: Element, send: Callable[[str, str], object]) -> None:
        """send gets "key" or "key_up", and the key."""
        self._send = send
        self._pad = pane.querySelector(".k-pad")
        self._held: dict[object, str] = {}  # by the physical key or the finger
        self._fingers: set[int] = set()
        self._timer = 0
        self._on_timer = create_proxy(self._repeat)
        for name in "pointerdown", "pointermove", "pointerup", "pointercancel":
            listen(self._pad, name, self._touch)
        listen(self._pad, "contextmenu", lambda event: event.preventDefault())
        listen(pane, "focusout", lambda _: self.release_keyboard())
        listen(window, "blur", lambda _: self.release_all())

    def press(self, source: object, key: str) -> None:
        """Shift may have changed the name of a key that repeats."""
        if self._held.get(source, key) != key:
            self.release(source)
        self._held[source] = key
        self._send("key", key)

    def release(self, source: object) -> None:
        key = self._held.pop(source, None)
        if key and key not in self._held.values():
            self._send("key_up", key)

    def release_all(self) -> None:
        self._fingers.clear()
        for source in list(self._held):
            self.release(source)
        self._show()

    def release_keyboard(self) -> None:
        for source in self._held.keys() - self._fingers:
            self.release(source)

    def _touch(self, event: Element) -> None:
        """A finger can slide from one key to the next."""
        finger, key = event.pointerId, None
        if event.type == "pointerdown":
            event.preventDefault()
            self._fingers.add(finger)
            self._pad.setPointerCapture(finger)  # its keys may be written anew under the finger
            key = event.target.getAttribute("data-key")
        elif event.type != "pointermove":
            self._fingers.discard(finger)
        elif finger in self._fingers:
            under = document.elementFromPoint(event.clientX, event.clientY)
            key = (under and under.getAttribute("data-key")) or self._held.get(finger)
        if key and key != self._held.get(finger):
            self.press(finger, key)
            window.clearTimeout(self._timer)
            self._timer = window.setTimeout(self._on_timer, FIRST_REPEAT)
        elif not key:
            self.release(finger)
        self._show()

    def _repeat(self) -> None:
        if keys := [self._held[finger] for finger in self._fingers if finger in self._held]:
            for key in keys:
                self._send("key", key)
            self._timer = window.setTimeout(self._on_timer, REPEAT)

    def _show(self) -> None:
        for key in self._pad.querySelectorAll("[data-key]"):
            key.toggleAttribute("data-held", key.getAttribute("data-key") in self._held.values())
