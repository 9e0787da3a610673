"""A pupil's way through the practice, which returns to what they get wrong."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from kvadrater.exercises.practice.bank import SHORT, Bank
from kvadrater.exercises.practice.questions import Question, fresh, least_recent, read_question
from kvadrater.saving.store import Store
from kvadrater.saving.work import Work, restore_work
from kvadrater.text.validation import validate

KEY = "practice"
RETURNS_AFTER = (3, 8)  # questions: soon, and once more when it may be forgotten
KEPT_QUESTIONS = 12  # whose answers are there after Back, or in another tab


class Record(NamedTuple):
    course: str = SHORT
    topic: str = "1"  # or "" for any
    question: str = ""
    answers: Mapping[str, list[Any]] = {}  # by question: the work on each part, oldest first
    marked: tuple[str, ...] = ()  # questions. Only the first try counts
    right: int = 0
    tried: int = 0
    recent: tuple[str, ...] = ()
    due: tuple[tuple[int, str], ...] = ()  # names of tasks, each with when its turn comes


def _migrated(old: Any) -> Any:
    """Version 1 had levels, and one answer."""
    if not isinstance(old, dict) or "level" not in old:
        return old
    question = str(old.get("question"))
    answers = {question: [Work(old.get("answer", "")).record()]}
    marked = [question] * bool(old.get("is_marked"))
    return old | {"topic": str(old["level"]), "answers": answers, "marked": marked}


class Practice:
    def __init__(self, store: Store, bank: Bank, rng: Random) -> None:
        """Nothing is saved until the pupil does something."""
        self.record = Record()
        self._store, self._bank, self._rng = store, bank, rng
        self._is_saved = True
        self._read()
        self.course, self.topic = self.record.course, self.record.topic
        if not bank.of(self.course, self.topic):
            self.course, self.topic = Record()[:2]
        self.question = read_question(self.record.question, bank.entries) or self._next()

    def _read(self) -> None:
        """Another tab may have saved. What could not be saved is kept here."""
        with suppress(ValueError):
            if self._is_saved:
                self.record = validate(_migrated(self._store.load(KEY)), Record)

    def open(self, name: str, seed: int | None) -> None:
        """Show that task. With no seed, one that was left half done comes back."""
        entry = self._bank.entries[name]
        if entry not in self._bank.of(self.course, self.topic):
            self.course, self.topic = entry.course, entry.topic * (entry.course == SHORT)
        begun = [read_question(text, [name]) for text in reversed([*self.record.answers])]
        left = (one for one in begun if one and not all(w.passed for w in self._works(one)))
        self.question = next(left, fresh(name, self._rng)) if seed is None else Question(name, seed)

    def _works(self, question: Question) -> list[Work]:
        records = self.record.answers.get(str(question), [])
        return [restore_work(record) or Work("") for record in records]

    @property
    def works(self) -> list[Work]:
        return self._works(self.question)

    def keep(self, works: Sequence[Work], before: Sequence[Work] = ()) -> bool:
        """It counts as wrong at the first failed check, and as right when all parts have passed.

        A part that is as it was before stays as it is saved, since another tab may have done it.
        """
        self._read()
        if len(saved := self.works) == len(before):
            works = [
                s if w == b else w for w, b, s in zip(works, before, saved, strict=False)
            ] or works
        record, question = self.record, str(self.question)
        others = [pair for pair in record.answers.items() if pair[0] != question]
        answers = dict([*others[1 - KEPT_QUESTIONS :], (question, [w.record() for w in works])])
        record = record._replace(answers=answers)
        is_wrong = any(work.fails or work.saw_answer for work in works)
        if question not in record.marked and (is_wrong or all(work.passed for work in works)):
            name, due = self.question.name, record.due
            if is_wrong:
                waiting = (pair for pair in due if pair[1] != name)
                due = (*waiting, *((record.tried + wait, name) for wait in RETURNS_AFTER))
            marked = (*(one for one in record.marked if one in answers), question)
            right, tried = record.right + (not is_wrong), record.tried + 1
            record = record._replace(marked=marked, right=right, tried=tried, due=due)
        return self._save(record)

    def go_on(self, course: str, topic: str) -> None:
        self._read()
        recent = (*self.record.recent, self.question.name)[-len(self._bank.entries) :]
        self.course, self.topic = course, topic if self._bank.of(course, topic) else ""
        self.record = self.record._replace(recent=recent)
        self.question = self._next()
        self._save(self.record)

    def _next(self) -> Question:
        record = self.record
        names = [entry.name for entry in self._bank.of(self.course, self.topic)]
        turn = min((p for p in record.due if p[1] in names and p[0] <= record.tried), default=None)
        self.record = record._replace(due=tuple(pair for pair in record.due if pair != turn))
        return fresh(turn[1] if turn else least_recent(names, record.recent, self._rng), self._rng)

    def _save(self, record: Record) -> bool:
        chosen = {"course": self.course, "topic": self.topic, "question": str(self.question)}
        self.record = record._replace(**chosen)  # type: ignore[arg-type]
        self._is_saved = self._store.save(KEY, self.record._asdict())
        return self._is_saved
