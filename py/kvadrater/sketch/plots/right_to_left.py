"""Arabic and Hebrew in a label: letters that join, and the order in which they are drawn."""

import re
from unicodedata import bidirectional, combining, decomposition, normalize

# Unicode has a character for each form of an Arabic letter, and for lam with alef.
_FORMS = {
    (normalize("NFKC", form), decomposition(form).partition(" ")[0].strip("<>")): form
    for form in map(chr, [*range(0xFB50, 0xFBEA), *range(0xFBFC, 0xFC00), *range(0xFE80, 0xFEFD)])
}
_FORMS |= {("ـ", place): "ـ" for place in ("initial", "medial", "final")}  # the stretching stroke
_PLACES = ["isolated", "final", "initial", "medial"]
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")
_KINDS = {"R": "R", "AL": "R", "L": "L", "EN": "1", "AN": "1", "CS": ",", "ES": ",", "NSM": "^"}
_NUMBER = "1(?:,?1)*"


def as_drawn(text: str) -> str:
    """Give the letters from left to right. The first one decides which way the whole text goes."""
    if not any(_KINDS.get(bidirectional(letter)) == "R" for letter in text):
        return text
    text = _joined(text)
    kinds = "".join(_KINDS.get(bidirectional(letter), " ") for letter in text)
    if kinds.lstrip(" 1,^").startswith("R"):
        return _turned(text, kinds)
    for run in re.finditer("R(?:[^L]*[R1^])?", kinds):
        start, end = run.span()
        text = text[:start] + _turned(text[start:end], run[0]) + text[end:]
    return text


def _turned(text: str, kinds: str) -> str:
    """Numbers, and words in other scripts, keep their own order."""
    runs = re.finditer(f"(L(?:[^R]*[L1^])?|{_NUMBER})|.", kinds)
    parts = [(text[run.start() : run.end()], run[1]) for run in runs]
    return "".join(part if kept else part.translate(_MIRRORED) for part, kept in reversed(parts))


def _joined(text: str) -> str:
    units = re.findall("ل[اأإآ]|.", text, re.DOTALL)
    places = [at for at, unit in enumerate(units) if not combining(unit[0])]  # vowels lie between
    letters = ["", *(units[at] for at in places), ""]
    for number, at in enumerate(places):
        before, letter, after = letters[number : number + 3]
        place = _PLACES[_joins(before, letter) + 2 * _joins(letter, after)]
        if place != "isolated" or len(letter) > 1:
            units[at] = _FORMS.get((letter, place), letter)
    return "".join(units)


def _joins(first: str, second: str) -> bool:
    return (first, "initial") in _FORMS and (second, "final") in _FORMS
