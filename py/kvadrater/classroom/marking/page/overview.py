"""The teacher's page: files come in, their answers are checked, and the table follows."""

import asyncio

from kvadrater.classroom.marking import files
from kvadrater.classroom.marking.answers import Column, Mark
from kvadrater.classroom.marking.files import HandIn
from kvadrater.classroom.marking.page.checker import Checker
from kvadrater.classroom.marking.page.dropping import Found, dropped
from kvadrater.classroom.marking.page.feedback import FeedbackOnPage
from kvadrater.classroom.marking.page.marking import Marking
from kvadrater.classroom.marking.page.table import TableOnPage
from kvadrater.classroom.marking.roster import Roster, Row
from kvadrater.classroom.marking.spreadsheet import spreadsheet
from kvadrater.classroom.marking.storage import ClassStorage
from kvadrater.classroom.marking.table import summary
from kvadrater.classroom.page.catalogue import site_exercises
from kvadrater.drawing.markup import Html
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.saving.page.browser import ask_before_leaving, site_of, teachers_blobs
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import JsException, document, to_js, window
from kvadrater.web.elements import append, set_enabled
from kvadrater.web.files import download, print_page, when_chosen
from kvadrater.web.page import Element, Page, breathe, enable, listen, spawn

REFRESH = 0.4  # seconds between two looks at the progress, at least
REFRESH_PER_ROW = 0.01  # drawing a long table takes time from the checking


def mount(element: Element, page: Page) -> None:
    async def start() -> None:
        if (lessons := await site_exercises(page)) is not None:
            columns = [
                Column(exercise.name, label, exercise.title, exercise.part, number)
                for label, exercises in lessons
                for number, exercise in enumerate(exercises, 1)
            ]
            await ClassOnPage(element, page, columns).follow()

    spawn(start())


class ClassOnPage:
    def __init__(self, element: Element, page: Page, exercises: list[Column]) -> None:
        self._element = element
        self._page = page
        self._exercises = exercises
        self._storage = ClassStorage(site_of(page).teachers, teachers_blobs(page))
        self._kept: object = None  # its state when this tab last looked
        self._roster = Roster(exercises)
        self._table = TableOnPage(element.querySelector("table"), page, self._roster)
        self._marking = Marking(element.querySelector("dialog"), page, self._table, self._mark)
        self._feedback = FeedbackOnPage(page, self._table, self._marking)
        self._checker = Checker(page.language, self._table.stale.add)
        self._chooser = element.querySelector("[type=file]")
        self._reading = asyncio.Lock()  # one batch at a time
        self._is_watching = False
        listen(element, "click", self._click)
        when_chosen(self._chooser, self._chosen)
        listen(element.querySelector("[data-shown]"), "change", self._choose_homework)
        listen(element.querySelector("[data-paste]"), "input", self._pasted)
        # A file that misses the box must not replace the page.
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._drop)
        page.follow_storage(lambda: spawn(self.follow()))
        ask_before_leaving(lambda: not self._storage.is_saved and self._roster.rows)
        enable(element)

    async def follow(self) -> None:
        """Make the table anew from what is kept, if that has changed elsewhere."""
        async with self._reading:
            storage = self._storage
            if not storage.is_saved or self._kept == (state := storage.state()):
                return
            self._kept, chosen = state, self._roster.chosen
            self._roster = Roster(
                [*self._exercises, *storage.own_columns()], storage.homework(), storage.marks()
            )
            self._roster.chosen = chosen
            self._element.querySelector("dialog").close()
            self._marking.show_html("", Html())
            self._watch()
            for hand_in in await storage.hand_ins():
                self._roster.add(hand_in)
                await breathe()
            await self._check()

    async def _check(self) -> None:
        answers = [answer for row in self._roster.pupils() for answer in row.answers.values()]
        columns = [*self._roster.columns(), *(answer.column for answer in answers)]
        try:
            await prepare_for(words for column in columns for words in column.part.markdown)
        except Impossible as error:
            self._page.alert(self._element, error.reason)
        self._checker.start(self._roster.queue)
        self._rows_changed()

    def _mark(self, row: Row, column: Column, mark: Mark) -> None:
        self._roster.mark(row, column, mark)
        self._storage.mark(row.key, column.id, mark)
        self._kept = self._storage.state()
        self._table.stale.add(row.number)
        self._watch()

    def _choose_homework(self, event: Element) -> None:
        self._roster.chosen = event.target.value
        self._rows_changed()

    def _pasted(self, event: Element) -> None:
        text, event.target.value = event.target.value, ""
        if len(text) > 20:
            name = self._page.say(Text("Pasted text"))
            spawn(self._read([(name, window.Blob.new(to_js([text])))]))

    def _chosen(self, chosen: list[Element]) -> None:
        spawn(self._read([(file.name, file) for file in chosen]))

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
            self._kept = self._storage.state()
            await self._check()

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
            if (row := roster.add(hand_in)).files:
                await self._storage.add(hand_in, row.key)
            await breathe()

    def _click(self, event: Element) -> None:
        button = event.target.closest("button")
        if not button or button.getAttribute("aria-disabled"):
            return
        if button.closest("[data-row]"):
            self._row_pressed(button, event.detail)
        elif name := button.getAttribute("data-compare"):
            self._marking.show_all(self._column(name))
        elif action := button.getAttribute("data-table"):
            self._act(action)

    def _act(self, action: str) -> None:
        find = self._element.querySelector
        find(".k-confirm").hidden = action != "empty"
        match action:
            case "choose":
                self._chooser.click()
            case "paste":
                find("[data-paste]").hidden = False
                find("[data-paste]").focus()
            case "feedback":
                self._feedback.show()
            case "print":
                self._page.alert(self._element, print_page())
            case "csv":
                self._download()
            case "retry":
                self._page.alert(self._element, "")
                self._checker.start(self._roster.queue)
                self._watch()
            case "empty":
                find('[data-table="cancel"]').focus()
            case "confirm":
                spawn(self._empty())

    async def _empty(self) -> None:
        async with self._reading:
            await self._storage.remove()
        self._storage.is_saved, self._kept = True, None
        self._page.alert(self._element, "")
        self._element.querySelector('[data-table="choose"]').focus()
        await self.follow()

    def _column(self, name: str) -> Column:
        return next(column for column in self._table.table.columns if column.name == name)

    def _row_pressed(self, button: Element, clicks: int) -> None:
        row = self._roster.rows[int(button.closest("tr").getAttribute("data-row"))]
        cell = button.parentElement
        if button.hasAttribute("data-remove"):
            if clicks < 2:  # the next row has moved in under the pointer
                self._roster.remove(row)
                if row.key:
                    spawn(self._storage.remove(row.key))
                self._rows_changed()
                self._element.querySelector(".k-scroller").focus()
        elif name := cell.getAttribute("data-for"):
            self._marking.show_answer(row, self._column(name))
        elif at := cell.getAttribute("data-challenge-at"):
            self._marking.show_challenge(row, list(self._roster.challenges())[int(at)])
        else:
            self._marking.show_programs(row)

    def _download(self) -> None:
        data = spreadsheet(self._roster, self._table.rows, self._page.language)
        news = download(self._page.say(Text("kvadrater-class.csv")), data)
        self._page.show(self._element.querySelector(".k-news"), news)

    def _rows_changed(self) -> None:
        menu, shown = self._element.querySelector("[data-shown]"), self._roster.shown()
        menu.replaceChildren()
        for homework in self._roster.all_homework():
            append(menu, "option", homework.title).value = homework.family
        menu.closest(".k-menus").hidden = not menu.firstChild
        append(menu, "option", self._page.say(Text("Everything"))).value = ""
        menu.value = shown.family if shown else ""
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
        for action in "print", "csv", "feedback":
            set_enabled(find(f'[data-table="{action}"]'), bool(roster.rows) and not is_busy)
        set_enabled(find('[data-table="empty"]'), bool(roster.rows))
        find('[data-table="retry"]').hidden = not self._checker.fault
        if self._checker.fault:
            self._page.alert(self._element, self._checker.fault)
        elif not self._storage.is_saved:
            full = Text("This browser cannot keep the table. Send the feedback before you leave.")
            self._page.alert(self._element, full)
