"""textinput() and numinput(), which ask as input() does."""

import builtins
import math

from kvadrater.sketch.screen import SCREEN


def askstring(title: object, prompt: object, **options: object) -> str:
    SCREEN.after_event()  # the question may be about what has just been drawn
    return builtins.input(f"{str(prompt or title).rstrip()} ")


def askfloat(
    title: object,
    prompt: object,
    initialvalue: float | None = None,
    minvalue: float | None = None,
    maxvalue: float | None = None,
    **options: object,
) -> float | None:
    """Asks until the number will do. No answer gives the default, or None as Cancel does."""
    low = -math.inf if minvalue is None else minvalue
    high = math.inf if maxvalue is None else maxvalue
    question = str(prompt or title).rstrip()
    if minvalue is not None or maxvalue is not None:
        question += f" ({low} … {high})".replace("inf", "∞")
    if initialvalue is not None:
        question += f" [{initialvalue}]"
    while answer := askstring(title, question).strip():
        try:
            number = float(answer.replace(",", "."))  # half of Europe writes 2,5
        except ValueError:
            continue
        if low <= number <= high:
            return number
    return None if initialvalue is None else float(initialvalue)
