"""A row of tabs, one for each file."""

from collections.abc import Callable, Sequence

from kvadrater.drawing.markup import element, joined
from kvadrater.web.elements import focus_quietly
from kvadrater.web.page import Element, listen


class Tabs:
    def __init__(self, row: Element, on_choice: Callable[[str], object]) -> None:
        self._row = row
        self._on_choice = on_choice
        self._names: Sequence[str] = ()
        self._selected = ""
        listen(row, "click", self._click)
        listen(row, "keydown", self._key)

    def show(self, names: Sequence[str], selected: str) -> None:
        if (names, selected) == (self._names, self._selected):
            return
        had_focus = self._row.matches(":focus-within")
        if names != self._names:
            tabs = (element("button", n, type="button", role="tab", data_tab=n) for n in names)
            self._row.innerHTML = joined(tabs)
        self._names, self._selected, self._row.hidden = names, selected, not names
        for name, tab in zip(names, self._row.children, strict=True):
            tab.setAttribute("aria-selected", "true" if name == selected else "false")
            tab.tabIndex = 0 if name == selected else -1
            if name == selected:  # only the row may scroll, and not the page
                least = tab.offsetLeft + tab.offsetWidth + 24 - self._row.clientWidth
                self._row.scrollLeft = min(max(self._row.scrollLeft, least), tab.offsetLeft - 24)
        if had_focus:
            self.focus()

    def focus(self) -> None:
        if tab := self._row.querySelector('[aria-selected="true"]'):
            focus_quietly(tab)

    def _click(self, event: Element) -> None:
        if name := event.target.getAttribute("data-tab"):
            self._on_choice(name)

    def _key(self, event: Element) -> None:
        at = self._names.index(self._selected)
        places = {"ArrowLeft": at - 1, "ArrowRight": at + 1, "Home": 0, "End": -1}
        if event.key in places and not (event.altKey or event.metaKey):
            event.preventDefault()
            self._on_choice(self._names[places[event.key] % len(self._names)])
