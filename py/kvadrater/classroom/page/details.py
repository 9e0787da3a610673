"""What is behind a cell of the class's table. Code runs here only when the teacher asks."""

from collections.abc import Mapping
from typing import NamedTuple

from kvadrater.cards.card import Card
from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.running import Desk
from kvadrater.classroom.marking.answers import Trial, Verdict
from kvadrater.classroom.marking.roster import Column, Row
from kvadrater.classroom.marking.table import challenge_title, heading
from kvadrater.play.game import Game
from kvadrater.runner.messages import Setup
from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.text.words import Text, Words
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page, listen


class Version(NamedTuple):
    label: Words
    code: str
    input: str
    verdict: Verdict | None = None


class Details:
    def __init__(self, dialog: Element, page: Page) -> None:
        self._dialog = dialog
        self._page = page
        self._card: CardOnPage | None = None
        self._choices = dialog.querySelector(".k-versions")
        self._rounds = dialog.querySelector(".k-rounds")
        self._versions: list[Version] = []
        self._setup: Setup = {}
        listen(dialog, "close", self._closed)
        listen(dialog, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(self._choices, "click", self._choose)

    def show_answer(self, row: Row, column: Column, verdicts: Mapping[Trial, Verdict]) -> None:
        """First the code that decided the cell."""
        answer = row.answers[column.name]
        work, versions = answer.work, []
        for trial in answer.trials:
            label = Text("Latest code") if trial.code == work.code else Text("Code with the tick")
            versions.append(Version(label, trial.code, trial.input, verdicts.get(trial)))
        if versions and (first := versions[0].verdict) and not first.passed:
            versions.reverse()
        remarks = " · ".join(map(self._page.say, answer.remarks()))
        self._open(
            row, heading(column), remarks, versions, row.tasks.get(column.name, column).setup
        )

    def show_programs(self, row: Row) -> None:
        programs = row.programs.items()
        versions = [Version(work.title or name, work.code, work.input) for name, work in programs]
        self._open(row, Text("Programs"), "", versions, {"cases": ""})

    def show_challenge(self, row: Row, index: int, games: list[Game]) -> None:
        self._open(row, challenge_title(index), "", [], {})
        for game in games:
            append(self._rounds, "li", self._page.say(_outcome(game)))

    def forget(self) -> None:
        """Leave no pupil's name or code in the page."""
        self._fill("", "", [])
        if self._card:
            self._load(Version("", "", ""))

    def _open(
        self, row: Row, title: Words, remarks: str, versions: list[Version], setup: Setup
    ) -> None:
        self._setup = setup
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
        if self._card:
            self._card.element.hidden = not versions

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
        saved = SavedCode(Store(MemoryStorage()), "pupil", version.code)
        saved.change(lambda work: work._replace(input=version.input))
        on_page = self._card = self._card or self._mount(saved)
        on_page.stop()
        card = on_page.card = Card(saved, self._setup, self._page.language)
        on_page.switch_to(saved)
        on_page.view.button("check").hidden = not self._setup.get("cases")
        on_page.view.button("play").hidden = not self._setup.get("play")
        if version.verdict and card.begin("check"):
            card.write(version.verdict.printed)
            card.finish(version.verdict.reply.copy())
        on_page.show()

    def _mount(self, saved: SavedCode) -> CardOnPage:
        """With a worker of its own, and a notebook that is not the teacher's."""
        element = self._dialog.querySelector("template").content.firstElementChild
        self._dialog.append(element)
        desk = Desk(self._page)
        desk.notebook = Notebook(Store(MemoryStorage()))
        return CardOnPage(element, self._page, desk, saved)


def _outcome(game: Game) -> Text:
    if not game.solved:
        return Text("not solved")
    moves = Text("Moves: {n}. Minimum: {least}.", n=len(game.moves), least=game.puzzle.minimum)
    return Text("{moves} With help.", moves=moves) if game.helped else moves
