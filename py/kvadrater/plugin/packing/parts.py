"""Packing a part of the runtime."""

from pathlib import Path

from deflate import gzip_compress

from kvadrater.plugin.parts import RuntimePart

LEVEL = 10  # of libdeflate: 5 % smaller than zlib's best, and quicker


def write_part(folder: Path, name: str, content: bytes) -> dict[str, str | int]:
    """Give the part's entry in the manifest."""
    return RuntimePart(name, bytes(gzip_compress(content, LEVEL))).write(folder)
