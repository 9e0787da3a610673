"""Tk's colour names: the web's, a few more, gray0 to gray100, and shades such as "red3"."""

import re
from functools import lru_cache

from kvadrater.sketch.colour_names import NAMES, SHADES
from kvadrater.sketch.colours import colour_of


@lru_cache(maxsize=1024)
def hex_of(colour: str) -> str:
    """As "#rrggbb". No colour stays no colour."""
    name = colour.lower().replace(" ", "")
    if not colour or name in NAMES or name in SHADES:
        return NAMES.get(name) or SHADES.get(name, "")
    if re.fullmatch("#([0-9a-f]{3}){1,4}", name):
        digits = len(name) // 3
        return "#" + "".join((name[i : i + digits] * 2)[:2] for i in range(1, len(name), digits))
    return colour_of(colour)  # it fails, and says which colour may have been meant
