"""Starting a sketch when its last line has run, and passing events on to it."""

from collections.abc import Mapping

from kvadrater.sketch.functions.canvas import CANVAS
from kvadrater.sketch.functions.transforms import reset_place
from kvadrater.sketch.handlers import Handler, find_handlers
from kvadrater.sketch.screen import SCREEN, Event, PageButton

HANDLER_FOR = {"press": "mouse_pressed", "drag": "mouse_dragged", "key": "key_pressed"}


def start(names: Mapping[str, object], source: str = "") -> None:
    """names are the program's globals, and source is its code."""
    sketch = Sketch(find_handlers(names, source))
    if sketch.handlers:
        CANVAS.open()
    SCREEN.wants = {kind for kind, name in HANDLER_FOR.items() if name in sketch.handlers}
    SCREEN.listener, SCREEN.after_event = sketch.take, sketch.frame
    sketch.call("setup")
    sketch.frame()


class Sketch:
    def __init__(self, handlers: dict[str, Handler]) -> None:
        self.handlers = handlers
        self._passing: list[PageButton] = []

    def call(self, name: str, *arguments: object) -> None:
        if name in self.handlers:
            self.handlers[name](*arguments)

    def take(self, event: Event) -> None:
        if event.kind == "key":
            self.call("key_pressed", event.name)
        elif SCREEN.view:
            _, _, width, height = SCREEN.view
            self.call(HANDLER_FOR[event.kind], _pixel(event.x, width), _pixel(event.y, height))

    def frame(self) -> None:
        """A button that draw() makes lasts for that frame, as its shapes do."""
        SCREEN.buttons[:] = [button for button in SCREEN.buttons if button not in self._passing]
        lasting = len(SCREEN.buttons)
        reset_place()
        self.call("draw")
        reset_place()
        self._passing = SCREEN.buttons[lasting:]
        CANVAS.fresh = 0


def _pixel(place: float, side: float) -> int:
    """Whole and inside the canvas, so that x // CELL is always a good index."""
    return int(max(0, min(place, side - 1)))
