"""The foot of the teacher's form: trying the draft, the values, the link and the file."""

from collections.abc import Callable, Sequence

from kvadrater.cards.page.interpreter import Dropped, Interpreter, Listener
from kvadrater.classroom.assembling import remember
from kvadrater.classroom.drafts import Draft, Drafts
from kvadrater.classroom.probing import Finding
from kvadrater.classroom.task_file import exercise_file
from kvadrater.classroom.trial import Trial, try_draft
from kvadrater.exercises import plotting
from kvadrater.exercises.kinds.write import value_of
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.elements import append, bring_into_view
from kvadrater.web.files import download
from kvadrater.web.page import Element, Page, listen, setup_of, spawn
from kvadrater.web.sharing import share


class TrialOnPage:
    def __init__(
        self, element: Element, page: Page, drafts: Drafts[Draft], on_save: Callable[[], object]
    ) -> None:
        self._element = element
        self._box = element.querySelector(".k-trial")
        self._page = page
        self._drafts = drafts
        self._on_save = on_save
        self.interpreter = Interpreter()
        self._tried: Draft | None = None  # what is on show speaks of this one
        listen(element, "click", self._click)
        listen(element, "focusin", lambda _: self.interpreter.warm())

    def begin(self, to_file: bool = False) -> None:
        if self._element.getAttribute("data-state") != "running":
            self._tried = self._drafts.current
            self._show("running", Text("Trying it …"))
            spawn(self._try(self._tried, to_file))

    def drop_if_outdated(self) -> None:
        """No link stays on show for other words than those in the fields."""
        if self._tried and self._tried != self._drafts.current:
            self._tried = None
            self.interpreter.stop()
            self._show("idle")

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-action")
        if action == "share":
            share(self._box, self._box.querySelector("a").href, self._page)
        elif action in ("try", "download"):
            self.begin(to_file=action == "download")

    async def _try(self, draft: Draft, to_file: bool) -> None:
        try:
            trial = await try_draft(draft, self._page.language, self.interpreter.asking(Listener()))
            if self._tried is draft:
                self._finish(draft, trial, to_file)
        except Impossible as error:
            self._show("failed", trouble=error.reason)
        except Dropped:
            return
        bring_into_view(self._box)

    def _finish(self, draft: Draft, trial: Trial, to_file: bool) -> None:
        if not (task := trial.task):
            trouble = Text("Some of the calls cannot be checked. Mend them, and try again.")
            self._show("failed", trouble=trouble, rows=trial.rows)
            return
        payload, news = task.payload(), Text("The exercise is ready.")
        if to_file:
            text = exercise_file(task, draft.answer, setup_of(self._element)["languages"])
            news = download(file_name(task.title.lower(), "exercise", ".toml"), text)
        remember(self._drafts, trial)
        self._tried = self._drafts.current
        self._on_save()
        self._show("passed", sentences([news, *trial.notes]), sentences(trial.warnings), trial.rows)
        self._show_link(payload)

    def _show_link(self, payload: str) -> None:
        address = f"{self._page.address('playground')}#exercise={payload}"
        box = self._box.querySelector(".k-share")
        box.querySelector("input").value = self._box.querySelector("a").href = address
        box.hidden = False
        local = Text("The site is opened from a folder, so the link works only on this computer.")
        words = local if address.startswith("file:") else Text("Give the pupils this link:")
        self._page.show(box.querySelector("p"), words)

    def _show(
        self, state: str, news: Words = "", trouble: Words = "", rows: Sequence[Finding] = ()
    ) -> None:
        box = self._box
        self._element.setAttribute("data-state", state)
        box.querySelector(".k-message").textContent = self._page.say(news)
        self._page.show(box.querySelector(".k-details"), self._page.say(trouble))
        box.querySelector(".k-link").hidden = state != "passed"
        box.querySelector("table").hidden = not rows
        body = box.querySelector("tbody")
        body.replaceChildren()
        for finding in rows:
            tried: Words = finding.call or finding.input.replace("\n", "; ") or Text("a run")
            wanted: Words = finding.value.rstrip("\n")
            if finding.call == plotting.CALL:
                tried, wanted = Text("a run"), plotting.told(value_of(finding.value))
            if finding.between:
                low, high = finding.between
                wanted = Text("a number from {low} to {high}", low=low, high=high)
            row = append(body, "tr")
            append(
                row,
                "td",
                self._page.say(
                    Text("{check} (kept back)", check=tried) if finding.is_kept else tried
                ),
            )
            cell = append(row, "td", self._page.say(finding.trouble or wanted))
            cell.toggleAttribute("data-fault", bool(finding.trouble))
