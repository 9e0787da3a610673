"""What every puzzle of click-click swaps has in common."""

from abc import abstractmethod
from collections.abc import Sequence

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import Marks, ring, score
from kvadrater.drawing.scene import Area, Drawable
from kvadrater.play.board import tell_cell
from kvadrater.play.puzzle import Move, Position, Puzzle
from kvadrater.puzzles import magic
from kvadrater.puzzles.selection import Selection
from kvadrater.text.words import Text, Words


class SwapPuzzle(Puzzle):
    pace = 700
    columns: int

    @abstractmethod
    def name_of(self, tile: int) -> Words: ...

    @abstractmethod
    def shows_right(self, position: Position, cell: int) -> bool:
        """Does the picture tell the player that this cell is right?"""

    def is_locked(self, position: Position, cell: int) -> bool:
        return False

    def interpret(self, position: Position, button: str, selection: Selection) -> Move | None:
        cell = int(button)
        return None if self.is_locked(position, cell) else selection.pick(cell)

    def play(self, position: Position, move: Move) -> Position:
        for cell in move:
            if not 0 <= cell < len(position) or self.is_locked(position, cell):
                raise ValueError(f"cell {cell} cannot be swapped")
        return magic.swap(position, *move)

    def count(self, moves: int) -> Words:
        return Text.plural("{n} swap", "{n} swaps", n=moves)

    def report(self, before: Position, move: Move) -> Words:
        after = self.play(before, move)
        return Text("Swapped. Now: {cells:; }.", cells=[self._name(after, cell) for cell in move])

    def how_to_write(self) -> Words:
        return Text("Write down the pairs of numbers that you swap.")

    def write_move(self, before: Position, move: Move) -> Words:
        return Text("{pair: ↔ }", pair=[self.name_of(before[cell]) for cell in move])

    def looks(self, position: Position, marks: Marks) -> list[str]:
        solved = self.is_solved(position)
        right = [solved or self.shows_right(position, cell) for cell in range(len(position))]
        return [
            "chosen" if cell == marks.selected else "right" if is_right else "open"
            for cell, is_right in enumerate(right)
        ]

    def overlay(self, cells: Sequence[Area], marks: Marks) -> list[Drawable]:
        """The score, and frames round the two cells of a hint."""
        so_far = Text("Swaps: {n}", n=marks.moves)
        return [score(self.minimum, so_far, marks), *(ring(cells[c]) for c in marks.hint or ())]

    def buttons(self, position: Position, cells: Sequence[Area], marks: Marks) -> list[Button]:
        solved = self.is_solved(position)
        return [
            Button(
                "cell",
                str(cell),
                name=self._name(position, cell),
                enabled=not (solved or self.is_locked(position, cell)),
                pressed=cell == marks.selected,
                area=area,
            )
            for cell, area in enumerate(cells)
        ]

    def _name(self, position: Position, cell: int) -> Text:
        name = tell_cell(self.name_of(position[cell]), cell, self.columns)
        return Text("{name}, in place", name=name) if self.shows_right(position, cell) else name
