"""Someone else's program, on a card that saves nothing. A link to the playground brings it."""

from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.cards.program_files import ProgramFiles, packed, unpacked
from kvadrater.saving.blobs import digest_of
from kvadrater.saving.links import LARGEST
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.saving.work import File
from kvadrater.studio.programs import PLAYED, Studio
from kvadrater.studio.shared_program import SharedProgram, read_program
from kvadrater.text.words import Impossible, Text
from kvadrater.web.dom import document, window
from kvadrater.web.elements import bring_into_view
from kvadrater.web.page import Element, Page, listen, spawn


def mount(element: Element, page: Page) -> None:
    payload, desk = element.getAttribute("data-payload"), desk_of(page)
    if player := open_player(element, payload, page, desk):
        if not document.documentElement.hasAttribute("data-embed"):  # a frame keeps to its game
            player.card.actions["see-code"] = lambda: spawn(player.copy_to_studio())
        desk.interpreter.warm()


def open_player(
    element: Element, payload: str, page: Page, desk: Desk, largest: int = LARGEST
) -> "PlayerOnPage | None":
    try:
        return PlayerOnPage(element, read_program(payload, largest), page, desk)
    except Impossible as error:
        element.setAttribute("data-state", "failed")
        element.classList.add("k-refused")
        page.alert(element, error.reason)
        return None


class PlayerOnPage:
    def __init__(self, element: Element, program: SharedProgram, page: Page, desk: Desk) -> None:
        self._element = element
        self._page = page
        self._desk = desk
        self._title = program.title or page.say(Text("Shared program"))
        document.title = element.querySelector(".k-title").textContent = self._title
        element.setAttribute("data-exercise", "shared")
        saved = Notebook(Store(MemoryStorage())).open("shared", program.code)
        self.card = CardOnPage(element, page, desk, saved)
        played = desk.notebook.open(PLAYED + digest_of(program.code.encode(errors="replace"))[:16])
        self.card.card.files = ProgramFiles(desk.notebook, played, program.files)  # a record lasts
        self.card.card.extras.add("full-screen")
        self.card.actions |= {"see-code": self.toggle_code, "full-screen": self._toggle_filling}
        self.card.show()
        listen(element, "fullscreenchange", lambda _: self._fill(bool(document.fullscreenElement)))
        listen(element, "click", lambda _: self._rename_play())

    def play(self) -> None:
        self.card.running.begin("run")
        self._rename_play()

    def toggle_code(self) -> None:
        is_shown = self._element.classList.toggle("k-with-code")
        label = Text("Hide the code") if is_shown else Text("See the code")
        self._element.querySelector('[data-action="see-code"]').textContent = self._page.say(label)
        if is_shown:
            bring_into_view(self._element.querySelector(".k-editor"))

    def _toggle_filling(self) -> None:
        """An iPhone has no full screen, so the game fills the page in any case."""
        fills = not self._element.classList.contains("k-filling")
        self._fill(fills)
        if getattr(document, "fullscreenEnabled", False) and fills != bool(
            document.fullscreenElement
        ):
            change = self._element.requestFullscreen() if fills else document.exitFullscreen()
            change.catch(window.Function.new())

    def _fill(self, fills: bool) -> None:
        self._element.classList.toggle("k-filling", fills)
        label = Text("Leave full screen") if fills else Text("Fill the screen")
        self._element.querySelector('[data-action="full-screen"]').textContent = self._page.say(
            label
        )
        self.card.attention.to_game()

    async def copy_to_studio(self) -> None:
        """Where nothing can be saved, the copy would be lost on the way, so the code shows here."""
        studio = Studio(self._desk.notebook, "", self._page.say(Text("My program")))
        given, written = unpacked(self.card.card.files.given), await self.card.card.files.read_own()
        wanted, blobs = given | written, self._desk.notebook.blobs
        modules = [  # a copy of an earlier link is another program if these differ
            File(name, await blobs.add(content), len(content))
            for name, content in sorted(wanted.items())
            if name.endswith(".py") and name in given
        ]
        studio.add(self._title, self.card.card.work.code, tuple(modules))
        files = ProgramFiles(self._desk.notebook, studio.current, {})
        there = files.own
        try:
            await files.change({name: given[name] for name in given.keys() - there})
            await files.keep(packed({name: written[name] for name in written.keys() - there}))
        except Impossible as error:
            self.card.say(error.reason)
        if (
            wanted.keys() <= files.own.keys()
            and studio.current not in self._desk.notebook.unsaved()
        ):
            window.location.assign(window.location.pathname)
        else:
            self.card.actions["see-code"] = self.toggle_code
            self.toggle_code()

    def _rename_play(self) -> None:
        if self.card.card.request:
            self.card.view.button("run").textContent = self._page.say(Text("Start again"))
            self._element.classList.add("k-begun")
