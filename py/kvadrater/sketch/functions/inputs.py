"""Asking about the keys and the mouse, as a game does in each frame."""

from kvadrater.sketch.arguments import shown
from kvadrater.sketch.functions.canvas import CANVAS
from kvadrater.sketch.key_names import is_key, meant_by, unshifted
from kvadrater.sketch.screen import SCREEN
from kvadrater.text.words import Impossible, Text

__all__ = ["key_is_down", "mouse_position"]


class Inputs:
    def __init__(self) -> None:
        self.is_followed = False  # a sketch has started, so these are kept up to date
        self.held: set[str] = set()
        self.tapped: set[str] = set()  # since the last frame, which would otherwise miss them
        self.mouse = 0, 0


INPUTS = Inputs()


def key_is_down(key: str) -> bool:
    """Tells whether a key is being held, such as "w", "ArrowUp" or " " for the space bar.

    Example:
        x = 150

        def setup():
            size(300, 150)
            frame_rate(60)
            message("Click on the canvas, and use the arrow keys.")

        def draw():
            global x
            if key_is_down("ArrowLeft"):
                x -= 3
            if key_is_down("ArrowRight"):
                x += 3
            background("ivory")
            fill("royalblue")
            circle(x, 75, 40)
    """
    if not is_key(key):
        raise Impossible(
            meant_by(key)
            or Text(
                'There is no key called {key}. Keys have names such as "a", "ArrowUp" and " ".',
                key=shown(key),
            )
        )
    key = unshifted(key)
    if key not in SCREEN.keys or "key_up" not in SCREEN.wants:
        _want("key", "key_up")
        SCREEN.keys[key] = None
    return key in INPUTS.held or key in INPUTS.tapped


def mouse_position() -> tuple[int, int]:
    """Gives x and y of the mouse or the finger, where it last was on the canvas.

    Example:
        def setup():
            size(300, 150)
            message("Move the mouse, or a finger.")

        def draw():
            x, y = mouse_position()
            background("ivory")
            fill("orange")
            circle(x, y, 50)
    """
    _want("press", "drag", "move")
    return INPUTS.mouse


def _want(*kinds: str) -> None:
    if not INPUTS.is_followed:
        raise Impossible(
            Text("Ask about the keys and the mouse inside draw(), which runs again and again.")
        )
    CANVAS.open()
    SCREEN.wants.update(kinds)
