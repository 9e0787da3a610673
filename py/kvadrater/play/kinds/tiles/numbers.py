"""A magic square over any evenly spaced numbers.

Underneath it is the ordinary game: the smallest number plays 1, the next 2, and so on.
"""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from kvadrater.play.kinds.magic import MagicPuzzle, new
from kvadrater.play.puzzle import Position, Puzzle, Settings, commas
from kvadrater.puzzles import magic
from kvadrater.text.words import Impossible, Text, Words, decimal


class Numbers(MagicPuzzle):
    kind = "tiles"

    def __init__(self, board: Sequence[float]) -> None:
        magic.check_count(len(board))
        self._board = [round(number, 3) for number in board]
        rising = sorted(self._board)
        self._first, self._step = rising[0], _even_step(rising)
        super().__init__(tuple(rising.index(n) + 1 for n in self._board), False, False)

    def spell(self, total: int, terms: int) -> Words:
        return decimal(terms * self._first + (total - terms) * self._step)

    def _with_board(self, board: Position) -> Puzzle:
        return Numbers([sorted(self._board)[rank - 1] for rank in board])

    def position_text(self, position: Position) -> str:
        return commas([rank - 1 for rank in position])

    def link(self) -> Settings:
        return {"numbers": commas([f"{number:.10g}" for number in self._board])}

    def record(self) -> Settings:
        return self.link()

    def options(self) -> Settings:
        return {"content": "numbers", "size": str(self.columns)}


def new_numbers(first: float, step: float, size: int, rng: Random, level: str = "any") -> Numbers:
    board = new({"size": str(size), "level": level}, rng).start
    return Numbers([first + (rank - 1) * step for rank in board])


def _even_step(rising: list[float]) -> float:
    for low, high in pairwise(rising):
        if low == high:
            raise Impossible(Text("{n} appears more than once.", n=decimal(low)))
    steps = [round(high - low, 3) for low, high in pairwise(rising)]
    usual = max(steps, key=steps.count)
    for (low, high), step in zip(pairwise(rising), steps, strict=True):
        if step != usual:
            raise Impossible(
                Text(
                    "The numbers must be evenly spaced. Most are {usual} apart,"
                    " but {low} is followed by {high}.",
                    usual=decimal(usual),
                    low=decimal(low),
                    high=decimal(high),
                )
            )
    return usual
