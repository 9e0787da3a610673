"""A real button, beside a scene or over a part of it."""

from typing import NamedTuple

from kvadrater.drawing.scene import Area
from kvadrater.text.words import Words


class Button(NamedTuple):
    """In the page, kind and value become an attribute such as data-cell="3"."""

    kind: str
    value: str
    label: Words = ""
    name: Words = ""  # for a screen reader, when the label does not say enough
    enabled: bool = True
    pressed: bool | None = None
    area: Area | None = None  # where it lies over the scene
    colour: str = ""

    @property
    def tray(self) -> str:
        return "cells" if self.area else "controls" if self.colour else "tools"
