"""Turning the reader's own picture into a puzzle. The file never leaves the device."""

from pyodide.ffi import JsException
from pyscript import document, window

from kvadrater.browser.page import Element
from kvadrater.play.puzzle import PhotoEntry, Puzzle, Settings
from kvadrater.text.words import Impossible, Text

LARGEST_MB = 25
PIXELS_WIDE = 900  # sharp on a phone, and small enough to be saved with the game


async def photo_puzzle(file: Element, entry: PhotoEntry, options: Settings) -> Puzzle:
    if file.size > LARGEST_MB * 2**20:
        raise Impossible(Text("The picture is larger than the limit of {n} MB.", n=LARGEST_MB))
    image = window.Image.new()  # an <img> turns a phone's photo upright by itself
    image.src = window.URL.createObjectURL(file)
    try:
        await image.decode()
        aspect = min(max(image.naturalWidth / image.naturalHeight, entry.narrowest), entry.widest)
        return entry.make(_cropped(image, aspect), aspect, options)
    except (JsException, ZeroDivisionError, ValueError):
        raise Impossible(
            Text("The browser cannot read “{name}” as a picture. Try JPEG or PNG.", name=file.name)
        ) from None
    finally:
        window.URL.revokeObjectURL(image.src)


def _cropped(image: Element, aspect: float) -> str:
    canvas = document.createElement("canvas")
    canvas.width, canvas.height = width, height = PIXELS_WIDE, round(PIXELS_WIDE / aspect)
    scale = max(width / image.naturalWidth, height / image.naturalHeight)
    across, down = image.naturalWidth * scale, image.naturalHeight * scale
    pen = canvas.getContext("2d")
    pen.fillStyle = "white"  # JPEG would make what is transparent black
    pen.fillRect(0, 0, width, height)
    pen.imageSmoothingQuality = "high"
    pen.drawImage(image, (width - across) / 2, (height - down) / 2, across, down)
    return str(canvas.toDataURL("image/jpeg", 0.8))
