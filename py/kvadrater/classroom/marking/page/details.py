"""What is behind a cell of the class's table. Code runs here only when the teacher asks."""

from collections.abc import Mapping
from typing import NamedTuple

from kvadrater.cards.files import ProgramFiles, contents_of
from kvadrater.cards.page.desk import Desk
from kvadrater.cards.shell import NOTHING
from kvadrater.classroom.marking.answers import Answer, Column, Submission
from kvadrater.classroom.marking.roster import Row
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises.exercise import PLAIN_CODE, Exercise
from kvadrater.exercises.judge import Verdict
from kvadrater.exercises.page.card import ExerciseOnPage
from kvadrater.play.game import Game
from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.saving.work import Work
from kvadrater.text.words import Text, Words
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page, listen

_UNCHECKED = Column("", "", "", PLAIN_CODE)


class Version(NamedTuple):
    label: Words
    work: Work
    files: Mapping[str, bytes]
    verdict: Verdict | None = None


class Details:
    """The inside of the dialog."""

    def __init__(self, dialog: Element, page: Page) -> None:
        self._dialog = dialog
        self._page = page
        self._card: ExerciseOnPage | None = None
        self._choices = dialog.querySelector(".k-versions")
        self.inside = dialog.querySelector(".k-inside")
        self._versions: list[Version] = []
        self._column = _UNCHECKED
        self._desk = Desk(Notebook(Store(MemoryStorage())))  # with a worker of its own
        listen(dialog, "close", self._closed)
        listen(self._choices, "click", self._choose)

    def show_answer(
        self, title: str, answer: Answer, verdicts: Mapping[Submission, Verdict], above: Html
    ) -> None:
        """First the code that decided the cell."""
        work, versions = answer.work, []
        for submission in answer.submissions:
            label = (
                Text("Latest code") if submission.code == work.code else Text("Code with the tick")
            )
            versions.append(
                Version(
                    label,
                    work._replace(code=submission.code),
                    answer.files,
                    verdicts.get(submission),
                )
            )
        if versions and (first := versions[0].verdict) and first.state != "passed":
            versions.reverse()
        self.show(title, above, versions, answer.column)

    def show_programs(self, title: str, row: Row) -> None:
        versions = [
            Version(work.title or name, work, contents_of(work.files, row.blobs))
            for name, work in row.programs.items()
        ]
        self.show(title, NOTHING, versions)

    def show_challenge(self, title: str, games: list[Game]) -> None:
        write = Writer(self._page.language)
        self.show(
            title,
            write("ol", *(write("li", _outcome(game)) for game in games), class_="k-rounds"),
            [],
        )

    def show(
        self, title: str, html: Html, versions: list[Version], column: Column = _UNCHECKED
    ) -> None:
        self._drop_card()
        self._column, self._versions = column, versions
        self._page.show(self._dialog.querySelector(".k-title"), title)
        self.inside.innerHTML = html
        self._choices.replaceChildren()
        for index, version in enumerate(versions):
            append(self._choices, "button", self._page.say(version.label)).value = index
        self._choices.hidden = len(versions) < 2 and (column is not _UNCHECKED or not versions)
        if versions:
            self._show_version(0)
        if title and not self._dialog.open:
            self._dialog.showModal()

    def _closed(self, _: Element) -> None:
        if self._card and not self._dialog.open:
            self._card.stop()

    def _choose(self, event: Element) -> None:
        if event.target.matches("button"):
            self._show_version(int(event.target.value))

    def _show_version(self, chosen: int) -> None:
        for index, button in enumerate(self._choices.children):
            button.setAttribute("aria-pressed", "true" if index == chosen else "false")
        self._load(self._versions[chosen])

    def _load(self, version: Version) -> None:
        """Each gets a card of its own, with a notebook that is not the teacher's."""
        self._drop_card()
        column, language, work = self._column, self._page.language, version.work
        card = Exercise("pupil", "", (column.part.without_help(),)).shell(language)
        card = card._replace(top=NOTHING, label=Text("The pupil's code"), mount="", lesser={})
        self.inside.insertAdjacentHTML("beforeend", card.html(language))
        saved = SavedCode(Store(MemoryStorage()), "pupil", work.code)
        saved.change(lambda blank: blank._replace(input=work.input, fails=1))
        self._card = on_page = ExerciseOnPage(
            self.inside.lastElementChild, self._page, self._desk, saved
        )
        on_page.files = ProgramFiles.in_memory(version.files, on_page.files.given)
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
