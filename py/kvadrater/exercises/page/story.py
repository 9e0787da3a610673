"""An exercise with several parts in the page: a card for each, beside the one program."""

from collections.abc import Sequence

from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.cards.page.listing import Listing
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.page.card import ExerciseOnPage
from kvadrater.saving.notebook import SavedCode
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.web.elements import bring_into_view
from kvadrater.web.page import Element, Page, listen, setup_of


def mount(element: Element, page: Page) -> None:
    desk, saved = desk_of(page), []
    for part in element.querySelectorAll("[data-part]"):
        field = part.querySelector(".k-editor textarea")
        start = field.defaultValue if field else ""
        saved.append(desk.notebook.open(part.getAttribute("data-saved-as"), start))
    StoryOnPage(element, page, desk, saved)


class StoryOnPage:
    """It also takes an exercise with one part, which is then only its card."""

    def __init__(
        self, element: Element, page: Page, desk: Desk, saved: Sequence[SavedCode]
    ) -> None:
        self.element = element
        self._page, self._desk = page, desk
        places = list(element.querySelectorAll("[data-part]")) or [element]
        pairs = zip(places, saved, strict=True)
        self.cards = [ExerciseOnPage(place, page, desk, work) for place, work in pairs]
        self._all: list[CardOnPage] = list(self.cards)
        self._afterwards = element.querySelector(".k-afterwards")
        if self._afterwards:
            nothing = SavedCode(Store(MemoryStorage()), "", "")
            self._all.append(CardOnPage(self._afterwards, page, desk, nothing))
            self._all[-1].actions["values"] = self._ask_for_values
        for card in self._all if (program := element.querySelector(".k-program")) else ():
            if not card.element.querySelector(".k-editor, .k-lines, label.k-code-line"):
                card.view.editor = Listing(program)
        if len(places) > 1:
            listen(element, "click", self._click)
        desk.on_change.append(self._follow)
        page.follow_storage(self._follow)
        self._follow()

    def remove(self) -> None:
        self._desk.on_change.remove(self._follow)
        self._page.unfollow_storage(self._follow)
        for card in self._all:
            card.remove()
        self.element.remove()

    def _follow(self) -> None:
        works = [card.card.work for card in self.cards]
        if len(works) > 1:
            is_done = all(work.passed for work in works)
            self.element.setAttribute("data-state", "passed" if is_done else "idle")
            self.element.toggleAttribute("data-done", is_done)
        if self._afterwards:
            self._afterwards.hidden = not all(work.passed or work.fails for work in works)

    def _click(self, event: Element) -> None:
        """The program has room for one lit line."""
        if event.target.getAttribute("data-action") in ("step", "step-case"):
            for card in self._all:
                if card.card.walk and not card.element.contains(event.target):
                    card.card.walk = None
                    card.show()

    def _ask_for_values(self) -> None:
        self._desk.stop()
        self._desk.interpreter.spawn(self._show_values())

    async def _show_values(self) -> None:
        from kvadrater.exercises.kinds.trace import table_of_values  # most visits never need it

        setup, box = setup_of(self._afterwards), self._afterwards.querySelector(".k-values-table")
        ask, write = self._desk.interpreter.ask, Writer(self._page.language)
        box.innerHTML = await table_of_values(setup["program"], setup["input"], ask, write)
        bring_into_view(box)
