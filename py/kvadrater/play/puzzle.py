"""What the middle layer needs to know about a puzzle, whatever its kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, cast

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import Marks
from kvadrater.drawing.scene import Scene
from kvadrater.play import kinds
from kvadrater.puzzles.selection import Selection
from kvadrater.text.words import Text, Words

Position = tuple[int, ...]
Move = Any  # each kind's own: a whole number, or a tuple of them
Settings = Mapping[str, str]  # a link's parameters, or the options for a new puzzle


class Hint(NamedTuple):
    move: Move
    why: Words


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

    def how_to_write(self) -> Words:
        """What a worksheet says about writing moves down."""
        return ""

    def written(self, moves: Sequence[Move]) -> list[Words]:
        """Moves from the start, for an answer key."""
        return [self.write_move(before, move) for before, move in self._walk(moves)]

    def write_move(self, before: Position, move: Move) -> Words:
        return self.report(before, move)

    def _walk(self, moves: Sequence[Move]) -> Iterator[tuple[Position, Move]]:
        position = self.start
        for move in moves:
            yield position, move
            position = self.play(position, move)

    def record(self) -> Settings:
        """What to save. It may hold more than a link does."""
        return self.link() or {}

    def known_solution(self) -> list[Move] | None:
        """A shortest one, for a kind that has it at hand and whose hints take time."""
        return None

    def scrambled(self, rng: Random) -> "Puzzle | None":
        """The same pieces out of order, for a kind that can offer that of a solved start."""
        return None

    def example(self, entry: str) -> str:
        """What to show in an empty field, if the entry's own example does not fit this puzzle."""
        return ""

    def identity(self) -> Settings:
        """What its game is saved under, so this must stay the same in every release."""
        return self.record()

    def riddle(self) -> Settings:
        """The same for two puzzles if a hint in one gives the other away."""
        return self.identity()

    def heeds(self, option: str) -> bool:
        """Does this menu make a difference to a puzzle like this one?"""
        return True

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


class PhotoEntry(NamedTuple):
    """A field for the reader's own picture, which the page crops to between two aspects."""

    narrowest: float
    widest: float
    make: Callable[[str, float, Settings], Puzzle]  # from its data: address, aspect and options


class Variant(NamedTuple):
    """An item in the worksheets' menu."""

    label: Text
    options: Settings


class PuzzleKind(Protocol):
    """A module in kvadrater.play.kinds. It may also define the names that Extras lists."""

    TITLE: Text
    CHOICES: Sequence[Choice]
    ENTRIES: Sequence[Entry]
    POSITION_PARAMETERS: Sequence[str]  # a link that has one of these describes a puzzle

    def new(self, options: Settings, rng: Random) -> Puzzle: ...

    def read(self, link: Settings) -> Puzzle:
        """The puzzle that a link describes. Impossible, with the reason, if there is none."""

    def restore(self, record: Settings) -> Puzzle: ...


class Extras(NamedTuple):
    """What a kind may leave out. In its module, the names are in capitals."""

    worksheets: Mapping[str, Variant] = {}  # by the name that links use
    other_parameters: Sequence[str] = ()  # that a link may have, besides those with a menu
    photo: PhotoEntry | None = None
    warm_up: Callable[[], Iterator[object]] = lambda: iter(())  # slow set-up, in small steps


LEVEL = Choice(
    "level",
    Text("Level"),
    {"any": Text("Any"), "easy": Text("Easy"), "medium": Text("Medium"), "hard": Text("Hard")},
)


def kind_named(name: str) -> PuzzleKind:
    return cast(PuzzleKind, import_module(f"kvadrater.play.kinds.{name}"))


def extras_of(name: str) -> Extras:
    names = vars(kind_named(name))
    return Extras(**{key: names[key.upper()] for key in Extras._fields if key.upper() in names})


def kind_names() -> list[str]:
    from pkgutil import iter_modules  # few pages need it

    return sorted(module.name for module in iter_modules(kinds.__path__))


def commas(numbers: Sequence[object]) -> str:
    return ",".join(map(str, numbers))
