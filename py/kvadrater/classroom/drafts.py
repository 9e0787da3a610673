"""The exercises and the homework that a teacher is writing, with their answers."""

from typing import Generic, NamedTuple, TypeVar

from kvadrater.exercises.links import LONGEST_TITLE
from kvadrater.exercises.making.draft import Draft
from kvadrater.saving.site import random_name
from kvadrater.saving.store import Saving, Slot, Store, now

KEY, HOMEWORK_KEY = "draft:", "teacher:homework:"
SITE = "site:"  # before the name of one of the site's exercises


class HomeworkDraft(NamedTuple):
    family: str = ""
    title: str = ""
    words: str = ""
    items: str = ""  # one on each line: own:FAMILY, site:NAME or practice:QUESTION
    link: str = ""
    checks: str = ""  # JSON: what the link's exercises are judged by, by their names
    deadline: str = ""
    is_test: str = ""
    own_numbers: str = ""  # each pupil gets another draw


D = TypeVar("D", Draft, HomeworkDraft)


class Drafts(Generic[D]):
    """One of them is on show. What cannot be saved is still kept while the tab lives."""

    def __init__(self, store: Store, example: D) -> None:
        self.current: D = example
        self._prefix = KEY if isinstance(example, Draft) else HOMEWORK_KEY
        self._last_shown = "maker" if isinstance(example, Draft) else "teacher:shown"
        self._store = store
        self._example: D = example
        self._unsaved: dict[str, D] = {}
        self.show(store.load(self._last_shown))

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    @property
    def key(self) -> str:
        return self._slot.name

    def all(self) -> dict[str, D]:
        """By their keys, in the order of their titles."""
        drafts = self._saved(deleted=False) | self._unsaved
        return dict(sorted(drafts.items(), key=lambda item: item[1].title.casefold()))

    def deleted(self) -> list[tuple[str, D]]:
        """The latest last."""
        found = self._saved(deleted=True).items()
        return sorted(found, key=lambda item: self._store.changed(item[0]))

    def _saved(self, deleted: bool) -> dict[str, D]:
        records = {key: self._store.load(key) for key in self._store.names(self._prefix)}
        blank = type(self._example)()
        return {
            key: blank._replace(
                **{f: record[f] for f in blank._fields if isinstance(record.get(f), str)}
            )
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
            self._store.save(self._last_shown, chosen)

    def new(self, draft: D) -> None:
        """Another exercise. It is saved when something is typed."""
        self._take(self._prefix + random_name(), draft._replace(family=random_name(), link=""))

    def of_family(self, family: str) -> tuple[str, D] | None:
        """Give the one that was changed last, with its key."""
        relatives = [item for item in self.all().items() if item[1].family == family]
        return max(relatives, key=lambda item: self._store.changed(item[0]), default=None)

    def copy(self) -> None:
        self.new(self.current)
        self.edit(title=self.current.title[: LONGEST_TITLE - 2] + " 2")

    def edit(self, **fields: str) -> None:
        self.current = self.current._replace(**fields)
        self._unsaved.pop(self.key, None)
        if self._slot.outdated:  # another tab's version stays, and this one goes beside it
            self._take(self._prefix + random_name(), self.current)
        if self._slot.save(self.current._asdict()) is Saving.DONE:
            self._store.save(self._last_shown, self.key)
        else:
            self._unsaved[self.key] = self.current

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

    def add(self, draft: D) -> None:
        self._take(self._prefix + random_name(), draft)
        self.edit()

    def _take(self, key: str, draft: D) -> None:
        self._slot, self.current = Slot(self._store, key), draft
        self._slot.read()
