"""The coordinates under a pointer on a figure."""

import math
import time

from kvadrater.runner.messages import Plot, Scale
from kvadrater.text.words import Text, Words

_STEPS = 400  # along an axis, that a reading can tell apart


def reading_at(plots: list[Plot], across: float, up: float) -> Words:
    """The place is in parts of the figure. Where two plots overlap, both are read."""
    readings: dict[str, Text] = {}
    for plot in plots:
        left, bottom, right, top = plot["box"]
        if left <= across < right and bottom <= up < top:
            try:
                x = _value(plot["x"], (across - left) / (right - left))
                y = _value(plot["y"], (up - bottom) / (top - bottom))
            except (ValueError, ArithmeticError, OSError):
                continue
            reading = Text("x = {x}, y = {y}", x=x, y=y)
            readings[str(reading)] = reading
    return Text("{readings: · }", readings=list(readings.values())) if readings else ""


def _value(scale: Scale, part: float) -> Words:
    """Raise ValueError for a scale that cannot be read."""
    start, end = map(float, scale["ends"])
    value, step = start + part * (end - start), abs(end - start) / _STEPS
    if scale["names"]:
        return scale["names"][min(max(round(value), 0), len(scale["names"]) - 1)]
    if scale["kind"] == "date":  # in days since 1970
        return time.strftime("%Y-%m-%d" + " %H:%M" * (step < 0.1), time.gmtime(value * 86400))
    if scale["kind"] == "log":
        value = start * math.pow(end / start, part)
        step = value * abs(math.log(end / start)) / _STEPS
    elif scale["kind"] != "linear":
        raise ValueError(scale["kind"])
    decimals = -math.floor(math.log10(step) + 0.5)
    value = round(value, decimals) + 0
    written = f"{value:.{max(decimals, 0)}f}" if -7 < decimals < 8 else f"{value:.6g}"
    whole, _, fraction = written.replace("-", "−").partition(".")
    return Text("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole
