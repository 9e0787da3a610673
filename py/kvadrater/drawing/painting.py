"""A scene's shapes in the form that web/runtime/widgets/marks.js paints."""

from typing import Any

from kvadrater.drawing.palette import FONT, LIGHT, colour
from kvadrater.drawing.pictures import PHOTO_PREFIX, drawing
from kvadrater.drawing.scene import Box, Circle, Drawable, Label, Path, Piece


def painted(shape: Drawable, scheme: int = LIGHT) -> list[Any]:
    if isinstance(shape, Piece):
        x, y, width, height, picture, crop, _ = shape
        return ["Picture", source_of(picture), (x, y, x + width, y, x, y + height), crop, True]
    fill = colour(shape.fill, scheme)
    if isinstance(shape, Label):
        size, align = shape.fitted_size(), shape.anchor.replace("middle", "center")
        font = f"{600 if shape.bold else 400} {size:.1f}px {FONT}"
        return ["Label", shape.text, shape.x, shape.y + 0.35 * size, font, fill, align, shape.room]
    pen = colour(shape.stroke, scheme), shape.thickness
    match shape:
        case Circle(x, y, radius):
            return ["Oval", x, y, 2 * radius, 2 * radius, 0, fill, *pen]
        case Box(x, y, width, height, stroke="", radius=radius) if radius <= 1:
            return [
                "Polygon",
                [x, y, x + width, y, x + width, y + height, x, y + height],
                fill,
                "",
                0,
            ]
        case Box():
            return ["Box", *shape[:4], shape.radius, fill, *pen]
        case Path():
            points = [n for point in shape.points for n in point]
            line = ["Dashes" if shape.dashed else "Line", points, *pen]
            return ["Polygon", points, fill, *pen] if fill else line


def source_of(picture: str) -> str:
    """A photo is too long to go by its own name."""
    return str(hash(picture)) if picture.startswith(PHOTO_PREFIX) else picture


def content_of(picture: str) -> str | list[list[Any]]:
    """Give a photo in base64, or the shapes of a built-in picture."""
    if picture.startswith(PHOTO_PREFIX):
        return picture.removeprefix(PHOTO_PREFIX)
    return list(map(painted, drawing(picture)))
