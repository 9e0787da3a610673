"""The one reader of numbers, for every field and link.

A comma may separate numbers or begin decimals, and a space may group thousands.
The reading that gives as many numbers as the puzzle needs is the one that was meant.
"""

import re
from collections.abc import Collection, Iterator

from kvadrater.text.typed import shortened, unpunctuated, visible
from kvadrater.text.words import Impossible, Text

_SEPARATORS = r"\s;|\[\](){}\"'“”‘’°"
_CHAT_MARKS = r"```[a-z]*|:?-{3,}:?"  # a code fence, or the rule under a table's first row
# As in 1 250, 1,250.5 and 1.250,5.
_THOUSANDS = r"(?<=\d)([ \u00a0\u202f](?=\d{3}\b)|,(?=\d{3}\.\d)|\.(?=\d{3},\d))"
_WHOLE = re.compile(r"[-+]?\d{1,9}(\.0*)?")  # a spreadsheet may write 7.0
_DECIMAL = re.compile(r"[-+]?(\d{1,6}(\.\d{0,3}0*)?|\.\d{1,3})")


def read_numbers(text: str, counts: Collection[int], whole: bool) -> list[float]:
    """If no reading gives one of the counts, it is for the puzzle to say what is missing."""
    text = re.sub(_CHAT_MARKS, " ", re.sub("[−–]", "-", unpunctuated(visible(text))))
    words = _fitting(text, counts, whole) or _split(_table(text, r"\d"), ",/")
    for word in words:
        if whole and not _WHOLE.fullmatch(word):
            raise Impossible(Text("“{word}” is not a whole number.", word=shortened(word)))
        if not whole and not _DECIMAL.fullmatch(word):
            raise Impossible(
                Text(
                    "“{word}” is not a number with at most 6 digits and 3 decimals.",
                    word=shortened(word),
                )
            )
    return [float(word) for word in words]


def _fitting(text: str, counts: Collection[int], whole: bool) -> list[str] | None:
    table = _table(text, r"^[\W\d_]*\d[\W\d_]*$")
    _refuse_fractions(_split(table, ","), counts)
    fitting = [words for words in _readings(table) if len(words) in counts]
    if fitting and not whole:
        _refuse_doubt(fitting[0])
    readings = [[word.replace(",", ".") for word in words] for words in fitting]
    if whole:
        readings.sort(key=lambda words: not all(map(_WHOLE.fullmatch, words)))
    return readings[0] if readings else None


def _table(text: str, row: str) -> str:
    """From the first line that looks like a row to the last, without a title or a note."""
    lines = text.splitlines()
    rows = [index for index, line in enumerate(lines) if re.search(row, line)]
    return "\n".join(lines[rows[0] : rows[-1] + 1]) if rows else text


def _readings(table: str) -> Iterator[list[str]]:
    yield _with_decimal_commas(table)
    yield _split(table, ",/")
    yield _with_decimal_commas(re.sub(_THOUSANDS, "", table))


def _with_decimal_commas(table: str) -> list[str]:
    words = [word.strip(",") for word in _split(table, "/") if word.strip(",")]
    if any("," in word and word.count(",") + word.count(".") > 1 for word in words):
        return []
    return words


def _split(text: str, also_at: str) -> list[str]:
    return re.findall(f"[^{_SEPARATORS}{also_at}]+", text)


def _refuse_fractions(words: list[str], counts: Collection[int]) -> None:
    fractions = [word for word in words if re.fullmatch(r"[-+]?\d+/\d+", word)]
    if fractions and len(words) in counts:
        raise Impossible(
            Text(
                "“{word}” is a fraction, and fractions cannot be played."
                " Multiply every number by the denominator.",
                word=shortened(fractions[0]),
            )
        )


def _refuse_doubt(words: list[str]) -> None:
    """1,250 and 1.250 may be thousands. Our own links write decimals with no zero at the end."""
    marked = [word for word in words if "," in word] or [word for word in words if "." in word]
    doubtful = [word for word in marked if "," in word or word.endswith("0")]
    if doubtful and all(re.fullmatch(r"[-+]?[1-9]\d{0,2}[,.]\d{3}", word) for word in marked):
        raise Impossible(
            Text(
                "“{word}” can be read in two ways. Write thousands as 1250, and decimals as 1.25.",
                word=doubtful[0],
            )
        )
