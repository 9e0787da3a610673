"""Holding a learner's arguments to what they must be, with a reason when they are not."""

from math import degrees, tau
from types import FunctionType, MethodType
from typing import SupportsFloat

from kvadrater.sketch.screen import SCREEN, Action
from kvadrater.text.words import Impossible, Text

LARGEST = 1e15
_TAKES_ANY_NUMBER = 4  # the flag on the code of a function with *arguments


def shown(value: object) -> str:
    words = f'"{value}"' if isinstance(value, str) else repr(value)
    return words if len(words) <= 40 else words[:40] + "…"


def number(value: object) -> float:
    if (type(value) is int or type(value) is float) and -LARGEST < value < LARGEST:
        return value
    if not isinstance(value, SupportsFloat):
        raise Impossible(Text("A number is needed here, not {value}.", value=shown(value)))
    if isinstance(value, int) and abs(value) >= LARGEST:  # it may be too long even to show
        raise Impossible(Text("One of the numbers is too large to draw with."))
    if not abs(float(value)) < LARGEST:
        raise Impossible(Text("A sketch cannot use the number {value}.", value=shown(value)))
    return float(value)


def within(value: object, least: float, most: float) -> float:
    amount = number(value)
    if not least <= amount <= most:
        raise Impossible(
            Text(
                "The number must be from {least} to {most}, but it is {value}.",
                least=least,
                most=most,
                value=shown(value),
            )
        )
    return amount


def angle_of(value: object) -> float:
    """Give it in degrees. A part of π is most likely meant as radians, as p5 would take it."""
    angle = number(value)
    if 0.01 < abs(angle) <= 2 * tau and abs(degrees(angle) - round(degrees(angle))) < 1e-9:
        SCREEN.warn(Text("Angles are in degrees here, not radians. A whole turn is 360."))
    return angle


def one_of(value: object, choices: list[str]) -> str:
    if not isinstance(value, str) or value.lower() not in choices:
        raise Impossible(
            Text(
                "{value} is not among the choices, which are {choices}.",
                value=shown(value),
                choices=[shown(choice) for choice in choices],
            )
        )
    return value.lower()


def takes(function: object, count: int) -> bool:
    """Whether it can be called with that many arguments. Python's own get the benefit of doubt."""
    if isinstance(function, MethodType):
        return takes(function.__func__, count + 1)
    if not isinstance(function, FunctionType):
        return True
    code = function.__code__
    fewest = code.co_argcount - len(function.__defaults__ or ())
    return fewest <= count and bool(count <= code.co_argcount or code.co_flags & _TAKES_ANY_NUMBER)


def action_of(value: Action) -> Action:
    if not callable(value):
        raise Impossible(
            Text(
                "A function is needed here, not {value}. Write its name alone, with no brackets "
                "or quotation marks: new_game, not new_game().",
                value=shown(value),
            )
        )
    if not takes(value, 0):
        raise Impossible(
            Text(
                "{name} will be called with no arguments, so it can have no parameters.",
                name=value.__name__,
            )
        )
    return value
