"""A program's own files, as the page keeps them, and those that its exercise brings."""

import asyncio
import re
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import accumulate, count

from kvadrater.runner import limits
from kvadrater.runner.imports import is_taken
from kvadrater.runner.messages import Files, Written
from kvadrater.runner.syntax import imported_by
from kvadrater.saving.blobs import MOST_BYTES, digest_of
from kvadrater.saving.camera_data import fit_to_leave
from kvadrater.saving.notebook import Notebook, SavedCode, wipes_out
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.saving.work import KEPT_FILES, File, Work
from kvadrater.text.typed import (
    LONGEST_FILE_NAME,
    NOT_IN_NAMES,
    clipped,
    is_plain_name,
    size_in_words,
    tidy_file_name,
)
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
SOUNDS = (".mp3", ".wav", ".ogg", ".m4a", ".flac")


def main_name(others: Collection[str]) -> str:
    """Name the file that runs. It is main.py, unless a module has taken that."""
    taken = {name.lower() for name in others}
    names = ("main.py" if n == 0 else f"program{n if n > 1 else ''}.py" for n in count())
    return next(name for name in names if name not in taken)


def packed(contents: Mapping[str, bytes]) -> Files:
    return {name: b64encode(content).decode() for name, content in contents.items()}


def contents_of(files: Iterable[File], blobs: Mapping[str, bytes]) -> dict[str, bytes]:
    return {file.name: blobs[file.digest] for file in files if file.digest in blobs}


def unpacked(files: Files) -> dict[str, bytes]:
    return {name: b64decode(text) for name, text in files.items()}


def read_files(value: object, largest: int = limits.FILE_BYTES) -> Files:
    """Validate those that a link has brought. Raise Impossible with the reason."""
    try:
        contents = unpacked(validate(value, Files))
    except ValueError:
        raise Impossible(
            Text("This link is cut short or damaged. Ask for the whole link again.")
        ) from None
    for name in contents:
        require_name(name)
    require_room({name: len(content) for name, content in contents.items()}, largest)
    return packed(contents)


def counts_in_checks(name: str) -> bool:
    """A pupil's data stay out, or a record that a run has left would change the mark."""
    return name.lower().endswith((".py", *PICTURES, *SOUNDS))


def for_check(own: Files, given: Files) -> Files:
    return {name: text for name, text in own.items() if counts_in_checks(name)} | given


def require_name(name: str) -> None:
    if not is_plain_name(name):
        raise Impossible(
            Text(
                "“{name}” will not do as a file name. Use up to {n} characters, with no dot first"
                " or last, and none of these: {signs}",
                signs=" ".join(NOT_IN_NAMES),
                name=clipped(name, 70),
                n=LONGEST_FILE_NAME,
            )
        )
    if name.endswith(".py") and is_taken(name[:-3]):
        raise Impossible(
            Text("Python has a module {name} already. Give the file another name.", name=name[:-3])
        )


def is_module_for(work: Work, name: str) -> bool:
    """Tell whether a dropped .py file goes beside the code, and not in its place."""
    module = tidy_file_name(name).removesuffix(".py")
    is_begun = work.code.strip() and not work.untouched
    return module.isidentifier() and bool(is_begun or module in imported_by(work.code))


def refuse_work(name: str, content: bytes) -> None:
    """As a program's file, a pupil's name and work would go along in each link."""
    if re.match(rb'\W*"format": "kvadrater-', content):
        raise Impossible(
            Text("“{name}” is no program. Open it with “Open a file” under “Your work”.", name=name)
        )


def lost_files(names: list[str]) -> Text:
    return Text("This browser has lost {names}. Add the file again.", names=names)


def require_room(sizes: Mapping[str, int], largest: int = limits.FILE_BYTES) -> None:
    if len(sizes) > limits.FILES or sum(sizes.values()) > largest:
        raise Impossible(
            Text(
                "There is room for {n} files, and {size} in all.",
                n=limits.FILES,
                size=size_in_words(largest),
            )
        )


class ProgramFiles:
    def __init__(self, notebook: Notebook, saved: SavedCode, given: Files) -> None:
        """One of its own hides a given file with the same name."""
        self.saved = saved
        self.given = given
        self.largest = limits.FILE_BYTES
        self._notebook = notebook
        self._turn = asyncio.Lock()  # so that a run starts from all that was written before it
        self._waiting: Written = {}
        self._spent: list[File] = []  # whose contents the next settle() may free
        self._passing: set[str] = set()  # digests of what has been typed since the last

    @classmethod
    def in_memory(cls, contents: Mapping[str, bytes], given: Files) -> "ProgramFiles":
        notebook = Notebook(Store(MemoryStorage()))
        saved = notebook.open("files")
        files = tuple(File(name, digest_of(data), len(data)) for name, data in contents.items())
        notebook.blobs.unsaved = {file.digest: contents[file.name] for file in files}
        saved.change(lambda work: work._replace(files=files))
        return cls(notebook, saved, given)

    @property
    def own(self) -> dict[str, File]:
        return {file.name: file for file in self.saved.work.files}

    @property
    def sizes(self) -> dict[str, int]:
        sizes = {name: len(text.rstrip("=")) * 3 // 4 for name, text in self.given.items()}
        return dict(sorted((sizes | {name: file.size for name, file in self.own.items()}).items()))

    @property
    def is_empty(self) -> bool:
        return not (self.given or self.saved.work.files or self._waiting or self._turn.locked())

    async def read_own(self, only: str = "") -> dict[str, bytes]:
        """One that the browser has lost is left out."""
        async with self._turn:
            self.saved.follow()
            while True:
                files = [file for file in self.saved.work.files if only in ("", file.name)]
                found = contents_of(files, await self._notebook.blobs.read(f.digest for f in files))
                self.saved.follow()
                if len(found) == len(files) or {*files} <= {*self.saved.work.files}:
                    return found  # or else one was changed while we read

    async def to_share(self) -> Files:
        """Give them as they were before the program wrote anything. Or raise Impossible."""
        async with self._turn:
            self.saved.follow()
            wanted = self.saved.work.shared_files()
            blobs = await self._notebook.blobs.read(wanted.values())
        if lost := [name for name, digest in wanted.items() if digest not in blobs]:
            raise Impossible(lost_files(lost))
        contents = unpacked(self.given) | {name: blobs[digest] for name, digest in wanted.items()}
        require_room({name: len(content) for name, content in contents.items()})
        return packed({name: fit_to_leave(name, content) for name, content in contents.items()})

    async def read(self, name: str) -> bytes | None:
        own = await self.read_own(name)
        return own.get(name, b64decode(self.given[name]) if name in self.given else None)

    async def change(self, changes: Mapping[str, bytes | None]) -> None:
        """None removes a file. Raise Impossible, and change nothing, if it is past a limit."""
        async with self._turn:
            await self._change(changes)

    async def add(self, name: str, content: bytes) -> bool:
        """Give True if it has replaced another, which can be brought back."""
        self.saved.follow()
        old = self.own.get(name)
        if is_replacing := bool(old and old.digest != digest_of(content)):
            require_room(self.sizes | {name: len(content)}, self.largest)
            self._keep_earlier([self.own[name]])
        await self.change({name: content})
        return is_replacing

    def edit(self, name: str, before: bytes, content: bytes) -> None:
        """Save typed text at once. What it wipes out, or another tab has saved, can be had back."""
        self.saved.follow()
        require_room(self.sizes | {name: len(content)}, self.largest)
        new, old = File(name, digest_of(content), len(content)), self.own.get(name)
        earlier, is_wiped = self.saved.earlier_files, wipes_out(before.decode(), content.decode())
        if old and (is_wiped or old.digest != digest_of(before)):
            earlier = old, *earlier
        self._put((self.own | {name: new}).values(), earlier, {new.digest: content})

    def rename(self, name: str, new: str) -> None:
        self.saved.follow()
        require_name(new)
        others = self.sizes.keys() - {name}
        if new.lower() in {other.lower() for other in (*others, main_name(self.sizes))}:
            raise Impossible(Text("The program has a file {name} already.", name=new))
        files = (f._replace(name=new) if f.name == name else f for f in self.saved.work.files)
        self._put(files, self.saved.earlier_files)

    def remove(self, name: str) -> None:
        """It can be brought back."""
        self.saved.follow()
        files = self.own
        if file := files.pop(name, None):
            self._put(files.values(), [file, *self.saved.earlier_files])

    @property
    def restorable(self) -> dict[str, File]:
        """Give the latest of each name among those that were removed or written over."""
        found: dict[str, File] = {}
        for file in self.saved.earlier_files:
            if file not in self.saved.work.files:
                found.setdefault(file.name, file)
        return found

    def bring_back(self, name: str) -> None:
        """The present one goes last in the queue, so that every version comes round in turn."""
        self.saved.follow()
        if file := self.restorable.get(name):
            present = [other for other in self.saved.work.files if other.name == name]
            self._require_room({name: file.size}, file.size - sum(f.size for f in present))
            others = [other for other in self.saved.earlier_files if other != file]
            others = self._fitting([*present, *others])[len(present) :]
            self._put((self.own | {name: file}).values(), [*others, *present])

    @property
    def is_settled(self) -> bool:
        return not (self._spent or self._notebook.blobs.typed.get(self.saved.name))

    async def settle(self) -> None:
        """When the typing has paused: move the text to the blobs, and free what it replaced."""
        async with self._turn:
            self._passing.clear()
            await self._notebook.blobs.settle(self.saved.name)
            spent, self._spent = self._spent, []
            await self._notebook.drop_unused(spent)

    def _keep_earlier(self, files: Iterable[File]) -> None:
        """They are about to be written over."""
        self._put(self.own.values(), [*files, *self.saved.earlier_files])

    def _put(
        self, files: Iterable[File], earlier: Iterable[File], typed: Mapping[str, bytes] = {}
    ) -> None:
        before = {*self.saved.work.files, *self.saved.earlier_files}
        kept = self._fitting(earlier)
        self.saved.change_files(files, kept, typed)
        gone = before - {*self.saved.work.files, *kept}
        self._spent += (file for file in gone if file.digest not in self._passing)
        self._passing |= typed.keys()

    def _fitting(self, earlier: Iterable[File]) -> list[File]:
        """Give the first of them, as far as there is room."""
        files = list(dict.fromkeys(earlier))[:KEPT_FILES]
        totals = accumulate(file.size for file in files)
        return [file for file, total in zip(files, totals, strict=True) if total <= self.largest]

    def _require_room(self, sizes: Mapping[str, int], growth: int) -> None:
        if sizes:
            require_room(self.sizes | dict(sizes), self.largest)
        if growth > 0 and not self._notebook.has_room(growth):
            raise Impossible(
                Text(
                    "All your programs can have {size} MB of files together. Remove some files"
                    " to make room.",
                    size=MOST_BYTES // 1_000_000,
                )
            )

    async def keep(self, written: Mapping[str, str | None]) -> None:
        """Take what the program has written. It may write faster than we can save."""
        self._waiting |= written
        async with self._turn:
            waiting, self._waiting = self._waiting, {}
            changes: dict[str, bytes | None] = {}
            for name, text in waiting.items():
                with suppress(ValueError):  # a program can send anything
                    if is_plain_name(name):
                        changes[name] = None if text is None else b64decode(text)
            await self._change(changes, by_program=True)

    async def _change(self, changes: Mapping[str, bytes | None], by_program: bool = False) -> None:
        if not changes:
            return
        self.saved.follow()
        blobs, old = self._notebook.blobs, [f for n, f in self.own.items() if n in changes]
        stored = self.saved.stored_files
        contents = {name: content for name, content in changes.items() if content is not None}
        growth = sum(map(len, contents.values())) - sum(file.size for file in old)
        self._require_room({name: len(content) for name, content in contents.items()}, growth)
        originals = dict.fromkeys(contents, "") | {file.name: file.shared for file in old}
        new = [
            File(name, await blobs.add(data), len(data), originals[name] if by_program else None)
            for name, data in contents.items()
        ]
        self.saved.follow()
        if by_program and (
            typed := [f for f in self.own.values() if f.name in changes and f.original is None]
        ):
            self._keep_earlier(typed)
        self.saved.change(
            lambda work: work._replace(
                files=tuple(sorted([*new, *(f for f in work.files if f.name not in changes)]))
            )
        )
        if growth > 0 and self.saved.is_saved:
            self._notebook.make_room()
        await self._notebook.drop_unused([*old, *stored])
