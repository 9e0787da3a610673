"""A page's game in one tab: it follows storage before each change, and saves after it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from kvadrater.drawing.panel import Panel, Widget
from kvadrater.play.puzzle import Puzzle, Settings
from kvadrater.play.saved.archive import Archive
from kvadrater.play.saved.first_game import open_session
from kvadrater.play.saved.history import SavedHistory
from kvadrater.play.session import Session
from kvadrater.saving.store import Store
from kvadrater.text.words import Text, Words

UNSAVED = Text(
    "The game could not be saved, because the browser's storage is full or blocked."
    " You can play on, but it is lost when you leave the page."
)


class SavedGame(Widget):
    def __init__(
        self, store: Store, name: str, drawn: Puzzle, options: Settings, link: Settings
    ) -> None:
        self.warning: Words = ""
        self._archive = Archive(store, name, drawn.kind)
        self._drawn = drawn
        self._options = options
        self.session = self._open(link)

    def _open(self, link: Settings) -> Session:
        index = self._archive.index()
        self._has_index = index is not None
        self._clearings = self._archive.clearings
        keys = [index.showing, *reversed(index.games)] if index else []
        saved = next(filter(None, map(self._archive.read, keys)), None)
        if index and isinstance(saved, dict):
            saved = {**saved, "options": index.options}
        session = open_session(self._drawn, self._options, link, saved)
        session.history = self._history = SavedHistory(session.game, self._archive)
        return session

    def follow(self) -> None:
        """Show what has been saved elsewhere. What has been removed there is let go of here."""
        game = self.session.game
        had_index, self._has_index = self._has_index, self._archive.index() is not None
        cleared = (had_index and not self._has_index) or self._archive.clearings > self._clearings
        if cleared or not self._history.follow():
            self.reopen()
        elif self.session.game is not game:
            self.session.settle()

    def reopen(self) -> None:
        self.session.take_over(self._open({}))
        self.warning = ""

    @contextmanager
    def changing(self) -> Iterator[Session]:
        """Every change to the session goes through here."""
        self.follow()
        before = self._state()
        yield self.session
        if not self.session.refusal and (self.warning or self._state() != before):
            self.warning = "" if self._history.save(self.session.settings) else UNSAVED
            self._has_index = self._archive.index() is not None

    def _state(self) -> tuple[Any, ...]:
        session = self.session
        return self._history.attempts.record(), session.settings, session.refusal

    def has_private_games(self) -> bool:
        return self.session.game.puzzle.link() is None or bool(self._archive.private_keys())

    def remove_private_games(self) -> None:
        for key in self._archive.private_keys():
            self._archive.remove(key)
        self.reopen()

    def press(self, kind: str, value: str) -> None:
        with self.changing() as session:
            session.press(kind, value)

    def panel(self) -> Panel:
        panel = self.session.panel()
        return panel._replace(alert=panel.alert or self.warning)
