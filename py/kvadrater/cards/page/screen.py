"""A program's screen in the page: its canvas, buttons and message out, and its events in."""

import re
from collections.abc import Callable

from kvadrater.cards.pad import pad
from kvadrater.cards.page.keys import HeldKeys
from kvadrater.runner.messages import Display
from kvadrater.text.words import Text
from kvadrater.web.dom import window
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page, listen
from kvadrater.web.trays import ARROWS

POINTER_STEPS = 24  # across the canvas, by arrow key
MOST_BUTTONS = 40
Send = Callable[[str, float, float, str], None]


class ProgramScreen:
    def __init__(self, pane: Element, page: Page, send: Send) -> None:
        self.pane = pane
        self.is_played = False  # the reader has started it, so a finger is not scrolling
        self._page = page
        self._keys = HeldKeys(pane, lambda kind, key: self._send(kind, 0, 0, key))
        self._send = send
        self._canvas = pane.querySelector("canvas")
        self._pointer = pane.querySelector(".k-pointer")
        self._buttons = pane.querySelector(".k-buttons")
        self._draw = window.kvadrater.mountPainter(self._canvas)
        self._shown: Display | None = None
        self._at = (0.5, 0.5)  # the keyboard's pointer, as parts of the canvas
        self._is_down = self._presses_late = False
        self._button = ""
        listen(self._canvas, "contextmenu", self._menu)
        for name in "pointerdown", "pointermove", "pointerup", "pointercancel":
            listen(self._canvas, name, self._point)
        for name in "keydown", "keyup":
            listen(pane, name, self._key)
        listen(self._buttons, "click", self._click)

    def draw(self, *drawings: str) -> None:
        self._draw(*drawings)

    def show(self, display: Display) -> None:
        """All but the drawing, and only what has changed."""
        old, self._shown = self._shown, display

        def changed(field: str) -> bool:
            return old is None or old[field] != display[field]  # type: ignore[literal-required]

        if changed("view"):
            _, _, width, height = display["view"]
            self.pane.style.setProperty("--width", max(width, 1))
            self.pane.style.setProperty("--height", max(height, 1))
        if changed("description"):
            name = display["description"] or self._page.say(Text("The program's picture"))
            self._canvas.setAttribute("aria-label", name)
        if changed("message"):
            self.pane.querySelector(".k-said").textContent = display["message"]
        if changed("wants"):
            self.pane.setAttribute("data-wants", " ".join(display["wants"]))
        if changed("keys"):
            self.pane.querySelector(".k-pad").innerHTML = pad(display["keys"])
        if changed("buttons"):
            self._show_buttons(display["buttons"][:MOST_BUTTONS])

    def _show_buttons(self, buttons: list[tuple[str, str]]) -> None:
        """They are changed in place, so that the one in focus stays so."""
        while self._buttons.children.length > len(buttons):
            self._buttons.lastElementChild.remove()
        for index, (label, colour) in enumerate(buttons):
            button = self._buttons.children.item(index) or append(self._buttons, "button")
            button.type, button.value, button.disabled = "button", str(index), False
            button.textContent = label
            known = re.fullmatch("#[0-9a-f]{6}", colour)
            button.toggleAttribute("data-coloured", bool(known))
            button.style.background = colour if known else ""
            button.style.color = _ink_on(colour) if known else ""

    @property
    def _wants(self) -> list[str]:
        return self._shown["wants"] if self._shown else []

    def _click(self, event: Element) -> None:
        if event.target.tagName == "BUTTON":
            self._send("button", 0, 0, event.target.value)

    def _menu(self, event: Element) -> None:
        if "other_buttons" in self._wants:
            event.preventDefault()

    def _point(self, event: Element) -> None:
        """A finger may be scrolling the page, so it presses as it lifts, until a game is on."""
        kinds = []
        is_wanted = event.button == 0 or "other_buttons" in self._wants
        if event.type == "pointerdown" and is_wanted:
            self._button = {1: "2", 2: "3"}.get(event.button, "")
            self._is_down, self._pointer.hidden = True, True
            self._canvas.setPointerCapture(event.pointerId)
            at_once = event.pointerType != "touch" or self.is_played or "drag" in self._wants
            self._presses_late = not at_once
            kinds = ["press"] if at_once else []
        elif event.type == "pointermove":
            kinds = ["drag" if self._is_down else "move"]
        elif self._is_down:
            self._is_down = False
            tapped = self._presses_late and event.type == "pointerup"
            kinds = ["press", "release"] if tapped else ["release"]
        if kinds:
            box = self._canvas.getBoundingClientRect()
            across = (event.clientX - box.left) / box.width
            self._press(kinds, across, (event.clientY - box.top) / box.height)

    def _press(self, kinds: list[str], across: float, down: float) -> None:
        x, y, width, height = self._shown["view"] if self._shown else (0, 0, 0, 0)
        for kind in kinds:
            if kind in self._wants or kind == "press":  # a press also starts a stopped program
                self._send(kind, x + across * width, y + down * height, self._button)

    def _key(self, event: Element) -> None:
        key, is_down = str(getattr(event, "key", "")), event.type == "keydown"
        on_button = event.target.tagName == "BUTTON"
        is_for_page = key == "Tab" or (on_button and key in ("Enter", " "))
        physical = getattr(event, "code", "") or key
        if not is_down:
            self._keys.release(physical)
        if event.metaKey:  # a Mac does not tell of a key that goes up while Cmd is down
            self._keys.release_keyboard()
        if is_for_page or event.metaKey or event.ctrlKey != event.altKey:  # AltGr is both
            return
        if "key" in self._wants or "key_up" in self._wants:
            if is_down:
                self._keys.press(physical, key)
        elif is_down and not on_button and key in (*ARROWS, "Enter", " "):
            self._steer(key, event.shiftKey)
        else:
            return
        if not re.fullmatch(r"F\d+", key):
            event.preventDefault()

    def _steer(self, key: str, dragging: bool) -> None:
        """Arrows move the pointer, Enter presses, and Shift with an arrow drags."""
        dx, dy = ARROWS.get(key, (0, 0))
        x, y = self._at
        self._at = x, y = _inside(x + dx / POINTER_STEPS), _inside(y + dy / POINTER_STEPS)
        self._pointer.style.left, self._pointer.style.top = f"{x:.2%}", f"{y:.2%}"
        self._pointer.hidden = False
        if key not in ARROWS:
            self._press(["press", "release"], x, y)
        elif dragging:
            self._press(["drag"], x, y)


def _inside(part: float) -> float:
    return min(max(part, 0.01), 0.99)


def _ink_on(colour: str) -> str:
    """Black or white, whichever has the greater contrast."""
    red, green, blue = ((byte / 255) ** 2.2 for byte in bytes.fromhex(colour[1:]))
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "#fff"
