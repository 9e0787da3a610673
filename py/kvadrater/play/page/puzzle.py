"""A puzzle in the page: it shows the saved game, keeps the address true to it, and shares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from kvadrater.drawing.panel import localise
from kvadrater.play.puzzle import Puzzle, extras_of, kind_named
from kvadrater.play.saved.first_game import asks_for_puzzle
from kvadrater.play.saved.game import SavedGame
from kvadrater.play.session import Session
from kvadrater.saving.page.browser import store_of
from kvadrater.text.query import query
from kvadrater.web.dom import create_proxy, window
from kvadrater.web.page import Element, Page, setup_of
from kvadrater.web.sharing import share, withdraw
from kvadrater.web.stage import Stage


def mount(element: Element, page: Page) -> None:
    game = PuzzleOnPage(element, page, len(games_on(page)))
    games_on(page).append(game)
    page.when_idle.append(extras_of(game.session.game.puzzle.kind).warm_up)


@cache
def games_on(page: Page) -> "list[PuzzleOnPage]":
    """The first is the page's main game."""
    return []


class PuzzleOnPage:
    def __init__(self, element: Element, page: Page, index: int) -> None:
        """Only the first puzzle on a page follows the page's link."""
        self.element = element
        self.followers: list[Callable[[], None]] = []
        self._page = page
        self._is_main = index == 0
        kind, setup = element.getAttribute("data-puzzle"), setup_of(element)
        link = dict(page.link) if self._is_main else {}
        self._linked = asks_for_puzzle(kind, link)
        name = f"game:{page.name}" + (f":{index}" if index else "")
        drawn = kind_named(kind).restore(setup["puzzle"])
        options = {**setup.get("options", {}), "language": page.language}
        self.saved = SavedGame(store_of(page), name, drawn, options, link)
        self.session = self.saved.session
        self.session.tools = setup["tools"]
        self._carried: Puzzle | None = None
        self._timer = 0
        self._on_timer = create_proxy(self._tell_followers)
        self._stage = Stage(element, self._press)
        if self._is_main:
            self._stage.take_loose_keys()
        page.follow_storage(self._follow)
        self.update()

    @contextmanager
    def changing(self) -> Iterator[Session]:
        with self.saved.changing() as session:
            yield session
        self.update()

    def _follow(self) -> None:
        before = self.session.game
        self.saved.follow()
        if self.session.game is not before:
            self.update()

    def _press(self, kind: str, value: str) -> None:
        if (kind, value) != ("action", "share"):
            self.saved.press(kind, value)
            self.update()
        elif link := self.session.game.puzzle.link():
            address = self._page.address(f"puzzle-{self.session.game.puzzle.kind}", query(link))
            share(self.element, address, self._page)

    def update(self) -> None:
        session = self.session
        self._stage.show(localise(self.saved.panel(), self._page.language))
        if session.refusal:
            return
        if session.game.puzzle is not self._carried:
            self._carried = session.game.puzzle
            withdraw(self.element)
            if self._is_main:
                self._page.carry(query(self._carried.link() or {}), self._linked)
        if self.followers:  # they wait, so that the game's own frame comes first
            window.clearTimeout(self._timer)
            self._timer = window.setTimeout(self._on_timer, 30)

    def _tell_followers(self) -> None:
        for follow in self.followers:
            follow()
