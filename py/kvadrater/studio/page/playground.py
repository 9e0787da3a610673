"""The playground's row of programs and examples, above its card."""

from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.saving.work import File
from kvadrater.studio.programs import Studio
from kvadrater.text.typed import shortened
from kvadrater.text.words import Text
from kvadrater.web.elements import append
from kvadrater.web.files import when_chosen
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
        self.card.open_code = self.add
        listen(element, "click", self._click)
        listen(self._menu, "change", lambda _: self._choose(self._menu.value))
        listen(self._title, "input", lambda _: self.studio.rename(self._title.value))
        listen(self._title, "change", self._rename)
        when_chosen(self._chooser, lambda files: spawn(self.card.open_file(files[0])))
        page.follow_storage(self._follow)
        enable(element)
        self._follow()
        if (example := dict(page.link).get("example")) is not None:
            self._open_example(example.strip().rstrip(".,").lower(), "own" in dict(page.link))
            page.carry("", in_address_bar=True)  # so that a reload shows what has become of it

    def add(self, title: str, code: str, files: tuple[File, ...] = ()) -> None:
        self.studio.add(title, code, files)
        self._show()

    def _open_example(self, name: str, is_own: bool = False) -> None:
        """The pupil's own is what they have made of it in a lesson."""
        own = self._desk.notebook.open(f"program-{name}").work
        if name in self._examples and is_own and not own.untouched:
            self.add(self._examples[name][0], own.code, own.files)
        elif name in self._examples:
            self.add(*self._examples[name])
            self.card.begin("run", quietly=True)
            self.card.take_keys()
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
        if example := event.target.getAttribute("data-example"):
            self._open_example(example)
        match event.target.getAttribute("data-program"):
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
            case "files":
                self.card.show_files()
        self._show()

    def _choose(self, name: str) -> None:
        self.studio.show(name)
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
        programs = [(saved.name, studio.title(saved)) for saved in studio.programs()]
        if (programs, studio.current) != self._listed:
            self._listed = programs, studio.current
            self._menu.replaceChildren()
            for name, title in programs:
                append(self._menu, "option", title).value = name
            self._menu.value = studio.current.name
            self._title.value = studio.title(studio.current)
        others = [studio.title(s) for s in self._desk.notebook.unsaved() if s is not studio.current]
        unsaved = Text("Not saved: {titles}. Delete a program to make room.", titles=others)
        self._page.show(self._element.querySelector(".k-alert"), unsaved if others else "")
        deleted = studio.deleted()
        back = Text("Bring back “{title}”", title=studio.title(deleted[-1])) if deleted else ""
        self._page.show(self._element.querySelector('[data-program="undelete"]'), back)
        self._desk.changed()
