"""Reading the TrueType fonts that come with matplotlib. Lengths are in the font's own units."""

from bisect import bisect_left
from functools import cache, cached_property
from pathlib import Path
from struct import iter_unpack, unpack_from
from typing import Any

import numpy as np

from kvadrater.sketch.plots.standins.outlines import CLOSE, LINE, MOVE, QUADRATIC, Outline

Point = tuple[float, float, bool]  # and whether it is on the curve
# The fields that matplotlib asks for: where each is in its table, and its format.
FIELDS = {
    "head": {"unitsPerEm": (18, "H"), "macStyle": (44, "H"), "indexToLocFormat": (50, "h")},
    "hhea": {"ascent": (4, "h"), "descent": (6, "h"), "lineGap": (8, "h"), "metrics": (34, "H")},
    "OS/2": {
        "version": (0, "H"),
        "usWeightClass": (4, "H"),
        "sTypoAscender": (68, "h"),
        "sTypoDescender": (70, "h"),
        "sTypoLineGap": (72, "h"),
    },
}


class Face:
    def __init__(self, path: str) -> None:
        self._file = Path(path)
        self.outline = cache(self._outline)

    @cached_property
    def _tables(self) -> dict[str, memoryview]:
        data = memoryview(self._file.read_bytes())
        entries = iter_unpack(">4sIII", data[12 : 12 + 16 * unpack_from(">H", data, 4)[0]])
        return {tag.decode(): data[at : at + length] for tag, _, at, length in entries}

    def _read(self, table: str, form: str, at: int) -> tuple[Any, ...]:
        return unpack_from(">" + form, self._tables[table], at)

    @cached_property
    def fields(self) -> dict[str, dict[str, int]]:
        return {
            table: {name: self._read(table, form, at)[0] for name, (at, form) in fields.items()}
            for table, fields in FIELDS.items()
            if table in self._tables
        }

    @cached_property
    def names(self) -> dict[tuple[int, ...], bytes]:
        """By platform, encoding, language and kind of name."""
        table, (count, texts) = self._tables["name"], self._read("name", "HH", 2)
        records = iter_unpack(">6H", table[6 : 6 + 12 * count])
        return {tuple(key): bytes(table[texts + at :][:length]) for *key, length, at in records}

    def name(self, kind: int) -> str:
        windows = self.names.get((3, 1, 0x409, kind), b"").decode("utf-16-be")
        return windows or self.names.get((1, 0, 0, kind), b"").decode("latin-1")

    @cached_property
    def _segments(self) -> tuple[int, int, tuple[int, ...]]:
        """Where the Unicode table of format 4 is, the length of its columns, and the first one."""
        entries = (self._read("cmap", "HHI", 4 + 8 * n) for n in range(*self._read("cmap", "H", 2)))
        at = next(at for _, _, at in entries if self._read("cmap", "H", at) == (4,))
        (length,) = self._read("cmap", "H", at + 6)
        return at + 16, length, self._read("cmap", f"{length // 2}H", at + 14)

    def glyph(self, character: int) -> int:
        """Find a character's glyph. It is 0 if the font has none."""
        at, length, ends = self._segments
        at += 2 * (segment := bisect_left(ends, character))
        if segment == len(ends):
            return 0
        start, delta, jump = (self._read("cmap", "H", at + n * length)[0] for n in (1, 2, 3))
        if character < start:
            return 0
        if jump:
            (character,) = self._read("cmap", "H", at + 3 * length + jump + 2 * (character - start))
        return int(character + delta) & 0xFFFF if character or not jump else 0

    def advance(self, glyph: int) -> int:
        return int(self._read("hmtx", "H", 4 * min(glyph, self.fields["hhea"]["metrics"] - 1))[0])

    @cached_property
    def kerning(self) -> dict[tuple[int, int], int]:
        if "kern" not in self._tables:
            return {}
        pairs = self._tables["kern"][18:][: 6 * self._read("kern", "H", 10)[0]]
        return {(left, right): gap for left, right, gap in iter_unpack(">HHh", pairs)}

    def _start(self, glyph: int) -> int | None:
        """Where the glyph is described. A space is not."""
        form, size, unit = ("II", 4, 1) if self.fields["head"]["indexToLocFormat"] else ("HH", 2, 2)
        start, end = self._read("loca", form, size * glyph)
        return start * unit if end > start else None

    def box(self, glyph: int) -> tuple[int, ...]:
        at = self._start(glyph)
        return (0, 0, 0, 0) if at is None else self._read("glyf", "4h", at + 2)

    def _outline(self, glyph: int) -> Outline:
        points, codes = [], []
        for contour in self._contours(glyph):
            whole: list[Point] = []  # between two control points, one on the curve is implied
            for (x0, y0, was_on), (x, y, is_on) in zip(contour[-1:] + contour, contour):  # noqa: B905
                whole += [((x0 + x) / 2, (y0 + y) / 2, True)] * (not was_on and not is_on)
                whole.append((x, y, is_on))
            first = next(at for at, point in enumerate(whole) if point[2])
            whole = whole[first:] + whole[: first + 1]
            points += [point[:2] for point in (*whole, whole[0])]
            steps = zip(whole, whole[1:])  # noqa: B905, RUF007
            codes += [MOVE, *(LINE if a[2] and b[2] else QUADRATIC for a, b in steps), CLOSE]
        return Outline(np.array(points, float).reshape(-1, 2), np.array(codes, np.uint8))

    def _contours(self, glyph: int) -> list[list[Point]]:
        at = self._start(glyph)
        if at is None:
            return []
        (count,) = self._read("glyf", "h", at)
        return self._simple(at + 10, count) if count > 0 else self._composite(at + 10)

    def _simple(self, at: int, count: int) -> list[list[Point]]:
        data = self._tables["glyf"]
        *ends, instructions = self._read("glyf", f"{count + 1}H", at)
        at += 2 * count + 2 + instructions
        flags: list[int] = []
        while len(flags) <= ends[-1]:
            repeats = bool(data[at] & 8)
            flags += [data[at]] * (1 + repeats * data[at + 1])
            at += 1 + repeats
        xs, ys = [0], [0]
        for values, short, same in (xs, 2, 16), (ys, 4, 32):
            for flag in flags:
                step = 0
                if flag & short:
                    step, at = data[at] if flag & same else -data[at], at + 1
                elif not flag & same:
                    step, at = self._read("glyf", "h", at)[0], at + 2
                values.append(values[-1] + step)
        points: list[Point] = [(xs[n], ys[n], bool(flag & 1)) for n, flag in enumerate(flags, 1)]
        return [points[start + 1 : end + 1] for start, end in zip([-1, *ends], ends)]  # noqa: B905

    def _composite(self, at: int) -> list[list[Point]]:
        """A letter such as å is made of other glyphs."""
        contours, flags = [], 32
        while flags & 32:
            flags, glyph = self._read("glyf", "HH", at)
            dx, dy = self._read("glyf", "hh" if flags & 1 else "bb", at + 4)
            at += 8 if flags & 1 else 6
            count = 1 if flags & 8 else 2 if flags & 64 else 4 if flags & 128 else 0
            scales = [n / 16384 for n in self._read("glyf", f"{count}h", at)] or [1]
            at += 2 * count
            a, b, c, d = scales if count == 4 else (scales[0], 0, 0, scales[-1])
            for contour in self._contours(glyph):
                contours.append(
                    [(a * x + c * y + dx, b * x + d * y + dy, on) for x, y, on in contour]
                )
        return contours
