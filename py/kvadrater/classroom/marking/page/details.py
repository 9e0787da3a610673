"""What is behind a cell of the class's table. Code runs here only when the teacher asks."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from kvadrater.cards import markdown
from kvadrater.cards.page.desk import Desk
from kvadrater.cards.program_files import ProgramFiles
from kvadrater.cards.shell import NOTHING
from kvadrater.classroom.marking.answers import Answer
from kvadrater.classroom.marking.sheet import PupilRow, Sheet
from kvadrater.drawing.markup import Html, Writer, element
from kvadrater.exercises.exercise import PLAIN_CODE, Exercise, Part
from kvadrater.exercises.judge import Verdict
from kvadrater.exercises.page.card import ExerciseOnPage
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.play.game import Game
from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.saving.work import Work
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page, listen


class ShownAnswer(NamedTuple):
    label: Words
    work: Work
    files: Mapping[str, bytes]
    verdict: Verdict | None = None
    part: Part = PLAIN_CODE


class Details:
    """The inside of the dialog."""

    def __init__(self, dialog: Element, page: Page) -> None:
        self._dialog = dialog
        self._page = page
        self._card: ExerciseOnPage | None = None
        self._choices = dialog.querySelector(".k-versions")
        self.inside = dialog.querySelector(".k-inside")
        self._versions: list[ShownAnswer] = []
        self._shown = 0  # counts up, so that files that come late are not shown for another pupil
        self._desk = Desk(Notebook(Store(MemoryStorage())))  # with a worker of its own
        listen(dialog, "close", self._closed)
        listen(self._choices, "click", self._choose)

    async def show_answer(self, title: str, sheet: Sheet, answer: Answer, above: Html) -> None:
        """First the code that decided the cell."""
        self.show(title, above)
        work, shown, versions = answer.work, self._shown, []
        question = await self._question(answer.column.question)
        for one in sorted(answer.submissions, key=lambda one: one is not answer.decisive):
            label = Text("Latest code") if one.code == work.code else Text("Code with the tick")
            part = answer.column.shown_part if one.part == PLAIN_CODE else one.part
            files, verdict = (
                await sheet.school_class.contents(work.files),
                sheet.verdicts.verdict(one),
            )
            versions.append(ShownAnswer(label, work._replace(code=one.code), files, verdict, part))
        if shown == self._shown:
            self.inside.insertAdjacentHTML("afterbegin", question)
            self._offer(versions, has_choices=len(versions) > 1)

    async def _question(self, words: str) -> Html:
        """Each pupil may have had other numbers."""
        with suppress(Impossible):
            await prepare_for([words])
            return element("div", markdown.block(words), class_="k-task") if words else NOTHING
        return NOTHING

    async def show_programs(self, title: str, sheet: Sheet, row: PupilRow) -> None:
        self.show(title, NOTHING)
        shown = self._shown
        versions = [
            ShownAnswer(work.title or name, work, await sheet.school_class.contents(work.files))
            for name, work in row.programs.items()
        ]
        if shown == self._shown:
            self._offer(versions, has_choices=True)

    def show_challenge(self, title: str, games: list[Game]) -> None:
        write = Writer(self._page.language)
        rounds = (write("li", _outcome(game)) for game in games)
        self.show(title, write("ol", *rounds, class_="k-rounds"))

    def show(self, title: str, html: Html) -> None:
        self._drop_card()
        self._shown += 1
        self._page.show(self._dialog.querySelector(".k-title"), title)
        self.inside.innerHTML = html
        self._offer([], has_choices=False)
        if title and not self._dialog.open:
            self._dialog.showModal()

    def _offer(self, versions: list[ShownAnswer], has_choices: bool) -> None:
        self._versions, self._choices.hidden = versions, not has_choices
        self._choices.replaceChildren()
        for index, version in enumerate(versions):
            append(self._choices, "button", self._page.say(version.label)).value = index
        if versions:
            self._show_version(0)

    def _closed(self, _: Element) -> None:
        if self._card and not self._dialog.open:
            self._card.running.stop()

    def _choose(self, event: Element) -> None:
        if event.target.matches("button"):
            self._show_version(int(event.target.value))

    def _show_version(self, chosen: int) -> None:
        for index, button in enumerate(self._choices.children):
            button.setAttribute("aria-pressed", "true" if index == chosen else "false")
        self._load(self._versions[chosen])

    def _load(self, version: ShownAnswer) -> None:
        """Each gets a card of its own, with a notebook that is not the teacher's."""
        self._drop_card()
        language, work = self._page.language, version.work
        exercise = Exercise("pupil", "", (version.part.without_help(),))
        card = exercise.shell(language)
        if exercise.waits_for_teacher:
            card = card._replace(actions={a: t for a, t in card.actions.items() if a != "check"})
        card = card._replace(top=NOTHING, label=Text("The pupil's code"), mount="", lesser={})
        self.inside.insertAdjacentHTML("beforeend", card.html(language))
        saved = SavedCode(Store(MemoryStorage()), "pupil", work.code)
        saved.change(lambda blank: blank._replace(input=work.input, fails=1))
        self._card = on_page = ExerciseOnPage(
            self.inside.lastElementChild, self._page, self._desk, saved
        )
        on_page.card.files = ProgramFiles.in_memory(version.files, on_page.card.files.given)
        if version.verdict and version.verdict.state != "unchecked" and on_page.card.begin("check"):
            on_page.card.finish(version.verdict.report.copy())
        on_page.show()

    def _drop_card(self) -> None:
        if self._card:
            self._card.remove()
        self._card = None


def _outcome(game: Game) -> Text:
    if not game.solved:
        return Text("not solved")
    moves = Text("Moves: {n}. Minimum: {least}.", n=len(game.moves), least=game.puzzle.minimum)
    return Text("{moves} With help.", moves=moves) if game.helped else moves
