"""The built-in pictures, on a sketch's canvas."""

from functools import cache

from kvadrater.sketch.arguments import number, one_of, within
from kvadrater.sketch.functions.canvas import CANVAS
from kvadrater.sketch.functions.pen import PEN
from kvadrater.sketch.shapes import Clipped, Line, Oval, Polygon

__all__ = ["image"]

SIDE = 100  # of every picture, in its own coordinates
Shape = Polygon | Line | Oval


def image(
    name: str,
    x: float,
    y: float,
    width: float = SIDE,
    height: float = SIDE,
    part_x: float = 0,
    part_y: float = 0,
    part_width: float = SIDE,
    part_height: float = SIDE,
) -> None:
    """Draws the picture "house", "boat" or "rocket", or a part of its 100 × 100.

    Example:
        image("boat", 0, 0, 150, 150)
        # Only the top left quarter.
        image("boat", 175, 25, 100, 100, 0, 0, 50, 50)
    """
    picture = _shapes(one_of(name, picture_names()))
    x, y, width, height, part_x, part_y = map(number, (x, y, width, height, part_x, part_y))
    across, down = width / within(part_width, 1, SIDE), height / within(part_height, 1, SIDE)

    def place(u: float, v: float) -> tuple[float, float]:
        return PEN.place(x + (u - part_x) * across, y + (v - part_y) * down)

    shapes: list[Shape] = []
    for shape in picture:
        weight = shape.weight * min(abs(across), abs(down))
        if isinstance(shape, Oval):
            sides = abs(shape.width * across), abs(shape.height * down)
            centre = place(shape.x, shape.y)
            shapes.append(Oval(*centre, *sides, PEN.angle, shape.fill, shape.stroke, weight))
        else:
            points = map(place, shape.points[::2], shape.points[1::2])
            shapes.append(shape._replace(points=[n for at in points for n in at], weight=weight))
    frame = PEN.places(x, y, x + width, y, x + width, y + height, x, y + height)
    CANVAS.add(Clipped(frame, shapes))


@cache
def picture_names() -> list[str]:
    from kvadrater.drawing.pictures import DRAWINGS, PICTURE_SETS  # most sketches need none

    sets = [(name, len(pictures.names)) for name, pictures in PICTURE_SETS.items()]
    return [*DRAWINGS, *(f"{name}/{index}" for name, count in sets for index in range(count))]


@cache
def _shapes(name: str) -> list[Shape]:
    from kvadrater.drawing.pictures import drawing
    from kvadrater.drawing.scene import Box, Circle, Path

    shapes: list[Shape] = []
    for part in drawing(name):
        if isinstance(part, Circle):
            sides = 2 * part.radius, 2 * part.radius
            shapes.append(Oval(part.x, part.y, *sides, 0, part.fill, part.stroke, part.thickness))
        elif isinstance(part, Box):
            x, y, right, bottom = part.x, part.y, part.x + part.width, part.y + part.height
            shapes.append(Polygon([x, y, right, y, right, bottom, x, bottom], part.fill, "", 0))
        elif isinstance(part, Path):
            points = [n for point in part.points for n in point]
            if part.fill:
                shapes.append(Polygon(points, part.fill, part.stroke, part.thickness))
            else:
                shapes.append(Line(points, part.stroke, part.thickness))
    return shapes
