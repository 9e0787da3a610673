"""Tiles that have one right order. A position says which tile lies in each cell."""

from abc import abstractmethod
from collections.abc import Sequence
from copy import copy
from random import Random
from typing import ClassVar, Self

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import TOP, Marks, grid
from kvadrater.drawing.scene import Area, Circle, Drawable, Label, Scene, keyed
from kvadrater.play.puzzle import Hint, Move, Position, Settings, commas
from kvadrater.play.swapping import SwapPuzzle
from kvadrater.puzzles import tiles
from kvadrater.text.words import Impossible, Text, Words, sentences

MOST_TILES = 16
_MOST_SWAPS = {"easy": 3, "medium": 5, "hard": MOST_TILES}


class Ordering(SwapPuzzle):
    kind = "tiles"
    content: ClassVar[str]
    shows_names = True  # can a player read on a tile what name_of() calls it?

    def __init__(self, subject: str, goal: Sequence[str], columns: int, row_height: float) -> None:
        """It begins solved: scrambled() and starting_from() make a puzzle of it."""
        self.subject = subject
        self.goal = goal
        self.columns = columns
        self.start = tuple(range(len(goal)))
        self.minimum = 0
        rows = -(-len(goal) // columns)
        self.cells = grid(Area(12, TOP, 336, rows * row_height), columns, rows)[: len(goal)]

    @abstractmethod
    def draw_tile(self, tile: int, area: Area, look: str) -> list[Drawable]: ...

    def background(self) -> list[Drawable]:
        return []

    def scrambled(self, rng: Random) -> Self:
        return self.starting_from(tiles.scramble(self.goal, rng))

    def at_level(self, level: str, rng: Random) -> Self:
        """The deepest of a few scrambles, with tiles sent home until it is easy enough."""
        puzzle = max((self.scrambled(rng) for _ in range(5)), key=lambda one: one.minimum)
        while puzzle.minimum > _MOST_SWAPS[level]:
            order = puzzle.start
            cell = rng.randrange(len(order))
            if order[cell] != cell:
                nearer = self.starting_from(self.play(order, (cell, order[cell])))
                puzzle = nearer if nearer.minimum else puzzle
        return puzzle

    def known_solution(self) -> list[Move]:
        return tiles.best_swaps(self._reading(self.start), self.goal)

    def starting_from(self, order: Position) -> Self:
        if sorted(order) != list(range(len(self.goal))):
            raise Impossible(
                Text(
                    "The order must hold each number from 0 to {last} once.",
                    last=len(self.goal) - 1,
                )
            )
        puzzle = copy(self)
        puzzle.start = order
        puzzle.minimum = len(tiles.best_swaps(self._reading(order), self.goal))
        return puzzle

    def task(self) -> Words:
        return Text("Swap the tiles until they are in the right order.")

    def name_of(self, tile: int) -> Words:
        return self.goal[tile]

    def is_solved(self, position: Position) -> bool:
        return tiles.is_solved(self._reading(position), self.goal)

    def shows_right(self, position: Position, cell: int) -> bool:
        return self.goal[position[cell]] == self.goal[cell]

    def hint(self, position: Position) -> Hint | None:
        plan = tiles.best_swaps(self._reading(position), self.goal)
        if not plan:
            return None
        after = self.play(position, plan[0])
        a, b = (self.name_of(position[cell]) for cell in plan[0])
        if not self.shows_names:
            places = [divmod(cell, self.columns) for cell in plan[0]]
            why = Text(
                "Swap the framed tiles: {places}. That puts {n} in place.",
                places=[Text("row {r}, column {c}", r=r + 1, c=c + 1) for r, c in places],
                n=sum(self.shows_right(after, cell) for cell in plan[0]),
            )
        elif all(self.shows_right(after, cell) for cell in plan[0]):
            why = Text("Swap “{a}” and “{b}”: this swap puts two tiles in place.", a=a, b=b)
        else:
            why = Text("Swap “{a}” and “{b}”: this swap puts “{a}” in place.", a=a, b=b)
        return Hint(plan[0], why)

    def view(self, position: Position, marks: Marks) -> tuple[Scene, list[Button]]:
        shapes = self.background()
        for tile, area, look in zip(position, self.cells, self.looks(position, marks), strict=True):
            shapes += keyed(f"tile-{tile}", self.draw_tile(tile, area, look))
        shapes += self.overlay(self.cells, marks)
        if marks.paper:
            for number, (x, y, *_) in enumerate(self.cells, 1):
                shapes.append(Circle(x + 12, y + 12, 11, "page", "ink", 1))
                shapes.append(Label(x + 12, y + 12, str(number), 13))
        description = sentences(
            [
                *self.clues(),
                Text("The tiles in order: {tiles:; }.", tiles=[self.name_of(t) for t in position]),
                Text("Swaps so far: {moves}. Minimum: {n}.", moves=marks.moves, n=self.minimum),
            ]
        )
        last = self.cells[-1]
        scene = Scene(last.y + last.height + 8, shapes, description)
        return scene, self.buttons(position, self.cells, marks)

    def how_to_write(self) -> Words:
        return Text("The places are numbered. Write down the pairs of places that you swap.")

    def write_move(self, before: Position, move: Move) -> Words:
        """By place, since two tiles may have the same name."""
        return Text("{pair: ↔ }", pair=[cell + 1 for cell in move])

    def clues(self) -> list[Words]:
        return []

    def link(self) -> Settings | None:
        return {self.content: self.subject, "order": commas(self.start)}

    def options(self) -> Settings:
        return {"content": self.content, "subject": self.subject}

    def heeds(self, option: str) -> bool:
        return option in self.options()

    def _reading(self, position: Position) -> list[str]:
        return [self.goal[tile] for tile in position]
