"""Turning the reader's own picture into a puzzle. The file never leaves the device."""

from kvadrater.drawing.marks import grid
from kvadrater.drawing.scene import Area
from kvadrater.play.puzzle import PhotoEntry, Puzzle, Settings, commas
from kvadrater.puzzles.tiles import look_alikes
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import JsException, document, window
from kvadrater.web.page import Element

LARGEST_MB = 25
PIXELS_WIDE = 900  # sharp on a phone, and small enough to be saved with the game
THUMBNAIL = 24  # pixels across a piece, when pieces are compared


async def photo_puzzle(file: Element, entry: PhotoEntry, options: Settings) -> Puzzle:
    if file.size == 0:
        raise Impossible(Text("The file “{name}” is empty.", name=file.name))
    if file.size > LARGEST_MB * 2**20:
        raise Impossible(Text("The picture is larger than the limit of {n} MB.", n=LARGEST_MB))
    image = window.Image.new()  # an <img> turns a phone's photo upright by itself
    image.src = window.URL.createObjectURL(file)
    try:
        await image.decode()
        aspect = min(max(image.naturalWidth / image.naturalHeight, entry.narrowest), entry.widest)
        canvas = _cropped(image, aspect)
        alike = {f"alike{n}": commas(look_alikes(_thumbnails(canvas, n))) for n in (3, 4)}
        return entry.make(str(canvas.toDataURL("image/jpeg", 0.8)), aspect, {**options, **alike})
    except Impossible:
        raise
    except (JsException, ZeroDivisionError, ValueError):
        raise Impossible(
            Text("The browser cannot read “{name}” as a picture. Try JPEG or PNG.", name=file.name)
        ) from None
    finally:
        window.URL.revokeObjectURL(image.src)


def _cropped(image: Element, aspect: float) -> Element:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height = PIXELS_WIDE, round(PIXELS_WIDE / aspect)
    scale = max(width / image.naturalWidth, height / image.naturalHeight)
    across, down = image.naturalWidth * scale, image.naturalHeight * scale
    pen = canvas.getContext("2d")
    pen.fillStyle = "white"  # JPEG would make what is transparent black
    pen.fillRect(0, 0, width, height)
    pen.imageSmoothingQuality = "high"
    pen.drawImage(image, (width - across) / 2, (height - down) / 2, across, down)
    return canvas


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
