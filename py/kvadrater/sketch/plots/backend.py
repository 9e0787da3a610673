"""Our back end for matplotlib. It takes the place of Agg, and of those that open a window."""

import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib._pylab_helpers import Gcf
from matplotlib.backend_bases import FigureCanvasBase, FigureManagerBase
from matplotlib.image import AxesImage

from kvadrater.sketch.plots.renderer import Renderer
from kvadrater.sketch.plots.standins import pillow
from kvadrater.sketch.plots.standins.fonts import LoadFlags
from kvadrater.text.words import Impossible, Text

SCREEN_DPI = 150  # of a photo in a figure
MOST_PIXELS = 16_000_000  # of a saved picture


class PlotOutput(NamedTuple):
    """What the runner does for the program that runs."""

    show: Callable[[Any], object]  # takes a matplotlib Figure
    paint: Callable[[str], bytes]  # turns a drawing into RGBA


page: PlotOutput


class RendererAgg(Renderer):
    """It gives pixels: for a PNG, and for the parts of an SVG that are pictures."""

    def buffer_rgba(self) -> Any:
        self.width, self.height = width, height = int(self.width), int(self.height)
        if width * height > MOST_PIXELS:
            raise Impossible(
                Text(
                    "A picture of {width} × {height} pixels is too large. Use a lower dpi.",
                    width=width,
                    height=height,
                )
            )
        pixels = page.paint(self.drawing())  # noqa: F821
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 4)


class FigureManager(FigureManagerBase):
    is_shown = False

    def show(self) -> None:
        figure = self.canvas.figure
        if figure.stale or not self.is_shown:
            self.is_shown = True
            page.show(figure)  # noqa: F821
            figure.stale = False

    @classmethod
    def start_main_loop(cls) -> None:
        """On a desktop, show() returns once the reader has closed every window."""
        Gcf.destroy_all()


class FigureCanvas(FigureCanvasBase):
    manager_class = FigureManager
    _renderer: Renderer | None = None

    def get_renderer(self) -> Renderer:
        width, height = self.get_width_height(physical=True)
        dpi, old = self.figure.dpi, self._renderer
        if not old or (old.width, old.height, old.dpi) != (width, height, dpi):
            self._renderer = old = Renderer(width, height, dpi, SCREEN_DPI / dpi)
        return old

    def drawing(self) -> str:
        """Draw the figure, and give its marks."""
        renderer = self.get_renderer()
        renderer.clear()
        self.figure.draw(renderer)
        return renderer.drawing()

    def draw(self, *arguments: object, **options: object) -> None:
        self.drawing()
        self.figure.stale = True  # the page has not seen it

    def draw_idle(self, *arguments: object, **options: object) -> None:
        """It is drawn when it is shown."""

    def flush_events(self) -> None:
        if self.manager:
            self.manager.show()

    def start_event_loop(self, timeout: float = 0) -> None:
        time.sleep(max(timeout, 0))

    def buffer_rgba(self) -> Any:
        renderer = RendererAgg(*self.get_width_height(physical=True), self.figure.dpi)
        self.figure.draw(renderer)
        self.figure.stale = True
        return renderer.buffer_rgba()

    def print_png(self, file: Any, **options: object) -> None:
        pillow.Image(self.buffer_rgba()).save(file)

    def _switch_canvas_and_return_print_method(self, form: str, backend: Any = None) -> Any:
        if form not in ("png", "svg"):
            pillow.refuse_format(form)
        return super()._switch_canvas_and_return_print_method(form, backend)  # type: ignore[misc]

    def mpl_connect(self, s: Any, func: Any) -> int:
        caller = sys._getframe(1).f_globals["__name__"]
        if caller in _LISTENERS or not caller.startswith(("matplotlib", "mpl_toolkits")):
            raise Impossible(
                Text(
                    "A figure here gets no clicks or keys, so {name} cannot work. A sketch has"
                    " buttons and clicks.",
                    name=_LISTENERS.get(caller, "mpl_connect"),
                )
            )
        return super().mpl_connect(s, func)

    def new_timer(self, *arguments: object, **options: object) -> Any:
        raise Impossible(
            Text(
                "FuncAnimation does not run here. Draw each picture in a loop, and call"
                " pause(0.1) after it."
            )
        )


_LISTENERS = {
    "matplotlib.widgets": "matplotlib.widgets",
    "matplotlib._blocking_input": "ginput",
    "matplotlib.pyplot": "connect",
}
FigureCanvasAgg = FigureCanvas  # programs import it from the back end that this one stands for


def get_hinting_flag() -> LoadFlags:
    return LoadFlags.NO_HINTING


def show_the_rest() -> None:
    """Show the figures that the program left open, as Spyder and Jupyter do."""
    for manager in sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num):
        if len(manager.canvas.figure.get_children()) > 1:  # more than its background
            manager.show()


def reset() -> None:
    """Forget the figures and settings of the code that ran before."""
    Gcf.destroy_all()
    if dict.__ne__(matplotlib.rcParams, _SETTINGS):
        dict.update(matplotlib.rcParams, _SETTINGS)


def _has_large_cells(image: Any) -> bool:
    """Such a picture is sent as it is and enlarged by the page, so that its edges stay sharp."""
    rows, columns = image.get_size()
    box, kind = image.get_window_extent(), image.get_interpolation()
    is_small = abs(box.width) > 3 * columns and abs(box.height) > 3 * rows
    is_blocky = kind == "nearest" or (kind in ("auto", "antialiased") and is_small)
    return kind == "none" or (
        is_blocky and rows * columns < 1e6 and np.ndim(image.get_alpha()) == 0
    )


AxesImage._check_unsampled_image = _has_large_cells  # type: ignore[attr-defined]
matplotlib.rcParams["backend"] = "agg"
_SETTINGS = dict.copy(matplotlib.rcParams)
