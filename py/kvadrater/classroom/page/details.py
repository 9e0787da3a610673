"""What is behind a cell of the class's table. Code runs here only when the teacher asks."""

from collections.abc import Mapping
from typing import NamedTuple

from kvadrater.cards.page.running import Desk
from kvadrater.cards.result import Result
from kvadrater.cards.shell import NOTHING
from kvadrater.classroom.marking.answers import Column, Trial
from kvadrater.classroom.marking.roster import Row
from kvadrater.classroom.marking.table import challenge_title, heading
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.page.card import ExerciseOnPage
from kvadrater.play.game import Game
from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.text.words import Text, Words
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page, listen

_UNCHECKED = Column("", "", "", {})


class Version(NamedTuple):
    label: Words
    code: str
    input: str
    verdict: Result | None = None


class Details:
    def __init__(self, dialog: Element, page: Page) -> None:
        self._dialog = dialog
        self._page = page
        self._card: ExerciseOnPage | None = None
        self._choices = dialog.querySelector(".k-versions")
        self._rounds = dialog.querySelector(".k-rounds")
        self._versions: list[Version] = []
        self._column = _UNCHECKED
        self._desk = Desk(Notebook(Store(MemoryStorage())))  # with a worker of its own
        listen(dialog, "close", self._closed)
        listen(dialog, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(self._choices, "click", self._choose)

    def show_answer(self, row: Row, column: Column, verdicts: Mapping[Trial, Result]) -> None:
        """First the code that decided the cell."""
        answer = row.answers[column.name]
        work, versions = answer.work, []
        for trial in answer.trials:
            label = Text("Latest code") if trial.code == work.code else Text("Code with the tick")
            versions.append(Version(label, trial.code, trial.input, verdicts.get(trial)))
        if versions and (first := versions[0].verdict) and first["state"] != "passed":
            versions.reverse()
        remarks = " · ".join(map(self._page.say, answer.remarks()))
        self._open(row, heading(column), remarks, versions, answer.column)

    def show_programs(self, row: Row) -> None:
        programs = row.programs.items()
        versions = [Version(work.title or name, work.code, work.input) for name, work in programs]
        self._open(row, Text("Programs"), "", versions)

    def show_challenge(self, row: Row, index: int, games: list[Game]) -> None:
        self._open(row, challenge_title(index), "", [])
        for game in games:
            append(self._rounds, "li", self._page.say(_outcome(game)))

    def forget(self) -> None:
        """Leave no pupil's name or code in the page."""
        self._fill("", "", [])

    def _open(
        self,
        row: Row,
        title: Words,
        remarks: str,
        versions: list[Version],
        column: Column = _UNCHECKED,
    ) -> None:
        self._column = column
        self._fill(f"{row.name} · {self._page.say(title)}", remarks, versions)
        self._dialog.showModal()
        if versions:
            self._show_version(0)

    def _fill(self, title: str, remarks: str, versions: list[Version]) -> None:
        self._versions = versions
        self._page.show(self._dialog.querySelector(".k-title"), title)
        self._page.show(self._dialog.querySelector(".k-standing"), remarks)
        self._rounds.replaceChildren()
        self._choices.replaceChildren()
        for index, version in enumerate(versions):
            append(self._choices, "button", self._page.say(version.label)).value = index
        self._choices.hidden = len(versions) < 2 and bool(remarks)
        self._drop_card()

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
        column, language = self._column, self._page.language
        card = Exercise("pupil", column.kind, "", column.setup).shell(language)
        note = Text("Try changes if you like. They alter neither the table nor the pupil's file.")
        bottom = Writer(language)("p", note, class_="k-note")
        card = card._replace(top=NOTHING, bottom=bottom, label=Text("The pupil's code"), mount="")
        self._dialog.insertAdjacentHTML("beforeend", card.html(language))
        saved = SavedCode(Store(MemoryStorage()), "pupil", version.code)
        saved.change(lambda work: work._replace(input=version.input, fails=1))
        on_page = ExerciseOnPage(self._dialog.lastElementChild, self._page, self._desk, saved)
        self._card = on_page
        if version.verdict and on_page.card.begin("check"):
            on_page.card.finish(version.verdict.copy())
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
