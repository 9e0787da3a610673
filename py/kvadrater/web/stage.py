"""Where a game or a figure meets the reader: presses go out, and panels come in."""

from collections.abc import Callable

from kvadrater.drawing.markup import BUTTON_KINDS, TRAYS
from kvadrater.drawing.panel import Panel
from kvadrater.drawing.scene import WIDTH, Point
from kvadrater.web.canvas import SceneCanvas
from kvadrater.web.dom import create_proxy, document, to_js, window
from kvadrater.web.page import Element, listen
from kvadrater.web.trays import ARROWS, Tray

LETTER_KEYS = {"u": "undo", "r": "restart", "h": "hint"}
ANSWERS = ("confirm", "cancel")


class Stage:
    def __init__(self, element: Element, send: Callable[[str, str], None]) -> None:
        self._element = element
        self._send = send
        self._picture = element.querySelector(".k-picture")
        self._surface = element.querySelector("canvas")
        self._canvas = SceneCanvas(self._surface)
        self._trays = {name: Tray(element.querySelector(f".k-{name}")) for name in TRAYS}
        self._texts = {n: element.querySelector(f".k-{n}") for n in ("status", "spoken", "alert")}
        self._last: Panel | None = None
        self._timer = 0
        self._dragging = False
        self._tick = create_proxy(lambda: send("tick", ""))
        listen(element, "click", self._click)
        listen(element, "keydown", self._key)
        listen(element, "focusin", lambda event: self._trays["cells"].note_focus(event.target))

    def show(self, panel: Panel, glide: bool = True) -> None:
        """Show a localised panel."""
        last, self._last, scene = self._last, panel, panel.scene
        if last is None or last.scene.height != scene.height:
            self._picture.style.aspectRatio = f"{WIDTH} / {scene.height}"
        self._canvas.show(scene, glide)
        self._surface.setAttribute("aria-label", scene.description)
        for name, tray in self._trays.items():
            tray.show([button for button in panel.buttons if button.tray == name], scene.height)
        for name, element in self._texts.items():
            if last is None or getattr(last, name) != getattr(panel, name):
                element.textContent = getattr(panel, name)
        self._texts["alert"].hidden = not panel.alert
        if last is None:
            self._element.classList.add("k-live")
            self._surface.removeAttribute("aria-hidden")
        for name, value in {"state": "playing", **panel.data}.items():
            self._element.setAttribute(f"data-{name}", value)
        if last and last.status != panel.status and panel.data.get("state") == "solved":
            self._bring_into_view(self._texts["status"])
        if last and panel.alert and not last.alert:
            self._bring_into_view(self._texts["alert"])
        self.halt()
        if panel.wait:
            self._timer = window.setTimeout(self._tick, panel.wait)

    def _bring_into_view(self, message: Element) -> None:
        """Unless the reader is somewhere else on the page."""
        if self._element.matches(":hover, :focus-within"):
            box = self._element.getBoundingClientRect()
            if box.bottom > 0 and box.top < window.innerHeight:
                message.scrollIntoView(to_js({"block": "nearest"}))

    def halt(self) -> None:
        """There is never more than one timer."""
        window.clearTimeout(self._timer)

    def allow_dragging(self, grips: Callable[[Point], bool] = lambda _: True) -> None:
        def point_of(pointer: Element) -> Point:
            box = self._surface.getBoundingClientRect()
            x, y = pointer.clientX - box.left, pointer.clientY - box.top
            return x * WIDTH / box.width, y * WIDTH / box.width

        def drag(event: Element) -> None:
            if event.type == "pointerdown":
                self._dragging = event.pointerType == "mouse" or grips(point_of(event))
                self._surface.setPointerCapture(event.pointerId)
            if self._dragging and self._surface.hasPointerCapture(event.pointerId):
                self._send("drag", "{},{}".format(*point_of(event)))

        def hold_the_page(event: Element) -> None:
            if self._dragging:
                event.preventDefault()

        self._surface.classList.add("k-draggable")
        listen(self._surface, "pointerdown", drag)
        listen(self._surface, "pointermove", drag)
        listen(self._surface, "touchstart", hold_the_page)

    def take_loose_keys(self) -> None:
        """Undo must work with nothing in focus too: Safari gives none to a clicked button."""

        def key(event: Element) -> None:
            if event.target == document.body and (event.ctrlKey or event.metaKey):
                self._key(event)

        listen(document, "keydown", key)

    def _click(self, event: Element) -> None:
        button = event.target.closest("button")
        if not button or button.getAttribute("aria-disabled"):
            return
        for kind in BUTTON_KINDS:
            value = button.getAttribute(f"data-{kind}")
            if value and not (value in ANSWERS and event.detail > 1):  # a double-click is no answer
                self._send(kind, value)

    def _key(self, event: Element) -> None:
        event.stopPropagation()  # the theme has shortcuts of its own, such as n for next page
        key = str(getattr(event, "key", ""))
        if event.altKey or event.target.tagName == "INPUT":
            return
        if key in ARROWS:
            for tray in self._trays.values():
                tray.move_focus(event.target, key)
        elif key == "Escape":
            self._send("escape", "")
        elif action := _action_for(key.lower(), event.ctrlKey or event.metaKey, event.shiftKey):
            self._send("action", action)
        else:
            return
        event.preventDefault()


def _action_for(key: str, control: bool, shift: bool) -> str | None:
    if control:
        return {"z": "redo" if shift else "undo", "y": "redo"}.get(key)
    return LETTER_KEYS.get(key)
