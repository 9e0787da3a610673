"""The foot of the teacher's form: trying the draft, its checks, the link and the file."""

import asyncio
from collections.abc import Callable, Sequence

from kvadrater.cards.page.interpreter import Interpreter
from kvadrater.classroom.drafts import Drafts
from kvadrater.classroom.page.trial import TrialOnPage
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.links import payload_of
from kvadrater.exercises.making.draft import CheckRow, Draft, Made, OutputPiece
from kvadrater.exercises.making.exercise_file import exercise_file
from kvadrater.exercises.making.maker import Tried, lone_parts, try_draft
from kvadrater.exercises.tasks.figures import figure_html
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.device_files import download
from kvadrater.web.elements import bring_into_view, focus_quietly
from kvadrater.web.page import Element, Page, listen, our_fault, setup_of
from kvadrater.web.sharing import share

PAUSE = 1.5  # seconds after the last key, before the draft is tried unasked


class Making:
    def __init__(
        self, element: Element, page: Page, drafts: Drafts[Draft], on_save: Callable[[], object]
    ) -> None:
        self._element = element
        self._box = element.querySelector(".k-trial")
        self._page = page
        self._write = Writer(page.language)
        self._drafts = drafts
        self._on_save = on_save
        self.interpreter = Interpreter()
        self._trial = TrialOnPage(
            self._box.querySelector("[data-trial]"), page, self.interpreter, self._mend
        )
        self._tried: Draft | None = None  # what is on show speaks of this one
        self._pause: asyncio.TimerHandle | None = None
        listen(element, "click", self._click)
        listen(element, "focusin", lambda _: self.interpreter.warm())

    def begin(self, to_file: bool = False, is_asked: bool = True) -> None:
        """Unasked, it gives no link, and says nothing of a draft that is only half written."""
        self.stop()
        self._tried = self._drafts.current
        if is_asked:
            self._show("running", Text("Trying it …"), keeps_checks=True)
        self.interpreter.spawn(self._try(self._tried, to_file, is_asked))

    def begin_soon(self) -> None:
        self.stop()
        self._pause = asyncio.get_running_loop().call_later(PAUSE, self.begin, False, False)

    def stop(self) -> None:
        if self._pause:
            self._pause.cancel()
        self.interpreter.stop()
        self._trial.stop()
        if self._element.getAttribute("data-state") == "running":
            self._show("idle")

    def drop_if_outdated(self) -> None:
        """No link stays on show for other words than those in the fields."""
        if self._tried and self._tried != self._drafts.current:
            self._tried = None
            self.stop()
            self._show("idle")

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-action")
        if action == "share":
            share(self._box, self._box.querySelector(".k-link a").href, self._page)
        elif action in ("try", "download") and event.detail < 2:
            self.begin(to_file=action == "download")
        elif action == "stop":
            self.stop()
        elif role := event.target.getAttribute("data-role"):
            self._mend(lambda draft: draft.with_role_flipped(role))

    def _mend(self, how: Callable[[Draft], Draft]) -> None:
        """The checks stay in sight meanwhile, and a link that was on show is made anew."""
        has_link = self._element.getAttribute("data-state") in ("passed", "running")
        self._drafts.edit(**how(self._drafts.current)._asdict())
        self.begin(is_asked=has_link)
        self._on_save()

    async def _try(self, draft: Draft, to_file: bool, is_asked: bool) -> None:
        ask = self.interpreter.ask
        try:
            untitled = lone_parts(draft)[draft.place]._replace(title=draft.title.strip() or "…")
            tried = await try_draft(draft if is_asked else untitled, self._page.language, ask)
            if is_asked:
                self._finish(draft, tried, to_file)
            elif tried.exercise:
                self._show("idle", trouble=sentences(tried.made.warnings), made=tried.made)
        except Impossible as error:
            if self._tried is draft:
                self._show(
                    "failed" if is_asked else "idle", trouble=error.reason if is_asked else ""
                )
        except Exception as error:
            self._show("failed", trouble=our_fault(error))
        else:
            if exercise := tried.whole or tried.exercise:
                self._trial.begin(exercise.parts[draft.place * is_asked], tried.made.answer, draft)
        if is_asked and not self._box.contains(self._element.ownerDocument.activeElement):
            bring_into_view(self._box)

    def _finish(self, draft: Draft, tried: Tried, to_file: bool) -> None:
        exercise, made = tried.exercise, tried.made
        if not exercise:
            trouble = Text("Some of the checks cannot be made. Mend them, and try again.")
            self._show("failed", trouble=trouble, made=made)
            return
        payload, news = payload_of(exercise), Text("The exercise is ready.")
        if to_file:
            languages = setup_of(self._element)["languages"]
            text = exercise_file(exercise, draft.answer, languages, draft.figure)
            news = download(file_name(exercise.title.lower(), "exercise", ".toml"), text)
        self._drafts.edit(**tried.links())
        self._tried = self._drafts.current
        self._on_save()
        self._show("passed", sentences([news, *made.notes]), sentences(made.warnings), made)
        self._show_link(payload)

    def _show_link(self, payload: str) -> None:
        address = f"{self._page.address('playground')}#exercise={payload}"
        box = self._box.querySelector(".k-share")
        box.querySelector("input").value = self._box.querySelector(".k-link a").href = address
        box.hidden = False
        local = Text("The site is opened from a folder, so the link works only on this computer.")
        words = local if address.startswith("file:") else Text("Give the pupils this link:")
        self._page.show(box.querySelector("p"), words)

    def _show(
        self,
        state: str,
        news: Words = "",
        trouble: Words = "",
        made: Made | None = None,
        keeps_checks: bool = False,
    ) -> None:
        find = self._box.querySelector
        self._element.setAttribute("data-state", state)
        self._element.querySelector('[data-action="stop"]').hidden = state != "running"
        find(".k-message").textContent = self._page.say(news)
        self._page.show(find(".k-details"), self._page.say(trouble))
        find(".k-link").hidden = state != "passed"
        self._trial.clear()
        if not keeps_checks:
            checks = find(".k-checks")
            focused = checks.querySelector(":focus")
            place = list(checks.querySelectorAll("[data-role]")).index(focused) if focused else None
            checks.innerHTML = _checks_html(made, self._write) if made and made.rows else ""
            checks.insertAdjacentHTML("afterbegin", figure_html(made and made.figure, self._write))
            if place is not None and (again := checks.querySelectorAll("[data-role]").item(place)):
                focus_quietly(again)


def _checks_html(made: Made, write: Writer) -> Html:
    titles = (write("th", title, scope="col") for title in (Text("We try"), Text("Expected")))
    rows = write("tbody", *(_row_html(row, write) for row in made.rows))
    parts = [write("table", write("thead", write("tr", *titles)), rows, class_="k-values")]
    if any(row.pieces for row in made.rows):
        how = Text(
            "What is lit must be there, in that order. Press a word or a number to change that."
        )
        parts.append(write("p", how, class_="k-note"))
    for role, (label, is_on) in made.switches.items():
        box = write("input", type="checkbox", data_role=role, checked=is_on)
        parts.append(write("label", box, label, class_="k-tick"))
    if made.rule:
        parts.append(write("p", Text("Pupils read: “{rule}”", rule=made.rule), class_="k-note"))
    return joined([*parts, _examples_html(made.examples, write)])


def _row_html(row: CheckRow, write: Writer) -> Html:
    def piece(one: OutputPiece) -> Html:
        pressed = str(one.counts).lower()
        button = write("button", one.text, type="button", data_role=one.role, aria_pressed=pressed)
        return button if one.role else joined([one.text])

    expected = joined(map(piece, row.pieces)) or row.trouble or row.expected
    return write("tr", write("td", row.tried), write("td", expected, data_fault=bool(row.trouble)))


def _examples_html(examples: Sequence[tuple[str, bool]], write: Writer) -> Html:
    words = {True: Text("would pass"), False: Text("would not pass")}
    items = [
        write(
            "li", write("samp", text), write("span", words[passes]), data_passes=str(passes).lower()
        )
        for text, passes in examples
    ]
    return write("ul", *items, class_="k-samples", aria_label=Text("Examples")) if items else Html()
