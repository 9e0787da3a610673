"""The class's challenge."""

from kvadrater.drawing.panel import localise
from kvadrater.play.series.challenge import storage_key
from kvadrater.play.series.puzzles import read_series
from kvadrater.play.series.saved_challenge import SavedChallenge
from kvadrater.saving.page.browser import store_of
from kvadrater.text.query import parameters, query
from kvadrater.text.words import Impossible, Text
from kvadrater.web.page import Element, Page, setup_of
from kvadrater.web.stage import Stage


def mount(element: Element, page: Page) -> None:
    try:
        puzzles = read_series(page.link) or read_series(parameters(setup_of(element)))
    except Impossible as error:
        element.setAttribute("data-state", "failed")
        reason = Text("{reason} Ask for the whole link again.", reason=error.reason)
        page.alert(element, Text("This link does not hold a puzzle. {reason}", reason=reason))
        return
    challenge = SavedChallenge(store_of(page), puzzles)

    def show() -> None:
        stage.show(localise(challenge.panel(), page.language))

    def follow() -> None:
        challenge.follow()
        show()

    def press(kind: str, value: str) -> None:
        challenge.press(kind, value)
        show()

    page.offer_hand_in(page.say(Text("Challenge")), [storage_key(puzzles)])
    stage = Stage(element, press)
    stage.take_loose_keys()
    page.follow_storage(follow)
    page.carry(query(page.link), in_address_bar=False)
    show()
