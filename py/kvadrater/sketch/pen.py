"""How the next shape will look, and where the pen's own (0, 0) and axes lie."""

from math import cos, radians, sin

from kvadrater.sketch.arguments import number, one_of, within
from kvadrater.sketch.colours import Colour, colour_of
from kvadrater.text.words import Impossible, Text

MOST_PUSHES = 1000
_BASELINES = {"top": "top", "center": "middle", "bottom": "bottom", "baseline": "alphabetic"}


class Pen:
    def __init__(self) -> None:
        self.fill = "#ffffff"
        self.text_fill = "#000000"  # until fill() is called, so that the first text shows
        self.stroke = "#000000"
        self.weight: float = 1
        self.text_size: float = 16
        self.align, self.baseline = "left", "alphabetic"
        self.go_home()

    def go_home(self) -> None:
        self.x: float = 0
        self.y: float = 0
        self.face(0)

    def face(self, angle: float) -> None:
        self.angle = angle % 360
        self._cos, self._sin = cos(radians(self.angle)), sin(radians(self.angle))

    def place(self, x: float, y: float) -> tuple[float, float]:
        """Where the pen's point lies on the canvas."""
        if not self.angle:
            return self.x + x, self.y + y
        return self.x + x * self._cos - y * self._sin, self.y + x * self._sin + y * self._cos

    def places(self, *points: float) -> list[float]:
        placed: list[float] = []
        for index in range(0, len(points), 2):
            placed += self.place(points[index], points[index + 1])
        return placed


PEN = Pen()
_pushed: list[dict[str, object]] = []


def reset_place() -> None:
    """As in p5, colours last from frame to frame, while moves and turns do not."""
    PEN.go_home()
    _pushed.clear()


def fill(*colour: Colour) -> None:
    PEN.fill = PEN.text_fill = colour_of(*colour)


def no_fill() -> None:
    PEN.fill = ""


def stroke(*colour: Colour) -> None:
    PEN.stroke = colour_of(*colour)


def no_stroke() -> None:
    PEN.stroke = ""


def stroke_weight(weight: float) -> None:
    PEN.weight = within(weight, 0, 1000)


def text_size(size: float) -> None:
    PEN.text_size = within(size, 0, 1000)


def text_align(horizontal: str, vertical: str = "baseline") -> None:
    PEN.align = one_of(horizontal, ["left", "center", "right"])
    PEN.baseline = _BASELINES[one_of(vertical, list(_BASELINES))]


def push() -> None:
    if len(_pushed) >= MOST_PUSHES:
        raise Impossible(Text("push() has been called {n} times with no pop().", n=MOST_PUSHES))
    _pushed.append(vars(PEN).copy())


def pop() -> None:
    if not _pushed:
        raise Impossible(Text("pop() has nothing to bring back. Call push() first."))
    vars(PEN).update(_pushed.pop())


def translate(x: float, y: float) -> None:
    PEN.x, PEN.y = PEN.place(number(x), number(y))


def rotate(degrees: float) -> None:
    """Clockwise, as in p5, since y runs down."""
    PEN.face(PEN.angle + number(degrees))
