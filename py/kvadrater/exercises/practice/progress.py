"""A pupil's way through the practice, which returns to what they get wrong."""

from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from kvadrater.exercises.practice.patterns import PATTERNS
from kvadrater.exercises.practice.questions import (
    LEVELS,
    Question,
    new_question,
    of_pattern,
    read_question,
)
from kvadrater.saving.store import Store
from kvadrater.text.validation import validate

KEY = "practice"
RETURNS_AFTER = (3, 8)  # questions: soon, and once more when it may be forgotten


class Record(NamedTuple):
    level: int = 1
    question: str = ""
    answer: str = ""
    is_marked: bool = False  # only the first try counts
    right: int = 0
    tried: int = 0
    recent: tuple[str, ...] = ()
    due: tuple[tuple[int, str], ...] = ()  # patterns, each with when its turn comes


class Practice:
    def __init__(self, store: Store, rng: Random) -> None:
        """Nothing is saved until the pupil does something."""
        self.record = Record()
        self._store = store
        self._rng = rng
        with suppress(ValueError):
            self.record = validate(store.load(KEY), Record)
        level = self.record.level if self.record.level in LEVELS else 1
        question = read_question(self.record.question) or new_question(level, (), rng)
        self.record = self.record._replace(level=level, question=str(question))

    @property
    def question(self) -> Question:
        question = read_question(self.record.question)
        assert question
        return question

    def mark(self, is_right: bool) -> None:
        record, name = self.record, self.question.pattern
        if not record.is_marked:
            due = record.due
            if not is_right:
                others = (pair for pair in due if pair[1] != name)
                due = (*others, *((record.tried + wait, name) for wait in RETURNS_AFTER))
            self.save(
                is_marked=True, right=record.right + is_right, tried=record.tried + 1, due=due
            )

    def go_on(self, level: int = 0) -> None:
        record, level = self.record, level or self.record.level
        recent = (*record.recent, self.question.pattern)[-len(PATTERNS) :]
        waiting = sorted(
            p for p in record.due if p[1] in PATTERNS and PATTERNS[p[1]].level == level
        )
        turn = waiting[0] if waiting and waiting[0][0] <= record.tried else None
        question = (
            of_pattern(turn[1], self._rng) if turn else new_question(level, recent, self._rng)
        )
        due = tuple(pair for pair in record.due if pair != turn)
        self.save(
            level=level, question=str(question), answer="", is_marked=False, recent=recent, due=due
        )

    def save(self, **fields: Any) -> None:
        self.record = self.record._replace(**fields)
        self._store.save(KEY, self.record._asdict())
