"""A history that outlives its tab, and that other tabs share."""

from typing import Any

from kvadrater.play.attempts import Attempts, restore_attempts
from kvadrater.play.game import Game
from kvadrater.play.history import EARLIER_GAMES, History
from kvadrater.play.puzzle import Puzzle, Settings
from kvadrater.play.saved.archive import Archive, key_of


class SavedHistory(History):
    def __init__(self, game: Game, archive: Archive) -> None:
        """If this puzzle has a saved game, that is taken up instead. Nothing is written."""
        super().__init__(game)
        self._archive = archive
        self._clean: dict[str, Any] = {}  # each game's record when it was last read or saved
        self._stored: set[str] = set()  # the games that this tab has seen in storage
        self._visited: set[str] = set()  # since the last save that succeeded
        index = archive.index()
        kept = archive.saved_keys()
        self.trail = [key for key in index.games if key in kept or index.old_game] if index else []
        if self.key not in self.trail:
            self.trail.append(self.key)
        self._show(self.key, self._read(self.key) or self.attempts)

    def follow(self) -> bool:
        """Take up what another tab has saved. False if the game has been removed."""
        if self._archive.has_changed(self.key):
            attempts = self._read(self.key)
            if attempts is None:
                return False
            self._show(self.key, attempts)
        return True

    def save(self, options: Settings) -> bool:
        """The present game, and any other that has changed. False if something was not saved."""
        for key in self._visited - {self.key}:
            record = self._known[key].record()
            if record == self._clean[key] or self._archive.has_changed(key) or self._write(key):
                self._visited.remove(key)
        if len(self._stored) > 2 * EARLIER_GAMES:  # looking through storage takes time
            self._let_go()
        is_saved = self.key in self._stored and self.attempts.record() == self._clean[self.key]
        return (
            (is_saved or self._write(self.key))
            and self._archive.point_at(self.key, options, newest=self.key == self.trail[-1])
            and self._visited == {self.key}
        )

    def _let_go(self) -> None:
        """Of the games that have made room for others, so that memory stays level."""
        for key in self._stored - self._visited - set(self._archive.saved_keys()):
            self._stored.remove(key)
            self._known.pop(key, None)
            self._clean.pop(key, None)
            self._archive.let_go(key)
            self.trail = [other for other in self.trail if other != key]

    def _write(self, key: str) -> bool:
        record = self._known[key].record()
        if not self._archive.save(key, record):
            return False
        self._clean[key] = record
        self._stored.add(key)
        return True

    def _read(self, key: str) -> Attempts | None:
        attempts = restore_attempts(self._archive.read(key), self._archive.kind)
        if attempts is None:
            self._stored.discard(key)
            self._clean.pop(key, None)
            self._visited.discard(key)
            return None
        self._clean[key] = attempts.record()
        if self._archive.peek(key) is not None:
            self._stored.add(key)
        return attempts

    def _show(self, key: str, attempts: Attempts) -> None:
        super()._show(key, attempts)
        if not self.game.solved and self._archive.was_helped(key):
            self.game.helped = True
        self._clean.setdefault(key, attempts.record())
        self._visited.add(key)

    def _trim(self) -> None:
        """The archive decides which games go."""

    def _key_of(self, puzzle: Puzzle) -> str:
        return key_of(puzzle)

    def _find(self, key: str) -> Attempts | None:
        if key in self._known and not self._archive.has_changed(key):
            return self._known[key]
        self._known.pop(key, None)
        return self._read(key)
