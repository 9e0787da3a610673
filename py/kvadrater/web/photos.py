"""Drawing a reader's picture anew: upright, in another size, and with no camera data."""

from collections.abc import Callable

from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import JsException, document, window
from kvadrater.web.page import Element

LARGEST_MB = 25


async def redrawn(
    file: Element, size_for: Callable[[int, int], tuple[float, float]], is_opaque: bool
) -> Element:
    """Give a canvas that the picture covers, cropped if its shape is another."""
    if file.size > LARGEST_MB * 2**20:
        raise Impossible(Text("The picture is larger than the limit of {n} MB.", n=LARGEST_MB))
    image = window.Image.new()  # an <img> turns a phone's photo upright by itself
    image.src = window.URL.createObjectURL(file)
    try:
        await image.decode()
        natural = image.naturalWidth, image.naturalHeight
        width, height = (max(1, round(side)) for side in size_for(*natural))
        scale = max(width / natural[0], height / natural[1])
        across, down = (side * scale for side in natural)
        canvas = document.createElement("canvas")
        canvas.width, canvas.height = width, height
        pen = canvas.getContext("2d")
        if is_opaque:  # JPEG would make what is transparent black
            pen.fillStyle = "white"
            pen.fillRect(0, 0, width, height)
        pen.imageSmoothingQuality = "high"
        pen.drawImage(image, (width - across) / 2, (height - down) / 2, across, down)
    except (JsException, ZeroDivisionError):
        raise unreadable(file.name) from None
    finally:
        window.URL.revokeObjectURL(image.src)
    return canvas


def unreadable(name: str) -> Impossible:
    return Impossible(
        Text("The browser cannot read “{name}” as a picture. Try JPEG or PNG.", name=name)
    )
