"""Comparing what a pupil types with what Python wrote, and saying why a near answer is not it."""

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations
from typing import Any
from unicodedata import normalize

from kvadrater.exercises.cases import value_of
from kvadrater.exercises.comparison import alike
from kvadrater.text.typed import INVISIBLE
from kvadrater.text.words import Text, Words

DECIMALS = 2  # that are enough in a trace
_KEYBOARDS = str.maketrans("−–‘’“”«»\xa0", '--\'\'"""" ', INVISIBLE)  # phones put these in
_NUMBER = re.compile(r"[-+]?(?:\d{1,300}\.?|\.(?=\d))(\d{0,300})(?:e[-+]?\d{1,3})?")
_DIGITS = r"(?:\d{1,3}(?: \d{3})+|\d{1,15}|(?=[.,]\d))(?:[.,]\d{1,20}){0,5}"
_ANSWER = re.compile(
    r"(?:(?:\w+(?:\([^()]*\))? ?[=≈]|[=≈~]|ca\.?|about|omtrent|after|etter|kr\.?|nok) ?)*"
    rf"(?P<sign>[-+]?) ?(?:(?P<whole>\d{{1,9}}) (?=\d{{1,2}} ?/))?(?P<above>{_DIGITS})"
    rf"(?: ?/ ?(?P<below>{_DIGITS}))?(?:(?:e| ?[*·×] ?10(?:\^|\*\*))(?P<power>[-+]?\d\d?))?"
    r" ?(?:(?P<percent>%|prosent|per ?cent)|[.,]-"
    r"|(?P<unit>(?:[^\W\d²³]|°)(?:[^\W\d]|[ /.]|(?<=m)\^?[23]\b)*))?\.?"
)
_NO_UNIT = re.compile(  # these change the number that they follow
    r"\b(?:[xnkeπ]|pi|or|eller|times|hal[fv]|promille|squared|hundre\w*|tusen|thousand|mrd"
    r"|mill|[mb]illi(?:on|ard)\w*)\b"
)
_UNITS = (  # the names of each
    *("mm", "cm centimeter", "dm desimeter", "m meter meters metre metres", "km kilometer", "mil"),
    *("mg", "g gram", "kg kilo", "ml", "cl", "dl", "l liter litre litres", "kr kroner nok", "øre"),
    *("s sek sekund sekunder second seconds", "min minutt minutter minute minutes"),
    *("h t time timer hour hours", "dag dager døgn day days", "uke uker week weeks"),
    *("mnd måned måneder month months", "år year years"),
)
_TRUTHS = {"true": True, "sant": True, "sann": True, "false": False, "usant": False, "usann": False}


def as_typed(text: str) -> str:
    return normalize("NFC", text).translate(_KEYBOARDS)


def shortened(text: str) -> str:
    """Take the rounding errors off its numbers, for the reader's eye."""
    return re.sub(r"\d{1,9}\.\d{9,}", lambda number: f"{float(number[0]):.10g}", text)


def numbers_meant(typed: str, is_percent: bool = False) -> list[float]:
    """List what an answer of one number can mean: 1,250 has two readings, and "a lot" none.

    If percent is asked for, 25, 25 % and 1/4 all give 25. Otherwise 25 % gives 0.25.
    """
    text = re.sub("[¼-¾⅐-⅞]", lambda m: " " + normalize("NFKC", m[0]), as_typed(typed).casefold())
    found = _ANSWER.fullmatch(" ".join(text.replace("⁄", "/").split()))
    if not found or _NO_UNIT.search(found["unit"] or ""):
        return []
    whole, sign = int(found["whole"] or 0), -1 if found["sign"] == "-" else 1
    power = 10.0 ** int(found["power"] or 0)
    scale = 0.01 if found["percent"] else 1
    if is_percent:
        scale = 100 if found["below"] and not found["percent"] else 1
    return [
        sign * (whole + above / below) * power * scale
        for above in _readings(found["above"])
        for below in _readings(found["below"] or "1")
        if below
    ]


def is_other_unit(typed: str, unit: str) -> bool:
    """Tell whether it ends in a unit that we know to be another, as km is for m."""

    def known(text: str) -> tuple[str, str] | None:
        found = re.search(r"([^\W\d²³]+)\^?([23²³]?)\.?$", text.strip().casefold())
        names = (names for names in _UNITS if found and found[1] in names.split())
        return next(((one, normalize("NFKC", found[2])) for one in names if found), None)

    own, wanted = known(typed), known(unit)
    return bool(own and wanted and own != wanted) and "/" not in typed + unit


def _readings(digits: str) -> list[float]:
    """A comma or a point is the decimal sign, or else it parts the thousands."""
    digits, found = digits.replace(" ", ""), []
    if len(re.findall("[.,]", digits)) <= 1:
        found.append(float(digits.replace(",", ".")))
    for between, point in ".,", ",.":
        if re.fullmatch(rf"[1-9]\d{{0,2}}([{between}]\d{{3}})+([{point}]\d+)?", digits):
            found.append(float(digits.replace(between, "").replace(",", ".")))
    return found


def _without(pattern: str) -> Callable[[str], str]:
    return lambda text: re.sub(pattern, "", text)


def _rounded(text: str) -> str:
    return re.sub(r"\d{1,15}\.\d+", lambda number: f"{round(float(number[0]), 9):.15g}", text)


_SLIPS: list[tuple[Callable[[str], str], Text]] = [
    (
        lambda text: re.sub(r"(?<=\d),(?=\d)", ".", text),
        Text("Python writes decimals with a point, not a comma."),
    ),
    (
        _rounded,
        Text("Look at the decimals. Python prints 5.0 for a decimal number, and rounds nothing."),
    ),
    (
        _without("[\"']"),
        Text("Look at the quotation marks. print leaves them out, but not in a list."),
    ),
    (str.casefold, Text("Look at the capital letters.")),
    (_without(r"[][(){}]"), Text("Look at the brackets.")),
    (
        _without(r"\s"),
        Text("Look at the spaces. A comma in print gives one space, and + gives none."),
    ),
    (_without(","), Text("Look at the commas. A comma in print gives a space, and no comma.")),
]


def slip_in(typed: str, written: str) -> Words:
    """Name what keeps a near answer from being right, or nothing if it is far off."""
    for count in range(1, len(_SLIPS) + 1):
        for slips in combinations(_SLIPS, count):  # the fewest that explain it
            one, other = typed, written
            for tidy, _ in slips:
                one, other = tidy(one), tidy(other)
            if one == other:
                return slips[-1][1]
    return ""


def is_the_value(typed: str, written: str, name: str) -> bool:
    """Any spelling of a variable's value will do. Written is how Python has it."""
    typed, written = as_typed(typed).strip(), as_typed(written)
    wanted = value_of(written)
    spellings = typed, re.sub(rf"^{re.escape(name)} *= *", "", typed)
    if type(wanted) is object:  # such as an array
        return any("".join(text.split()) == "".join(written.split()) for text in spellings)
    return any(_spells(text, wanted) for text in spellings)


def _spells(text: str, wanted: Any) -> bool:
    if isinstance(wanted, bool):
        return _TRUTHS.get(text.casefold()) is wanted
    if isinstance(wanted, int | float):
        return _is_the_number(text, wanted)
    if isinstance(wanted, str):
        return (text == wanted.strip() and bool(text)) or value_of(text) == wanted
    if wanted is None:
        return text.casefold() == "none"
    readings = [text, f"[{text}]"] if isinstance(wanted, list | tuple) and text else [text]
    return any(_is_like(value_of(reading), wanted) for reading in readings)


def _is_like(got: Any, wanted: Any) -> bool:
    if isinstance(wanted, list | tuple) and isinstance(got, list | tuple):
        return len(got) == len(wanted) and all(map(_is_like, got, wanted))
    if isinstance(wanted, float) and type(got) in (int, float):
        return _is_the_number(repr(got), wanted)
    return isinstance(got, bool) == isinstance(wanted, bool) and alike(got, wanted)


def _is_the_number(text: str, wanted: float) -> bool:
    text = re.sub(r"(?<=\d)[ _](?=\d{3}(?!\d))|(?<=[-+]) +", "", text).replace(",", ".")
    with suppress(ZeroDivisionError, OverflowError):
        if fraction := re.fullmatch(r"([-+]?\d{1,15}) */ *(\d{1,15})", text):
            return isinstance(wanted, float) and alike(int(fraction[1]) / int(fraction[2]), wanted)
        if number := _NUMBER.fullmatch(text):
            got = float(text) if {".", "e"} & set(text) else int(text)
            half = 0.5 * 10.0 ** -max(DECIMALS, len(number[1]))
            is_rounded = isinstance(wanted, float) and abs(wanted) >= 10 * half and wanted % 1 != 0
            return alike(got, wanted, half if is_rounded else 0)
    return False
