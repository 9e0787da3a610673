"""Where turtle must differ from a desktop's.

Its plain functions look up these methods at each call, so they follow.
"""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from kvadrater.sketch.turtle_window import newer
from kvadrater.text.words import Impossible, Text

PHOTO_SIDE = 100  # of a turtle whose picture is larger than the window


class Terminator(SystemExit, Exception):
    """turtle raises this after bye(). It ends the program, but is no error."""


def add_to(turtle: Any) -> None:
    turtle.Terminator = Terminator
    turtle.TurtleScreenBase._ondrag = _ondrag
    newer.add_to(turtle)

    def replace(owner: type, *names: str) -> Callable[[Callable[..., Any]], None]:
        """The new method gets the old one as its first argument."""
        old = getattr(owner, names[0])

        def decorate(new: Callable[..., Any]) -> None:
            for name in names:
                setattr(owner, name, wraps(old)(lambda *a, **k: new(old, *a, **k)))

        return decorate

    replace(turtle.TurtleScreen, "mainloop")(_mainloop)
    replace(turtle._Screen, "exitonclick")(_exitonclick)
    replace(turtle.TurtleScreen, "ontimer")(_ontimer)
    replace(turtle.TurtleScreen, "setworldcoordinates")(_setworldcoordinates)
    replace(turtle.TurtleScreen, "register_shape", "addshape")(
        partial(_register_shape, turtle.Shape)
    )
    replace(turtle.RawTurtle, "_drawturtle")(_drawturtle)


def _mainloop(old: object, screen: Any) -> None:
    screen.cv.mainloop()


def _exitonclick(old: object, screen: Any) -> None:
    try:
        screen.mainloop()
    finally:
        screen.onclick(lambda x, y: screen.bye())


def _ontimer(old: Callable[..., None], screen: Any, fun: object, t: float = 0) -> None:
    if not callable(fun):
        raise Impossible(
            Text("ontimer() needs a function's name without brackets, as in ontimer(move, 100).")
        )
    old(screen, fun, t)


def _setworldcoordinates(old: Callable[..., None], screen: Any, *edges: Any, **named: Any) -> None:
    screen.cv._canvas.view.is_world = True
    old(screen, *edges, **named)


def _register_shape(
    make: Callable[..., object], old: Callable[..., None], screen: Any, name: str, shape: Any = None
) -> None:
    """Take a picture file of any kind. A desktop's turtle takes few."""
    if shape is None or isinstance(shape, str):
        image = screen._image(shape or name)
        if image.size != image.picture[1:]:
            image.size = image.picture.within(PHOTO_SIDE, PHOTO_SIDE)
        shape = make("image", image)
    old(screen, name, shape)


def _drawturtle(old: Callable[[Any], None], pen: Any) -> None:
    """The view must tell a turtle, which may leave the window, from what it draws."""
    parts, items = pen.turtle._item, pen.screen.cv._canvas.items
    for number in parts if isinstance(parts, list) else [parts]:
        if number in items:
            items[number].is_turtle = True
    old(pen)


def _ondrag(screen: Any, item: int, fun: Any, num: int = 1, add: object = None) -> None:
    """turtle's own hides every error in the learner's function."""
    canvas = screen.cv

    def dragged(event: Any) -> None:
        fun(canvas.canvasx(event.x) / screen.xscale, -canvas.canvasy(event.y) / screen.yscale)

    canvas.tag_bind(item, f"<Button{num}-Motion>", fun and dragged, add)
