"""The class's challenge, and the teacher's worksheets that lead to it."""

from kvadrater.browser.page import Element, Page, setup_of
from kvadrater.browser.stage import Stage
from kvadrater.browser.worksheets import Worksheets as Worksheets
from kvadrater.classroom.saved_challenge import SavedChallenge
from kvadrater.classroom.series import read_series
from kvadrater.play.parsing import parameters, query
from kvadrater.play.widget import localise
from kvadrater.text.words import Impossible, Text


def mount_challenge(element: Element, page: Page) -> None:
    try:
        puzzles = read_series(page.link) or read_series(parameters(setup_of(element)))
    except Impossible as error:
        element.setAttribute("data-state", "failed")
        reason = Text("{reason} Ask for the whole link again.", reason=error.reason)
        page.alert(element, Text("This link does not hold a puzzle. {reason}", reason=reason))
        return
    challenge = SavedChallenge(page.store, puzzles)

    def show() -> None:
        stage.show(localise(challenge.panel(), page.language))

    def follow() -> None:
        challenge.follow()
        show()

    def press(kind: str, value: str) -> None:
        challenge.press(kind, value)
        show()

    stage = Stage(element, press)
    stage.take_loose_keys()
    page.follow_storage(follow)
    page.carry(query(page.link), in_address_bar=False)
    show()
