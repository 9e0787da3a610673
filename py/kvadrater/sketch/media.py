"""The pictures and sounds in a program's folder."""

import struct
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kvadrater.sketch.arguments import shown
from kvadrater.sketch.screen import SCREEN
from kvadrater.text.words import Impossible, Text


class MissingFile(Impossible):
    needs_files = True


class PictureFile(NamedTuple):
    source: str  # for a Picture mark
    width: float
    height: float

    def within(self, width: float, height: float) -> tuple[float, float]:
        """Give its size, made smaller if it would not fit."""
        share = min(1, width / self.width, height / self.height)
        return self.width * share, self.height * share


def read_file(name: object, built_in: list[str]) -> bytes:
    with suppress(OSError, ValueError):
        return Path(str(name)).read_bytes()
    from difflib import get_close_matches  # slow to import, and seldom needed

    known = {other.lower(): other for other in [*built_in, *map(str, Path().iterdir())]}
    for guess in get_close_matches(str(name)[:100].lower(), known, 1):
        hint = Text("Did you mean {guess}?", guess=shown(known[guess]))
        break
    else:
        choices = [shown(choice) for choice in built_in]
        hint = (
            Text("Add it under Files, or use one of these: {choices}.", choices=choices)
            if choices
            else Text("Add it under Files.")
        )
    raise MissingFile(Text("The program has no file {name}. {hint}", name=shown(name), hint=hint))


def read_picture(name: object, built_in: list[str]) -> PictureFile:
    content = read_file(name, built_in)
    width, height = size_of(content)
    if not width or not height:
        raise Impossible(Text("{name} is not a PNG, JPEG, GIF or WebP picture.", name=shown(name)))
    return PictureFile(SCREEN.add_picture(content), width, height)


def size_of(picture: bytes) -> tuple[int, ...]:
    """Read its width and height from its header, or give zeros."""
    with suppress(struct.error):
        if picture.startswith(b"\x89PNG"):
            return struct.unpack_from(">II", picture, 16)
        if picture.startswith(b"GIF"):
            return struct.unpack_from("<HH", picture, 6)
        if picture.startswith(b"\xff\xd8"):
            return _jpeg_size(picture)
        if picture[8:15] == b"WEBPVP8":
            return _webp_size(picture)
    return 0, 0


def _jpeg_size(picture: bytes) -> tuple[int, int]:
    at = 2
    while True:
        kind, length, height, width = struct.unpack_from(">xBHxHH", picture, at)
        if kind in (0xC0, 0xC1, 0xC2):  # the start of a frame
            return width, height
        at += 1 if kind == 0xFF else 2 + length


def _webp_size(picture: bytes) -> tuple[int, ...]:
    start, bits, gap, more = {b"X": (24, 24, 24, 1), b"L": (21, 14, 14, 1)}.get(
        picture[15:16], (26, 14, 16, 0)
    )
    both = int.from_bytes(picture[start : start + 6], "little")
    return tuple((both >> shift) % 2**bits + more for shift in (0, gap))
