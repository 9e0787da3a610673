"""A fixed series of puzzles, for worksheets and challenges.

Its link spells out every puzzle, so it gives the same series whatever becomes of the generators.
"""

from collections.abc import Sequence
from random import Random

from kvadrater.play.puzzle import LEVEL, Choice, Puzzle, Settings, kind_named
from kvadrater.play.reading import chosen, parameters, query, shortened
from kvadrater.puzzles.words import Impossible, Text

MOST_PUZZLES = 24
# name: (label, kind, options)
VARIANTS = {
    "square": (Text("Make a square"), "angles", {"shape": "4"}),
    "triangle": (Text("Make a triangle"), "angles", {"shape": "3"}),
    "hexagon": (Text("Make a hexagon"), "angles", {"shape": "6"}),
    "magic3": (Text("Magic square, 3 × 3"), "magic", {"size": "3"}),
    "magic4": (Text("Magic square, 4 × 4"), "magic", {"size": "4"}),
    "diagonals3": (Text("3 × 3 with diagonals"), "magic", {"size": "3", "diagonals": "1"}),
    "diagonals4": (Text("4 × 4 with diagonals"), "magic", {"size": "4", "diagonals": "1"}),
}
PUZZLE = Choice("puzzle", Text("Puzzle"), {name: label for name, (label, *_) in VARIANTS.items()})
COUNT = Choice("count", Text("How many"), {str(n): str(n) for n in range(1, MOST_PUZZLES + 1)})
CHOICES = [PUZZLE, LEVEL, COUNT]
DEFAULTS = {"puzzle": "magic3", "level": "easy", "count": "6"}


def series_options(link: Settings) -> Settings:
    return {choice.name: chosen(link, choice, DEFAULTS[choice.name]) for choice in CHOICES}


def new_series(options: Settings, rng: Random) -> list[Puzzle]:
    _, kind, variant = VARIANTS[options["puzzle"]]
    puzzles: dict[object, Puzzle] = {}
    while len(puzzles) < int(options["count"]):
        puzzle = kind_named(kind).new({**variant, "level": options["level"]}, rng)
        puzzles[puzzle.start] = puzzle
    return list(puzzles.values())


def series_link(puzzles: Sequence[Puzzle]) -> list[tuple[str, str]]:
    return [("p", f"{puzzle.kind}?{query(puzzle.link() or {})}") for puzzle in puzzles]


def read_series(link: Sequence[tuple[str, str]]) -> list[Puzzle]:
    addresses = [value for name, value in link if name == "p"]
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
