"""Making a card's elements agree with the card."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kvadrater.cards.card import Card, LitLine
from kvadrater.cards.page.figures import Figures
from kvadrater.cards.page.listing import CodeView
from kvadrater.cards.page.results import Results
from kvadrater.cards.page.screen import ProgramScreen
from kvadrater.cards.page.stepper import Stepper
from kvadrater.cards.walk import Walk
from kvadrater.runner.messages import Display
from kvadrater.text.words import Text, Words
from kvadrater.web.elements import set_enabled
from kvadrater.web.page import Element, Page

if TYPE_CHECKING:
    from kvadrater.cards.page.files.panel import FilesPanel

UNSAVED = Text("Your code cannot be saved in this browser. Download it before you leave.")


class CardView:
    def __init__(
        self,
        element: Element,
        page: Page,
        editor: CodeView,
        make_screen: Callable[[Element], ProgramScreen],
        on_step: Callable[[], None],
    ) -> None:
        self.element = element
        self.editor = editor
        self.files: FilesPanel | None = None  # most programs have none
        self.results = Results(element.querySelector("[data-output]"), page)
        self.figures = Figures(self.results.element.querySelector(".k-printed"), page)
        self.stepper = Stepper(element.querySelector(".k-walk"), page, on_step)
        self.hints = list(element.querySelectorAll(".k-hints > li"))
        self.answer = element.querySelector(".k-answer")  # only an exercise has one
        self.pane = element.querySelector(".k-pane")
        self.screen = None if self.pane.hidden else make_screen(self.pane)
        self.extras: frozenset[str] = frozenset()  # offers that only the page knows of
        self._page = page
        self._make_screen = make_screen
        self._keeps_pane = not self.pane.hidden  # the build has left room for it
        self._display: Display | None = None
        self._drawn: tuple[Walk | None, int] = None, -1
        self._standing: object = None
        self._followed: tuple[object, int] = None, 0

    def button(self, action: str) -> Element:
        return self.element.querySelector(f'.k-desk [data-action="{action}"]')

    def show(self, card: Card) -> None:
        """It is called for each frame of a game, so each part does nothing if nothing is new."""
        walk, result = card.walk, card.result
        self.editor.show(card.code)
        self.stepper.show(walk)
        printed = walk.printed if walk else card.printed
        question = result.get("asks") if card.state == "waiting" else None
        self.results.show_output(printed, question, card.formulas)
        is_told = (
            not walk or "replay" in result or (walk.at == walk.last and result["state"] != "done")
        )
        main = self.files.main if self.files and "modules" in result else ""
        self.results.show(result if is_told else {"state": "done"}, main)
        self.figures.show(
            {n: f for n, f in card.figures.items() if not walk or f["step"] <= walk.at}
        )
        self.results.show_progress(card.progress if card.state == "running" else None)
        self._mark(card)
        self._show_screen(card)
        standing = (
            self.extras,
            card.state,
            card.work,
            card.offers(),
            card.notice,
            card.saved.is_saved,
            card.saved.is_damaged,
            card.uses_input,
        )
        if (standing, card.is_active, result.get("alert")) != self._standing:
            self._standing = standing, card.is_active, result.get("alert")
            self._show_standing(card)

    def say(self, selector: str, words: Words) -> None:
        self._page.show(self.element.querySelector(selector), words)

    def _mark(self, card: Card) -> None:
        lit = card.lit_lines()
        self.editor.mark(*lit.get("", LitLine()))
        if self.files:
            self.files.light(lit)
            # Once for each step or error. After that the reader chooses the tab.
            cause, at = (card.walk, card.walk.at) if card.walk else (card.result, 0)
            if cause is not self._followed[0] or at != self._followed[1]:
                self._followed = cause, at
                if lit:
                    self.files.open([*lit][-1])

    def _show_screen(self, card: Card) -> None:
        display, walk = card.display, card.walk
        if display is not self._display and (display or card.state != "running"):
            self._display = display
            self.pane.hidden = not (display or self._keeps_pane)
            if display:
                self.screen = self.screen or self._make_screen(self.pane)
                self.screen.show(display)
                self.screen.draw(display["drawing"])
        if walk and display and self.screen and self._drawn != (walk, walk.at):
            earlier, at = self._drawn
            onward = earlier is walk and at < walk.at
            drawings = walk.drawings(at) if onward else [_BLANK, *walk.drawings(-1)]
            self.screen.draw(*drawings)
            self._drawn = walk, walk.at

    def _damage(self, card: Card) -> Words:
        if not (card.saved.is_damaged and card.work.replaced):
            return ""
        return Text(
            "What was saved here is damaged. Press “{button}” to get what is left of it.",
            button=self.button("undo-reset").textContent,
        )

    def _show_standing(self, card: Card) -> None:
        work, offers = card.work, card.offers() | self.extras
        self.element.setAttribute("data-state", card.state)
        self.element.toggleAttribute("data-done", work.passed)
        self._page.alert(self.element, card.result.get("alert", ""))
        self.say(".k-unsaved", self._damage(card) if card.saved.is_saved else UNSAVED)
        self.say(".k-notice", card.notice)
        if stop := self.button("stop"):
            set_enabled(stop, card.is_active)
        for offer in self.element.querySelectorAll("[data-offer]"):
            offer.hidden = offer.getAttribute("data-offer") not in offers
        typed = self.element.querySelector("[data-input]")
        if typed.value != work.input:
            typed.value = work.input
        box = typed.parentElement
        if work.input or card.result.get("needs_input"):
            box.open = True
        box.hidden = not (box.open or (card.uses_input and self.element.matches(".k-whole")))
        for number, hint in enumerate(self.hints):
            hint.hidden = number >= work.hints
        if self.answer:
            self.answer.hidden = not card.offers_answer
        if hint := self.button("hint"):
            is_last = work.hints >= len(self.hints)
            label = Text("Show the answer") if is_last and self.answer else Text("Hint")
            hint.textContent = self._page.say(label)
            set_enabled(hint, bool(self.answer) or not is_last)


_BLANK = '{"view": [0, 0, 1, 1], "background": "#ffffff", "clear": true, "marks": []}'
