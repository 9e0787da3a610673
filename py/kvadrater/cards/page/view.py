"""Making a card's elements agree with the card."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kvadrater.cards.card import Card, LitLine
from kvadrater.cards.page.editor import Editor
from kvadrater.cards.page.figures import Figures
from kvadrater.cards.page.listing import CodeView
from kvadrater.cards.page.own_game import OwnGameOnPage
from kvadrater.cards.page.results import Results
from kvadrater.cards.page.screen import ProgramScreen, Send
from kvadrater.cards.page.sound import Speaker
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
        card: Card,
        speaker: Speaker,
        editor: CodeView,
        on_event: Send,
        on_press: Callable[[str, str], None],
        on_change: Callable[[], None],
    ) -> None:
        self.element = element
        self.editor = editor
        self._card, self._speaker = card, speaker
        self.results = Results(element.querySelector("[data-output]"), page)
        self.figures = Figures(self.results.element.querySelector(".k-printed"), page)
        self.stepper = Stepper(element.querySelector(".k-walk"), page, self.show)
        self.hints = list(element.querySelectorAll(".k-hints > li"))
        self.answer = element.querySelector(".k-answer")  # only an exercise has one
        self.pane = element.querySelector(".k-pane")
        self._page, self._on_event, self._on_change = page, on_event, on_change
        self._screen = None if self.pane.hidden else ProgramScreen(self.pane, page, on_event)
        self._game = OwnGameOnPage(element.querySelector(".k-own-game"), on_press)
        self._main_editor = editor if isinstance(editor, Editor) else None
        self._files: FilesPanel | None = None
        self._lacked_files: object = None  # the last result that did
        self._keeps_pane = not self.pane.hidden  # the build has left room for it
        self._display: Display | None = None
        self._drawn: tuple[Walk | None, int] = None, -1
        self._standing: object = None
        self._followed: tuple[object, int] = None, 0

    def button(self, action: str) -> Element:
        return self.element.querySelector(f'.k-desk [data-action="{action}"]')

    @property
    def files(self) -> "FilesPanel":
        from kvadrater.cards.page.files.panel import FilesPanel  # most programs have no files

        if not self._files:
            element = self.element.querySelector("[data-files]")
            self._files = FilesPanel(element, self._page, self._on_change, self._main_editor)
        return self._files

    def open_main_file(self) -> None:
        if self._files:
            self._files.open()

    def show(self) -> None:
        """It is called for each frame of a game, so each part does nothing if nothing is new."""
        card = self._card
        walk, result = card.walk, card.result
        self._show_files(card)
        self.editor.show(card.code)
        self.stepper.show(walk)
        printed = walk.printed if walk else card.printed
        question = result.get("asks") if card.state == "waiting" else None
        self.results.show_output(printed, question, card.formulas)
        is_told = (
            not walk or "replay" in result or (walk.at == walk.last and result["state"] != "done")
        )
        main = self._files.main if self._files and "modules" in result else ""
        self.results.show(result if is_told else {"state": "done"}, main)
        self.figures.show(
            {n: f for n, f in card.figures.items() if not walk or f["step"] <= walk.at}
        )
        self.results.show_progress(card.progress if card.state == "running" else None)
        self._mark(card)
        self._show_screen(card)
        self._game.show(result.get("panel"))
        sound = "unmute" if self._speaker.is_muted else "mute"
        offers = card.offers() | ({sound} if card.uses_sound else set())
        flags = card.is_active, card.saved.is_saved, card.saved.is_damaged, card.uses_input
        standing = card.state, card.work, card.notice, result.get("alert"), offers, flags
        if standing != self._standing:
            self._standing = standing
            self._show_standing(card, offers)

    def say(self, selector: str, words: Words) -> None:
        self._page.show(self.element.querySelector(selector), words)

    def _show_files(self, card: Card) -> None:
        is_wanted = card.uses_files or self.element.hasAttribute("data-tabbed")
        if self._files or is_wanted or not card.files.is_empty or card.files.restorable:
            self.files.show(card.files, is_wanted)
        if card.result.get("needs_files") and card.result is not self._lacked_files:
            self._lacked_files = card.result
            self.files.show_tools()

    def _mark(self, card: Card) -> None:
        lit = card.lit_lines()
        self.editor.mark(*lit.get("", LitLine()))
        if self._files:
            self._files.light(lit)
            # Once for each step or error. After that the reader chooses the tab.
            cause, at = (card.walk, card.walk.at) if card.walk else (card.result, 0)
            if cause is not self._followed[0] or at != self._followed[1]:
                self._followed = cause, at
                if lit:
                    self._files.open([*lit][-1])

    def _show_screen(self, card: Card) -> None:
        display, walk = card.display, card.walk
        if display is not self._display and (display or card.state != "running"):
            self._display = display
            self.pane.hidden = not (display or self._keeps_pane)
            if display:
                self._screen = self._screen or ProgramScreen(self.pane, self._page, self._on_event)
                self._screen.show(display)
                self._screen.draw(display["drawing"])
        if walk and display and self._screen and self._drawn != (walk, walk.at):
            earlier, at = self._drawn
            onward = earlier is walk and at < walk.at
            drawings = walk.drawings(at) if onward else [_BLANK, *walk.drawings(-1)]
            self._screen.draw(*drawings)
            self._drawn = walk, walk.at
        if self._screen:
            self._screen.is_played = card.state == "live" and not card.is_unasked

    def _damage(self, card: Card) -> Words:
        if not (card.saved.is_damaged and card.work.replaced):
            return ""
        return Text(
            "What was saved here is damaged. Press “{button}” to get what is left of it.",
            button=self.button("undo-reset").textContent,
        )

    def _show_standing(self, card: Card, offers: set[str]) -> None:
        work = card.work
        self.element.setAttribute("data-state", card.state)
        self.element.toggleAttribute("data-done", work.passed)
        self._page.alert(self.element, card.result.get("alert", ""))
        self.say(".k-unsaved", self._damage(card) if card.saved.is_saved else UNSAVED)
        self.say(".k-notice", card.notice)
        if stop := self.button("stop"):
            set_enabled(stop, card.is_active)
        if save := self.element.querySelector('[data-action="save"]'):
            label = Text("Save as .zip") if card.files.given or work.files else Text("Save as .py")
            save.textContent = self._page.say(label)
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
