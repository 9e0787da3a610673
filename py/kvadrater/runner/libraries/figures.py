"""A program's figures, on their way from matplotlib to the page."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

from kvadrater.runner import limits
from kvadrater.runner.host import Host
from kvadrater.runner.messages import Figure, Files
from kvadrater.text.languages import translate
from kvadrater.text.words import Impossible, Text

_PICTURES = ("/9j/", "R0lGOD", "UklGR", "iVBORw")  # how JPEG, GIF, WebP and PNG begin in base64


def picture_files(files: Files) -> list[str]:
    """List those that only the browser can decode for imread."""
    return [text for text in files.values() if text.startswith(_PICTURES)]


class FigureSender:
    """Make it outside the program, once the part "plots" is there."""

    def __init__(
        self, host: Host, language: str, files: Files, send: Callable[[Figure], object] | None
    ) -> None:
        """Without send, nothing is drawn."""
        from kvadrater.sketch.plots import backend, contents, describing

        self.shown: list[Any] = []  # matplotlib's figures
        self._host = host
        self._language = language
        self._send = send
        self._pictures = picture_files(files)
        self._backend: Any = backend
        self._contents = contents
        self._describing: Any = describing

    def begin(self) -> None:
        self.shown = []
        self._backend.reset()
        self._backend.pillow.decode = self._decode
        self._backend.page = self._backend.PlotOutput(self._show, self._host.paint)

    def finish(self) -> None:
        self._backend.show_the_rest()

    def plotted(self) -> object:
        """Give what the figures hold so far, for a check."""
        self.finish()
        return self._contents.contents_of(self.shown)

    def _decode(self, content: bytes) -> tuple[int, int, bytes] | None:
        text = b64encode(content).decode()
        return self._host.picture(self._pictures.index(text)) if text in self._pictures else None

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
