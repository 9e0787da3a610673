"""The buttons, the slider and the variables of a run that is being stepped through."""

from collections.abc import Callable

from kvadrater.cards.walk import Walk
from kvadrater.text.words import Text
from kvadrater.web.elements import append, set_enabled
from kvadrater.web.page import Element, Page, listen

KEYS = {"ArrowLeft": "back", "ArrowRight": "next", "Home": "first", "End": "last"}


class Stepper:
    def __init__(self, element: Element, page: Page, on_move: Callable[[], None]) -> None:
        self.element = element
        self._page = page
        self._on_move = on_move
        self._slider = element.querySelector("input")
        self._walk: Walk | None = None
        self._at = -1
        listen(element, "click", lambda event: self._move(event.target.getAttribute("data-step")))
        listen(element, "keydown", self._key)
        listen(self._slider, "input", lambda _: self._go(int(self._slider.value)))

    def button(self, way: str) -> Element:
        return self.element.querySelector(f'[data-step="{way}"]')

    def show(self, walk: Walk | None) -> None:
        if (walk, walk.at if walk else -1) == (self._walk, self._at):
            return
        self._walk, self._at = walk, walk.at if walk else -1
        self.element.hidden = not walk
        if not walk:
            return
        self._slider.max, self._slider.value = walk.last, walk.at
        self._page.show(self.element.querySelector("[role=status]"), walk.caption())
        for way, place in self._places(walk).items():
            set_enabled(self.button(way), 0 <= place <= walk.last and place != walk.at)
        frames = self.element.querySelector(".k-frames")
        frames.replaceChildren()
        for title, variables in walk.frames():
            table = append(frames, "table")
            table.className = "k-variables"
            append(table, "caption", self._page.say(title))
            for name, value, changed in variables:
                row = append(table, "tr")
                append(row, "th", name).scope = "row"
                append(append(row, "td"), "mark" if changed else "span", value)
            if not variables:
                append(append(table, "tr"), "td", self._page.say(Text("None yet")))

    def _places(self, walk: Walk) -> dict[str, int]:
        return {"first": 0, "back": walk.at - 1, "next": walk.at + 1, "last": walk.last}

    def _key(self, event: Element) -> None:
        if event.target.tagName == "BUTTON" and event.key in KEYS:
            event.preventDefault()
            self._move(KEYS[event.key])

    def _move(self, way: str) -> None:
        if self._walk and way:
            self._go(self._places(self._walk)[way])

    def _go(self, to: int) -> None:
        if self._walk:
            self._walk.go(to)
            self._on_move()
