"""An exercise's hints, one at a time, and then its model answer."""

from pyscript.ffi import to_js

from kvadrater.browser.page import Element, Page
from kvadrater.text.words import Text


class Hints:
    def __init__(self, card: Element, page: Page) -> None:
        self._page = page
        self._button = card.querySelector('.k-actions [data-action="hint"]')
        self._hints = list(card.querySelectorAll(".k-hints > li"))
        self._answer = card.querySelector(".k-answer")  # the playground has none

    def show_next(self) -> None:
        waiting = [hint for hint in self._hints if hint.hidden]
        shown = waiting[0] if waiting else self._answer
        shown.hidden = False
        if not waiting:
            self._answer.open = True
        if len(waiting) <= 1:
            self._button.textContent = self._page.say(Text("Show the answer"))
        shown.scrollIntoView(to_js({"block": "nearest"}))

    def offer_answer(self, passed: bool) -> None:
        if self._answer:
            self._answer.hidden = not (passed or self._answer.open)

    def hide(self) -> None:
        for hint in self._hints:
            hint.hidden = True
        if self._answer:
            self._answer.hidden, self._answer.open = True, False
            self._button.textContent = self._page.say(Text("Hint"))
