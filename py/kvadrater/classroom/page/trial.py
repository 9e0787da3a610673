"""The trials of a teacher's checks, which run unasked once the draft has been tried."""

from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic

from kvadrater.cards.page.interpreter import Interpreter
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.making.draft import Draft, lines_in
from kvadrater.exercises.trials.differences import Missing, Wording
from kvadrater.exercises.trials.trial import Trial, TrialResult, fewest_checks, with_checks
from kvadrater.text.typed import clipped
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.page import Element, Page, listen, our_fault

SECONDS = 20  # after which the versions that are left go untried
MOST_SHOWN = 3


class TrialOnPage:
    def __init__(
        self,
        element: Element,
        page: Page,
        interpreter: Interpreter,
        mend: Callable[[Callable[[Draft], Draft]], object],
    ) -> None:
        self._element = element
        self._page = page
        self._write = Writer(page.language)
        self._interpreter = interpreter
        self._mend = mend
        self._answer = ""
        self._others: Sequence[str] = ()
        self._outcomes: list[TrialResult] = []
        self._items: list[Html] = []
        listen(element, "click", self._click)

    def begin(self, part: Part, answer: str, draft: Draft) -> None:
        """Without the teacher's answer, there is nothing to make versions of."""
        self._answer, self._outcomes = answer, []
        self._others = part.setup.get("others", ())
        if answer:
            wording = Wording(f"{draft.words}\n{draft.question}", lines_in(draft.flipped))
            self._show("running")
            trial = Trial(part, answer, self._page.language, self._interpreter.ask, wording)
            self._interpreter.spawn(self._run(trial))

    def stop(self) -> None:
        if self._element.getAttribute("data-trial") == "running":
            self._interpreter.stop()
            self._show("stopped")

    def clear(self) -> None:
        self._outcomes = []
        self._show("")

    async def _run(self, trial: Trial) -> None:
        end, outcomes = monotonic() + SECONDS, self._outcomes
        try:
            versions = await trial.versions()
            async for outcome in trial.outcomes(versions):
                outcomes.append(outcome)
                if outcome.state in ("slipped", "refused"):
                    self._show("running")
                if monotonic() > end:
                    break
        except Exception as error:
            why = error.reason if isinstance(error, Impossible) else our_fault(error)
            self._show("stopped")
            self._page.show(self._element.querySelector("[role=status]"), why)
            return
        self._show("done" if len(outcomes) == len(versions) else "stopped")

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-action")
        if action == "stop-trial":
            self.stop()
        elif action == "add-check" and event.detail < 2:
            check = self._slips()[int(event.target.value)][1]
            self._mend(partial(with_checks, checks=[check], others=self._others))

    def _slips(self) -> list[tuple[TrialResult, Missing]]:
        found = fewest_checks([one for one in self._outcomes if one.state == "slipped"])
        return sorted(found, key=lambda pair: not pair[1].field)

    def _show(self, state: str) -> None:
        find, slips, write = self._element.querySelector, self._slips(), self._write
        refused = [one for one in self._outcomes if one.state == "refused"]
        self._element.setAttribute("data-trial", state)
        self._element.hidden = not state
        self._page.show(find("[role=status]"), self._summary(state, bool(slips or refused)))
        find('[data-action="stop-trial"]').hidden = state != "running"
        wrong, right = Text("This wrong answer would pass:"), Text("This right answer would fail:")
        items = [
            self._item(wrong, one, self._cure(check, at)) for at, (one, check) in enumerate(slips)
        ]
        too_much = write("p", Text("Light only what every right answer prints."))
        items = items[:MOST_SHOWN] + [self._item(right, one, too_much) for one in refused[:1]]
        if items != self._items:  # or a button would move from under a press
            self._items, find("ul").innerHTML = items, joined(items)

    def _summary(self, state: str, has_faults: bool) -> Words:
        n = sum(one.state == "caught" for one in self._outcomes)
        if state == "running":
            return Text("Trying wrong answers on your checks …")
        if state == "stopped":
            return Text("Not all the wrong answers were tried.")
        held = Text.plural(
            "✓ We tried {n} wrong answer, and it failed.",
            "✓ We tried {n} wrong answers, and they all failed.",
            n=n,
        )
        return held if state and n and not has_faults else ""

    def _item(self, heading: Words, outcome: TrialResult, cure: Html) -> Html:
        gone, come = outcome.version.change_from(self._answer)
        is_whole = gone.strip() == self._answer.strip()
        lines: Sequence[tuple[str, str]] = [("del", "" if is_whole else gone), ("ins", come)]
        shown = [
            self._write(tag, clipped(text))
            for tag, text in lines
            if text.strip() not in ("", "pass")
        ]
        parts = self._write("b", heading), self._write("pre", *shown), cure
        return self._write("li", *parts)

    def _cure(self, check: Missing, at: int) -> Html:
        """The teacher decides, since the input may be one that the task does not cover."""
        write, (low, _, high) = self._write, check.value.partition(" ")
        labels = {
            "calls": Text("Also check {call}", call=check.value),
            "runs": Text("Also check the input {input}", input=check.value),
            "others": Text("Also check with {values}", values=check.value),
            "range": Text("Narrow the range to {low} – {high}", low=low, high=high),
        }
        if check.field not in labels and "input" in self._answer:
            return write("p", Text("Light the word or number that tells the answers apart."))
        if check.field not in labels:
            return write("p", Text("No check can catch it unless the program takes some input."))
        return write(
            "button", labels[check.field], type="button", data_action="add-check", value=at
        )
