"""As much of Pillow as matplotlib uses to read and write a picture."""

import os
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

import numpy as np

from kvadrater.sketch.plots.standins import png
from kvadrater.sketch.plots.standins.outlines import Array
from kvadrater.text.words import Impossible, Text

# The browser reads the other formats. It gives the width, the height and the pixels as RGBA.
decode: Callable[[bytes], tuple[int, int, bytes] | None]


def refuse_format(name: str) -> NoReturn:
    raise Impossible(
        Text("A picture cannot be saved as {name} here. End its name in .png or .svg.", name=name)
    )


class Image(AbstractContextManager["Image"]):
    def __init__(self, pixels: Array) -> None:
        self._pixels = np.atleast_3d(pixels)
        self.mode = {1: "L", 3: "RGB", 4: "RGBA"}[self._pixels.shape[2]]
        self.png = SimpleNamespace(im_rawmode=self.mode)

    def __exit__(self, *error: object) -> None: ...

    def __array__(self, dtype: Any = None, copy: object = None) -> Array:
        return np.array(self._pixels[..., 0] if self.mode == "L" else self._pixels, dtype)

    def save(self, file: Any, format: str = "png", **options: object) -> None:
        if format.lower() != "png":
            refuse_format(format)
        write = Path(file).write_bytes if isinstance(file, str | os.PathLike) else file.write
        write(png.write(self._pixels))


class PngImageFile(Image):
    def __init__(self, file: Any) -> None:
        data = Path(file).read_bytes() if isinstance(file, str | os.PathLike) else file.read()
        super().__init__(_pixels(data, str(getattr(file, "name", file))))


class PngInfo:
    def add_text(self, key: str, value: str) -> None: ...


def _pixels(data: bytes, name: str) -> Array:
    try:
        if png.is_plain(data):
            return png.read(data)
    except (KeyError, ValueError, zlib.error):
        pass
    else:
        if decoded := decode(data):  # noqa: F821
            width, height, rgba = decoded
            pixels = np.frombuffer(rgba, np.uint8).reshape(height, width, 4)
            return pixels[..., :3] if data.startswith(b"\xff\xd8") else pixels  # a JPEG
    raise Impossible(Text("“{name}” is not a picture that can be read here.", name=name))


def open(file: Any) -> Image:
    return Image(PngImageFile(file)._pixels)


def frombuffer(mode: str, size: tuple[int, int], data: Any, *layout: object) -> Image:
    return Image(np.asarray(data))


def new(*arguments: object) -> NoReturn:
    """matplotlib asks for a blank picture only as the background of a JPEG."""
    refuse_format("jpg")


fromarray = Image
