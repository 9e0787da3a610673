"""Pupils' names: a class list as schools' systems give it, and which names are alike."""

import csv
import re
from difflib import SequenceMatcher
from unicodedata import normalize

from kvadrater.saving.work_file import tidy_name
from kvadrater.text.typed import visible
from kvadrater.text.words import Impossible, Text

MOST_PUPILS = 300  # on a list
LONGEST_LIST = 100_000  # characters
# The headings of columns with names, in the order in which a name is said.
_HEADINGS = (
    r"for-?na[vm]n|(first|given) ?names?|forename",
    r"mellomna[vm]n|middle ?names?",
    r"etterna[vm]n|(last|family|sur) ?names?",
    r"(fullt |elev(ens)? ?)?na[vm]n|elev(er|ar)?|((full|display|pupil|student) ?)?names?"
    r"|pupils?|students?",
)
_TITLE = re.compile(r"(?i)(klasse?|elev|navne)(liste)?\b|(class|pupil|student) list\b|class\b|.*\d")


def names_in(text: str) -> list[str]:
    """Read a pasted list, with one pupil on each line or several."""
    too_many = Impossible(Text("A class list has room for {n} pupils.", n=MOST_PUPILS))
    if len(text) > LONGEST_LIST:
        raise too_many
    text = re.sub(r"<[^<>\s]*@[^<>\s]*>", "", normalize("NFC", text))  # from a mail's To
    lines = _one_on_each([line for line in text.splitlines() if line.strip(" \t;,")])
    dividers = (
        sign
        for sign in "\t;"
        if 2 * sum(sign in line for line in lines) > len(lines) - 2 and sign in text
    )
    divider = next(dividers, ",")
    try:
        table = list(csv.reader(lines, delimiter=divider, strict=True))
    except csv.Error:  # a lone quotation mark must not swallow the lines after it
        table = [line.replace('"', "").split(divider) for line in lines]
    rows = [[tidy_name(visible(cell)) for cell in row] for row in table]
    if len(rows) == 1 and not _under_headings(rows) and _are_whole_names(rows[0], divider):
        rows = [[cell] for cell in rows[0]]
    names = [n for n in _under_headings(rows) or _by_looks(rows, divider) if _is_a_name(n)]
    if len(names) > MOST_PUPILS:
        raise too_many
    return names


def _one_on_each(lines: list[str]) -> list[str]:
    """Divide lines such as "Per Lie, Kari Dahl and Ola Nes".

    It takes three whole names on some line, since two may be "Berg Hansen, Kari Anne". A table
    has headings, or no space after its commas, or a value that comes again.
    """
    split = [re.split(r",? (?:and|og) |, ", line.strip(" \t;,.")) for line in lines]
    several = [cells for cells in split if len(cells) > 1]
    names = [cell.strip() for cells in several for cell in cells]
    is_prose = (
        any(len(cells) > 2 for cells in several)
        and all(
            " " in name and _is_a_name(name) and not re.search("[\t;,]", name) for name in names
        )
        and len(set(names)) == len(names)
        and not _under_headings(split)
    )
    return [cell for cells in split for cell in cells] if is_prose else lines


def _are_whole_names(cells: list[str], divider: str) -> bool:
    names = list(filter(_is_a_name, cells))
    return len(names) > 2 or (divider == ";" and all(" " in name for name in names))


def _under_headings(rows: list[list[str]]) -> list[str]:
    for at, row in enumerate(rows[:5]):
        found = [
            [
                n
                for n, cell in enumerate(row)
                if re.fullmatch(heading, cell.strip(":"), re.IGNORECASE)
            ]
            for heading in _HEADINGS
        ]
        first, middle, last, whole = (some[:1] for some in found)
        columns = first + middle + last if first and last else (whole or first) + last
        if columns and len(row) > 1:
            cells = ([row[n] for n in columns if n < len(row)] for row in rows[at + 1 :])
            return [_as_said(" ".join(some)) for some in cells] or [""]
    return []


def _by_looks(rows: list[list[str]], divider: str) -> list[str]:
    """A column in which all have the same, such as a school or a teacher, holds no pupil's name."""
    columns = [{row[n] for row in rows} for n in range(min(map(len, rows), default=0))]
    same = {n for n, values in enumerate(columns) if len(values) == 1 and len(rows) > 3 and n > 1}
    # As with a pupil and a parent. No class has two first names and two surnames all through.
    has_two_people = len(rows) > 1 and all(
        sum(" " in c and _is_a_name(c) for c in r) > 1 for r in rows
    )
    names = []
    for row in rows:
        cells = [
            re.sub(r"^(\d+[.):]?|[-•*])\s+", "", c) for n, c in enumerate(row) if n not in same
        ]
        parts = list(filter(_is_a_name, cells))[:3]
        parts = parts[:1] if parts and ("," in parts[0] or has_two_people) else parts
        names.append(_as_said((", " if divider == "," else " ").join(parts)))
    heading = "|".join(_HEADINGS)
    has_digits = sum(bool(re.search(r"\d", name)) for name in names) > len(names) / 2
    while names and (
        re.fullmatch(rf"(?i)({heading})([ ,/]+({heading}))*:?", names[0])
        or (_TITLE.match(names[0]) and not has_digits and len(names) > 1)
    ):
        del names[0]
    return names


def _is_a_name(cell: str) -> bool:
    """A number, a class such as 9A, a user's name, an address or a sex is none."""
    is_sex = cell.casefold() in ("gutt", "jente", "mann", "kvinne", "male", "female", "boy", "girl")
    is_code = any(character.isdigit() for character in cell) and " " not in cell
    return bool(re.search(r"[^\W\d_]{2}", cell)) and not (
        "@" in cell or ": " in cell or is_sex or is_code
    )


def _as_said(name: str) -> str:
    surname, _, first = name.partition(",")
    return tidy_name(f"{first.replace(',', ' ')} {surname}")


def words_of(name: str) -> tuple[str, ...]:
    """What is left of a name when case, order and punctuation do not count."""
    plain = normalize("NFKC", visible(name[:200])).casefold()
    return tuple(sorted(re.findall(r"[^\s,./_\N{EN DASH}-]+", re.sub("['’`´]", "", plain))))


def is_part_of(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Tell whether one has some of the other's words, or their initials, and no others."""
    return bool(set(one) & set(other)) and all(
        word in other or (word.isalpha() and len(word) == 1 and any(w[0] == word for w in other))
        for word in one
    )


def is_misspelt(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Tell whether each of the words of one is nearly a word of the other."""

    def are_near(a: str, b: str) -> bool:
        return a == b or (a.isalpha() and SequenceMatcher(None, _bare(a), _bare(b)).ratio() >= 0.75)

    return bool(one) and all(any(are_near(word, near) for near in other) for word in one)


def _bare(word: str) -> str:
    plain = normalize("NFKD", word.replace("ø", "o").replace("æ", "ae").replace("aa", "a"))
    return "".join(filter(str.isalpha, plain))
