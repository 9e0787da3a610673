"""What matplotlib has in C++ or takes from other compiled packages, written with numpy."""

from typing import NoReturn

from kvadrater.text.words import Impossible, Text


def refuse(name: str) -> NoReturn:
    """Say that something works on a desktop, but not here."""
    raise Impossible(
        Text("{name} needs a part of matplotlib that does not run in a browser.", name=name)
    )
