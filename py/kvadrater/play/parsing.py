"""Reading what people type, paste or put in a link."""

from base64 import b64decode, urlsafe_b64encode
from collections.abc import Collection

from kvadrater.play.numerals import read_numbers
from kvadrater.play.puzzle import Choice, Settings
from kvadrater.text.typed import shortened, unpunctuated
from kvadrater.text.words import Impossible, Text

BOARD_COUNTS = (9, 16)
CUT = Text("The link has been cut short or changed.")


def whole_numbers(text: str, counts: Collection[int] = BOARD_COUNTS) -> tuple[int, ...]:
    return tuple(map(int, read_numbers(text, counts, whole=True)))


def board_of_decimals(text: str) -> list[float]:
    return read_numbers(text, BOARD_COUNTS, whole=False)


def chosen(settings: Settings, choice: Choice, default: str) -> str:
    value = unpunctuated(settings.get(choice.name, "")).strip().lower() or default
    if value not in choice.values:
        raise Impossible(
            Text(
                "“{value}” is not a possible value for {name}. These are: {values}.",
                value=shortened(value),
                name=choice.name,
                values=list(choice.values),
            )
        )
    return value


def veiled(text: str) -> str:
    """Not a secret, but nobody reads it by accident."""
    return urlsafe_b64encode(text.encode()).decode().rstrip("=")


def unveiled(value: str) -> str:
    value = unpunctuated(value)
    try:
        return b64decode(value + "=" * (-len(value) % 4), "-_", validate=True).decode()
    except ValueError:
        raise Impossible(CUT) from None
