"""Starting a sketch when its last line has run, and passing events on to it."""

import ast
from collections.abc import Mapping, Sequence
from types import FunctionType

from kvadrater.sketch import habits
from kvadrater.sketch.functions.canvas import CANVAS
from kvadrater.sketch.functions.inputs import INPUTS
from kvadrater.sketch.functions.timing import FRAMES
from kvadrater.sketch.functions.transforms import reset_place
from kvadrater.sketch.handlers import Handler, find_handlers
from kvadrater.sketch.key_names import ARROWS, is_key, keys_in, meant_by, unshifted
from kvadrater.sketch.screen import SCREEN, Event, PageButton

HANDLER_FOR = {
    "press": "mouse_pressed",
    "drag": "mouse_dragged",
    "release": "mouse_released",
    "key": "key_pressed",
    "key_up": "key_released",
}


def start(names: Mapping[str, object], source: str = "", nodes: Sequence[ast.AST] = ()) -> None:
    """names are the program's globals, source is its code, and nodes are that parsed."""
    sketch = Sketch(find_handlers(names, source))
    if sketch.handlers:
        CANVAS.open()
    SCREEN.wants = {kind for kind, name in HANDLER_FOR.items() if name in sketch.handlers}
    if "key_up" in SCREEN.wants or "key_is_down(" in source:
        SCREEN.wants |= {"key", "key_up"}
    SCREEN.listener, SCREEN.after_event = sketch.take, sketch.frame_if_due
    INPUTS.is_followed = True
    sketch.call("setup")
    sketch.frame()
    if "key" in SCREEN.wants:
        _find_keys(nodes[0] if nodes else ast.parse(""), names)
    habit = habits.function_as_question(nodes)
    if not habit and not SCREEN.buttons and SCREEN.wait is None:
        habit = habits.missing_frame_rate(nodes, sketch.handlers)
    if habit:
        SCREEN.warn(habit)


def _find_keys(tree: ast.AST, names: Mapping[str, object]) -> None:
    handlers = [names.get("key_pressed"), names.get("key_released")]
    parameters = {
        n for f in handlers if isinstance(f, FunctionType) for n in f.__code__.co_varnames[:1]
    }
    for key in keys_in(tree, parameters, names):
        if is_key(key):
            SCREEN.keys[key] = None
        elif advice := meant_by(key):
            SCREEN.warn(advice)
    if parameters and not SCREEN.keys:
        is_read = any(isinstance(n, ast.Name) and n.id in parameters for n in ast.walk(tree))
        SCREEN.keys = dict.fromkeys([*ARROWS * is_read, " "])


class Sketch:
    def __init__(self, handlers: dict[str, Handler]) -> None:
        self.handlers = handlers
        self._passing: list[PageButton] = []

    def call(self, name: str, *arguments: object) -> None:
        if name in self.handlers:
            self.handlers[name](*arguments)

    def take(self, event: Event) -> None:
        handler, key = HANDLER_FOR.get(event.kind, ""), unshifted(event.name)
        if event.kind == "key_up":
            INPUTS.held.discard(key)
            self.call(handler, event.name)
        elif event.kind == "key":
            if key not in INPUTS.held:  # a program that follows held keys wants no repeats
                INPUTS.tapped.add(key)
                if "key_up" in SCREEN.wants:
                    INPUTS.held.add(key)
                self.call(handler, event.name)
        elif SCREEN.view:
            _, _, width, height = SCREEN.view
            INPUTS.mouse = _pixel(event.x, width), _pixel(event.y, height)
            self.call(handler, *INPUTS.mouse)

    def frame_if_due(self) -> None:
        if FRAMES.is_due or not FRAMES.rate:
            self.frame()

    def frame(self) -> None:
        """A button that draw() makes lasts for that frame, as its shapes do."""
        FRAMES.is_due = False
        SCREEN.buttons[:] = [button for button in SCREEN.buttons if button not in self._passing]
        lasting = len(SCREEN.buttons)
        reset_place()
        self.call("draw")
        reset_place()
        self._passing = SCREEN.buttons[lasting:]
        INPUTS.tapped.clear()
        CANVAS.fresh = 0


def _pixel(place: float, side: float) -> int:
    """Whole and inside the canvas, so that x // CELL is always a good index."""
    return int(max(0, min(place, side - 1)))
