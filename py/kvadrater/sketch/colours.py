"""The ways to write a colour. Each becomes "#rrggbb"."""

from functools import cache

from kvadrater.sketch.arguments import number, shown
from kvadrater.text.words import Impossible, Text

Colour = str | float | tuple[float, float, float] | list[float]


@cache
def colour_names() -> dict[str, str]:
    from kvadrater.sketch.colour_names import NAMES  # the build imports us before it writes this

    return NAMES


def colour_of(*values: object) -> str:
    if len(values) == 1 and isinstance(values[0], str):
        return colour_names().get(values[0]) or _written(values[0])
    if len(values) == 1 and isinstance(values[0], list | tuple):
        values = tuple(values[0])
    if len(values) not in (1, 3) or not all(hasattr(value, "__float__") for value in values):
        raise Impossible(
            Text(
                'Write a colour as "tomato", as "#ff6347", as one number for grey, or as three '
                "numbers for red, green and blue."
            )
        )
    amounts = [number(value) for value in values]
    for value, amount in zip(values, amounts, strict=True):
        if not 0 <= amount <= 255:
            raise Impossible(
                Text("A colour's numbers go from 0 to 255, but one is {value}.", value=shown(value))
            )
    return "#" + bytes(map(round, amounts)).hex() * (3 // len(amounts))


def _written(words: str) -> str:
    name = words[:50].lower().replace(" ", "")
    digits = name.removeprefix("#" if name.startswith("#") else "0x")
    if name in colour_names():
        return colour_names()[name]
    if len(digits) in (3, 6) and not digits.strip("0123456789abcdef"):
        if name.startswith("#"):
            return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
        raise Impossible(
            Text(
                '{colour} is no colour. A colour code starts with #: "#{digits}".',
                colour=shown(words),
                digits=digits,
            )
        )
    if name.startswith("#"):
        raise Impossible(
            Text(
                '{colour} is no colour. After # come six of 0 to 9 and a to f, as in "#ff6347".',
                colour=shown(words),
            )
        )
    from difflib import get_close_matches  # slow to import, and seldom needed

    for guess in get_close_matches(name, colour_names(), 1):
        raise Impossible(
            Text('{colour} is no colour. Did you mean "{guess}"?', colour=shown(words), guess=guess)
        )
    raise Impossible(
        Text('{colour} is no colour. The names are English, such as "red".', colour=shown(words))
    )
