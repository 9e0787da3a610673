"""The real game on a card, while it runs on the learner's code in the worker."""

from collections.abc import Callable
from typing import Any

from kvadrater.drawing.packing import unpack
from kvadrater.web.page import Element
from kvadrater.web.stage import Stage


class OwnGameOnPage:
    def __init__(self, element: Element, send: Callable[[str, str], None]) -> None:
        self._element = element
        self._send = send
        self._stage: Stage | None = None
        self._panel: list[Any] | None = None

    def show(self, panel: list[Any] | None) -> None:
        """Show a packed panel, or hide the game."""
        before, self._panel = self._panel, panel
        if panel is before:
            return
        self._element.hidden = panel is None
        self._stage = self._stage or Stage(self._element.querySelector(".k-widget"), self._send)
        if panel is None:
            self._stage.halt()
        else:
            self._stage.show(unpack(panel), glide=before is not None)
        if before is None:
            self._element.focus()
