"""A challenge in one tab: it follows storage before each press, and saves after it."""

from collections.abc import Sequence

from kvadrater.drawing.panel import Panel, Widget
from kvadrater.play.puzzle import Puzzle
from kvadrater.play.saved.game import UNSAVED
from kvadrater.play.series.challenge import Challenge, storage_key
from kvadrater.saving.store import Saving, Slot, Store
from kvadrater.text.words import Words


class SavedChallenge(Widget):
    def __init__(self, store: Store, puzzles: Sequence[Puzzle]) -> None:
        self.warning: Words = ""
        self._puzzles = puzzles
        self._slot = Slot(store, storage_key(puzzles))
        self.challenge = Challenge(puzzles, self._slot.read())

    def follow(self) -> None:
        """Take up the games that another tab has saved, but stay at the same puzzle."""
        if self._slot.outdated:
            at = self.challenge.at
            self.challenge = Challenge(self._puzzles, self._slot.read())
            self.challenge.at = at

    def press(self, kind: str, value: str) -> None:
        self.follow()
        before = self.challenge.record()
        self.challenge.press(kind, value)
        record = self.challenge.record()
        if self.warning or record != before:
            self.warning = "" if self._slot.save(record) is Saving.DONE else UNSAVED

    def panel(self) -> Panel:
        return self.challenge.panel()._replace(alert=self.warning)
