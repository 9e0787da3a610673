"""What the middle layer needs to know about a puzzle, whatever its kind."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from random import Random
from typing import ClassVar, NamedTuple, Protocol, cast

from kvadrater.play.scene import Scene
from kvadrater.play.widget import Button
from kvadrater.puzzles.selection import Selection
from kvadrater.puzzles.words import Text, Words

Position = tuple[int, ...]
Move = tuple[int, int]
Settings = Mapping[str, str]  # a link's parameters, or the options for a new puzzle


class Hint(NamedTuple):
    move: Move
    why: Words


class Marks(NamedTuple):
    """What a picture shows besides the position."""

    moves: int = 0
    selected: int | None = None
    hint: Move | None = None
    paper: bool = False


class Puzzle(ABC):
    """One start position and its rules."""

    kind: ClassVar[str]
    pace: ClassVar[int]  # milliseconds between the moves of the animated solution
    start: Position
    minimum: int

    @abstractmethod
    def interpret(self, position: Position, button: str, selection: Selection) -> Move | None:
        """The move that a press on one of the puzzle's own buttons completes, if any."""

    @abstractmethod
    def play(self, position: Position, move: Move) -> Position:
        """The position after a move. ValueError if the move is not allowed."""

    @abstractmethod
    def is_solved(self, position: Position) -> bool: ...

    @abstractmethod
    def hint(self, position: Position) -> Hint | None:
        """One best move."""

    @abstractmethod
    def view(self, position: Position, marks: Marks) -> tuple[Scene, list[Button]]: ...

    @abstractmethod
    def link(self) -> Settings | None:
        """The parameters that give anyone this puzzle, or None if it cannot be shared."""

    @abstractmethod
    def options(self) -> Settings:
        """The options that give another puzzle like this one."""

    @abstractmethod
    def task(self) -> Words: ...

    @abstractmethod
    def count(self, moves: int) -> Words:
        """So many moves, by the name they have in this puzzle."""

    @abstractmethod
    def report(self, before: Position, move: Move) -> Words:
        """What a move did, for someone who cannot see it."""

    def record(self) -> Settings:
        """What to save. It may hold more than a link does."""
        return self.link() or {}

    def another(self, options: Settings, rng: Random) -> "Puzzle":
        return kind_named(self.kind).new(options, rng)

    def position_text(self, position: Position) -> str:
        return commas(position)


class Choice(NamedTuple):
    """A menu on a play page."""

    name: str
    label: Text
    values: Mapping[str, Words]


class Entry(NamedTuple):
    """A field for the reader's own puzzle. It is read as the link parameter of the same name."""

    name: str
    label: Text
    example: Words


class Kind(Protocol):
    """A module in kvadrater.play.kinds."""

    TITLE: Text
    CHOICES: Sequence[Choice]
    ENTRIES: Sequence[Entry]
    POSITION_PARAMETERS: Sequence[str]  # a link that has one of these describes a puzzle

    def new(self, options: Settings, rng: Random) -> Puzzle: ...

    def read(self, link: Settings) -> Puzzle:
        """The puzzle that a link describes. Impossible, with the reason, if there is none."""

    def restore(self, record: Settings) -> Puzzle: ...


LEVEL = Choice(
    "level",
    Text("Level"),
    {"any": Text("Any"), "easy": Text("Easy"), "medium": Text("Medium"), "hard": Text("Hard")},
)


def kind_named(name: str) -> Kind:
    return cast(Kind, import_module(f"kvadrater.play.kinds.{name}"))


def commas(numbers: Sequence[object]) -> str:
    return ",".join(map(str, numbers))
