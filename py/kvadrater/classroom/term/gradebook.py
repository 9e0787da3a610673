"""All of a teacher's classes, and which of them a file belongs to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kvadrater.classroom.marking.answers import Column
from kvadrater.classroom.marking.sheet import Sheet
from kvadrater.classroom.term.given import Given
from kvadrater.classroom.term.hand_ins import NewHandIn
from kvadrater.classroom.term.ledger import Ledger, Section
from kvadrater.classroom.term.school_class import SENT_IT_BEFORE, SchoolClass
from kvadrater.saving.site import random_name
from kvadrater.saving.store import Store
from kvadrater.saving.work_file import tidy_name
from kvadrater.text.words import Impossible, Text

MOST_CLASSES = 20
_SAVED_TOGETHER = 20  # hand-ins. More would hold up the page
_A_WHOLE_BATCH = 3  # so many files, with nobody known in them, may well be another class


class Added(NamedTuple):
    """Where most of the files went."""

    class_id: str
    family: str
    new_hand_ins: Mapping[str, list[NewHandIn]]  # by class
    are_strangers: bool


class Gradebook:
    def __init__(
        self, ledger: Ledger, root: Section, store: Store, site: Sequence[Column], language: str
    ) -> None:
        """The store has the teacher's drafts, and the columns are the site's exercises."""
        self.ledger = ledger
        self.store = store
        self._root = root
        self._site = {column.name: column for column in site}
        self._language = language

    @staticmethod
    async def open(
        ledger: Ledger, store: Store, site: Sequence[Column] = (), language: str = "en"
    ) -> "Gradebook":
        return Gradebook(ledger, await ledger.open("classes"), store, site, language)

    def classes(self, removed: bool = False) -> dict[str, str]:
        """Give their names, which may be empty, by their ids."""
        gone, names = self._root.all("removed:", bool), self._root.all("name:", str)
        found = [pair for pair in names.items() if gone.get(pair[0], False) == removed]
        found = [pair for pair in found if not removed or self.ledger.has(f"class/{pair[0]}")]
        return dict(sorted(found, key=lambda pair: (pair[1].casefold(), pair[0])))

    def new_class(self) -> str:
        if len(self.classes()) >= MOST_CLASSES:
            full = Text(
                "There is room for {n} classes. Remove one that is finished.", n=MOST_CLASSES
            )
            raise Impossible(full)
        self.rename(id := random_name(), "")
        return id

    def rename(self, id: str, name: str, time: int | None = None) -> None:
        self._root.put(f"name:{id}", tidy_name(name), time)

    def set_removed(self, id: str, is_removed: bool) -> None:
        self._root.put(f"removed:{id}", is_removed)

    async def erase(self, id: str) -> None:
        """It stays marked as removed, so another computer's file cannot put it on show again."""
        await self.ledger.erase(f"class/{id}")

    async def school_class(self, id: str) -> SchoolClass:
        return SchoolClass(id, self.ledger, await self.ledger.open(f"class/{id}"))

    async def sheet(self, school_class: SchoolClass, family: str) -> Sheet:
        given = await Given.open(self.ledger, self.store, family)
        section = await school_class.section(family)
        return Sheet(school_class, family, section, given, self._site, self._language)

    async def add(self, files: Sequence[Sequence[NewHandIn]], current: str) -> Added:
        """A file goes to the class that knows its pupil, or else where most of the others go.

        Past a limit, raise Impossible and add nothing.
        """
        if current not in self.classes():
            current = next(iter(self.classes()), "") or self.new_class()
        classes = {
            id: await self.school_class(id) for id in dict.fromkeys([current, *self.classes()])
        }
        known = {id: one.acquaintance() for id, one in classes.items()}
        is_new = not classes[current].pupils()  # then it takes what it is given
        ranks = [
            {id: 0 if is_new else of(new_hand_ins[0]) for id, of in known.items()}
            for new_hand_ins in files
        ]
        usual = max(
            classes, key=lambda id: sum(min(rank[id], SENT_IT_BEFORE - 1) for rank in ranks)
        )
        by_class: dict[str, list[NewHandIn]] = {}
        for new_hand_ins, rank in zip(files, ranks, strict=True):
            best = max(rank, key=rank.__getitem__)
            is_sure = rank[best] == SENT_IT_BEFORE > rank[usual] or (
                rank[best] and not rank[usual] and " " in new_hand_ins[0].sender.name
            )
            by_class.setdefault(best if is_sure else usual, []).extend(new_hand_ins)
        for id, new_hand_ins in by_class.items():
            classes[id].require_room(
                len({p.id for p in new_hand_ins} - classes[id].entries().keys())
            )
        for id, new_hand_ins in by_class.items():
            await self.add_to(classes[id], new_hand_ins)
        latest = [max(new_hand_ins, key=lambda new: new.changed) for new_hand_ins in files]
        counts = Counter(new.family for new in latest)
        family = max(latest, key=lambda new: (counts[new.family], new.hand_in.time)).family
        are_strangers = (
            not (is_new or any(r[usual] for r in ranks)) and len(files) >= _A_WHOLE_BATCH
        )
        return Added(usual, family, by_class, are_strangers)

    async def add_to(self, school_class: SchoolClass, new_hand_ins: Sequence[NewHandIn]) -> None:
        for n, new in enumerate(new_hand_ins, 1):
            await school_class.add(new)
            if n % _SAVED_TOGETHER == 0:
                await self.ledger.save()
        school_class.bring_back({new.id for new in new_hand_ins})
