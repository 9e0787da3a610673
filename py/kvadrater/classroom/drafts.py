"""The exercises that a teacher is writing, with their answers."""

from collections.abc import Sequence
from typing import NamedTuple

from kvadrater.classroom.task import LONGEST_TITLE, Check, Task
from kvadrater.saving.site import random_name
from kvadrater.saving.store import Saving, Slot, Store, now

KEY = "draft:"
_LAST_SHOWN = "maker"


class Draft(NamedTuple):
    """The fields as they were typed."""

    family: str = ""
    title: str = ""
    words: str = ""
    start: str = ""
    answer: str = ""
    calls: str = ""  # one on each line, like the hints
    hints: str = ""
    link: str = ""  # the payload that it last gave, or that it was opened from

    @property
    def call_list(self) -> list[str]:
        return _lines(self.calls)

    def task(self, checks: Sequence[Check]) -> Task:
        title, hints = " ".join(self.title.split()), tuple(_lines(self.hints))
        task = Task(self.family, title, self.words.strip("\n"), self.start, tuple(checks), hints)
        return task.within_limits()


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


class Drafts:
    """One of them is on show. What cannot be saved is still kept while the tab lives."""

    def __init__(self, store: Store, example: Draft) -> None:
        self.current = example
        self._store = store
        self._example = example
        self._unsaved: dict[str, Draft] = {}
        self.show(store.load(_LAST_SHOWN))

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    @property
    def key(self) -> str:
        return self._slot.name

    def all(self) -> dict[str, Draft]:
        """By their keys, in the order of their titles."""
        drafts = self._saved(deleted=False) | self._unsaved
        return dict(sorted(drafts.items(), key=lambda item: item[1].title.casefold()))

    def deleted(self) -> list[tuple[str, Draft]]:
        """The latest last."""
        found = self._saved(deleted=True).items()
        return sorted(found, key=lambda item: self._store.changed(item[0]))

    def _saved(self, deleted: bool) -> dict[str, Draft]:
        records = {key: self._store.load(key) for key in self._store.names(KEY)}
        return {
            key: Draft(**{f: record[f] for f in Draft._fields if isinstance(record.get(f), str)})
            for key, record in records.items()
            if isinstance(record, dict) and bool(record.get("deleted")) == deleted
        }

    def show(self, key: object) -> None:
        """That draft, or another if it is gone, or else the example."""
        drafts = self.all()
        if not drafts:
            self.new(self._example)
            return
        chosen = next((known for known in drafts if known == key), next(iter(drafts)))
        self._take(chosen, drafts[chosen])
        if chosen == key:
            self._store.save(_LAST_SHOWN, chosen)

    def new(self, draft: Draft) -> None:
        """Another exercise. It is saved when something is typed."""
        self._take(KEY + random_name(), draft._replace(family=random_name(), link=""))

    def copy(self) -> None:
        self.new(self.current)
        self.edit(title=self.current.title[: LONGEST_TITLE - 2] + " 2")

    def edit(self, **fields: str) -> None:
        self.current = self.current._replace(**fields)
        self._unsaved.pop(self.key, None)
        if self._slot.outdated:  # another tab's version stays, and this one goes beside it
            self._take(KEY + random_name(), self.current)
        if self._slot.save(self.current._asdict()) is Saving.DONE:
            self._store.save(_LAST_SHOWN, self.key)
        else:
            self._unsaved[self.key] = self.current

    def open(self, task: Task) -> None:
        """The exercise of a link. Its answer comes from a draft of it, if there is one here."""
        calls = "\n".join(call for call, _ in task.checks)
        words, hints = task.words, "\n".join(task.hints)
        opened = Draft(task.family, task.title, words, task.start, "", calls, hints, task.payload())
        relatives = {key: d for key, d in self.all().items() if d.family == task.family}
        for key, draft in relatives.items():
            if _for_pupils(draft) == _for_pupils(opened):
                self.show(key)
                self.edit(link=opened.link)
                return
        answer = next((draft.answer for draft in relatives.values() if draft.answer), "")
        self._add(opened._replace(answer=answer))

    def delete(self) -> None:
        latest = max((self._store.changed(key) for key, _ in self.deleted()), default=0)
        record = self.current._asdict() | {"deleted": True}
        self._unsaved.pop(self.key, None)
        if not self._store.save(self.key, record, max(now(), latest + 1)):
            self._store.remove(self.key)
        self.show(None)

    def undelete(self) -> None:
        if deleted := self.deleted():
            self._take(*deleted[-1])
            self.edit()

    def follow(self) -> None:
        """Take what another tab has saved, if it has."""
        is_the_example = self._slot.seen is None and self.current[1:] == self._example[1:]
        if self.key not in self._unsaved and (
            self._slot.outdated or (is_the_example and self.all())
        ):
            self.show(self.key)

    def _add(self, draft: Draft) -> None:
        self._take(KEY + random_name(), draft)
        self.edit()

    def _take(self, key: str, draft: Draft) -> None:
        self._slot, self.current = Slot(self._store, key), draft
        self._slot.read()


def _for_pupils(draft: Draft) -> tuple[object, ...]:
    words = draft.title.split(), draft.words.strip("\n"), _lines(draft.hints)
    return *words, draft.start, draft.call_list
