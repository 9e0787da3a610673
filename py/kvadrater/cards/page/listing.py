"""Code that is there to be read, in the editor's place."""

from typing import Protocol

from kvadrater.web.page import Element


class CodeView(Protocol):
    def show(self, code: str) -> None: ...

    def forget_history(self) -> None: ...

    def mark(self, line: int, look: str, first: int = 0, last: int = -1) -> None: ...


class Listing:
    """Its lines are the elements with data-line."""

    def __init__(self, element: Element) -> None:
        self._element = element
        self._mark = 0, ""

    def show(self, code: str) -> None: ...

    def forget_history(self) -> None: ...

    def mark(self, line: int, look: str, first: int = 0, last: int = -1) -> None:
        if (line, look) != self._mark:
            for (number, name), is_on in (self._mark, False), ((line, look), True):
                if name and (row := self._element.querySelector(f'[data-line="{number}"]')):
                    row.classList.toggle(name, is_on)
            self._mark = line, look
