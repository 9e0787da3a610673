"""Tk's fonts, as the screen's three families. Only the page can measure text, so we estimate."""

import re
from typing import NamedTuple

from kvadrater.text.words import Impossible, Text

PIXELS_PER_POINT = 96 / 72
LINE_HEIGHT, DESCENT = 1.15, 0.22  # as parts of the size
FAMILIES = {
    "mono": "courier|mono|consol|menlo|monaco|fixed|terminal",
    "serif": "times|georgia|garamond|palatino|cambria|(?<!sans.)serif",
}
# How wide Arial's letters are, as parts of the size. Other capitals are 0.7, and the rest 0.56.
WIDTHS = {"ijl'|": 0.22, " !,./:;I[]\\ft": 0.28, 'r()-"{}*': 0.33, "cksvxyzJ": 0.5, "mMWæ%@": 0.87}
_WIDTH_OF = {letter: width for letters, width in WIDTHS.items() for letter in letters} | {"w": 0.72}


class Font(NamedTuple):
    family: str = "sans"
    size: float = 13  # in pixels
    bold: bool = False
    italic: bool = False

    def width(self, words: str) -> float:
        if self.family == "mono":
            return 0.6 * self.size * len(words)
        total = sum(_WIDTH_OF.get(letter, 0.7 if letter.isupper() else 0.56) for letter in words)
        return total * self.size * (0.93 if self.family == "serif" else 1) * (1 + 0.07 * self.bold)


def font_of(given: object) -> Font:
    """From ("Arial", 16, "bold") or "Arial 16 bold". A size below 0 is in pixels, not points."""
    if isinstance(given, tuple | list):
        parts = [str(part).lower() for part in given]
    else:
        parts = re.findall(r"\{.*?\}|\S+", str(given).lower())
    name, size, *styles = [*parts, "", ""]
    try:
        points = round(float(size or 0)) or 10
    except (ValueError, OverflowError):
        raise Impossible(
            Text('A font is a name, a size and a style, such as ("Arial", 16, "bold").')
        ) from None
    family = next((family for family, names in FAMILIES.items() if re.search(names, name)), "sans")
    pixels = -points if points < 0 else points * PIXELS_PER_POINT
    style = " ".join(styles)
    return Font(family, pixels, "bold" in style, "italic" in style)
