"""Showing what a run, a check or a game has to say. All of it goes in as text."""

from collections.abc import Mapping
from functools import lru_cache

from kvadrater.cards.result import Result
from kvadrater.drawing.markup import Html, joined
from kvadrater.runner.messages import FormulaLine, InputPrompt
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
        self.shows_formulas = False  # set it once their part has come
        self._bar: Element = None
        self._formulas = 0, False  # how many lines have some, and whether they are on show
        self._printed = ""
        self._question: InputPrompt | None = None
        self._reply: Result | None = None

    def show_output(
        self, printed: str, question: InputPrompt | None, formulas: Mapping[str, FormulaLine]
    ) -> None:
        now = len(formulas), self.shows_formulas and bool(formulas)
        if (printed, question, now) == (self._printed, self._question, self._formulas):
            return
        is_asking = question is not None
        follows = self._box.scrollHeight - self._box.scrollTop - self._box.clientHeight < 40
        if now[1]:
            self._text.innerHTML = _with_formulas(printed, formulas)
        elif printed.startswith(self._printed) and not self._formulas[1]:
            self._text.append(printed[len(self._printed) :])
        else:
            self._text.textContent = printed
        if now != self._formulas:
            label = Text("Show as text") if now[1] else Text("Show as formulas")
            self._offer(self._box, "formulas", label if formulas else "")
        self._printed, self._question, self._formulas = printed, question, now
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

    def _offer(self, after: Element, action: str, label: Words) -> None:
        """Few runs need these buttons, so the page comes without them."""
        button = self.element.querySelector(f'[data-action="{action}"]')
        if label and not button:
            after.after(button := append(self.element, "button"))
            button.type = "button"
            button.setAttribute("data-action", action)
        if button:
            self._page.show(button, label)

    def show_progress(self, progress: float | None) -> None:
        if progress is not None:
            if not self._bar:
                self._bar = append(self.element, "progress")
                self._bar.setAttribute("aria-label", self._page.say(Text("Loading Python …")))
            self._bar.value = progress
        elif self._bar:
            self._bar.remove()
            self._bar = None

    def show(self, reply: Result, main: str = "") -> None:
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
        for name, value in facts_of(reply, main):
            append(table, "dt", page.say(name))
            append(table, "dd", page.say(value))
        can_save = self.element.closest(".k-whole") and reply.get("needs_desktop")
        saving = Text("Download it, to run in Python on a computer")
        self._offer(table, "save-zip", saving if can_save else "")
        self._details.hidden = not (went_wrong and message)
        cut = Text("The oldest output has scrolled away.")
        page.show(self.element.querySelector(".k-cut"), cut if reply.get("overflowed") else "")


_TOLD = ("state", "message", "lines", "modules", "error", "facts", "overflowed")


def _with_formulas(printed: str, formulas: Mapping[str, FormulaLine]) -> Html:
    lines = (formulas.get(line, [(line, "")]) for line in printed.split("\n"))
    return Html("\n".join(joined(_piece(*piece) for piece in line) for line in lines))


def _piece(text: str, latex: str) -> str:
    """With a plain space between them, two formulas would read as one."""
    if latex:
        return _formula(text, latex)
    return " " * 3 if text == " " else text


@lru_cache(maxsize=1000)
def _formula(text: str, latex: str) -> str:
    from kvadrater.cards.formulas import mathml

    formula = mathml(latex)
    return formula if formula.startswith("<math") else text


def facts_of(reply: Result, main: str = "") -> list[tuple[Words, Words]]:
    """main is the name of the main file, if the lines are to have it."""
    facts: list[tuple[Words, Words]] = []
    for name, error in (main, reply), *reply.get("modules", []):
        for n, code in error.get("lines", []):
            in_file = Text("{name}, line {n}", name=name, n=n)
            facts.append((in_file if name else Text.in_context("of code", "Line {n}", n=n), code))
    del facts[:-12]
    if reply.get("error"):
        facts.append((Text("Python says"), reply["error"]))
    return [*facts, *reply.get("facts", [])][:20]
