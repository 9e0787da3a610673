"""The card for a pupil's work as a whole: progress, name, download, open and clear."""

from kvadrater.cards.page.running import Desk, desk_of
from kvadrater.saving.page.browser import store_of
from kvadrater.saving.page.persistence import Persistence, may_be_erased
from kvadrater.saving.work import LARGEST_FILE, WorkFile, read_work_file
from kvadrater.studio.portfolio import Portfolio
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.dom import window
from kvadrater.web.files import chosen_file, download, read_text
from kvadrater.web.page import Element, Page, enable, listen, spawn


def mount(element: Element, page: Page) -> None:
    PortfolioOnPage(element, page, desk_of(page))


class PortfolioOnPage:
    def __init__(self, element: Element, page: Page, desk: Desk) -> None:
        self._element = element
        self._page = page
        self._desk = desk
        self._portfolio = Portfolio(desk.notebook)
        self._persistence = Persistence()
        self._chooser = element.querySelector("[type=file]")
        self._name = element.querySelector("[data-name]")
        self._file: WorkFile | None = None  # that waits for the reader's answer
        listen(element, "click", self._click)
        listen(element, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(self._chooser, "change", lambda _: spawn(self._open(chosen_file(self._chooser))))
        listen(self._name, "input", lambda _: self._portfolio.rename(self._name.value))
        desk.on_change.append(self._show_progress)
        desk.on_change.append(self._keep)
        page.follow_storage(self._follow)
        is_apart = window.location.protocol == "file:" and "Firefox" in window.navigator.userAgent
        element.querySelector(".k-apart").hidden = not is_apart
        element.querySelector(".k-erased").hidden = not may_be_erased()
        enable(element)
        self._follow()

    def _follow(self) -> None:
        if self._portfolio.name != " ".join(self._name.value.split()):
            self._name.value = self._portfolio.name
        self._show_progress()

    def _show_progress(self) -> None:
        for item in self._element.querySelectorAll("[data-for]"):
            saved = self._desk.notebook.open(item.getAttribute("data-for"))
            item.toggleAttribute("data-done", saved.work.passed)

    def _keep(self) -> None:
        self._persistence.ask(is_milestone=any(c.card.state == "passed" for c in self._desk.cards))

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-work")
        if not action or (event.detail > 1 and action != "clear"):  # no double-click answers
            return
        file, self._file = self._file, None
        self._ask("clear" if action == "clear" else "")
        if action == "download":
            self._download()
        elif action == "open":
            self._chooser.click()
        elif action == "confirm":
            self._clear()
        elif file and action in ("replace", "keep"):
            self._merge(file, prefer_file=action == "replace")
        if action not in ("download", "open", "clear"):
            self._element.querySelector(f'[data-work="{"open" if file else "clear"}"]').focus()

    def _ask(self, which: str) -> None:
        """Show one question, or none. The answer that changes nothing gets the focus."""
        for question in self._element.querySelectorAll("[data-question]"):
            question.hidden = question.getAttribute("data-question") != which
            if not question.hidden:
                question.querySelector("button:last-child").focus()

    def _download(self) -> None:
        file = self._portfolio.file(self._page.name, self._name.value)
        name = file_name(f"kvadrater {file.name}", "kvadrater", ".json")
        nameless = Text("Write your name above if you are handing it in.")
        news = download(name, file.written())
        self._persistence.ask(is_milestone=True)
        self._report(news if file.name else Text("{news} {more}", news=news, more=nameless))

    async def _open(self, chosen: Element) -> None:
        if chosen is None:
            return
        try:
            file = read_work_file(await read_text(chosen, LARGEST_FILE))
        except Impossible as error:
            self._report("", Text("{reason} Nothing was changed.", reason=error.reason))
            return
        if count := len(self._portfolio.conflicts(file)):
            question = Text.plural(
                "The file has other work than yours in {n} place. Which do you want there?",
                "The file has other work than yours in {n} places. Which do you want there?",
                n=count,
            )
            self._page.show(self._element.querySelector('[data-question="open"] p'), question)
            self._file = file
            self._report("")
            self._ask("open")
        else:
            self._merge(file, prefer_file=False)

    def _merge(self, file: WorkFile, prefer_file: bool) -> None:
        kept_some = not prefer_file and self._portfolio.conflicts(file)
        self._portfolio.merge(file, prefer_file)
        self._page.storage_changed()
        if self._portfolio.is_saved and kept_some:
            self._report(Text("Your work is kept, and whatever else the file held is added."))
        elif self._portfolio.is_saved:
            self._report(Text("The work from the file is now in its lessons and the playground."))
        else:
            unsaved = Text("The work from the file cannot be saved in this browser. Keep the file.")
            self._report("", unsaved)

    def _clear(self) -> None:
        is_empty = self._portfolio.clear()
        store_of(self._page).remove(f"game:{self._page.name}")  # also one that could never be saved
        self._name.value = ""
        for card in self._desk.cards:
            card.switch_to(card.card.saved)
            if card.view.answer:
                card.view.answer.open = False
        self._page.storage_changed()
        if is_empty:
            self._report(Text("All work and all games are cleared from this browser."))
        else:
            self._report("", Text("This browser did not let us clear everything."))

    def _report(self, news: Words, trouble: Words = "") -> None:
        self._element.querySelector("[role=status]").textContent = self._page.say(news)
        self._page.alert(self._element, trouble)
