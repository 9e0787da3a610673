"""A program's figures, on their way from matplotlib to the page."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from kvadrater.runner import limits
from kvadrater.runner.host import Host
from kvadrater.runner.messages import Figure
from kvadrater.text.languages import translate
from kvadrater.text.words import Impossible, Text


class Figures:
    """Make it outside the program, once the part "plots" is there."""

    def __init__(self, host: Host, language: str, send: Callable[[Figure], object] | None) -> None:
        """Without send, nothing is drawn."""
        self.shown: list[Any] = []  # matplotlib's figures
        self._host = host
        self._language = language
        self._send = send
        self._backend: Any = import_module("kvadrater.sketch.plots.backend")
        self._describing = import_module("kvadrater.sketch.plots.describing")

    def begin(self) -> None:
        self._backend.reset()
        self._backend.page = self._backend.Page(self._show, self._host.paint)

    def finish(self) -> None:
        self._backend.show_the_rest()

    def _show(self, figure: Any) -> None:
        if figure not in self.shown:
            if len(self.shown) == limits.FIGURES and self._send:
                raise Impossible(
                    Text(
                        "A program can show {n} figures. If show() stands inside a loop, move it"
                        " to after the loop.",
                        n=limits.FIGURES,
                    )
                )
            self.shown.append(figure)
        if self._send:
            drawing = figure.canvas.drawing()
            width, height = figure.get_size_inches() * 100
            self._send(
                {
                    "number": self.shown.index(figure),
                    "size": (width, height),
                    "drawing": drawing,
                    "description": translate(self._describing.describe(figure), self._language),
                    "plots": self._describing.scales_of(figure),
                    "step": 0,
                }
            )
