"""Showing what a run, a check or a game has to say. All of it goes in as text."""

from pyscript import document

from kvadrater.browser.interpreter import Message
from kvadrater.browser.page import Element, Page
from kvadrater.text.words import Text, Words
from kvadrater.workshop.limits import OUTPUT_CHARACTERS


class Results:
    def __init__(self, card: Element, page: Page) -> None:
        self._card = card
        self._page = page
        self._printed = card.querySelector(".k-printed")
        self._details = card.querySelector(".k-details")

    def clear(self, message: Words = "") -> None:
        self._printed.replaceChildren()
        self._printed.hidden = True
        self.show({"message": message})

    def write(self, text: str) -> None:
        self._printed.hidden = False
        self._printed.append(text)

    def offer_fix(self, offered: bool) -> None:
        self._card.querySelector('[data-action="fix"]').hidden = not offered

    def show(self, reply: Message) -> None:
        page, details = self._page, self._details
        went_wrong = reply.get("state") in ("error", "failed", "stopped")
        self._card.querySelector(".k-message").textContent = (
            "" if went_wrong else page.say(reply.get("message", ""))
        )
        page.show(details.querySelector("p"), reply.get("message", "") if went_wrong else "")
        rows = [
            (Text.in_context("of code", "Line {n}", n=n), code)
            for n, code in reply.get("lines", [])
        ]
        if reply.get("error"):
            rows.append((Text("Python says"), reply["error"]))
        table = details.querySelector("dl")
        table.replaceChildren()
        for name, value in [*rows, *reply.get("facts", [])]:
            for tag, words in (("dt", name), ("dd", value)):
                table.appendChild(document.createElement(tag)).textContent = page.say(words)
        details.hidden = not went_wrong or not reply.get("message")
        self.offer_fix("fix" in reply)
        cut = Text("The output was cut after {n} characters.", n=OUTPUT_CHARACTERS)
        page.show(self._card.querySelector(".k-cut"), cut if reply.get("overflowed") else "")
        if reply.get("needs_input"):
            self._card.querySelector(".k-input").open = True
