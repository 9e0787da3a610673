"""One thing at a time on the class's page: do it, save it, show it, and check what is new."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from time import monotonic

from kvadrater.classroom.marking.page.checker import Checker
from kvadrater.classroom.marking.page.marking import Marking
from kvadrater.classroom.marking.page.view import ClassView
from kvadrater.classroom.marking.sheet import PupilRow, date_of
from kvadrater.classroom.page.keeper import UNREADABLE, keeper_of
from kvadrater.classroom.term.gradebook import Gradebook
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.elements import set_enabled
from kvadrater.web.page import Element, Page, breathe, our_fault, spawn

BETWEEN_SAVES = 3  # seconds, for verdicts. They can be made again
REFRESH = 0.8  # seconds between two looks at the progress, at least
REFRESH_PER_ROW = 0.01  # drawing a long table takes time from the checking
Step = Callable[[], Awaitable[object] | None]
_FULL = Text("This browser cannot keep your class. Save it all to a file before you leave.")


class ClassSession:
    def __init__(self, element: Element, page: Page, book: Gradebook) -> None:
        self.element = element
        self.page = page
        self.book = book
        self.keeper = keeper_of(page)
        self.view = ClassView(element, page, book)
        self.marking = Marking(element.querySelector("dialog"), page, self._marked)
        self.checker = Checker(page.language, self.view.table.stale.add, lambda: self._wake.set())
        self.offered: Step | None = None  # by the button beside the news, such as Undo
        self._turn = asyncio.Lock()
        self._steps = 0  # that are under way or waiting
        self._wake = asyncio.Event()
        self._is_watching = self._is_due = False

    def do(self, step: Step | None = None, is_marking: bool = False) -> None:
        self._steps += 1
        spawn(self._do(step, is_marking))
        self._watch()

    async def _do(self, step: Step | None, is_marking: bool) -> None:
        async with self._turn:
            try:
                await self._attempt(step)
                await self.keeper.save(is_marking)
                await self._attempt(self._load)
            finally:
                self._steps -= 1
                self._wake.set()

    async def _attempt(self, step: Step | None) -> None:
        try:
            if step and (pending := step()):
                await pending
        except Impossible as error:
            self.page.alert(self.element, error.reason)
        except OSError:
            self.page.alert(self.element, UNREADABLE)
        except Exception as error:
            self.page.alert(self.element, our_fault(error))

    async def _load(self) -> None:
        view = self.view
        self.checker.start([])
        jobs = await view.load()
        gc.freeze()  # looking through a large class for garbage would hold up the page
        if view.school_class and self.keeper.here.shown != (view.class_id, view.family):
            self.keeper.note(shown=(view.class_id, view.family))
        await view.table.catch_up()
        await breathe()  # a long table is laid out before the workers take the cores
        self.checker.start(jobs)
        parts = [column.shown_part for sheet in view.sheets for column in sheet.columns]
        await prepare_for(words for part in parts for words in part.markdown)

    def tell(self, news: Words, label: Words = "", offered: Step | None = None) -> None:
        self.offered, box = offered, self.element.querySelector(".k-news")
        self.page.show(box.querySelector("span"), news)
        self.page.show(box.querySelector("button"), label)
        box.hidden = not news

    def save(self) -> None:
        """For marking, which is already on show."""

        async def save() -> None:
            self._is_due = False
            await self.keeper.save(is_marking=True)
            self.show_state()

        if not self._is_due:  # once for a whole group
            self._is_due = True
            spawn(save())

    def _marked(self, row: PupilRow) -> None:
        rows = self.view.sheet.rows if self.view.sheet else []
        self.view.table.stale.update([rows.index(row)] if row in rows else range(len(rows)))
        self.save()
        self._watch()

    @property
    def _is_busy(self) -> bool:
        return bool(self._steps or self.checker.is_busy or self.view.table.stale)

    def _watch(self) -> None:
        """Keep the page up to date for as long as something is going on."""

        async def watch() -> None:
            saved = monotonic()
            while self._is_busy:
                self._wake.clear()
                self.show_state()
                await self.view.table.catch_up()
                if monotonic() - saved > BETWEEN_SAVES:
                    await self.keeper.save()
                    saved = monotonic()
                if self._steps or self.checker.is_busy:
                    await self._pause()
                if not self._is_busy:
                    await self.keeper.save()
                    await self.view.show_results()
            gc.unfreeze()
            self._is_watching = False
            self.show_state()

        self.element.setAttribute("data-state", "working")
        if not self._is_watching:
            self._is_watching = True
            spawn(watch())

    async def _pause(self) -> None:
        seconds = max(REFRESH, REFRESH_PER_ROW * len(self.view.pupils))
        timer = asyncio.get_running_loop().call_later(seconds, self._wake.set)
        await self._wake.wait()
        timer.cancel()

    def show_state(self) -> None:
        find, checker, here = self.element.querySelector, self.checker, self.keeper.here
        self.element.setAttribute("data-state", "working" if self._is_watching else "ready")
        done = max(0, checker.count - len(checker.jobs))
        find(".k-checking").hidden = not (checker.is_busy and self._is_watching)
        find(".k-checking progress").value = done / (checker.count or 1)
        progress = Text("Checked {n} of {count} answers …", n=done, count=checker.count)
        self.page.show(find(".k-checking span"), progress)
        for action in "print", "csv", "feedback":
            set_enabled(find(f'[data-table="{action}"]'), not (checker.is_busy or checker.fault))
        self.page.show(find(".k-halted span"), checker.fault)
        find(".k-halted").hidden = not checker.fault
        when = date_of(here.saved)
        reminder = Text("You have marking that is in this browser only.")
        if when:
            reminder = Text("You have marked since you last saved your file, {when}.", when=when)
        has_failed = self.keeper.ledger.has_failed
        self.page.show(find(".k-reminder span"), _FULL if has_failed else reminder)
        find(".k-reminder").hidden = not (here.has_news or has_failed)
        find(".k-reminder").toggleAttribute("data-failed", has_failed)
        self.page.show(find("dialog .k-unsaved"), _FULL if has_failed else "")
