"""A widget's real buttons: keeping them up to date, and moving between them with arrow keys."""

from collections.abc import Sequence

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.markup import button_attributes
from kvadrater.web.dom import document
from kvadrater.web.page import Element

ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Tray:
    """Buttons are changed in place, never rebuilt, so that no press and no focus is lost."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._buttons = list(element.children)
        self._written = [
            {name: button.getAttribute(name) for name in button.getAttributeNames()}
            for button in self._buttons
        ]
        self._shown: list[tuple[Button, float] | None] = [None] * len(self._buttons)
        self._one_stop = element.classList.contains("k-cells")  # a board is one stop for Tab
        self._stop = 0

    def show(self, buttons: Sequence[Button], scene_height: float) -> None:
        while len(self._buttons) < len(buttons):
            self._buttons.append(self._element.appendChild(document.createElement("button")))
            self._written.append({})
            self._shown.append(None)
        while len(self._buttons) > len(buttons):
            self._buttons.pop().remove()
            self._written.pop()
            self._shown.pop()
        if self._stop >= len(buttons) > 0:
            self._stop = 0
            self._buttons[0].tabIndex = 0
        for index, button in enumerate(buttons):
            if self._shown[index] != (button, scene_height):
                self._shown[index] = button, scene_height
                self._write(index, button, scene_height)

    def _write(self, index: int, button: Button, scene_height: float) -> None:
        element, old = self._buttons[index], self._written[index]
        new = self._written[index] = button_attributes(button, scene_height)
        for name in old.keys() - new.keys():
            element.removeAttribute(name)
        for name, value in new.items() - old.items():
            element.setAttribute(name, value)
        if self._one_stop:
            element.tabIndex = 0 if index == self._stop else -1
        elif element.textContent != button.label:
            element.textContent = button.label

    def note_focus(self, button: Element) -> None:
        if self._one_stop and button in self._buttons:
            self._buttons[self._stop].tabIndex = -1
            self._stop = self._buttons.index(button)
            button.tabIndex = 0

    def move_focus(self, button: Element, key: str) -> None:
        """To the nearest button that lies in the arrow's direction."""
        if button not in self._buttons:
            return
        dx, dy = ARROWS[key]
        x0, y0 = _centre(button)
        options = []
        for index, other in enumerate(self._buttons):
            x, y = _centre(other)
            ahead, aside = (x - x0) * dx + (y - y0) * dy, abs((x - x0) * dy + (y - y0) * dx)
            if ahead > 4:
                options.append((ahead + 3 * aside, index))
        if options:
            self._buttons[min(options)[1]].focus()


def _centre(element: Element) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.left + box.width / 2, box.top + box.height / 2
