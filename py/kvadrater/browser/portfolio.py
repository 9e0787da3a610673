"""A page's work as a whole: which exercises are done, and download, open and clear."""

from collections.abc import Sequence

from pyscript import document, window
from pyscript.ffi import to_js

from kvadrater.browser.exercise import ExerciseOnPage
from kvadrater.browser.page import Element, Page, enable, listen, spawn
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.workshop.work import LARGEST_FILE, read_file, write_file


class Portfolio:
    def __init__(self, element: Element, page: Page, exercises: Sequence[ExerciseOnPage]) -> None:
        self._element = element
        self._page = page
        self._exercises = {exercise.name: exercise for exercise in exercises}
        self._chooser = element.querySelector("input")
        self._question = element.querySelector(".k-confirm")
        listen(element, "click", self._click)
        listen(self._chooser, "change", lambda _: spawn(self._open()))
        enable(element)
        self.show_progress()

    def show_progress(self) -> None:
        for item in self._element.querySelectorAll("[data-for]"):
            exercise = self._exercises[item.getAttribute("data-for")]
            item.toggleAttribute("data-done", exercise.editor.work.passed)

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-work")
        if action == "download":
            self._download()
        elif action == "open":
            self._chooser.click()
        elif action == "confirm":
            self._clear()
        if action:
            self._question.hidden = action != "clear"
        if action in ("clear", "confirm", "cancel"):
            onward = "cancel" if action == "clear" else "clear"
            self._element.querySelector(f'[data-work="{onward}"]').focus()

    def _download(self) -> None:
        work = {name: exercise.editor.work for name, exercise in self._exercises.items()}
        file = window.Blob.new(to_js([write_file(self._page.name, work)]))
        link = document.createElement("a")
        link.href = window.URL.createObjectURL(file)
        link.download = f"kvadrater-{self._page.name.rpartition('/')[2]}.json"
        link.click()
        self._report(Text("This page's work is downloaded as {name}.", name=link.download))

    async def _open(self) -> None:
        file = self._chooser.files.item(0)
        if not file:
            return
        try:
            text = await file.text() if file.size <= LARGEST_FILE else ""
            opened = read_file(text, self._page.name, self._exercises)
        except Impossible as error:
            self._report("", Text("{reason} Nothing was changed.", reason=error.reason))
        else:
            for name, work in opened.items():
                self._exercises[name].open(work)
            self._report(Text("The work from the file is now in this page's editors."))
        self._chooser.value = ""

    def _clear(self) -> None:
        for exercise in self._exercises.values():
            exercise.forget()
        self._page.store.remove(f"game:{self._page.name}")
        self._report(Text("This page's work is cleared from this browser."))

    def _report(self, news: Words, trouble: Words = "") -> None:
        self._element.querySelector("[role=status]").textContent = self._page.say(news)
        self._page.alert(self._element, trouble)
