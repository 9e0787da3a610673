"""Make a square: turn linked lines, one click at a time.

angles   one whole number of degrees per line. The first is the first line's
         heading, and each of the others is the turn from the line before.
corners  all the angles but the first.
target   the angle that every corner must reach.
click    one step on one line: direction +1 turns left, and -1 turns right.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from kvadrater.text.words import Impossible, Text

Angles = tuple[int, ...]


class Shape(NamedTuple):
    lines: int
    turn: int  # degrees at each corner
    step: int  # degrees for each click


SQUARE = Shape(lines=4, turn=90, step=10)
SHAPES = {
    "3": Shape(lines=3, turn=120, step=10),
    "4": SQUARE,
    "5": Shape(lines=5, turn=72, step=12),
    "5/2": Shape(lines=5, turn=144, step=12),
    "6": Shape(lines=6, turn=60, step=10),
    "8": Shape(lines=8, turn=45, step=15),
}


def click(angles: Angles, line: int, direction: int, step: int) -> Angles:
    """The angles after one click on one line."""
    turned = list(angles)
    turned[line] = (turned[line] + direction * step) % 360
    return tuple(turned)


def is_solved(angles: Angles, shape: Shape = SQUARE) -> bool:
    """Do all the corners turn left, or all turn right, by the shape's turn?"""
    corners = set(angles[1:])
    return corners == {shape.turn} or corners == {360 - shape.turn}


def random_angles(rng: Random, shape: Shape = SQUARE) -> Angles:
    """A new puzzle, which is never solved already."""
    while True:
        angles = tuple(rng.randrange(0, 360, shape.step) for _ in range(shape.lines))
        if not is_solved(angles, shape):
            return angles


def turn_needed(angle: int, target: int) -> int:
    """Degrees from angle to target the short way round: negative means turn back."""
    forward = (target - angle) % 360
    return forward if forward <= 180 else forward - 360


def clicks_to(angles: Sequence[int], target: int, step: int) -> int:
    """The clicks that bring every corner to the target."""
    degrees = sum(abs(turn_needed(angle, target)) for angle in angles[1:])
    return degrees // step


def best_target(angles: Sequence[int], shape: Shape = SQUARE) -> int:
    """The cheaper of the two targets. A tie goes to the right turn."""
    left, right = shape.turn, 360 - shape.turn
    if clicks_to(angles, left, shape.step) < clicks_to(angles, right, shape.step):
        return left
    return right


def minimum_clicks(angles: Sequence[int], shape: Shape = SQUARE) -> int:
    """The fewest clicks that solve the puzzle."""
    check(angles, shape)
    return clicks_to(angles, best_target(angles, shape), shape.step)


def next_click(angles: Angles, target: int) -> tuple[int, int] | None:
    """One click towards the target, as (line, direction), or None when it is reached."""
    for line in reversed(range(1, len(angles))):
        turn = turn_needed(angles[line], target)
        if turn != 0:
            return line, 1 if turn > 0 else -1
    return None


def angles_at_distance(clicks: int, rng: Random, shape: Shape = SQUARE) -> Angles:
    """A new puzzle whose minimum is exactly this many clicks."""
    angles = random_angles(rng, shape)
    while minimum_clicks(angles, shape) < clicks:
        angles = random_angles(rng, shape)
    while minimum_clicks(angles, shape) > clicks:
        nearby = click(angles, rng.randrange(1, shape.lines), rng.choice((1, -1)), shape.step)
        angles = min(angles, nearby, key=lambda option: minimum_clicks(option, shape))
    return angles


def check(angles: Sequence[int], shape: Shape = SQUARE) -> None:
    """Raise an error that says why, if no clicks could ever solve these angles."""
    if len(angles) != shape.lines:
        wrong_count = Text(
            "This shape needs {lines} angles, not {count}.", lines=shape.lines, count=len(angles)
        )
        raise Impossible(wrong_count)
    for angle in angles:
        if not isinstance(angle, int) or not 0 <= angle < 360:
            raise Impossible(
                Text("The angle {angle} is not a whole number from 0 to 359.", angle=repr(angle))
            )
        if angle % shape.step != 0:
            raise Impossible(
                Text("The angle {angle} is not a multiple of {step}.", angle=angle, step=shape.step)
            )
