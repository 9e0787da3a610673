"""A game is a puzzle and a list of moves. Undo, redo and saving all follow from that."""

from functools import reduce
from typing import Any

from kvadrater.play.puzzle import Move, Puzzle, kind_named

_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError)


class Game:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.position = puzzle.start
        self.moves: list[Move] = []
        self.undone: list[Move] = []
        self.helped = False  # undo cannot make a player forget a hint, so it stays set

    @property
    def solved(self) -> bool:
        return self.puzzle.is_solved(self.position)

    @property
    def result(self) -> str:
        if not self.solved:
            return "unsolved"
        if self.helped:
            return "helped"
        return "perfect" if len(self.moves) == self.puzzle.minimum else "solved"

    def play(self, move: Move) -> None:
        self._advance(move)
        self.undone.clear()

    def undo(self, count: int = 1) -> None:
        for _ in range(min(count, len(self.moves))):
            self.undone.append(self.moves.pop())
        self.position = reduce(self.puzzle.play, self.moves, self.puzzle.start)

    def redo(self) -> None:
        if self.undone:
            self._advance(self.undone.pop())

    def _advance(self, move: Move) -> None:
        if self.solved:
            raise ValueError("a solved puzzle takes no more moves")
        self.position = self.puzzle.play(self.position, move)
        self.moves.append(move)

    def steps(self) -> dict[str, list[Move]]:
        return {"moves": list(self.moves), "undone": list(self.undone)}

    def record(self) -> dict[str, Any]:
        return {
            "kind": self.puzzle.kind,
            "puzzle": dict(self.puzzle.record()),
            **self.steps(),
            "helped": self.helped,
        }


def restore_game(record: Any, kind: str) -> Game | None:
    """The game in a record, or None if it is damaged."""
    try:
        if record["kind"] != kind:
            return None
        game = replayed(kind_named(kind).restore(record["puzzle"]), record)
        if game:
            game.helped = bool(record["helped"])
    except _DAMAGE:
        return None
    return game


def replayed(puzzle: Puzzle, steps: Any) -> Game | None:
    """Every move is checked by playing it. None if one is not allowed."""
    game = Game(puzzle)
    try:
        for move in [*steps["moves"], *reversed(steps["undone"])]:
            game.play(_restored_move(move))
        if steps["undone"]:
            game.undo(len(steps["undone"]))
    except _DAMAGE:
        return None
    return game


def _restored_move(saved: object) -> Move:
    """JSON has made lists of the tuples."""
    if isinstance(saved, list | tuple):
        return tuple(map(_restored_move, saved))
    if not isinstance(saved, int):
        raise TypeError("a move is made of whole numbers")
    return saved


def solution(puzzle: Puzzle) -> list[Move]:
    if known := puzzle.known_solution():
        return known
    game = Game(puzzle)
    while not game.solved and (hint := puzzle.hint(game.position)):
        game.play(hint.move)
    return game.moves
