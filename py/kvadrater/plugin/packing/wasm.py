"""Replacing instructions in the functions of a WebAssembly module."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from kvadrater.plugin.patching import require

_HEADER, _CODE_SECTION = 8, 10


class Edit(NamedTuple):
    """`change` is instructions in hexadecimal, with each replacement written [old > new]."""

    function: int  # its place among the module's own functions
    change: str
    places: int = 1

    def side(self, group: str) -> bytes:
        return bytes.fromhex(re.sub(r"\[(?P<old>[^>]*)>(?P<new>[^]]*)]", group, self.change))


def edited(module: bytes, edits: Iterable[Edit]) -> bytes:
    """An edit must fit in exactly that many places of its function, or the build stops."""
    section = _HEADER
    while module[section] != _CODE_SECTION:
        _, section = _read_sized(module, section + 1)
    code, end = _read_sized(module, section + 1)
    count, place = _read_number(code, 0)
    bodies = []
    for _ in range(count):
        body, place = _read_sized(code, place)
        bodies.append(body)
    for edit in edits:
        old, new = edit.side(r"\g<old>"), edit.side(r"\g<new>")
        fits = edit.function < count and bodies[edit.function].count(old) == edit.places
        require(fits, f"{old.hex()} in WebAssembly function {edit.function}")
        bodies[edit.function] = bodies[edit.function].replace(old, new)
    code = _number(count) + b"".join(_number(len(body)) + body for body in bodies)
    return module[: section + 1] + _number(len(code)) + code + module[end:]


def _read_sized(data: bytes, place: int) -> tuple[bytes, int]:
    size, start = _read_number(data, place)
    return data[start : start + size], start + size


def _read_number(data: bytes, place: int) -> tuple[int, int]:
    """Numbers are LEB128: seven bits a byte, lowest first, and the eighth says that more follow."""
    if data[place] < 128:
        return data[place], place + 1
    higher, end = _read_number(data, place + 1)
    return data[place] - 128 + (higher << 7), end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([128 | value & 127]) + _number(value >> 7)
