"""Someone else's program, on a card that saves nothing. A link to the playground brings it."""

from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.running import Desk, desk_of
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.studio.programs import Studio
from kvadrater.studio.shared_program import SharedProgram, read_program
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import document, window
from kvadrater.web.elements import bring_into_view
from kvadrater.web.page import Element, Page, listen


def mount(element: Element, page: Page) -> None:
    payload, desk = element.getAttribute("data-payload"), desk_of(page)
    if player := open_player(element, payload, page, desk):
        if not document.documentElement.hasAttribute("data-embed"):  # a frame keeps to its game
            player.card.actions["see-code"] = player.copy_to_studio
        desk.interpreter.warm()


def open_player(element: Element, payload: str, page: Page, desk: Desk) -> "Player | None":
    try:
        return Player(element, read_program(payload), page, desk)
    except Impossible as error:
        element.setAttribute("data-state", "failed")
        element.classList.add("k-refused")
        page.alert(element, error.reason)
        return None


class Player:
    def __init__(self, element: Element, program: SharedProgram, page: Page, desk: Desk) -> None:
        self._element = element
        self._page = page
        self._desk = desk
        self._title = program.title or page.say(Text("Shared program"))
        document.title = element.querySelector(".k-title").textContent = self._title
        element.setAttribute("data-exercise", "shared")
        saved = Notebook(Store(MemoryStorage())).open("shared", program.code)
        self.card = CardOnPage(element, page, desk, saved)
        self.card.actions["see-code"] = self.toggle_code
        listen(element, "click", lambda _: self._rename_play())

    def play(self) -> None:
        self.card.begin("run")
        self._rename_play()

    def toggle_code(self) -> None:
        is_shown = self._element.classList.toggle("k-with-code")
        label = Text("Hide the code") if is_shown else Text("See the code")
        self._element.querySelector('[data-action="see-code"]').textContent = self._page.say(label)
        if is_shown:
            bring_into_view(self._element.querySelector(".k-editor"))

    def copy_to_studio(self) -> None:
        """Where nothing can be saved, the copy would be lost on the way, so the code shows here."""
        studio = Studio(self._desk.notebook, "", self._page.say(Text("My program")))
        studio.add(self._title, self.card.card.work.code)
        if studio.current.is_saved:
            window.location.assign(window.location.pathname)
        else:
            self.card.actions["see-code"] = self.toggle_code
            self.toggle_code()

    def _rename_play(self) -> None:
        if self.card.card.request:
            self.card.view.button("run").textContent = self._page.say(Text("Start again"))
            self._element.classList.add("k-begun")
