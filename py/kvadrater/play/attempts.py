"""Every attempt at one puzzle, so that Restart can be undone like any move."""

from typing import Any

from kvadrater.play.game import Game, replayed, restore_game
from kvadrater.play.puzzle import Move

EARLIER_ATTEMPTS = 10


class Attempts:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.earlier: list[Game] = []
        self.later: list[Game] = []

    def restart(self) -> None:
        if self.game.moves:
            self.forget_redo()
            self.earlier = [*self.earlier, self.game][-EARLIER_ATTEMPTS:]
            self._switch_to(Game(self.game.puzzle))

    def play(self, move: Move) -> None:
        self.game.play(move)
        self.later.clear()

    def forget_redo(self) -> None:
        self.game.undone.clear()
        self.later.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self.game.moves or self.earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self.game.undone or self.later)

    def undo(self) -> None:
        if self.game.moves:
            self.game.undo()
        elif self.earlier:
            self.later.append(self.game)
            self._switch_to(self.earlier.pop())

    def redo(self) -> None:
        if self.game.undone:
            self.game.redo()
        elif self.later:
            self.earlier.append(self.game)
            self._switch_to(self.later.pop())

    def _switch_to(self, game: Game) -> None:
        game.helped = self.game.helped  # starting over does not make a player forget a hint
        self.game = game

    def record(self) -> dict[str, Any]:
        return {
            **self.game.record(),
            "earlier": [game.steps() for game in self.earlier],
            "later": [game.steps() for game in self.later],
        }


def restore_attempts(record: Any, kind: str) -> Attempts | None:
    """None if the present attempt is damaged. Any other that is damaged is left out."""
    game = restore_game(record, kind)
    if game is None:
        return None

    def others(name: str) -> list[Game]:
        saved = record[name] if isinstance(record.get(name), list) else []
        return [other for steps in saved if (other := replayed(game.puzzle, steps))]

    attempts = Attempts(game)
    attempts.earlier, attempts.later = others("earlier"), others("later")
    return attempts
