"""matplotlib.ft2font, without hinting or ligatures. Lengths are in 64ths of a pixel, as there."""

import enum
import warnings
from functools import cache
from types import SimpleNamespace
from typing import Any, NamedTuple

from kvadrater.sketch.plots.right_to_left import as_drawn
from kvadrater.sketch.plots.standins.outlines import Array
from kvadrater.sketch.plots.standins.truetype import Face

CharacterCodeType = GlyphIndexType = int
Kerning = enum.Enum("Kerning", ["DEFAULT", "UNFITTED", "UNSCALED"])
LoadFlags = enum.Flag("LoadFlags", ["DEFAULT", "NO_HINTING"])
StyleFlags = enum.Flag("StyleFlags", ["BOLD", "ITALIC"])
_face = cache(Face)


class LayoutItem(NamedTuple):
    ft_object: "FT2Font"
    char: str
    glyph_index: int
    x: float  # in pixels
    y: float = 0


class FT2Font:
    num_faces = 1
    face_index = 0
    scalable = True

    def __init__(
        self,
        filename: str,
        *,
        _fallback_list: "list[FT2Font] | None" = None,
        _warn_if_used: bool = False,
        **options: object,
    ) -> None:
        self.fname = str(filename)
        self._face = _face(self.fname)
        self._is_last_resort = _warn_if_used  # we leave that font out, and draw an empty box
        self._others = [font for font in _fallback_list or [] if not font._is_last_resort]
        self._size = 12.0
        self._glyph = 0
        self._box = (0.0, 0.0, 0.0, 0.0)

    @property
    def family_name(self) -> str:
        return self._face.name(16) or self._face.name(1)

    @property
    def style_name(self) -> str:
        return self._face.name(2)

    @property
    def postscript_name(self) -> str:
        return self._face.name(6)

    @property
    def style_flags(self) -> StyleFlags:
        return StyleFlags(self._face.fields["head"]["macStyle"] & 3)

    @property
    def _scale(self) -> float:
        return self._size / self._face.fields["head"]["unitsPerEm"]

    def get_sfnt(self) -> dict[tuple[int, ...], bytes]:
        return self._face.names

    def get_sfnt_table(self, name: str) -> dict[str, int] | None:
        return self._face.fields.get(name)

    def get_char_index(self, character: int) -> int:
        return self._face.glyph(character)

    def set_size(self, points: float, dpi: float) -> None:
        for font in self, *self._others:
            font._size = points * dpi / 72

    def get_kerning(self, left: int, right: int, mode: Kerning) -> float:
        return self._face.kerning.get((left, right), 0) * self._scale * 64

    def load_glyph(self, glyph: int, flags: object = None) -> SimpleNamespace:
        self._glyph, scale = glyph, self._scale * 64
        left, bottom, right, top = box = [side * scale for side in self._face.box(glyph)]
        return SimpleNamespace(
            bbox=box,
            width=right - left,
            height=top - bottom,
            horiBearingY=top,
            linearHoriAdvance=self._face.advance(glyph) * scale * 1024,
        )

    def get_path(self) -> tuple[Array, Array]:
        """Give the outline of the glyph that was loaded last, in pixels."""
        points, codes = self._face.outline(self._glyph)
        return points * self._scale, codes

    def _layout(self, text: str, flags: object = None, **options: object) -> list[LayoutItem]:
        items: list[LayoutItem] = []
        x = 0.0
        for letter in as_drawn(text):
            font = next((f for f in (self, *self._others) if f.get_char_index(ord(letter))), self)
            if not (glyph := font.get_char_index(ord(letter))):
                warnings.warn(f"{letter!r} is missing from {self.family_name}.", stacklevel=2)
            if items and items[-1].ft_object is font:
                x += font.get_kerning(items[-1].glyph_index, glyph, Kerning.DEFAULT) / 64
            items.append(LayoutItem(font, letter, glyph, x))
            x += font._face.advance(glyph) * font._scale
        return items

    def set_text(self, text: str, angle: float = 0, flags: object = None, **options: Any) -> None:
        boxes = []
        for font, _, glyph, x, _ in self._layout(text):
            left, bottom, right, top = font.load_glyph(glyph).bbox
            boxes.append((left + 64 * x, bottom, right + 64 * x, top))
        lefts, bottoms, rights, tops = zip(*boxes or [(0, 0, 0, 0)], strict=True)
        self._box = min(lefts), min(bottoms), max(rights), max(tops)

    def get_width_height(self) -> tuple[float, float]:
        left, bottom, right, top = self._box
        return right - left, top - bottom

    def get_descent(self) -> float:
        return -self._box[1]

    def clear(self, *arguments: object) -> None:
        """Do nothing: this font keeps no bitmap, no transform and only one character map."""

    set_charmap = _set_transform = clear
