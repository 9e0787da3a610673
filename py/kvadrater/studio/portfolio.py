"""All of a pupil's work as a whole: putting it in a file, taking it back, and clearing it."""

from collections.abc import Collection
from typing import Any
from zlib import crc32

from kvadrater.play.saved.merging import merged_games
from kvadrater.saving.feedback_keys import HOMEWORK, is_key_for, make_keys
from kvadrater.saving.notebook import KEY, Notebook
from kvadrater.saving.site import NAME, OWNER, TEACHERS, name_in, pupils_keys, random_name
from kvadrater.saving.store import now
from kvadrater.saving.work import Work
from kvadrater.saving.work_file import WorkFile, tidy_name
from kvadrater.studio.programs import FIRST, LAST_SHOWN, OWN
from kvadrater.studio.pupils import CHALLENGE


class Portfolio:
    def __init__(self, notebook: Notebook) -> None:
        self._notebook = notebook
        self._store = notebook.store

    @property
    def name(self) -> str:
        return name_in(self._store)

    @property
    def is_empty(self) -> bool:
        keys = set(pupils_keys(self._store)) - {NAME, OWNER, LAST_SHOWN}
        return not keys and not self._notebook.everything()

    def rename(self, name: str) -> bool:
        self.owner()
        return self._store.save(NAME, tidy_name(name))

    def adopt(self, name: str, owner: str) -> bool:
        """Go on as that pupil. Give False if that could not be saved."""
        pairs = (NAME, name), (OWNER, owner)
        return all(self._store.save(key, value) for key, value in pairs if value)

    def owner(self) -> str:
        if not (owner := name_in(self._store, OWNER)):
            self._store.save(OWNER, owner := random_name())
        return owner

    def file(self, page: str, name: str) -> WorkFile:
        """Give everything that clear() removes, apart from the contents of files."""
        everything = self._notebook.everything()
        make_keys(self._store, tidy_name(name))
        keys = filter(_is_a_record, pupils_keys(self._store))
        records = {key: data for key in keys if (data := self._store.load(key)) is not None}
        changed = {key: self._store.changed(key) for key in records}
        changed |= {KEY + saved.name: saved.changed for saved in everything}
        for saved in everything:
            changed |= {_files_of(saved.name) + n: time for n, time in saved.file_times.items()}
        challenges = {key: records.pop(key) for key in list(records) if key.startswith(CHALLENGE)}
        work, owner = {saved.name: saved.work for saved in everything}, self.owner()
        return WorkFile(work, tidy_name(name), challenges, page, records, changed, {}, owner, now())

    def hand_in(self, page: str, name: str, keys: Collection[str]) -> WorkFile:
        """Give only what lies under these keys, and none of its earlier versions."""
        file = self.file(page, name)
        own = [k for k in file.records for about in keys if is_key_for(k, about)]
        keys = [*keys, *(k for k in own if _is_for(file.records[k], file.name))]
        work = {n: w._replace(replaced=()) for n, w in file.work.items() if KEY + n in keys}
        challenges, records, changed = (
            {key: value for key, value in some.items() if key in keys}
            for some in (file.challenges, file.records, file.changed)
        )
        return file._replace(work=work, challenges=challenges, records=records, changed=changed)

    async def with_blobs(self, file: WorkFile) -> WorkFile:
        digests = {d for work in file.work.values() for own in work.files for d in own.digests}
        blobs = await self._notebook.blobs.read(sorted(digests))
        return file._replace(blobs=blobs).without_camera_data()

    def is_owner_of(self, file: WorkFile) -> bool:
        """Two pupils may have one name, so that counts only where there is nothing better."""
        if file.owner and (owner := name_in(self._store, OWNER)):
            return owner == file.owner
        return bool(file.name) and file.name.casefold() == self.name.casefold()

    def may_merge(self, file: WorkFile) -> bool:
        """Tell whether the file can go in with no question."""
        if self._has_only_looked() and self.name.casefold() in ("", file.name.casefold()):
            return True
        return self.is_owner_of(file) or (
            all(self._current(name) == work for name, work in file.work.items())
            and all(self._store.load(key) == data for key, data in _records(file).items())
        )

    def _has_only_looked(self) -> bool:
        """Opening a homework saves it, but that is nobody's work."""
        keys = set(pupils_keys(self._store)) - {NAME, OWNER, LAST_SHOWN}
        works = (saved.work for saved in self._notebook.everything())
        return all(key.startswith((KEY, HOMEWORK)) for key in keys) and all(
            work == Work(work.code, untouched=True, task=work.task) for work in works
        )

    async def merge(self, file: WorkFile) -> bool:
        """The newest goes on show. Give False if something could not be saved."""
        for content in file.blobs.values():
            await self._notebook.blobs.add(content)
        for name, theirs in file.work.items():
            start = _files_of(name)
            times = {
                k.removeprefix(start): t for k, t in file.changed.items() if k.startswith(start)
            }
            saved = self._notebook.open(self._place_for(name, theirs))
            saved.merge(theirs, file.changed.get(KEY + name, file.time), times)
        outcomes = [
            self._merge_record(key, data, file.changed.get(key, file.time))
            for key, data in _records(file).items()
        ]
        outcomes.append(self.adopt(self.name or file.name, file.owner))
        await self._notebook.drop_unused()
        return all(outcomes) and not self._notebook.unsaved()

    async def clear(self) -> bool:
        """Remove this pupil's work, games too. Give False if some of it is still there."""
        digests = self._notebook.digests()
        for saved in self._notebook.everything():
            self._notebook.remove(saved.name)
        outcomes = [self._store.remove(name) for name in pupils_keys(self._store)]
        return (await self._notebook.blobs.keep_only(()) or not digests) and all(outcomes)

    def _merge_record(self, key: str, theirs: Any, time: int) -> bool:
        mine, my_time = self._store.load(key), self._store.changed(key)
        is_newer = mine is None or time > my_time
        both = merged_games(theirs, mine) if is_newer else merged_games(mine, theirs)
        return bool(both == mine) or self._store.save(key, both, max(time, my_time))

    def _place_for(self, name: str, theirs: Work) -> str:
        """Every computer has a first program. With another title or other code, it is another."""
        known = self._current(name)
        if name == FIRST and self._notebook.open(name).exists:
            is_unlike = not (known.untouched or theirs.untouched or _is_descended(known, theirs))
            is_known = theirs.code in (known.code, *known.replaced)
            if not is_known and (known.title != theirs.title or is_unlike):
                mark = theirs.title if known.title != theirs.title else theirs.code[:40]
                return f"{OWN}{crc32(mark.encode(errors='replace')):08x}"
        return name

    def _current(self, name: str) -> Work:
        saved = self._notebook.open(name)
        saved.follow()
        return saved.work


def _is_for(record: object, name: str) -> bool:
    return isinstance(record, dict) and record.get("name") == name


def _is_descended(one: Work, other: Work) -> bool:
    """Tell whether one began as the other: it has half of its lines, or has had all of it."""
    ours, theirs = ({*filter(None, work.code.splitlines())} for work in (one, other))
    is_earlier = one.code in other.replaced or other.code.startswith(one.code)
    return is_earlier or 2 * len(ours & theirs) >= min(len(ours), len(theirs))


def _files_of(program: str) -> str:
    """Give what the keys of its files' times begin with."""
    return f"file:{program}:"


def _is_a_record(key: str) -> bool:
    return key not in (NAME, OWNER) and not key.startswith((KEY, *TEACHERS))


def _records(file: WorkFile) -> dict[str, Any]:
    both = {**file.records, **file.challenges}
    return {key: data for key, data in both.items() if _is_a_record(key)}
