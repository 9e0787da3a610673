"""A fixed series of puzzles, for worksheets and challenges.

Its link spells out every puzzle, so it gives the same series whatever becomes of the generators.
"""

from collections.abc import Iterator, Sequence
from random import Random
from zlib import crc32

from kvadrater.play.parsing import CUT, chosen
from kvadrater.play.puzzle import LEVEL, Choice, Puzzle, Settings, extras_of, kind_named, kind_names
from kvadrater.text.query import parameters, query
from kvadrater.text.typed import shortened, unpunctuated
from kvadrater.text.words import Impossible, Text

MOST_PUZZLES = 24
# name: (label, kind, options)
VARIANTS = {
    name: (label, kind, options)
    for kind in kind_names()
    for name, (label, options) in extras_of(kind).worksheets.items()
}
PUZZLE = Choice("puzzle", Text("Puzzle"), {name: label for name, (label, *_) in VARIANTS.items()})
COUNT = Choice("count", Text("How many"), {str(n): str(n) for n in range(1, MOST_PUZZLES + 1)})
CHOICES = [PUZZLE, LEVEL, COUNT]
DEFAULTS = {"puzzle": "magic3", "level": "easy", "count": "6"}


def series_options(link: Settings, choices: Sequence[Choice] = CHOICES) -> Settings:
    return {choice.name: chosen(link, choice, DEFAULTS[choice.name]) for choice in choices}


def new_series(options: Settings, rng: Random) -> list[Puzzle]:
    return list(more_puzzles([], options, rng))


def more_puzzles(have: Sequence[Puzzle], options: Settings, rng: Random) -> Iterator[Puzzle]:
    """Those that it takes to reach the count, one at a time, with no two starts alike."""
    _, kind, variant = VARIANTS[options["puzzle"]]
    starts = [puzzle.start for puzzle in have]
    subjects = [puzzle.options().get("subject") for puzzle in have]
    repeats = 0
    while len(starts) < int(options["count"]):
        puzzle = kind_named(kind).new({**options, **variant}, rng)
        subject = puzzle.options().get("subject")
        if subject and subject in subjects and (repeats := repeats + 1) < 100:
            continue  # until the subjects seem to have run out
        if puzzle.start not in starts:
            starts.append(puzzle.start)
            subjects, repeats = [*(subjects if subject not in subjects else []), subject], 0
            yield puzzle


def series_link(puzzles: Sequence[Puzzle]) -> list[tuple[str, str]]:
    return [("p", f"{puzzle.kind}?{query(puzzle.link() or {})}") for puzzle in puzzles]


def sealed_link(
    puzzles: Sequence[Puzzle], options: Settings | None = None
) -> list[tuple[str, str]]:
    """The check comes first, so that it is still there when the end has been cut off."""
    link = series_link(puzzles)
    return [("check", _check([address for _, address in link])), *(options or {}).items(), *link]


def _check(addresses: list[str]) -> str:
    return f"{crc32(' '.join(map(unpunctuated, addresses)).encode()):08x}"


def read_series(link: Sequence[tuple[str, str]]) -> list[Puzzle]:
    addresses = [value for name, value in link if name == "p"]
    if any(name == "check" and value != _check(addresses) for name, value in link):
        raise Impossible(CUT)
    if len(addresses) > MOST_PUZZLES:
        raise Impossible(Text("A series holds at most {n} puzzles.", n=MOST_PUZZLES))
    return [_read_one(number, address) for number, address in enumerate(addresses, 1)]


def _read_one(number: int, address: str) -> Puzzle:
    name, _, rest = address.partition("?")
    link = dict(parameters(rest))
    kinds = {kind: kind_named(kind) for _, kind, _ in VARIANTS.values()}
    try:
        if name not in kinds or not any(key in link for key in kinds[name].POSITION_PARAMETERS):
            raise Impossible(Text("“{text}” describes no puzzle.", text=shortened(address)))
        return kinds[name].read(link)
    except Impossible as error:
        raise Impossible(Text("Puzzle {n}: {reason}", n=number, reason=error.reason)) from None
