"""PNG files as arrays of bytes: rows, columns and channels."""

import struct
import zlib
from typing import Any

import numpy as np

from kvadrater.sketch.plots.standins.outlines import Array

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PALETTE = 3
_CHANNELS = {0: 1, 2: 3, _PALETTE: 1, 4: 2, 6: 4}  # by colour type


def write(pixels: Array) -> bytes:
    height, width, channels = pixels.shape
    rows = np.pad(pixels.reshape(height, -1), [(0, 0), (1, 0)])
    header = struct.pack(">II5B", width, height, 8, {1: 0, 3: 2, 4: 6}[channels], 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(rows.tobytes()), b"IEND"]
    return SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def is_plain(data: bytes) -> bool:
    """Tell whether this is a PNG that is not interlaced."""
    return data.startswith(SIGNATURE) and data[28:29] == b"\0"


def read(data: bytes) -> Array:
    """Grey gives one channel, colour three, and a palette or transparency four."""
    chunks: dict[bytes, bytearray] = {}
    at = len(SIGNATURE)
    while at + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        chunks.setdefault(name, bytearray()).extend(data[at + 8 : at + 8 + length])
        at += 12 + length
    width, height, depth, kind = struct.unpack_from(">IIBB", chunks[b"IHDR"])
    channels = _CHANNELS[kind]
    rows = np.frombuffer(zlib.decompress(chunks[b"IDAT"]), np.uint8).reshape(height, -1)
    pixels = _unfiltered(rows[:, 1:].reshape(height, -1, max(1, channels * depth // 8)), rows[:, 0])
    if depth < 8:
        bits = np.unpackbits(pixels, axis=1)[:, : width * depth].reshape(height, width, depth)
        pixels = np.packbits(bits, axis=2) >> (8 - depth)
        pixels *= 1 if kind == _PALETTE else 255 // (2**depth - 1)
    pixels = pixels[..., :: max(1, depth // 8)]
    if kind == _PALETTE:
        palette = np.full((256, 4), 255, np.uint8)
        colours, alphas = chunks[b"PLTE"], chunks.get(b"tRNS", b"")
        palette[: len(colours) // 3, :3] = np.frombuffer(colours, np.uint8).reshape(-1, 3)
        palette[: len(alphas), 3] = np.frombuffer(alphas, np.uint8)
        return np.asarray(palette[pixels[..., 0]])
    return pixels[..., [0, 0, 0, 1]] if channels == 2 else pixels


def _unfiltered(filtered: Array, filters: Array) -> Array:
    """A pixel depends on those above it and to its left, so a whole diagonal is done at once."""
    if not filters.any():
        return filtered.copy()
    height, width, size = filtered.shape
    whole = np.pad(filtered, [(1, 0), (1, 0), (0, 0)]).astype(np.int16)
    flat = whole.reshape(-1, size)
    for diagonal in range(height + width - 1):
        top, bottom = max(0, diagonal - width + 1), min(height - 1, diagonal)
        first, end = (row * width + diagonal + width + 2 for row in (top, bottom))
        here, left, above, corner = (
            flat[first - back : end - back + 1 : width] for back in (0, 1, width + 1, width + 2)
        )
        to_left, to_above = abs(above - corner), abs(left - corner)
        to_corner = abs(left + above - 2 * corner)
        paeth = np.where(to_above <= to_corner, above, corner)
        paeth = np.where((to_left <= to_above) & (to_left <= to_corner), left, paeth)
        guesses: list[Any] = [0, left, above, (left + above) >> 1, paeth]
        here += filters[top : bottom + 1, None].choose(guesses)
        here &= 255
    return whole[1:, 1:].astype(np.uint8)
