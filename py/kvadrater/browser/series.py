"""The teacher's worksheets and the class's challenge."""

from random import Random

from pyscript import window

from kvadrater.browser.page import Element, Page, enable, listen, setup_of
from kvadrater.browser.sharing import share, withdraw
from kvadrater.browser.stage import Stage
from kvadrater.classroom.saved_challenge import SavedChallenge
from kvadrater.classroom.series import (
    DEFAULTS,
    new_series,
    read_series,
    series_link,
    series_options,
)
from kvadrater.classroom.worksheets import sheets
from kvadrater.play.parsing import parameters, query
from kvadrater.play.puzzle import Puzzle, Settings
from kvadrater.play.widget import localise
from kvadrater.text.words import Impossible, Text


class Worksheets:
    def __init__(self, element: Element, page: Page) -> None:
        self._element = element
        self._page = page
        self._menus = list(element.querySelectorAll("select"))
        self._puzzles = read_series(parameters(setup_of(element)))
        listen(element, "change", self._change)
        listen(element, "click", self._click)
        enable(element)
        element.classList.add("k-live")
        element.setAttribute("data-state", "idle")
        try:
            options = series_options(dict(page.link))
            linked = read_series(page.link)
        except Impossible as error:
            page.alert(
                element, Text("This link does not hold a puzzle. {reason}", reason=error.reason)
            )
            return
        asked = any(name in DEFAULTS for name, _ in page.link)
        self._show(linked or (new_series(options, Random()) if asked else self._puzzles), options)

    def _change(self, event: Element) -> None:
        options = series_options({menu.name: menu.value for menu in self._menus})
        self._show(new_series(options, Random()), options)

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-action")
        if action == "new":
            self._change(event)
        elif action == "print":
            window.print()
        elif action == "share":
            share(self._element, window.location.href, self._page)
        elif action == "challenge":
            address = self._page.address("play/challenge", query(series_link(self._puzzles)))
            share(self._element, address, self._page)

    def _show(self, puzzles: list[Puzzle], options: Settings) -> None:
        self._puzzles = puzzles
        for menu in self._menus:
            menu.value = options[menu.name]
        self._element.querySelector(".k-sheets").innerHTML = sheets(puzzles, self._page.language)
        self._page.carry(query([*options.items(), *series_link(puzzles)]), in_address_bar=True)
        self._page.alert(self._element, "")
        withdraw(self._element)


def mount_challenge(element: Element, page: Page) -> None:
    try:
        puzzles = read_series(page.link) or read_series(parameters(setup_of(element)))
    except Impossible as error:
        element.setAttribute("data-state", "failed")
        reason = Text("{reason} Ask for the whole link again.", reason=error.reason)
        page.alert(element, Text("This link does not hold a puzzle. {reason}", reason=reason))
        return
    challenge = SavedChallenge(page.store, puzzles)

    def follow() -> None:
        challenge.follow()
        stage.show(localise(challenge.panel(), page.language))

    def press(kind: str, value: str) -> None:
        challenge.press(kind, value)
        stage.show(localise(challenge.panel(), page.language))

    stage = Stage(element, press)
    stage.take_loose_keys()
    page.follow_storage(follow)
    follow()
