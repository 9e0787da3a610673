"""Making a phone's photo fit for a program: small, upright, and with no place or time in it."""

from kvadrater.web.dom import JsException, document, window
from kvadrater.web.files import picture_of
from kvadrater.web.page import Element

LONGEST_SIDE = 1280
LARGEST = 500_000  # bytes, of a picture that is left as it is


async def fitted(file: Element) -> Element:
    """Give the file itself if it is no photo, or needs nothing."""
    if file.type not in ("image/jpeg", "image/png", "image/webp"):
        return file
    try:
        start = bytes((await file.slice(0, 4096).arrayBuffer()).to_bytes())
        if file.size <= LARGEST and b"Exif\0" not in start:
            return file
        picture = await window.createImageBitmap(file)
    except JsException:
        return file
    share = min(1, LONGEST_SIDE / max(picture.width, picture.height))
    canvas = document.createElement("canvas")
    canvas.width = max(1, round(picture.width * share))
    canvas.height = max(1, round(picture.height * share))
    pen = canvas.getContext("2d")
    pen.imageSmoothingQuality = "high"
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height)
    picture.close()
    return window.File.new(window.Array.of(await picture_of(canvas, file.type)), file.name)
