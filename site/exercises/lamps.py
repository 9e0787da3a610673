"""Lesson 3's board as a player sees it, whatever colours, shapes and size the pupil chose."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from kvadrater.sketch.pixels import colour_among
from kvadrater.sketch.player import Player

SIZE = 5
Cell = tuple[int, int]  # row and column
CELLS = [(row, column) for row in range(SIZE) for column in range(SIZE)]


class Lamps:
    def __init__(self, game: Player) -> None:
        self.game = game
        self.side = min(game.size) / SIZE or 1  # there may be room for a score beside the board

    def click(self, *cells: Cell) -> None:
        for cell in cells:
            self.game.click(*self._centre(cell))

    def changed_by(self, *cells: Cell) -> set[Cell]:
        before = self.looks()
        self.click(*cells)
        return {cell for cell, look in self.looks().items() if look != before[cell]}

    def looks(self) -> dict[Cell, str]:
        """Each cell's colour, and any words on it, such as an emoji."""
        words = self._words()
        return {c: self.game.colour_at(*self._centre(c)) + words.get(c, "") for c in CELLS}

    def lit(self) -> set[Cell]:
        """We cannot know the pupil's colour for dark, so we take it to be the commonest."""
        looks = self.looks()
        [(dark, _)] = Counter(looks.values()).most_common(1)
        return {cell for cell in CELLS if looks[cell] != dark}

    def drawn(self) -> set[Cell]:
        """The cells that have a shape or words of their own, or lines all round."""
        marks = list(enumerate(self.game.marks))[::-1]
        tops = {
            cell: next((n for n, mark in marks if colour_among([mark], self._centre(cell))), None)
            for cell in CELLS
        }
        uses = Counter(tops.values())
        own = {cell for cell, top in tops.items() if top is not None and uses[top] == 1}
        own |= self._words().keys() & set(CELLS)
        return {cell for cell in CELLS if cell in own or self._framed(cell)}

    def said(self) -> str:
        """The message and the texts, apart from numbers, which may be a count of clicks."""
        return re.sub(r"\d+", "", " ".join([self.game.message, *self.game.texts]))

    def _centre(self, cell: tuple[float, float]) -> tuple[float, float]:
        return (cell[1] + 0.5) * self.side, (cell[0] + 0.5) * self.side

    def _words(self) -> dict[Cell, str]:
        """Longer ones are rather a message across the board."""
        found: dict[Cell, str] = {}
        for mark in self.game.marks:
            if 0 < len(getattr(mark, "words", "")) <= 2:
                cell = int(mark.y // self.side), int(mark.x // self.side)
                found[cell] = found.get(cell, "") + mark.words
        return found

    def _framed(self, cell: Cell) -> bool:
        edges = [((cell[0] + row) / 2, (cell[1] + column) / 2) for row, column in cross(cell)]
        colours = [self.game.colour_at(*self._centre(edge)) for edge in edges]
        return colours.count(self.game.colour_at(*self._centre(cell))) == 1


def cross(cell: Cell) -> set[Cell]:
    """The lamps that a click on the cell flips."""
    return {other for other in CELLS if abs(other[0] - cell[0]) + abs(other[1] - cell[1]) <= 1}


def solution(lit: set[Cell]) -> list[Cell] | None:
    """The fewest clicks that put out the lamps."""
    return _solution(frozenset(lit))


@lru_cache(maxsize=500)
def _solution(lit: frozenset[Cell]) -> list[Cell] | None:
    """The first row's clicks decide all the others."""
    found = []
    for first_row in product([False, True], repeat=SIZE):
        left, clicks = set(lit), []
        for row, column in CELLS:
            if (row - 1, column) in left if row else first_row[column]:
                left ^= _CROSSES[row, column]
                clicks.append((row, column))
        if not left:
            found.append(clicks)
    return min(found, key=len, default=None)


_CROSSES = {cell: cross(cell) for cell in CELLS}


def changes(game: Player, clicks: list[Cell], wanted: Iterable[Cell]) -> bool | dict[str, str]:
    """True if the clicks change the wanted lamps and no others, or else what they did."""
    changed = Lamps(game).changed_by(*clicks)
    if changed == set(wanted):
        return True
    if not changed:
        return {"en": "No lamp changed.", "nb": "Ingen lamper skiftet."}
    cells = ", ".join(map(str, sorted(changed)))
    return {
        "en": f"These changed, as (row, column): {cells}.",
        "nb": f"Disse skiftet, som (rad, kolonne): {cells}.",
    }
