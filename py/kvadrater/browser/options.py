"""The menus and the bring-your-own fields of a play page."""

from kvadrater.browser.page import Element, Page, enable, listen, spawn
from kvadrater.browser.photo import photo_puzzle
from kvadrater.browser.puzzle import PuzzleOnPage
from kvadrater.play.puzzle import Puzzle, extras_of, kind_named
from kvadrater.text.words import Impossible


class Options:
    def __init__(self, element: Element, page: Page, game: PuzzleOnPage) -> None:
        self._page = page
        self._game = game
        self._menus = list(element.querySelectorAll("select"))
        listen(element, "change", self._change)
        listen(element, "submit", self._submit)
        game.followers.append(self._follow)
        enable(element)
        self._follow()

    def _follow(self) -> None:
        session = self._game.session
        for menu in self._menus:
            value = session.options.get(menu.name)
            if value:
                menu.value = value
            menu.disabled = not session.game.puzzle.heeds(menu.name)

    def _change(self, event: Element) -> None:
        control = event.target
        if control.tagName == "SELECT":
            with self._game.changing() as session:
                session.new({control.name: control.value})
        elif control.type == "file" and control.files.length:
            spawn(self._use_photo(control))

    def _submit(self, event: Element) -> None:
        event.preventDefault()
        session, form = self._game.session, event.target
        field = form.querySelector("textarea")
        link = {**session.game.puzzle.options(), field.name: field.value}
        try:
            self._begin(kind_named(session.game.puzzle.kind).read(link), form)
        except Impossible as error:
            self._page.alert(form, error.reason)

    async def _use_photo(self, chooser: Element) -> None:
        session = self._game.session
        entry = extras_of(session.game.puzzle.kind).photo
        assert entry
        try:
            self._begin(
                await photo_puzzle(chooser.files.item(0), entry, session.options), chooser.form
            )
        except Impossible as error:
            self._page.alert(chooser.form, error.reason)
        chooser.value = ""  # so that the same file can be chosen again

    def _begin(self, puzzle: Puzzle, form: Element) -> None:
        self._page.alert(form, "")
        with self._game.changing() as session:
            session.begin(puzzle)
        self._game.element.querySelector("button").focus()
        self._game.element.scrollIntoView(False)
