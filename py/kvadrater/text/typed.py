"""What comes along with text that is typed, pasted or cut from a message."""

import re
from unicodedata import normalize

from kvadrater.text.words import Impossible, Text

MOST_CHARACTERS = 2000
LONGEST_FILE_NAME = 60
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_PUNCTUATION = ".,;:!?…)]}>»”’\"'* \r\n"


def visible(text: str) -> str:
    """The text without invisible characters, and with one spelling of letters such as å."""
    if len(text) > MOST_CHARACTERS:
        raise Impossible(
            Text(
                "That is {count} characters, and the limit is {limit}.",
                count=len(text),
                limit=MOST_CHARACTERS,
            )
        )
    return normalize("NFC", text.translate(dict.fromkeys(map(ord, INVISIBLE))))


def unpunctuated(value: str) -> str:
    """A link at the end of a sentence often takes the full stop with it."""
    return value.rstrip(_PUNCTUATION)


def file_name(title: str, otherwise: str, ending: str) -> str:
    """Make a name that every system accepts."""
    words = re.findall(r"[^\W_]+", title)
    return "-".join(words or [otherwise]) + ending


def clipped(text: str, longest: int = 300) -> str:
    return text if len(text) <= longest else text[:longest] + "…"


def shortened(word: str) -> str:
    return clipped(word, 20)


def is_plain_name(name: str) -> bool:
    """Tell whether every system accepts it as the name of a file, with no folder in it."""
    return len(name) <= LONGEST_FILE_NAME and bool(re.fullmatch(r"\w([\w .,()+-]*[\w)])?", name))


def size_in_words(count: int) -> str:
    """Of bytes, rounded down."""
    if count >= 1_000_000 and (count % 1_000_000 == 0 or count > 10_000_000):
        return f"{count // 1_000_000} MB"
    return f"{count // 1000} kB" if count >= 1000 else f"{count} B"
