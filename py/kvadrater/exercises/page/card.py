"""An exercise in the page: its answer goes to be marked, and the verdict comes back."""

from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.cards.result import Result
from kvadrater.exercises.page.form import Form
from kvadrater.exercises.page.lines import Lines
from kvadrater.runner.messages import Ask, Request
from kvadrater.saving.notebook import SavedCode
from kvadrater.text.words import Text, sentences
from kvadrater.web.elements import append, bring_into_view
from kvadrater.web.page import Element, Page, setup_of


def mount(element: Element, page: Page) -> None:
    ExerciseOnPage(element, page, desk_of(page))


class ExerciseOnPage(CardOnPage):
    def __init__(
        self, element: Element, page: Page, desk: Desk, saved: SavedCode | None = None
    ) -> None:
        self._setup = setup_of(element)
        self._form = Form(element, page, self._answered, lambda: self.running.begin("check"))
        self._lines: Lines | None = None
        self._seen: str | None = None  # the card that the advice on show leads to
        super().__init__(element, page, desk, saved)
        self._editor, self.running.check = self.view.editor, self._check
        self.actions["order"] = self._help_with_lines
        if "lines" in self._setup:
            self.view.editor = self._lines = Lines(element, page, self._setup, self._answered)
            self.show()

    def show(self) -> None:
        card = self.card
        self._form.show(card.work.code, [] if card.is_changed else card.result.get("marks", []))
        is_done = card.state == "passed" or not card.work.ordered or card.work.untouched
        if "help" in self._setup and self.view.editor is self._lines and is_done:
            self._show_lines(False)
        super().show()
        if card.result.get("is_handed_in") and self.view.answer:
            self.view.answer.open = True
        if card.result.get("see") != self._seen:
            self._seen = card.result.get("see")
            self._show_where_to_read()

    def _show_where_to_read(self) -> None:
        details, address = self.element.querySelector(".k-details"), self._page.address("practice")
        if old := details.querySelector(".k-see"):
            old.remove()
        if self._seen and address:
            link = append(details, "a", self._page.say(Text("Read how this works")))
            link.className, link.href, link.target = "k-see", f"{address}#{self._seen}", "_blank"
            if self.element.closest("[data-practice]"):
                link.href, link.target = f"#{self._seen}", ""

    def _answered(self, answer: str) -> None:
        """Another answer takes the place of the last, which need not be kept."""
        self.card.saved.change(lambda work: work.edited(answer))
        self._changed()

    def _help_with_lines(self) -> None:
        given = self._setup["help"]
        self._lines = self._lines or Lines(self.element, self._page, given, self._answered)
        self._replace(given["head"] + given["tail"])
        self.card.saved.change(lambda work: work._replace(ordered=not work.passed or work.ordered))
        undoing = Text("Bring back my code undoes this.") if self.card.work.replaced else ""
        self.card.notice = sentences([Text("Some of the lines may be wrong."), undoing])
        self._show_lines(True)
        bring_into_view(self._lines.element)
        self._lines.focus()

    def _show_lines(self, instead: bool) -> None:
        assert self._lines
        self.view.editor = self._lines if instead else self._editor
        self._lines.element.hidden = not instead
        self.element.querySelector(".k-writing").hidden = instead

    def _bring_back(self) -> None:
        if "help" in self._setup and self._lines:
            self._show_lines(False)
        super()._bring_back()

    async def _check(self, request: Request, ask: Ask) -> Result:
        from kvadrater.exercises.exercise import Part  # most visits never need these
        from kvadrater.exercises.page.marking import marked

        part = Part(self.element.getAttribute("data-kind"), self._setup)
        return (await marked(part, self.card.work.code, ask, {**request, "shows": True})).report
