"""What comes along with text that is typed, pasted or cut from a message."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from unicodedata import normalize

from kvadrater.text.words import Impossible, Text

MOST_CHARACTERS = 2000
LONGEST_FILE_NAME = 60
NOT_IN_NAMES = '/\\:*?"<>|'
_SPACES = " \u00a0\u2007\u2009\u202f"
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"
_PUNCTUATION = ".,;:!?…)]}>»”’\"'* \r\n"


def told_apart(names: Iterable[str]) -> list[str]:
    """Number those that come again, as in "Kari (2)". An empty one stays empty."""
    times, found = Counter[str](), []
    for name in names:
        times[key := name.casefold()] += 1
        found.append(name and name + f" ({times[key]})" * (times[key] > 1))
    return found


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
    name = tidy_file_name(name)
    is_bare = name == name.strip(". ") and name.isprintable() and not {*name} & {*NOT_IN_NAMES}
    return 0 < len(name) <= LONGEST_FILE_NAME and is_bare


def tidy_file_name(name: str) -> str:
    """A Mac spells å in two parts, and has a narrow space in the name of a screenshot."""
    return re.sub(f"[{_SPACES}]", " ", normalize("NFC", name))


def other_spellings(files: Mapping[str, bytes], code: str) -> dict[str, str]:
    """Find where the code or a module names a file by characters that only look like its own."""

    def alike(sign: str) -> str:
        for signs in _SPACES, "'‘’", "-‐‑–—−":
            if sign in signs:
                return rf"\\?[{signs}]"
        return f"(?:{re.escape(sign)}|{re.escape(normalize('NFD', sign))})"

    code += b"\n".join(files[name] for name in files if name.endswith(".py")).decode(
        errors="replace"
    )
    found: dict[str, str] = {}
    for name in files:
        if not re.fullmatch(r"[\w.]+", name, re.ASCII):
            pattern = "".join(map(alike, normalize("NFC", name)))
            found |= {text.replace("\\", ""): name for text in re.findall(pattern, code)}
    return {spelling: name for spelling, name in found.items() if spelling not in files}


def size_in_words(count: int) -> str:
    """Of bytes, rounded down."""
    if count >= 1_000_000 and (count % 1_000_000 == 0 or count > 10_000_000):
        return f"{count // 1_000_000} MB"
    return f"{count // 1000} kB" if count >= 1000 else f"{count} B"
