"""Pictures on a sketch's canvas: the built-in ones, and the program's files."""

from functools import cache

from kvadrater.sketch.arguments import number, within
from kvadrater.sketch.functions.canvas import CANVAS
from kvadrater.sketch.functions.pen import PEN
from kvadrater.sketch.media import PictureFile, read_picture
from kvadrater.sketch.screen import SCREEN
from kvadrater.sketch.shapes import Mark, Picture, unpacked

__all__ = ["image"]

SIDE = 100  # of every built-in picture, in its own coordinates


def image(
    name: str,
    x: float,
    y: float,
    width: float | None = None,
    height: float | None = None,
    part_x: float = 0,
    part_y: float = 0,
    part_width: float | None = None,
    part_height: float | None = None,
) -> None:
    """Draws a picture from its top left corner: one of the program's files, such as "cat.png", or
    "house", "boat" or "rocket", which are 100 × 100. With only a width, it keeps its shape.

    Example:
        image("boat", 0, 0, 150)
        # Only the top left quarter.
        image("boat", 175, 25, 100, 100, 0, 0, 50, 50)
    """
    picture = _picture(str(name))
    _, wide, tall = picture
    if width is None:
        CANVAS.open()
        width, _ = picture.within(*SCREEN.view[2:]) if SCREEN.view and "." in name else (wide, tall)
    x, y, width = number(x), number(y), number(width)
    height = width * tall / wide if height is None else number(height)
    part = (
        number(part_x) / wide,
        number(part_y) / tall,
        1 if part_width is None else within(part_width, 1, wide) / wide,
        1 if part_height is None else within(part_height, 1, tall) / tall,
    )
    CANVAS.add(Picture(picture.source, PEN.places(x, y, x + width, y, x, y + height), part))


@cache
def _picture(name: str) -> PictureFile:
    if "." not in name and name.lower() in picture_names():
        return PictureFile(SCREEN.add_picture(_shapes(name.lower())), SIDE, SIDE)
    return read_picture(name, [other for other in picture_names() if "/" not in other])


@cache
def picture_names() -> list[str]:
    from kvadrater.drawing.pictures import DRAWINGS, PICTURE_SETS  # most sketches need none

    sets = [(name, len(pictures.names)) for name, pictures in PICTURE_SETS.items()]
    return [*DRAWINGS, *(f"{name}/{index}" for name, count in sets for index in range(count))]


def _shapes(name: str) -> list[Mark]:
    from kvadrater.drawing.painting import painted
    from kvadrater.drawing.pictures import drawing

    return [unpacked(painted(shape)) for shape in drawing(name)]
