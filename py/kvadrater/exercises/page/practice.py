"""The practice page: one question at a time, on an ordinary card."""

from random import Random

from kvadrater.cards.page.desk import desk_of
from kvadrater.exercises.page.card import ExerciseOnPage
from kvadrater.exercises.practice.progress import Practice
from kvadrater.saving.notebook import SavedCode
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.text.words import Text
from kvadrater.web.elements import bring_into_view, focus_quietly
from kvadrater.web.page import Element, Page, enable, listen


def mount(element: Element, page: Page) -> None:
    PracticeOnPage(element, page)


class PracticeOnPage:
    def __init__(self, element: Element, page: Page) -> None:
        self._element = element
        self._page = page
        self._desk = desk_of(page)
        self._practice = Practice(self._desk.notebook.store, Random())
        element.querySelector("[data-exercise]").remove()  # it kept the room
        self._card = self._new_card()
        self._desk.on_change.append(self._follow)
        listen(element.querySelector(".k-levels"), "click", self._choose_level)
        enable(element)
        self._follow()

    def _new_card(self) -> ExerciseOnPage:
        language, answer = self._page.language, self._practice.record.answer
        shell = self._practice.question.exercise("practice", language).shell(language)
        shell = shell._replace(mount="", lesser={}, actions={**shell.actions, "next": Text("Next")})
        self._element.insertAdjacentHTML("beforeend", shell.html(language))
        saved = SavedCode(Store(MemoryStorage()), "practice", "")
        saved.edit(answer)
        card = ExerciseOnPage(self._element.lastElementChild, self._page, self._desk, saved)
        card.actions["next"] = self._go_on
        return card

    def _choose_level(self, event: Element) -> None:
        if level := event.target.getAttribute("data-level"):
            self._go_on(int(level))

    def _go_on(self, level: int = 0) -> None:
        self._practice.go_on(level)
        self._card.remove()
        self._card = self._new_card()
        self._follow()
        focus_quietly(self._card.element.querySelector("[data-reply]"))
        bring_into_view(self._card.element)

    def _follow(self) -> None:
        practice, card = self._practice, self._card.card
        if card.work.code != practice.record.answer:
            practice.save(answer=card.work.code)
        if card.state in ("passed", "failed"):
            practice.mark(card.state == "passed")
        if card.state == "passed":
            focus_quietly(self._card.view.button("next"))
        record = practice.record
        score = Text("Right at the first try: {n} of {count}", n=record.right, count=record.tried)
        self._page.show(self._element.querySelector(".k-score"), score if record.tried else "")
        for button in self._element.querySelectorAll("[data-level]"):
            is_chosen = button.getAttribute("data-level") == str(record.level)
            button.setAttribute("aria-pressed", str(is_chosen).lower())
