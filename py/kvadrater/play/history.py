"""The puzzles that have been played, so that New can be undone like any move."""

from itertools import count

from kvadrater.play.attempts import Attempts
from kvadrater.play.game import Game
from kvadrater.play.puzzle import Move, Puzzle

EARLIER_GAMES = 20


class History:
    """Undo goes back through the moves, then the attempts at this puzzle, then the trail."""

    def __init__(self, game: Game) -> None:
        self._numbers = count()
        self.key = self._key_of(game.puzzle)
        self.trail = [self.key]  # the puzzle that was begun or played last comes last
        self.attempts = Attempts(game)
        self._known = {self.key: self.attempts}

    @property
    def game(self) -> Game:
        return self.attempts.game

    def begin(self, game: Game) -> None:
        """A puzzle that was left half done goes on from there."""
        key = self._key_of(game.puzzle)
        self.attempts.forget_redo()  # so that Redo after Undo leads straight to the new game
        self._put_last(self.key)
        attempts = self._find(key) or Attempts(game)
        if key == self.key or attempts.game.solved:
            attempts.restart()
        self._show(key, attempts)
        self._put_last(key)

    def restart(self) -> None:
        self.attempts.restart()
        self._put_last(self.key)

    def play(self, move: Move) -> None:
        self.attempts.play(move)
        self._put_last(self.key)

    @property
    def has_earlier(self) -> bool:
        return self.key != self.trail[0]

    @property
    def has_later(self) -> bool:
        return self.key != self.trail[-1]

    @property
    def can_undo(self) -> bool:
        return self.attempts.can_undo or self.has_earlier

    @property
    def can_redo(self) -> bool:
        return self.attempts.can_redo or self.has_later

    def undo(self) -> None:
        if self.attempts.can_undo:
            self.attempts.undo()
        else:
            self.show_earlier()

    def redo(self) -> None:
        if self.attempts.can_redo:
            self.attempts.redo()
        else:
            self.show_later()

    def show_earlier(self) -> None:
        """Go to the puzzle before this one. Both stay as they stand."""
        self._show_first_of(self.trail[: self.trail.index(self.key)][::-1])

    def show_later(self) -> None:
        self._show_first_of(self.trail[self.trail.index(self.key) + 1 :])

    def _show_first_of(self, keys: list[str]) -> None:
        for key in keys:
            if attempts := self._find(key):
                self._show(key, attempts)
                return
            self.trail.remove(key)

    def _show(self, key: str, attempts: Attempts) -> None:
        if self.game.helped and attempts.game.puzzle.riddle() == self.game.puzzle.riddle():
            attempts.game.helped = True
        self.key = key
        self.attempts = self._known[key] = attempts

    def _put_last(self, key: str) -> None:
        self.trail = [*(other for other in self.trail if other != key), key]
        self._trim()

    def _trim(self) -> None:
        while len(self.trail) > EARLIER_GAMES + 1:
            self._known.pop(self.trail.pop(0), None)

    def _key_of(self, puzzle: Puzzle) -> str:
        return str(next(self._numbers))

    def _find(self, key: str) -> Attempts | None:
        return self._known.get(key)
