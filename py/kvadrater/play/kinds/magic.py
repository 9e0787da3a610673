"""The magic square as a game, guided or free."""

from functools import partial
from random import Random

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import TOP, Marks
from kvadrater.drawing.scene import Area, Scene
from kvadrater.play.board import cells_in, draw_board, draw_sums, tell_board, tell_sums
from kvadrater.play.parsing import chosen, whole_numbers
from kvadrater.play.puzzle import (
    LEVEL,
    Choice,
    Entry,
    Hint,
    Move,
    Position,
    Puzzle,
    Settings,
    Variant,
    commas,
)
from kvadrater.play.swapping import SwapPuzzle
from kvadrater.puzzles import cycles, magic, squares, swaps
from kvadrater.text.words import Text, Words, sentences

TITLE = Text("Magic square")
SIZE = Choice("size", Text("Size"), {"3": "3 × 3", "4": "4 × 4"})
MODE = Choice("mode", Text("Help"), {"guided": Text("Guided"), "free": Text("Free play")})
DIAGONALS = Choice(
    "diagonals",
    Text("Diagonals"),
    {"0": Text("Do not count"), "1": Text.in_context("the diagonals do", "Count")},
)
CHOICES = [SIZE, MODE, DIAGONALS, LEVEL]
ENTRIES = [Entry("board", Text("A board of 9 or 16 numbers, row by row"), "2 9 6\n7 5 1\n4 8 3")]
POSITION_PARAMETERS = ["board"]
WORKSHEETS = {
    "magic3": Variant(Text("Magic square, 3 × 3"), {"size": "3"}),
    "magic4": Variant(Text("Magic square, 4 × 4"), {"size": "4"}),
    "diagonals3": Variant(Text("3 × 3 with diagonals"), {"size": "3", "diagonals": "1"}),
    "diagonals4": Variant(Text("4 × 4 with diagonals"), {"size": "4", "diagonals": "1"}),
}
WARM_UP = partial(squares.prepare, 4)

# (size, diagonals): the minimums of each level
LEVELS: dict[tuple[int, bool], dict[str, tuple[int, ...]]] = {
    (3, False): {"easy": (1, 2), "medium": (3,), "hard": (4,)},
    (3, True): {"easy": (1, 2), "medium": (3, 4), "hard": (5, 6)},
    (4, False): {"easy": (2, 3), "medium": (4, 5), "hard": (6,)},
    (4, True): {"easy": (2, 3), "medium": (4, 5, 6), "hard": (7, 8)},
}


class MagicPuzzle(SwapPuzzle):
    kind = "magic"

    def __init__(
        self, start: Position, guided: bool, diagonals: bool, answer: Position | None = None
    ) -> None:
        magic.check(start)
        self.start = start
        self.guided = guided
        self.diagonals = diagonals
        self.columns = magic.size_of(start)
        self.answer = answer or swaps.nearest_square(start, diagonals)
        self.minimum = cycles.distance(start, self.answer)

    def is_solved(self, position: Position) -> bool:
        return magic.is_magic(position, self.diagonals)

    def is_locked(self, position: Position, cell: int) -> bool:
        """In guided play, a cell that agrees with the hidden answer can no longer move."""
        return self.guided and position[cell] == self.answer[cell]

    def shows_right(self, position: Position, cell: int) -> bool:
        return self.is_locked(position, cell)

    def spell(self, total: int, terms: int) -> Words:
        return str(total)

    def name_of(self, tile: int) -> Words:
        return self.spell(tile, 1)

    def hint(self, position: Position) -> Hint | None:
        answer = self.answer if self.guided else swaps.nearest_square(position, self.diagonals)
        plan = cycles.swaps_to(position, answer)
        if not plan:
            return None
        first, second = move = plan[0]
        a, b = self.name_of(position[first]), self.name_of(position[second])
        if position[second] == answer[first]:
            why = Text("Swap {a} and {b}: this swap puts two numbers in place.", a=a, b=b)
        else:
            why = Text("Swap {a} and {b}: this swap puts {a} in place.", a=a, b=b)
        left = Text("A magic square is {count} away.", count=self.count(len(plan)))
        return Hint(move, sentences([why, left]))

    def view(self, position: Position, marks: Marks) -> tuple[Scene, list[Button]]:
        area = Area(8, TOP + (30 if self.diagonals else 0), 288, 288)
        cells = cells_in(area, position)
        shapes = draw_board(area, position, self.looks(position, marks), "number", self.spell)
        shapes += draw_sums(area, position, self.diagonals, self.spell)
        shapes += self.overlay(cells, marks)
        description = sentences(
            [
                tell_board(position, self.spell),
                tell_sums(position, self.diagonals, self.spell),
                Text("Swaps so far: {moves}. Minimum: {n}.", moves=marks.moves, n=self.minimum),
            ]
        )
        scene = Scene(area.y + area.height + 42, shapes, description)
        return scene, self.buttons(position, cells, marks)

    def link(self) -> Settings:
        link = {"board": commas(self.start)}
        if self.diagonals:
            link["diagonals"] = "1"
        if self.guided:
            link["mode"] = "guided"
        return link

    def record(self) -> Settings:
        return {**self.link(), "answer": commas(self.answer)}

    def identity(self) -> Settings:
        return self.link()

    def riddle(self) -> Settings:
        return {name: value for name, value in self.link().items() if name != "mode"}

    def options(self) -> Settings:
        return {
            "size": str(self.columns),
            "mode": "guided" if self.guided else "free",
            "diagonals": "1" if self.diagonals else "0",
        }

    def another(self, options: Settings, rng: Random) -> Puzzle:
        """A change of rules keeps the board, unless it is of a level that it could lose."""
        changed = [name for name, value in self.options().items() if options[name] != value]
        level = LEVELS[self.columns, self.diagonals].get(chosen(options, LEVEL, "any"), ())
        if changed == ["mode"] or (changed == ["diagonals"] and self.minimum not in level):
            return MagicPuzzle(self.start, *_rules(options))
        return super().another(options, rng)

    def known_solution(self) -> list[Move]:
        return cycles.swaps_to(self.start, self.answer)

    def scrambled(self, rng: Random) -> Puzzle:
        board = self.start
        while magic.is_magic(board):
            for _ in range(self.columns + 1):
                board = magic.swap(board, *rng.sample(range(len(board)), 2))
        return self._with_board(board)

    def _with_board(self, board: Position) -> Puzzle:
        return MagicPuzzle(board, self.guided, self.diagonals)

    def task(self) -> Words:
        goal = self.spell(magic.magic_sum(self.columns), self.columns)
        if self.diagonals:
            return Text("Swap until every row, column and diagonal adds up to {n}.", n=goal)
        return Text("Swap until every row and column adds up to {n}.", n=goal)

    def report(self, before: Position, move: Move) -> Words:
        sums = tell_sums(self.play(before, move), self.diagonals, self.spell)
        return sentences([super().report(before, move), sums])


def new(options: Settings, rng: Random) -> MagicPuzzle:
    size, level = int(chosen(options, SIZE, "4")), chosen(options, LEVEL, "any")
    guided, diagonals = _rules(options)
    if level == "any":
        return MagicPuzzle(magic.new_board(size, rng), guided, diagonals)
    minimum = rng.choice(LEVELS[size, diagonals][level])
    return MagicPuzzle(swaps.board_at_distance(minimum, size, rng, diagonals), guided, diagonals)


def read(link: Settings) -> Puzzle:
    return MagicPuzzle(whole_numbers(link["board"]), *_rules(link))


def restore(record: Settings) -> Puzzle:
    """The saved answer is kept, since a later solver might prefer another one as near."""
    board, answer = whole_numbers(record["board"]), whole_numbers(record["answer"])
    guided, diagonals = _rules(record)
    if sorted(answer) != sorted(board) or not magic.is_magic(answer, diagonals):
        raise ValueError("the saved answer does not solve the board")
    return MagicPuzzle(board, guided, diagonals, answer)


def _rules(settings: Settings) -> tuple[bool, bool]:
    return chosen(settings, MODE, "free") == "guided", chosen(settings, DIAGONALS, "0") == "1"
