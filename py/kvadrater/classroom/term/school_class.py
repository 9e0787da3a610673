"""A class: its list, who has handed in what, and what the teacher has removed."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from kvadrater.classroom.term.hand_ins import OTHER, NewHandIn
from kvadrater.classroom.term.ledger import Ledger, Section
from kvadrater.classroom.term.names import names_in, words_of
from kvadrater.classroom.term.pupils import (
    Doubt,
    Pupil,
    Sender,
    alone,
    doubts_about,
    pupils_of,
    renamed_ids,
)
from kvadrater.saving.site import random_name
from kvadrater.saving.work import File
from kvadrater.text.words import Impossible, Text

MOST_HAND_INS = 5000
SENT_IT_BEFORE = 3  # this sender has handed in this very homework here


class HandInEntry(NamedTuple):
    """All that is known of a hand-in without reading its homework's section."""

    sender: str
    family: str
    time: float


class Removal(NamedTuple):
    about: str
    hand_ins: list[str]


class SchoolClass:
    def __init__(self, id: str, ledger: Ledger, index: Section) -> None:
        self.id = id
        self._ledger = ledger
        self._index = index

    async def section(self, family: str) -> Section:
        return await self._ledger.open(f"class/{self.id}/sheet/{family}")

    def listed(self) -> list[str]:
        """Each name is a fact of its own, so two that are added on two computers both stay."""
        places = self._index.all("listed:", int)
        return [key.partition(":")[2] for key in sorted(places, key=lambda key: (places[key], key))]

    @property
    def list_text(self) -> str:
        return "\n".join(self.listed())

    def set_list(self, text: str) -> None:
        """Only the names are kept, and no other column. A mended name keeps its work."""
        before, old, new = self.pupils(), self.listed(), names_in(text)
        keys = [f"{new[:at].count(name)}:{name}" for at, name in enumerate(new)]
        places = self._index.all("listed:", int)
        for key in places.keys() - set(keys):
            self._index.put(f"listed:{key}", None)
        for at, key in enumerate(keys):
            if key not in places:
                self._index.put(f"listed:{key}", at)
        renamed = renamed_ids(old, new)
        for pupil in before:
            for sender in pupil.senders if pupil.id in renamed else ():
                self._index.put(f"place:{sender}", renamed[pupil.id])

    def entries(self) -> dict[str, HandInEntry]:
        removed = {id for removal in self.removals().values() for id in removal.hand_ins}
        return {
            id: e for id, e in self._index.all("hand-in:", HandInEntry).items() if id not in removed
        }

    def senders(self) -> dict[str, Sender]:
        known = self._index.all("sender:", Sender)
        return {e.sender: known[e.sender] for e in self.entries().values() if e.sender in known}

    def pupils(self) -> list[Pupil]:
        return pupils_of(self.listed(), self.senders(), self.places())

    def doubts(self) -> list[Doubt]:
        return list(doubts_about(self.pupils(), self.senders(), self.places()))

    def places(self) -> Mapping[str, str]:
        """Give the teacher's answers to who is who."""
        return self._index.all("place:", str)

    def restore_places(self, earlier: Mapping[str, str]) -> None:
        for sender, place in self.places().items():
            if earlier.get(sender) != place:
                self._index.put(f"place:{sender}", earlier.get(sender))

    def join(self, pupil: Pupil, other: Pupil) -> None:
        """Joining a pupil to themselves says that they are nobody else."""
        target = pupil if pupil.is_listed and not other.is_listed else other
        for sender in *pupil.senders, *other.senders:
            self._index.put(f"place:{sender}", target.id)

    def part(self, pupil: Pupil, sender: str) -> None:
        rest = [other for other in pupil.senders if other != sender]
        for other in rest:
            self._index.put(
                f"place:{other}", alone(rest[0]) if pupil.id == alone(sender) else pupil.id
            )
        self._index.put(f"place:{sender}", f"{alone(sender)}:{random_name()}")

    def titles(self) -> dict[str, str]:
        """Give each homework that has been handed in, in the order of the term."""
        first: dict[str, float] = {}
        for entry in self.entries().values():
            first[entry.family] = min(entry.time, first.get(entry.family, entry.time))
        titles = self._index.all("title:", str)
        order = sorted(first, key=lambda f: (f == OTHER, first[f], titles.get(f, ""), f))
        return {family: titles.get(family, "") for family in order}

    def acquaintance(self) -> Callable[[NewHandIn], int]:
        """Give a function for how sure it is that a file is from this class, from 0 and up."""
        senders, sent = self.senders(), {entry[:2] for entry in self.entries().values()}
        taken = {words_of(one.name) for one in senders.values() if one.is_named}
        awaited = set(map(words_of, self.listed())) - taken
        owners = {one.owner for one in senders.values()} - {""}

        def rank(new: NewHandIn) -> int:
            if (new.hand_in.sender, new.family) in sent:
                return SENT_IT_BEFORE
            words = words_of(new.sender.name)
            return 2 if new.sender.owner in owners or words in awaited else int(words in taken)

        return rank

    def require_room(self, count: int) -> None:
        if len(self._index.all("hand-in:", HandInEntry)) + count > MOST_HAND_INS:
            full = Text(
                "A class holds at most {n} hand-ins. Begin a new class, and add the files there.",
                n=MOST_HAND_INS,
            )
            raise Impossible(full)

    async def add(self, new: NewHandIn) -> None:
        hand_in, section = new.hand_in, await self.section(new.family)
        for digest, content in new.blobs.items():
            (await self._file(digest)).put("content", b64encode(content).decode(), 0)
        if (homework := new.homework) and f"homework:{hand_in.revision}" not in section.facts:
            section.put(f"homework:{hand_in.revision}", homework.payload(), 0)
        if homework:
            self._index.put(f"title:{new.family}", homework.title, int(hand_in.time))
        id = new.id
        section.put(f"hand-in:{id}", hand_in, 0)
        self._index.put(f"sender:{hand_in.sender}", new.sender, 0)
        self._index.put(f"hand-in:{id}", HandInEntry(hand_in.sender, new.family, hand_in.time), 0)

    async def contents(self, files: Iterable[File]) -> dict[str, bytes]:
        found = {file.name: (await self._file(file.digest)).get("content", str) for file in files}
        return {name: b64decode(text) for name, text in found.items() if text is not None}

    async def _file(self, digest: str) -> Section:
        return await self._ledger.open(f"class/{self.id}/file/{digest}")

    def removals(self) -> dict[str, Removal]:
        """The latest comes last."""
        return {id: one for id, one in self._index.all("removal:", Removal).items() if one.hand_ins}

    def remove(self, about: str, hand_ins: Collection[str]) -> str:
        """They are only hidden. Give the name that brings them back."""
        self._index.put(f"removal:{(id := random_name())}", Removal(about, sorted(hand_ins)))
        return id

    def undo(self, removal: str) -> None:
        self._index.put(f"removal:{removal}", None)

    def bring_back(self, hand_ins: Collection[str]) -> None:
        for id, (about, ids) in self.removals().items():
            if (left := [one for one in ids if one not in hand_ins]) != ids:
                self._index.put(f"removal:{id}", Removal(about, left))
