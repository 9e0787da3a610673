"""Comparing what a pupil types with what Python wrote. Spaces and a decimal comma are no fault."""

import re
from unicodedata import normalize

from kvadrater.exercises.comparison import alike
from kvadrater.text.typed import INVISIBLE

_PIECE = re.compile(r"(\d+)(\.\d+)?|\S")
_LOOK_ALIKES = str.maketrans('−–‘’“”«»"', "--" + "'" * 7, INVISIBLE)


def reads_as(typed: str, written: str) -> bool:
    """A space still keeps two numbers apart: 1 23 is not 12 3."""
    typed, written = (normalize("NFC", text).translate(_LOOK_ALIKES) for text in (typed, written))
    pattern, decimals, follows_a_number = r"\s*", [], False
    for piece in _PIECE.finditer(written):
        whole, fraction = piece[1], piece[2]
        pattern += r"(?<!\d)" if whole and follows_a_number else ""
        if whole:  # thousands may stand apart
            pattern += re.sub(r"(?<=\d)(?=(?:\d{3})+$)", r"\\s?", whole)
        if fraction:
            pattern += r"[.,](\d+)"
            decimals.append((whole, fraction))
        pattern += r"\s*" if whole else re.escape(piece[0]) + r"\s*"
        follows_a_number = bool(whole)
    found = re.fullmatch(pattern, typed)
    return bool(found) and all(
        alike(float(f"{whole}.{digits}"), float(whole + fraction))
        for (whole, fraction), digits in zip(decimals, found.groups() if found else (), strict=True)
    )


def is_the_value(typed: str, written: str) -> bool:
    """Here 4 is as good as 4.0, and a text needs no quotation marks."""
    number = re.sub(r"\s", "", typed.translate(_LOOK_ALIKES)).replace(",", ".")
    if all(re.fullmatch(r"-?\d{1,300}(\.\d+)?", text) for text in (number, written)):
        return alike(*(float(text) if "." in text else int(text) for text in (number, written)))
    bare = written[1:-1] if written[:1] in "'\"" else written
    is_truth = written in ("True", "False") and typed.strip().title() == written
    return is_truth or reads_as(typed, written) or reads_as(typed, bare)
