"""Turning the reader's own picture into a puzzle. The file never leaves the device."""

from kvadrater.drawing.marks import grid
from kvadrater.drawing.scene import Area
from kvadrater.play.puzzle import PhotoEntry, Puzzle, Settings, commas
from kvadrater.puzzles.tiles import look_alikes
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import JsException, document
from kvadrater.web.page import Element
from kvadrater.web.photos import redrawn, unreadable

PIXELS_WIDE = 900  # sharp on a phone, and small enough to be saved with the game
THUMBNAIL = 24  # pixels across a piece, when pieces are compared


async def photo_puzzle(file: Element, entry: PhotoEntry, options: Settings) -> Puzzle:
    if file.size == 0:
        raise Impossible(Text("The file “{name}” is empty.", name=file.name))

    def size_for(width: int, height: int) -> tuple[float, float]:
        return PIXELS_WIDE, PIXELS_WIDE / min(max(width / height, entry.narrowest), entry.widest)

    canvas = await redrawn(file, size_for, is_opaque=True)
    try:
        alike = {f"alike{n}": commas(look_alikes(_thumbnails(canvas, n))) for n in (3, 4)}
        picture = str(canvas.toDataURL("image/jpeg", 0.8))
    except JsException:
        raise unreadable(file.name) from None
    return entry.make(picture, canvas.width / canvas.height, {**options, **alike})


def _thumbnails(picture: Element, size: int) -> list[bytes]:
    """Each piece's pixels. The outermost are left out, as a neighbour's colour bleeds in."""
    pieces = grid(Area(0, 0, picture.width, picture.height), size, size)
    strip = document.createElement("canvas")
    strip.width, strip.height = THUMBNAIL, THUMBNAIL * len(pieces)
    pen = strip.getContext("2d")
    pen.imageSmoothingQuality = "high"
    for index, piece in enumerate(pieces):
        pen.drawImage(picture, *piece.inset(3), 0, index * THUMBNAIL, THUMBNAIL, THUMBNAIL)
    pixels = pen.getImageData(0, 0, strip.width, strip.height).data.to_bytes()
    each = len(pixels) // len(pieces)
    return [pixels[start : start + each] for start in range(0, len(pixels), each)]
