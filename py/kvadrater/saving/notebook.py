"""All the code that a pupil has saved, as one tab sees it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from kvadrater.saving.blobs import MOST_BYTES, Blobs
from kvadrater.saving.store import VERSION, Saving, Slot, Store, now, unwrap
from kvadrater.saving.work import KEPT_FILES, File, Work, merged, restore_work, salvaged
from kvadrater.text.validation import validate

KEY = "code:"
_KEPT_TIMES = 100  # a program may write and remove any number of files


class SavedCode:
    """One exercise's or program's work. What cannot be saved is still kept while the tab lives."""

    def __init__(
        self, store: Store, name: str, start: str | None, blobs: Blobs | None = None
    ) -> None:
        """The start code is None where its exercise is on another page."""
        self.name = name
        self.is_saved = True
        self.is_damaged = False  # what is left of it can be brought back
        self.changed = 0  # when the code was
        self.stored_files: tuple[File, ...] = ()  # those that the record in storage names
        self.earlier_files: tuple[File, ...] = ()  # removed or written over, newest first
        self.file_times: dict[str, int] = {}  # when each name was last written or removed
        self._blobs = blobs or Blobs()
        self._slot = Slot(store, KEY + name)
        self._start = start
        self.work = self._read()
        self._note_typed()

    @property
    def start(self) -> str:
        return self.work.start or self._start or ""

    @property
    def exists(self) -> bool:
        return self.work != self._blank() or bool(self.earlier_files)

    @property
    def digests(self) -> set[str]:
        files = (*self.work.files, *self.stored_files, *self.earlier_files)
        return {digest for file in files for digest in file.digests}

    def edit(self, code: str) -> None:
        """Typed code. What it wipes out, or what another tab saved just now, can be had back."""
        if self.follow() or wipes_out(self.work.code, code):
            self._save(self.work.overwritten(code, self.start))
        else:
            self._save(self.work.edited(code))

    def change(self, how: Callable[[Work], Work], changed: int | None = None) -> None:
        self.follow()
        self._save(self._with_our_start(how(self.work)), changed)

    def change_files(
        self, files: Iterable[File], earlier: Iterable[File], typed: Mapping[str, bytes] = {}
    ) -> None:
        """Follow first. typed has contents, by digest, that are saved at once with the record."""
        self.earlier_files = tuple(earlier)
        self._blobs.typed.setdefault(self.name, {}).update(typed)
        self._save(self.work._replace(files=tuple(sorted(files))))

    def overwrite(self, code: str) -> None:
        self.change(lambda work: work.overwritten(code, self.start))

    def merge(self, theirs: Work, changed: int, file_times: Mapping[str, int]) -> None:
        """Join in work from another computer. A file that gives way can be brought back."""
        self.follow()
        ours = self.work
        if not self.exists:
            work = theirs
        elif changed > self.changed:
            work = merged(theirs, ours)
        else:
            work, changed = merged(ours, theirs), self.changed
        files, times = {file.name: file for file in work.files}, dict(self.file_times)
        for name in times.keys() | file_times.keys():
            here, there = times.get(name, 0), file_times.get(name, 0)
            if here != there:
                files.pop(name, None)
                files |= {
                    f.name: f for f in (ours if here > there else theirs).files if f.name == name
                }
                times[name] = max(here, there)
        present = {file.digest for file in files.values()}
        gone = (file for file in (*ours.files, *theirs.files) if file.digest not in present)
        self.earlier_files = tuple(dict.fromkeys((*gone, *self.earlier_files)))[:KEPT_FILES]
        work = self._with_our_start(work._replace(files=tuple(sorted(files.values()))))
        self._save(work, changed, times)

    def follow(self) -> bool:
        """Take what another tab has saved, if it has."""
        if not self._slot.outdated:
            return False
        mine, stored, self.work = self.work, self.stored_files, self._read()
        theirs = self.work.files
        if not self.exists:  # it has been cleared
            self.is_saved = True
        elif not self.is_saved:
            self.work = self.work.keeping(mine.code, *mine.replaced, start=self.start)
            unsaved = (file for file in mine.files if file not in stored)
            files = {file.name: file for file in (*self.work.files, *unsaved)}
            self.work = self.work._replace(files=tuple(sorted(files.values())))
            hidden = (file for file in theirs if file not in (*self.work.files, *stored))
            self.earlier_files = (*hidden, *self.earlier_files)
        self._note_typed()
        return True

    def forget(self, in_this_tab: bool = True) -> None:
        """Take note that it has been removed from storage."""
        self._slot.read()
        self.is_saved, self.is_damaged, self.stored_files = True, False, ()
        if in_this_tab:
            self.work, self.earlier_files, self.file_times = self._blank(), (), {}
            self._note_typed()

    def _blank(self) -> Work:
        return Work(self._start or "", untouched=True)

    def _read(self) -> Work:
        record, text = self._slot.read(), self._slot.seen
        work = restore_work(record)
        self._read_beside_work(record if work else {})
        version, _, self.changed = unwrap(text)
        self.stored_files = work.files if work else ()
        self.is_damaged = bool(text) and not work and version <= VERSION
        if text and self.is_damaged:
            return self._blank()._replace(replaced=salvaged(text))
        return self._with_our_start(work or self._blank())

    def _read_beside_work(self, record: dict[str, Any]) -> None:
        self.earlier_files, self.file_times = (), {}
        typed = self._blobs.typed[self.name] = {} if self.is_saved else self._typed
        with suppress(ValueError):
            texts = validate(record.get("typed", {}), dict[str, str])
            typed |= {digest: text.encode() for digest, text in texts.items()}
            self.earlier_files = validate(record.get("earlier_files", ()), tuple[File, ...])
            self.file_times = validate(record.get("file_times", {}), dict[str, float])

    @property
    def _typed(self) -> dict[str, bytes]:
        return self._blobs.typed.get(self.name, {})

    def _note_typed(self) -> None:
        """Hold just what its files need, also where they are copies of another program's."""
        found = {digest: self._blobs.as_typed(digest) for digest in self.digests}
        self._blobs.typed[self.name] = {d: text for d, text in found.items() if text is not None}

    def _with_our_start(self, work: Work) -> Work:
        if work.untouched and self._start is not None:
            return work._replace(code=self._start)
        return work

    def _save(
        self, work: Work, changed: int | None = None, file_times: dict[str, int] | None = None
    ) -> None:
        if file_times is None:
            file_times = self.file_times | {
                f.name: now() for f in {*work.files} ^ {*self.work.files}
            }
        self.file_times = dict(sorted(file_times.items(), key=lambda pair: pair[1])[-_KEPT_TIMES:])
        if (work.code, work.files) != (self.work.code, self.work.files):
            self.changed, self.is_damaged = now(), False
        self.changed = (self.changed or now()) if changed is None else changed
        is_exercise = self._start is not None and not work.start
        self.work = work._replace(untouched=work.code == self._start) if is_exercise else work
        files = self._files_to_store()
        record = self.work._replace(files=files).record()
        self._note_typed()
        wanted = {digest for file in (*files, *self.earlier_files) for digest in file.digests}
        typed = {digest: text.decode() for digest, text in self._typed.items() if digest in wanted}
        beside = {
            "typed": typed,
            "earlier_files": self.earlier_files,
            "file_times": self.file_times,
        }
        record |= {key: value for key, value in beside.items() if value}
        if is_written := self._slot.save(record, self.changed) is Saving.DONE:
            self.stored_files = files
        self.is_saved = is_written and files == self.work.files

    def _files_to_store(self) -> tuple[File, ...]:
        """Where a file's new content could not be saved, the record goes on naming the old."""
        old = {file.name: file for file in self.stored_files}
        files = (
            old.get(file.name) if any(map(self._blobs.has_failed, file.digests)) else file
            for file in self.work.files
        )
        return tuple(filter(None, files))


def wipes_out(old: str, new: str) -> bool:
    """Is most of the old code gone in one stroke, as when something is pasted over it?"""
    kept = _shared(old, new) + _shared(old[::-1], new[::-1])
    return kept < len(old) / 2 and len(old.strip()) > 3


def _shared(a: str, b: str) -> int:
    """The length of their common beginning."""
    return bisect_left(range(1, min(len(a), len(b)) + 1), True, key=lambda n: a[:n] != b[:n])


class Notebook:
    def __init__(self, store: Store, blobs: Blobs | None = None) -> None:
        self.store = store
        self.blobs = blobs or Blobs()
        self._open: dict[str, SavedCode] = {}
        self._removed: list[File] = []

    def open(self, name: str, start: str | None = None) -> SavedCode:
        if name not in self._open or start is not None:
            self._open[name] = SavedCode(self.store, name, start, self.blobs)
        return self._open[name]

    def everything(self) -> list[SavedCode]:
        names = [*self._open, *(key.removeprefix(KEY) for key in self.store.names(KEY))]
        found = [self.open(name) for name in dict.fromkeys(names)]
        for saved in found:
            saved.follow()
        return [saved for saved in found if saved.exists]

    def unsaved(self) -> list[SavedCode]:
        return [saved for saved in self._open.values() if not saved.is_saved]

    def save_again(self) -> None:
        for saved in self.unsaved():
            saved.change(lambda work: work)

    def digests(self) -> set[str]:
        return {digest for saved in self.everything() for digest in saved.digests}

    def has_room(self, size: int) -> bool:
        """For so many more bytes of files, if deleted programs give way."""
        return _size_of(s for s in self.everything() if not s.work.deleted) + size <= MOST_BYTES

    def make_room(self) -> None:
        """Remove deleted programs, the earliest first, while there are too many bytes of files."""
        everything = self.everything()
        deleted = [saved for saved in everything if saved.work.deleted and saved.work.files]
        for saved in sorted(deleted, key=lambda saved: saved.work.deleted):
            if _size_of(everything) > MOST_BYTES:
                self.remove(saved.name)

    def remove(self, name: str, in_this_tab: bool = True) -> None:
        self._removed += (*self.open(name).work.files, *self.open(name).earlier_files)
        self.store.remove(KEY + name)
        self.open(name).forget(in_this_tab)

    async def drop_unused(self, files: Iterable[File] = ()) -> None:
        """Free the contents of these and of removed programs' files, unless others have them."""
        files, self._removed = [*files, *self._removed], []
        await self.blobs.drop({d for file in files for d in file.digests} - self.digests())
        if self.unsaved():  # there may be room now
            await self.blobs.save_again()
            self.save_again()


def _size_of(programs: Iterable[SavedCode]) -> int:
    return sum({f.digest: f.size for saved in programs for f in saved.work.files}.values())
