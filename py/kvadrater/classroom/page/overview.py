"""The teacher's page: files come in, their answers are checked, and the table follows."""

import asyncio

from kvadrater.classroom.marking import files
from kvadrater.classroom.marking.answers import Column
from kvadrater.classroom.marking.files import HandIn
from kvadrater.classroom.marking.roster import Roster
from kvadrater.classroom.marking.spreadsheet import spreadsheet
from kvadrater.classroom.marking.table import summary
from kvadrater.classroom.page.checker import Checker
from kvadrater.classroom.page.details import Details
from kvadrater.classroom.page.dropping import Found, dropped
from kvadrater.classroom.page.table import TableOnPage
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import JsException, document, window
from kvadrater.web.elements import set_enabled
from kvadrater.web.files import download
from kvadrater.web.page import Element, Page, breathe, enable, listen, setup_of, spawn

REFRESH = 0.4  # seconds between two looks at the progress, at least
REFRESH_PER_ROW = 0.01  # drawing a long table takes time from the checking


def mount(element: Element, page: Page) -> None:
    ClassOnPage(element, page)


class ClassOnPage:
    def __init__(self, element: Element, page: Page) -> None:
        self._element = element
        self._page = page
        self._exercises = [Column(*fields) for fields in setup_of(element)]
        self._roster = Roster(self._exercises)
        self._table = TableOnPage(element.querySelector("table"), page, self._roster)
        self._details = Details(element.querySelector("dialog"), page)
        self._checker = Checker(page.language, self._table.stale.add)
        self._chooser = element.querySelector("[type=file]")
        self._reading = asyncio.Lock()  # one batch at a time
        self._is_watching = False
        listen(element, "click", self._click)
        listen(self._chooser, "change", self._chosen)
        # A file that misses the box must not replace the page, and the table with it.
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._drop)
        enable(element)
        self._show()

    def _chosen(self, _: Element) -> None:
        chosen = [(file.name, file) for file in self._chooser.files]
        self._chooser.value = ""  # so that the same file can be chosen again
        spawn(self._read(chosen))

    def _drop(self, event: Element) -> None:
        if event.dataTransfer.files.length and not event.defaultPrevented:
            event.preventDefault()
            pending = dropped(event.dataTransfer)

            async def read() -> None:
                await self._read(await pending)

            spawn(read())

    async def _read(self, batch: list[Found]) -> None:
        async with self._reading:
            roster = self._roster
            self._page.alert(self._element, "")
            self._watch()
            try:
                files.require_room(len(batch), roster.room)
                for path, file in batch:
                    await self._read_file(path, file, roster)
            except Impossible as error:
                self._page.alert(self._element, error.reason)
            self._checker.start(self._roster.queue)
            self._rows_changed()

    async def _read_file(self, path: str, file: Element, roster: Roster) -> None:
        files.require_room(1, roster.room)
        withheld = Text("The browser will not open this folder. Add the files in it, or a zip.")
        if reason := files.refusal(path, file.size) if file else withheld:
            roster.add(HandIn(path, reason))
            return
        try:
            data = (await file.arrayBuffer()).to_bytes()
        except JsException:
            roster.add(HandIn(path, Text("The browser could not read the file. Add it again.")))
            return
        for hand_in in files.hand_ins(path, data, roster.room):
            roster.add(hand_in)
            await breathe()

    def _click(self, event: Element) -> None:
        button = event.target.closest("button")
        if not button or button.getAttribute("aria-disabled"):
            return
        if button.closest("[data-row]"):
            self._row_pressed(button, event.detail)
        match button.getAttribute("data-table"):
            case "choose":
                self._chooser.click()
            case "print":
                window.print()
            case "csv":
                self._download()
            case "retry":
                self._page.alert(self._element, "")
                self._checker.start(self._roster.queue)
                self._watch()
            case "empty":
                self._roster = Roster(self._exercises)
                self._checker.start(self._roster.queue)
                self._details.forget()
                self._page.alert(self._element, "")
                self._rows_changed()

    def _row_pressed(self, button: Element, clicks: int) -> None:
        row = self._roster.rows[int(button.closest("tr").getAttribute("data-row"))]
        cell, table = button.parentElement, self._table.table
        if button.hasAttribute("data-remove"):
            if clicks < 2:  # the next row has moved in under the pointer
                del self._roster.rows[row.number]
                self._rows_changed()
                self._element.querySelector(".k-scroller").focus()
        elif name := cell.getAttribute("data-for"):
            column = next(column for column in table.columns if column.name == name)
            self._details.show_answer(row, column, self._roster.queue.verdicts)
        elif at := cell.getAttribute("data-challenge-at"):
            self._details.show_challenge(row, int(at), row.challenges[table.challenges[int(at)]])
        else:
            self._details.show_programs(row)

    def _download(self) -> None:
        data = spreadsheet(self._roster, self._table.rows, self._page.language)
        news = download(self._page.say(Text("kvadrater-class.csv")), data)
        self._page.show(self._element.querySelector(".k-news"), news)

    def _rows_changed(self) -> None:
        self._table.lay_out(self._roster)
        spawn(self._table.catch_up())
        self._watch()

    @property
    def _is_busy(self) -> bool:
        return self._reading.locked() or self._checker.is_busy or bool(self._table.stale)

    def _watch(self) -> None:
        """Keep the page up to date for as long as something is going on."""

        async def watch() -> None:
            while self._is_busy:
                self._show()
                await self._table.catch_up()
                await asyncio.sleep(max(REFRESH, REFRESH_PER_ROW * len(self._table.rows)))
            self._is_watching = False
            self._show()

        self._element.setAttribute("data-state", "working")
        self._page.show(self._element.querySelector(".k-news"), "")
        if not self._is_watching:
            self._is_watching = True
            spawn(watch())

    def _show(self) -> None:
        find, roster, is_busy = self._element.querySelector, self._roster, self._is_busy
        self._element.setAttribute("data-state", "working" if is_busy else "ready")
        done, left = len(roster.queue.verdicts), len(roster.queue)
        find(".k-checking").hidden = not is_busy
        find(".k-checking progress").value = done / (done + left or 1)
        progress = Text("Checked {n} of {count} different answers …", n=done, count=done + left)
        reading = Text("Reading the files …")
        self._page.show(find(".k-checking span"), reading if self._reading.locked() else progress)
        told = self._page.say(summary(roster)) if roster.rows and not is_busy else ""
        find(".k-summary").textContent = told
        find(".k-overview").hidden = not self._table.rows
        self._table.show_totals()
        for action in "print", "csv":
            set_enabled(find(f'[data-table="{action}"]'), bool(roster.rows) and not is_busy)
        set_enabled(find('[data-table="empty"]'), bool(roster.rows))
        find('[data-table="retry"]').hidden = not self._checker.fault
        if self._checker.fault:
            self._page.alert(self._element, self._checker.fault)
