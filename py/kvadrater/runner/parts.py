"""The parts of the runtime that are fetched only for a program that imports them."""

from collections.abc import Collection
from typing import Literal

Part = Literal["turtle", "numpy", "matplotlib", "plots"]
_PLOTTING: tuple[Part, ...] = ("numpy", "matplotlib", "plots")  # the last is sketch/plots
# By module, in the order in which the worker installs them.
PARTS: dict[str, tuple[Part, ...]] = {
    "turtle": ("turtle",),
    "numpy": ("numpy",),
    "matplotlib": _PLOTTING,
    "mpl_toolkits": _PLOTTING,
    "pylab": _PLOTTING,
}


def parts_for(names: Collection[str]) -> tuple[Part, ...]:
    return tuple({part: 0 for name in PARTS if name in names for part in PARTS[name]})
