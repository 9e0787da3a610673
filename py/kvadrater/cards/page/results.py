"""Showing what a run, a check or a game has to say. All of it goes in as text."""

from kvadrater.cards.result import Result
from kvadrater.runner.messages import Question
from kvadrater.text.words import Text, Words
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page


class Results:
    def __init__(self, output: Element, page: Page) -> None:
        self.element = output
        self._page = page
        self._box = output.querySelector(".k-printed")
        self._text = output.querySelector(".k-printed samp")
        self._details = output.querySelector(".k-details")
        self.field = output.querySelector("[data-answer]")
        self._bar: Element = None
        self._printed = ""
        self._question: Question | None = None
        self._reply: Result | None = None

    def show_output(self, printed: str, question: Question | None) -> None:
        if (printed, question) == (self._printed, self._question):
            return
        is_asking = question is not None
        follows = self._box.scrollHeight - self._box.scrollTop - self._box.clientHeight < 40
        if printed.startswith(self._printed):
            self._text.append(printed[len(self._printed) :])
        else:
            self._text.textContent = printed
        self._printed, self._question = printed, question
        self._box.hidden = not (printed or is_asking)
        self.field.hidden = not is_asking
        if question:
            self.field.toggleAttribute("data-secret", question["secret"])
            prompt = printed.rpartition("\n")[2].strip()
            self.field.setAttribute("aria-label", prompt or self._page.say(Text("Your answer")))
        else:
            self.field.value = ""
        if follows or is_asking:
            self._box.scrollTop = self._box.scrollHeight

    def show_progress(self, progress: float | None) -> None:
        if progress is not None:
            if not self._bar:
                self._bar = append(self.element, "progress")
                self._bar.setAttribute("aria-label", self._page.say(Text("Loading Python …")))
            self._bar.value = progress
        elif self._bar:
            self._bar.remove()
            self._bar = None

    def show(self, reply: Result) -> None:
        told = {key: value for key, value in reply.items() if key in _TOLD}
        if told == self._reply:
            return
        self._reply = told  # type: ignore[assignment]
        page, message = self._page, reply.get("message", "")
        went_wrong = reply["state"] in ("error", "failed", "stopped")
        self.element.querySelector(".k-message").textContent = (
            "" if went_wrong else page.say(message)
        )
        page.show(self._details.querySelector("p"), message if went_wrong else "")
        table = self._details.querySelector("dl")
        table.replaceChildren()
        table.toggleAttribute("data-in-words", reply["state"] == "failed" and "replay" not in reply)
        for name, value in facts_of(reply):
            append(table, "dt", page.say(name))
            append(table, "dd", page.say(value))
        self._details.hidden = not (went_wrong and message)
        cut = Text("The oldest output has scrolled away.")
        page.show(self.element.querySelector(".k-cut"), cut if reply.get("overflowed") else "")


_TOLD = ("state", "message", "lines", "error", "facts", "overflowed")


def facts_of(reply: Result) -> list[tuple[Words, Words]]:
    facts: list[tuple[Words, Words]] = [
        (Text.in_context("of code", "Line {n}", n=n), code) for n, code in reply.get("lines", [])
    ]
    if reply.get("error"):
        facts.append((Text("Python says"), reply["error"]))
    return [*facts, *reply.get("facts", [])][:20]
