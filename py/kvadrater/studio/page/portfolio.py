"""The card for a pupil's work as a whole: progress, whose it is, download, open and clear."""

import json
import re

from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.cards.program_files import lost_files
from kvadrater.saving.camera_data import fit_to_leave
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.page.browser import blobs_of, site_of, take_turn
from kvadrater.saving.page.persistence import Persistence, may_be_erased
from kvadrater.saving.pasted import SHORTEST_TEXT, as_text, work_in
from kvadrater.saving.site import TEACHERS, random_name
from kvadrater.saving.work_file import LARGEST_FILE, WorkFile, tidy_name
from kvadrater.studio.portfolio import Portfolio
from kvadrater.studio.pupils import NO_ROOM, known_pupils, store_for
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.device_files import download, read_bytes, when_chosen
from kvadrater.web.dom import document, to_js, window
from kvadrater.web.download_fallback import LONGEST_TO_COPY
from kvadrater.web.page import Element, Page, enable, listen, spawn

_LINK_FILE = rb'(?s)<!doctype html>.{0,600}?href="[^"#]*(#(?:homework|feedback|exercise)=[\w.-]+)'
NAMELESS = Text("No name")
FULL = Text("The work from the file cannot be saved in this browser. Keep the file.")


def mount(element: Element, page: Page) -> None:
    PortfolioOnPage(element, page, desk_of(page))


def _require_fit_to_hand_in(file: WorkFile) -> None:
    if lost := file.lost_files():
        raise Impossible(lost_files(lost))
    for work in file.work.values():
        for own in work.files:
            fit_to_leave(own.name, file.blobs[own.digest])


class PortfolioOnPage:
    def __init__(self, element: Element, page: Page, desk: Desk) -> None:
        self._element = element
        self._page = page
        self._desk = desk
        self._site = site_of(page)
        self._portfolio = Portfolio(desk.notebook)
        self._persistence = Persistence()
        self._chooser = element.querySelector("[type=file]")
        self._name = element.querySelector("[data-name]")
        self._is_named = False  # when the typing began, so another name may be another pupil
        self._file: WorkFile | None = None  # that waits for the reader's answer
        listen(element, "click", self._click)
        listen(element, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        when_chosen(self._chooser, lambda files: spawn(self._open(files[0])))
        listen(element.querySelector("[data-paste]"), "input", self._pasted)
        listen(self._name, "focus", self._begin_name)
        listen(self._name, "input", self._type_name)
        desk.on_change += [self._show_progress, self._keep]
        page.follow_storage(self._follow)
        is_apart = window.location.protocol == "file:" and "Firefox" in window.navigator.userAgent
        element.querySelector(".k-apart").hidden = not is_apart
        element.querySelector(".k-erased").hidden = not may_be_erased()
        enable(element)
        self._follow()

    def _follow(self) -> None:
        if self._portfolio.name != tidy_name(self._name.value):
            self._name.value = self._portfolio.name
        self._show_progress()

    def _show_progress(self) -> None:
        for item in self._element.querySelectorAll("[data-for]"):
            saved = self._desk.notebook.open(item.getAttribute("data-for"))
            item.toggleAttribute("data-done", saved.work.passed)

    def _keep(self) -> None:
        self._element.querySelector("[data-hand-in-text]").hidden = True  # it is out of date
        self._persistence.ask(is_milestone=any(c.card.state == "passed" for c in self._desk.cards))

    @property
    def _doubts_name(self) -> bool:
        """Another name has been typed over the one that the work is saved under."""
        saved = self._portfolio.name.casefold()
        return bool(saved) and self._is_named and saved != tidy_name(self._name.value).casefold()

    def _begin_name(self, event: Element) -> None:
        self._is_named = bool(self._portfolio.name) and not self._portfolio.is_empty

    def _type_name(self, event: Element) -> None:
        old, new = self._portfolio.name, tidy_name(self._name.value)
        if self._is_named and new.casefold() != old.casefold():
            told = Text("The work here is saved under the name {name}.", name=old)
            is_taken = new.casefold() in map(str.casefold, known_pupils(self._site).values())
            taken = (
                Text("{name} has other work on this computer.", name=new)
                if new and is_taken
                else ""
            )
            self._ask("name", sentences([told, taken]))
        else:
            self._rename()
            self._ask("")

    def _rename(self) -> None:
        is_saved = self._portfolio.rename(self._name.value)
        self._report("", "" if is_saved else Text("This browser cannot save your name."))

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-work")
        if not action or (event.detail > 1 and action != "clear"):  # no double-click answers
            return
        file, self._file = self._file, None
        is_answer = bool(event.target.closest("[data-question]"))
        if action not in ("download", "hand-in", "text"):
            self._ask("clear" if action == "clear" else "")
        match action:
            case "download":
                spawn(self._download())
            case "hand-in" | "text":
                spawn(self._hand_in(as_file=action == "hand-in"))
            case "open":
                self._chooser.click()
            case "confirm":
                spawn(self._clear())
            case "rename":
                self._rename()
            case "another":
                self._take_over(tidy_name(self._name.value))
            case "merge" if file:
                spawn(self._merge(file))
            case "apart" if file:
                spawn(self._open_apart(file))
        if is_answer:
            self._element.querySelector(f'[data-work="{"open" if file else "clear"}"]').focus()

    def _ask(self, which: str, words: Words = "") -> None:
        """Show one question, or none. The answer that changes nothing gets the focus."""
        for question in self._element.querySelectorAll("[data-question]"):
            question.hidden = question.getAttribute("data-question") != which
            if words and not question.hidden:
                self._page.show(question.querySelector("p"), words)
            if not question.hidden and which != "name":
                question.querySelector("button:last-child").focus()

    async def _download(self) -> None:
        whose = self._portfolio.name if self._doubts_name else self._name.value
        file = self._portfolio.file(self._page.name, whose)
        name = file_name(f"kvadrater {file.name}", "kvadrater", ".json")
        file = await self._portfolio.with_blobs(file)
        news = download(name, file.written(), "" if file.blobs else as_text(file))
        self._persistence.ask(is_milestone=True)
        nameless = Text("Write your name above if you are handing it in.")
        lost = lost_files(file.lost_files()) if file.lost_files() else ""
        self._report(sentences([news, "" if file.name else nameless]), lost)

    async def _hand_in(self, as_file: bool) -> None:
        title, *keys = json.loads(self._element.getAttribute("data-hand-in"))
        if not tidy_name(self._name.value):
            self._report("", Text("Write your name first, so that your teacher knows whose it is."))
            self._name.focus()
            return
        if self._doubts_name:
            self._report("", Text("First say whether this work is yours."))
            return
        file = self._portfolio.hand_in(self._page.name, self._name.value, keys)
        file = await self._portfolio.with_blobs(file)
        try:
            _require_fit_to_hand_in(file)
        except Impossible as error:
            self._report("", error.reason)
            return
        text, field = as_text(file), self._element.querySelector("[data-hand-in-text]")
        field.hidden = as_file or len(text) > LONGEST_TO_COPY
        if as_file:
            self._report(
                download(
                    file_name(f"{title} {file.name}", "kvadrater", ".json"), file.written(), text
                )
            )
        elif field.hidden:
            self._report("", Text("It is too large to paste. Hand in the file."))
        else:
            field.value = text
            field.select()
            done = Text("It is copied. Paste all of it where you hand in.")
            self._report(
                done
                if document.execCommand("copy")
                else Text("Copy all of this text, and paste it where you hand in.")
            )

    def _pasted(self, event: Element) -> None:
        text, event.target.value = event.target.value, ""
        if len(text) > SHORTEST_TEXT:
            spawn(self._open(window.File.new(to_js([text]), "")))

    async def _open(self, chosen: Element) -> None:
        try:
            content = await read_bytes(chosen, LARGEST_FILE)
            if link := re.match(_LINK_FILE, content):
                window.location.assign(self._page.address("playground") + link[1].decode())
                return
            [file, *_] = work_in(content)
            if isinstance(file, Text):
                raise Impossible(file)
        except Impossible as error:
            self._report("", Text("{reason} Nothing was changed.", reason=error.reason))
            return
        file = file._replace(time=file.time or int(chosen.lastModified))
        if self._portfolio.may_merge(file):
            await self._merge(file)
            return
        question = Text(
            "There is work here already, and it may be someone else's. Here: {here}. In the file:"
            " {there}.",
            here=self._portfolio.name or NAMELESS,
            there=file.name or NAMELESS,
        )
        self._file = file
        self._report("")
        self._ask("open", question)

    async def _merge(self, file: WorkFile) -> None:
        is_saved = await self._portfolio.merge(file)
        self._page.storage_changed()
        if is_saved:
            self._report(Text("The work from the file is now in its lessons and the playground."))
        else:
            self._report("", FULL)

    def _portfolio_in(self, which: str) -> Portfolio:
        store = self._site.store(which)
        return Portfolio(Notebook(store, blobs_of(store)))

    async def _open_apart(self, file: WorkFile) -> None:
        own = (
            which for which in self._site.pupils() if self._portfolio_in(which).is_owner_of(file)
        )
        which = next(own, random_name())
        if await self._portfolio_in(which).merge(file):
            self._switch(which)
        else:
            self._report("", FULL)

    def _take_over(self, name: str) -> None:
        try:
            self._switch(store_for(self._site, name))
        except Impossible as error:
            self._report("", error.reason)

    def _switch(self, which: str) -> None:
        if not take_turn(self._page, which):
            self._report("", NO_ROOM)

    async def _clear(self) -> None:
        is_empty = await self._portfolio.clear()
        self._desk.notebook.store.remove(f"game:{self._page.name}")  # also one never saved
        self._name.value = ""
        for card in self._desk.cards:
            card.switch_to(card.card.saved)
            if card.view.answer:
                card.view.answer.open = False
        self._page.storage_changed()
        if is_empty:
            cleared = Text("All your work and games are cleared from this browser.")
            left = Text("A teacher's things are still here. Remove them on the pages for teachers.")
            has_more = any(key.startswith(TEACHERS) for key in self._site.teachers.names())
            self._report(sentences([cleared, left if has_more else ""]))
        else:
            self._report("", Text("This browser did not let us clear everything."))

    def _report(self, news: Words, trouble: Words = "") -> None:
        self._element.querySelector("[role=status]").textContent = self._page.say(news)
        self._page.alert(self._element, trouble)
