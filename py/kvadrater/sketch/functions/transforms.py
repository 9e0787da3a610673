"""Moving, turning and stretching the pen's axes."""

from kvadrater.sketch.arguments import angle_of, number
from kvadrater.sketch.functions.pen import PEN
from kvadrater.text.words import Impossible, Text

__all__ = ["translate", "rotate", "scale", "push", "pop"]

MOST_PUSHES = 1000
_pushed: list[dict[str, object]] = []


def reset_place() -> None:
    """As in p5, colours last from frame to frame, while moves and turns do not."""
    PEN.go_home()
    _pushed.clear()


def push() -> None:
    """Remembers the pen's colours, place and direction.

    Example:
        push()
        translate(90, 75)
        rotate(45)
        rect(-35, -35, 70, 70)
        pop()
        rect(180, 40, 70, 70)
    """
    if len(_pushed) >= MOST_PUSHES:
        raise Impossible(Text("push() has been called {n} times with no pop().", n=MOST_PUSHES))
    _pushed.append(vars(PEN).copy())


def pop() -> None:
    """Brings the pen back to how it was at the last push.

    Example:
        fill("gold")
        circle(60, 75, 70)
        push()
        fill("navy")
        circle(150, 75, 70)
        pop()
        circle(240, 75, 70)
    """
    if not _pushed:
        raise Impossible(Text("pop() has nothing to bring back. Call push() first."))
    vars(PEN).update(_pushed.pop())


def translate(x: float, y: float) -> None:
    """Moves the point (0, 0), for the rest of this draw.

    Example:
        fill("orange")
        for n in range(5):
            translate(50, 25)
            circle(0, 0, 40)
    """
    PEN.x, PEN.y = PEN.place(number(x), number(y))


def rotate(degrees: float) -> None:
    """Turns all that follows clockwise round (0, 0), in degrees.

    Example:
        translate(150, 75)
        fill("pink")
        for n in range(12):
            ellipse(40, 0, 60, 16)
            rotate(30)
    """
    PEN.turn(angle_of(degrees))


def scale(x: float, y: float | None = None) -> None:
    """Makes all that follows x times as large, or x times as wide and y times as tall. A
    negative number mirrors it.

    Example:
        image("boat", 0, 25, 50, 50)
        translate(280, 0)
        scale(-2, 2)
        image("boat", 0, 12, 50, 50)
    """
    PEN.stretch(number(x), number(x if y is None else y))
