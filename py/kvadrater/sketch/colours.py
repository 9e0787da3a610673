"""The ways to write a colour. Each becomes "#rrggbb", or "#rrggbbaa" if it is see-through."""

from functools import cache

from kvadrater.sketch.arguments import number, shown
from kvadrater.text.words import Impossible, Text

Colour = str | float | tuple[float, ...] | list[float]


@cache
def colour_names() -> dict[str, str]:
    from kvadrater.sketch.colour_names import NAMES  # the build imports us before it writes this

    return NAMES


def colour_of(*values: object) -> str:
    if len(values) == 1 and isinstance(values[0], str):
        return colour_names().get(values[0]) or _written(values[0])
    if len(values) == 1 and isinstance(values[0], list | tuple):
        values = tuple(values[0])
    if len(values) == 2 and isinstance(values[0], str):  # a name, and how solid it is
        values = *bytes.fromhex(colour_of(values[0])[1:7]), values[1]
    if not 1 <= len(values) <= 4 or not all(hasattr(value, "__float__") for value in values):
        raise Impossible(
            Text(
                'Write a colour as "tomato", as "#ff6347", as one number for grey, or as three '
                "numbers for red, green and blue. One more number makes it see-through."
            )
        )
    amounts = [number(value) for value in values]
    for value, amount in zip(values, amounts, strict=True):
        if not 0 <= amount <= 255:
            raise Impossible(
                Text("A colour's numbers go from 0 to 255, but one is {value}.", value=shown(value))
            )
    if len(amounts) < 3:
        amounts[:1] *= 3
    return "#" + bytes(map(round, amounts)).hex()[: 6 if amounts[3:] == [255] else 8]


def _written(words: str) -> str:
    name = words[:50].lower().replace(" ", "")
    digits = name.removeprefix("#" if name.startswith("#") else "0x")
    if name in colour_names():
        return colour_names()[name]
    if len(digits) in (3, 4, 6, 8) and not digits.strip("0123456789abcdef"):
        if name.startswith("#"):
            return "#" + (digits if len(digits) > 4 else "".join(2 * digit for digit in digits))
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
