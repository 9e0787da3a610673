"""The menus and the bring-your-own fields of a play page."""

from kvadrater.play.page.photo import photo_puzzle
from kvadrater.play.page.puzzle import PuzzleOnPage, games_on
from kvadrater.play.puzzle import Puzzle, extras_of, kind_named
from kvadrater.text.words import Impossible
from kvadrater.web.page import Element, Page, enable, listen, spawn


def mount(element: Element, page: Page) -> None:
    OptionsOnPage(element, page, games_on(page)[0])


class OptionsOnPage:
    def __init__(self, element: Element, page: Page, game: PuzzleOnPage) -> None:
        self._element = element
        self._page = page
        self._game = game
        self._menus = list(element.querySelectorAll("select"))
        self._followed: Puzzle | None = None
        listen(element, "change", self._change)
        listen(element, "click", self._click)
        game.followers.append(self._follow)
        enable(element)
        self._follow()

    def _follow(self) -> None:
        session = self._game.session
        puzzle = session.game.puzzle
        for menu in self._menus:
            menu.disabled = not puzzle.heeds(menu.name)
            chosen = session.options.get(menu.name) or menu.options.item(0).value
            menu.value = "" if menu.disabled else chosen
        if puzzle is self._followed:
            return
        self._followed = puzzle
        for form in self._element.querySelectorAll("form"):
            self._page.alert(form, "")
        for field in self._element.querySelectorAll("textarea"):
            field.placeholder = puzzle.example(field.name) or field.placeholder
        if extras_of(puzzle.kind).photo:
            self._ask_to_remove(False)

    def _change(self, event: Element) -> None:
        control = event.target
        if control.tagName == "SELECT":
            with self._game.changing() as session:
                session.new({control.name: control.value})
            self._follow()
        elif control.type == "file" and control.files.length:
            spawn(self._use_photo(control))

    def _submit(self, form: Element) -> None:
        session = self._game.session
        field = form.querySelector("textarea")
        link = {**session.game.puzzle.options(), field.name: field.value}
        self._follow()  # now, so that it cannot come later and take the message away
        try:
            self._begin(kind_named(session.game.puzzle.kind).read(link))
        except Impossible as error:
            self._page.alert(form, error.reason)

    async def _use_photo(self, chooser: Element) -> None:
        session = self._game.session
        entry = extras_of(session.game.puzzle.kind).photo
        assert entry
        try:
            self._begin(await photo_puzzle(chooser.files.item(0), entry, session.options))
        except Impossible as error:
            self._page.alert(chooser.form, error.reason)
        chooser.value = ""  # so that the same file can be chosen again

    def _begin(self, puzzle: Puzzle) -> None:
        with self._game.changing() as session:
            session.begin_own(puzzle)
        self._followed = None
        self._follow()
        self._game.element.querySelector("button").focus()
        self._game.element.scrollIntoView(False)

    def _click(self, event: Element) -> None:
        if event.target.matches("button") and event.target.type == "submit":
            event.preventDefault()  # in a sandboxed frame, no form is ever submitted
            self._submit(event.target.form)
        answer = event.target.getAttribute("data-photo")
        if not answer or event.detail > 1:  # a double-click is no answer
            return
        if answer == "yes":
            self._game.saved.remove_private_games()
            self._game.update()
        self._ask_to_remove(answer == "remove")
        onward = {"remove": '[data-photo="no"]', "no": '[data-photo="remove"]', "yes": "input"}
        self._element.querySelector(onward[answer]).focus()

    def _ask_to_remove(self, asking: bool) -> None:
        remove = self._element.querySelector('[data-photo="remove"]')
        remove.hidden = asking or not self._game.saved.has_private_games()
        self._element.querySelector(".k-remove-photo").hidden = not asking
