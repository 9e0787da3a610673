"""A teacher's facts, kept so that tabs and computers can take turns and lose nothing.

A fact is a key, a time and a value. Of two with one key the later holds, so any two copies merge,
in any order. Facts are saved in batches that never change. A batch goes by its digest, and is
removed only once a later one holds all that it held. So no lock is needed.
"""

import asyncio
import json
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from kvadrater.saving.blobs import BlobStorage, digest_of
from kvadrater.saving.store import now
from kvadrater.text.validation import validate

Facts = dict[str, tuple[int, Any]]
_SMALL = 30_000  # characters. Such a batch is written again with the next, so that there are few
_LARGEST = 200_000_000  # bytes in a batch, unpacked


class _Batch(NamedTuple):
    facts: Facts
    size: int


class Section:
    """The facts that are read together, such as one class's work on one homework."""

    def __init__(self) -> None:
        self.facts: Facts = {}
        self.unsaved: Facts = {}
        self.batches: dict[str, _Batch] = {}  # by their keys in storage
        self._read: dict[str, dict[str, Any]] = {}

    def get(self, key: str, form: Any) -> Any:
        """Give None unless there is a value of that form."""
        try:
            return validate(self.facts[key][1], form) if key in self.facts else None
        except ValueError:
            return None

    def all(self, beginning: str, form: Any) -> Mapping[str, Any]:
        """Give the values of that form, by the rest of their keys, with the earliest first."""
        if beginning not in self._read:
            keys = sorted(
                (t, key) for key, (t, _) in self.facts.items() if key.startswith(beginning)
            )
            found = {key.removeprefix(beginning): self.get(key, form) for _, key in keys}
            self._read[beginning] = {key: one for key, one in found.items() if one is not None}
        return self._read[beginning]

    def time(self, key: str) -> int:
        return self.facts[key][0] if key in self.facts else 0

    def put(self, key: str, value: Any, time: int | None = None) -> None:
        """Without a time it holds over all that is known here, whatever the clocks say."""
        plain = json.loads(json.dumps(value._asdict() if hasattr(value, "_asdict") else value))
        self.take({key: (max(now(), self.time(key) + 1) if time is None else time, plain)})

    def take(self, facts: Facts) -> None:
        news = _later(facts, self.facts)
        self.facts |= news
        self.unsaved |= news
        self._read = {
            start: values
            for start, values in self._read.items()
            if not any(key.startswith(start) for key in news)
        }

    def rebuild(self, batches: dict[str, _Batch]) -> None:
        self.batches, self._read = batches, {}
        self.facts = _union([*(batch.facts for batch in batches.values()), self.unsaved])

    def clear(self) -> None:
        self.unsaved = {}
        self.rebuild({})


class Ledger:
    """Reading raises OSError if the storage fails. What cannot be saved stays in the tab."""

    def __init__(self, storage: BlobStorage, prefix: str = "") -> None:
        self.has_failed = False
        self._storage = storage
        self._prefix = prefix
        self._sections: dict[str, Section] = {}
        self._listed: dict[str, set[str]] | None = None  # the batches' keys, by section
        self._seen: dict[str, set[str]] = {}  # the same, also while that is out of date
        self._was_erased = False  # in part, by another tab, since the last follow()
        self._turn = asyncio.Lock()

    @property
    def is_saved(self) -> bool:
        return not any(section.unsaved for section in self._sections.values())

    def has(self, name: str) -> bool:
        """Tell whether a section has anything, as far as this tab has seen."""
        return bool(self._sections[name].facts if name in self._sections else self._seen.get(name))

    async def open(self, name: str) -> Section:
        if name not in self._sections:
            async with self._turn:
                section = self._sections.get(name, Section())
                await self._read(name, section)
                self._sections[name] = section
        return self._sections[name]

    async def follow(self) -> bool:
        """Take what other tabs have saved, and tell whether there was any."""
        async with self._turn:
            await self._follow_erasure()
            was_erased, self._was_erased = self._was_erased, False
            news = [await self._read(*item) for item in list(self._sections.items())]
            return was_erased or any(news)

    async def was_erased(self) -> bool:
        """Tell whether another tab has erased some of it, and take nothing else from that tab."""
        async with self._turn:
            await self._follow_erasure()
            return self._was_erased

    async def save(self) -> bool:
        """The deepest sections go first, since the others point to what they hold."""
        async with self._turn:
            try:
                await self._follow_erasure()
                for name in sorted(self._sections, key=lambda name: -name.count("/")):
                    await self._write(name, self._sections[name])
                self.has_failed = False
            except OSError:
                self.has_failed = True
        return not self.has_failed

    async def packed(self, beginning: str = "") -> dict[str, list[bytes]]:
        """Give the batches of each section whose name begins so, with what is not saved."""
        async with self._turn:
            while True:
                self._listed = None
                listed = {
                    n: keys for n, keys in (await self._list()).items() if n.startswith(beginning)
                }
                found = {
                    name: [await self._storage.get(key) or b"" for key in sorted(keys)]
                    for name, keys in listed.items()
                }
                if all(map(all, found.values())):  # or another tab has just replaced one
                    break
        for name, section in self._sections.items():
            if section.unsaved and name.startswith(beginning):
                found.setdefault(name, []).append(_packed(section.unsaved)[0])
        return found

    async def merge(self, sections: Mapping[str, list[bytes]]) -> None:
        """Raise ValueError, and take nothing, if one of the batches is damaged."""
        known = await self._list()
        news = {
            name: [
                _unpacked(b).facts for b in some if self._key(name, b) not in known.get(name, ())
            ]
            for name, some in sections.items()
        }
        for name, some in news.items():
            if some:
                (await self.open(name)).take(_union(some))

    async def erase(self, beginning: str = "") -> None:
        async with self._turn:
            self._listed = None
            for name, keys in sorted((await self._list()).items()):
                for key in keys if name.startswith(beginning) else ():
                    await self._storage.remove(key)
            self._listed = None
            await self._list()
            for name, section in self._sections.items():
                if name.startswith(beginning):
                    section.clear()

    async def _follow_erasure(self) -> None:
        """Or this tab's next batch would bring back what another has erased."""
        self._listed = None
        listed = await self._list()
        for name, section in self._sections.items():
            if section.batches and name not in listed:
                section.clear()
                self._was_erased = True

    def _key(self, name: str, content: bytes) -> str:
        return f"{self._prefix}{name}#{digest_of(content)}"

    async def _list(self) -> dict[str, set[str]]:
        if self._listed is None:
            listed: dict[str, set[str]] = {}
            for key in await self._storage.keys():
                if key.startswith(self._prefix):
                    name = key.removeprefix(self._prefix).rpartition("#")[0]
                    listed.setdefault(name, set()).add(key)
            self._listed = self._seen = listed
        return self._listed

    async def _read(self, name: str, section: Section) -> bool:
        keys = (await self._list()).get(name, set())
        if keys == section.batches.keys():
            return False
        batches = {key: batch for key, batch in section.batches.items() if key in keys}
        for key in keys - batches.keys():
            if (content := await self._storage.get(key)) is None:  # another tab has replaced it
                self._listed = None
                return await self._read(name, section)
            try:
                batches[key] = _unpacked(content)
            except ValueError:  # it is left as it is, and the others can still be read
                batches[key] = _Batch({}, _LARGEST)
        section.rebuild(batches)
        return True

    async def _write(self, name: str, section: Section) -> None:
        if not (news := dict(section.unsaved)):
            return
        small = {key: batch.facts for key, batch in section.batches.items() if batch.size < _SMALL}
        content, batch = _packed(_union([*small.values(), news]))
        await self._storage.put(key := self._key(name, content), content)
        section.batches[key] = batch
        section.unsaved = {
            k: fact for k, fact in section.unsaved.items() if news.get(k) is not fact
        }
        for old in small.keys() - {key}:
            with suppress(OSError):
                await self._storage.remove(old)
                del section.batches[old]
        if self._listed is not None:
            self._listed[name] = set(section.batches)


def _later(facts: Facts, known: Facts) -> Facts:
    def holds(new: tuple[int, Any], old: tuple[int, Any]) -> bool:
        if new[0] != old[0] or new == old:
            return new[0] > old[0]
        return json.dumps(new, sort_keys=True) > json.dumps(old, sort_keys=True)

    return {key: fact for key, fact in facts.items() if key not in known or holds(fact, known[key])}


def _union(some: Iterable[Facts]) -> Facts:
    found: Facts = {}
    for facts in some:
        found |= _later(facts, found)
    return found


def _packed(facts: Facts) -> tuple[bytes, _Batch]:
    text = json.dumps(facts, separators=(",", ":"))
    return zlib.compress(text.encode()), _Batch(facts, len(text))


def _unpacked(content: bytes) -> _Batch:
    try:
        text = zlib.decompressobj().decompress(content, _LARGEST)
        facts = {key: (int(time), value) for key, (time, value) in json.loads(text).items()}
    except (zlib.error, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise ValueError(error) from None
    return _Batch(facts, len(text))
