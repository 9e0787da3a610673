"""The playground's name, programs and menu, above its card."""

from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.saving.work import File
from kvadrater.studio.page.layout import Divider, close_when_done, fill_the_window, keep_at_the_end
from kvadrater.studio.programs import Studio
from kvadrater.text.typed import shortened
from kvadrater.text.words import Impossible, Text
from kvadrater.web.device_files import read_bytes, when_chosen
from kvadrater.web.dom import to_js, window
from kvadrater.web.elements import fill_menu
from kvadrater.web.page import Element, Page, enable, listen, setup_of, spawn


def mount(element: Element, page: Page) -> None:
    StudioOnPage(element.querySelector("[data-studio]"), page, desk_of(page))


class StudioOnPage:
    def __init__(self, element: Element, page: Page, desk: Desk) -> None:
        self._element = element
        self._page = page
        self._desk = desk
        self._examples: dict[str, tuple[str, str]] = setup_of(element)  # title and code
        self._menu = element.querySelector("select")
        self._title = element.querySelector("[data-title]")
        self._chooser = element.querySelector("[type=file]")
        self._listed: object = None
        card = element.closest("[data-exercise]")
        start = card.querySelector(".k-editor textarea").defaultValue
        self.studio = Studio(desk.notebook, start, page.say(Text("My program")))
        self.card = CardOnPage(card, page, desk, self.studio.current)
        self._undelete = element.querySelector('[data-program="undelete"]')
        self.card.open_code, self.card.take_files = self._open_code, self._take_files
        Divider(card.querySelector(".k-divider"))
        fill_the_window(card)
        keep_at_the_end(card.querySelector(".k-printed"))
        close_when_done(element.querySelector(".k-menu"))
        listen(element, "click", self._click)
        listen(self._menu, "change", lambda _: self._choose(self._menu.value))
        listen(self._title, "input", lambda _: self.studio.rename(self._title.value))
        listen(self._title, "change", self._rename)
        when_chosen(self._chooser, self._open_file)
        page.follow_storage(self._follow)
        enable(element)
        self._follow()
        if (example := dict(page.link).get("example")) is not None:
            self._open_example(example.strip().rstrip(".,").lower(), "own" in dict(page.link))
            page.carry("", in_address_bar=True)  # so that a reload shows what has become of it

    def add(self, title: str, code: str, files: tuple[File, ...] = ()) -> None:
        self.studio.add(title, code, files)
        self._show()

    def _open_code(self, title: str, code: str) -> None:
        """It joins files that are waiting for their code."""
        current = self.studio.current
        if current.work.files and not current.work.code.strip():
            current.overwrite(code)
            self._show()
        else:
            self.add(title, code)

    def _open_file(self, chosen: list[Element]) -> None:
        file = chosen[0]
        spawn(
            self._open_zip(file)
            if file.name.lower().endswith(".zip")
            else self.card.open_file(file)
        )

    def _take_files(self, chosen: list[Element]) -> None:
        if len(chosen) == 1 and chosen[0].name.lower().endswith(".zip"):
            self._open_file(chosen)
        else:
            self.card.add_files(chosen)

    async def _open_zip(self, file: Element) -> None:
        """As a new program. With no code in it, its files join the one on show."""
        from kvadrater.studio.projects import LARGEST_ZIP, read_project  # it brings zipfile

        try:
            project = read_project(file.name, await read_bytes(file, LARGEST_ZIP))
        except Impossible as error:
            self._page.alert(self.card.element, error.reason)
            return
        self._page.alert(self.card.element, "")
        if project.code is not None:
            self.studio.begin(project.title or self._page.say(Text("My program")), project.code)
            self._show()
        files = [window.File.new(to_js([data]), name) for name, data in project.files.items()]
        await self.card.view.files.add(files, is_from_zip=True, note=project.note)

    def _open_example(self, name: str, is_own: bool = False) -> None:
        """The pupil's own is what they have made of it in a lesson."""
        own = self._desk.notebook.open(f"program-{name}").work
        if name in self._examples and is_own and not own.untouched:
            self.add(self._examples[name][0], own.code, own.files)
        elif name in self._examples:
            self.add(*self._examples[name])
            self.card.running.begin("run", quietly=True)
            self.card.attention.to_game()
        else:
            unknown = Text(
                "There is no example called “{name}”. These exist: {names}.",
                name=shortened(name),
                names=list(self._examples),
            )
            self._page.alert(self.card.element, unknown)

    def _click(self, event: Element) -> None:
        if event.detail > 1:  # a double-click must not delete two programs
            return
        action = event.target.getAttribute("data-program")
        if example := event.target.getAttribute("data-example"):
            self._open_example(example)
        match action:
            case "new":
                self.studio.add(self._page.say(Text("New program")), "")
            case "copy":
                self.studio.copy()
            case "delete":
                self.studio.delete()
                spawn(self._desk.notebook.drop_unused())
            case "undelete":
                self.studio.undelete()
                self._menu.focus()
            case "open":
                self._chooser.click()
        if action or example:
            self._offer_undelete(is_at_hand=action == "delete")
            self._show()

    def _offer_undelete(self, is_at_hand: bool) -> None:
        """Just after Delete it stands in sight, and later in the menu."""
        place = "[data-title]" if is_at_hand else '[data-program="delete"]'
        self._element.querySelector(place).after(self._undelete)

    def _choose(self, name: str) -> None:
        self.studio.show(name)
        self._offer_undelete(is_at_hand=False)
        self._show()

    def _rename(self, event: Element) -> None:
        self.studio.rename(self._title.value)
        self._listed = None
        self._show()

    def _follow(self) -> None:
        self.studio.show(self.studio.current.name, remember=False)
        self._show()

    def _show(self) -> None:
        studio = self.studio
        if self.card.card.saved is not studio.current:
            self.card.switch_to(studio.current)
        self.card.show()
        programs = {saved.name: studio.title(saved) for saved in studio.programs()}
        if (programs, studio.current) != self._listed:
            self._listed = programs, studio.current
            fill_menu(self._menu, programs, studio.current.name, self._page)
            self._title.value = studio.title(studio.current)
        others = [studio.title(s) for s in self._desk.notebook.unsaved() if s is not studio.current]
        unsaved = Text("Not saved: {titles}. Delete a program to make room.", titles=others)
        self._page.show(self._element.querySelector(".k-alert"), unsaved if others else "")
        deleted = studio.deleted()
        back = Text("Bring back “{title}”", title=studio.title(deleted[-1])) if deleted else ""
        self._page.show(self._undelete, back)
        self._desk.changed()
