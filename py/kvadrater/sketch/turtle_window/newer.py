"""What turtle has gained from Python 3.11 to 3.14.

Pyodide has no turtle.py, so it comes from the Python that builds. These take the place of its own,
so that every build has the same turtle.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from kvadrater.text.words import Impossible, Text


def add_to(turtle: Any) -> None:
    def add(
        owner: type, default: Callable[[], object], name: str, method: Callable[..., Any]
    ) -> None:
        setattr(owner, name, method)
        setattr(turtle, name, wraps(method)(lambda *a, **k: method(default(), *a, **k)))
        turtle.__all__ = sorted({*turtle.__all__, name})

    method: Callable[..., Any]
    for method in teleport, fill, poly:
        add(turtle.RawTurtle, turtle.getturtle, method.__name__, method)
    for method in no_animation, save:
        add(turtle.TurtleScreen, turtle.Screen, method.__name__, method)
    add(turtle.RawTurtle, turtle.getturtle, "settiltangle", turtle.RawTurtle.tiltangle)


def teleport(
    pen: Any, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
) -> None:
    """Move to (x, y) at once, without drawing. A fill starts anew there, unless fill_gap is set."""
    was_down, splits_fill = pen.isdown(), pen.filling() and not fill_gap
    pen.penup()
    if splits_fill:
        pen.end_fill()
    here = pen.position()
    pen._position = type(here)(here[0] if x is None else x, here[1] if y is None else y)
    pen.pen(pendown=was_down)
    if splits_fill:
        pen.begin_fill()


@contextmanager
def fill(pen: Any) -> Iterator[None]:
    """Fill what is drawn in a `with` block."""
    pen.begin_fill()
    try:
        yield
    finally:
        pen.end_fill()


@contextmanager
def poly(pen: Any) -> Iterator[None]:
    """Record the corners that are passed in a `with` block, for get_poly()."""
    pen.begin_poly()
    try:
        yield
    finally:
        pen.end_poly()


@contextmanager
def no_animation(screen: Any) -> Iterator[None]:
    """Show what is drawn in a `with` block all at once, at its end."""
    before = screen.tracer()
    screen.tracer(0)
    try:
        yield
    finally:
        screen.tracer(before)


def save(screen: Any, filename: object, *, overwrite: bool = False) -> None:
    """Refuse: on a desktop, Tk writes the drawing as PostScript."""
    raise Impossible(
        Text("Turtle cannot save a file here. Press “Save the picture” under the drawing.")
    )
