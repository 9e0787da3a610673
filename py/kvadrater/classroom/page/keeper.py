"""A teacher's things in this browser: saving them, telling other tabs, and the teacher's file."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from kvadrater.classroom import teachers_file
from kvadrater.classroom.teachers_file import HERE, teachers_keys
from kvadrater.classroom.term.ledger import Ledger
from kvadrater.classroom.term.migration import old_blobs
from kvadrater.saving.page.browser import IndexedDb, ask_before_leaving, site_of, teachers_blobs
from kvadrater.saving.page.persistence import Persistence
from kvadrater.saving.site import random_name
from kvadrater.saving.store import now
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text
from kvadrater.web.device_files import download
from kvadrater.web.page import Page

UNREADABLE = Text("This browser will not let us read what is saved here. Load the page again.")


class Here(NamedTuple):
    saved: float = 0  # when the teacher's file last was
    has_news: bool = False  # marking that it lacks
    change: str = ""  # a new one wakes the other tabs
    shown: tuple[str, str] = ("", "")  # the class and the homework
    hides_names: bool = False


class Keeper:
    def __init__(self, page: Page) -> None:
        self.store, self.blobs = site_of(page).teachers, teachers_blobs(page)
        self.ledger = Ledger(IndexedDb(), f"term@{self.store.prefix}")
        self.on_change: list[Callable[[], object]] = []  # of the ledger, by a file or a removal
        self._page = page
        self._persistence = Persistence()
        self._unsaved = Here()  # for where the storage is full
        ask_before_leaving(lambda: self.ledger.has_failed or self._has_marking)
        self._has_marking = False  # that is on its way to the storage

    @property
    def here(self) -> Here:
        with suppress(ValueError):
            if self._unsaved == Here():
                found: Here = validate(self.store.load(HERE), Here)
                return found
        return self._unsaved

    def note(self, **fields: object) -> None:
        here = self.here._replace(**fields)  # type: ignore[arg-type]
        self._unsaved = Here() if self.store.save(HERE, here._asdict()) else here

    async def save(self, is_marking: bool = False) -> None:
        if not self.ledger.is_saved:
            self._has_marking |= is_marking
            await self.ledger.save()
            self._has_marking &= not self.ledger.is_saved
            self.note(change=random_name(), has_news=self.here.has_news or is_marking)
            self._persistence.ask(is_milestone=not is_marking)

    async def file(self) -> str:
        """Give everything, or raise Impossible."""
        digests = old_blobs(self.store)
        try:
            sections, blobs = await self.ledger.packed(), await self.blobs.read(digests)
        except OSError:
            raise Impossible(UNREADABLE) from None
        if len(blobs) < len(digests):
            raise Impossible(UNREADABLE)
        return teachers_file.written(
            self.store, teachers_keys(self.store), sections, blobs.values()
        )

    def download(self, file: str) -> Text:
        self.note(saved=now(), has_news=False)
        self._persistence.ask(is_milestone=True)
        return download(self._page.say(Text("kvadrater-teacher-with-answers.json")), file)

    async def merge(self, content: bytes) -> None:
        try:
            await teachers_file.merge(self.store, self.blobs, self.ledger, content)
        except OSError:
            raise Impossible(UNREADABLE) from None
        finally:
            self.note(change=random_name())
            self._changed()

    async def erase(self) -> bool:
        """Give False if some of it is still there."""
        outcomes = [self.store.remove(key) for key in teachers_keys(self.store)]
        try:
            await self.ledger.erase()
        except OSError:
            outcomes.append(False)
        outcomes += [await self.blobs.keep_only(()), self.store.remove(HERE)]
        self._changed()
        return all(outcomes)

    def _changed(self) -> None:
        for follower in self.on_change:
            follower()
        self._page.storage_changed()


@cache
def keeper_of(page: Page) -> Keeper:
    return Keeper(page)
