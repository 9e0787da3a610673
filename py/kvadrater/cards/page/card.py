"""A card in the page: its buttons, and the editing and saving of its code."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.cards.page.editor import Editor
from kvadrater.cards.page.listing import Listing
from kvadrater.cards.page.running import RunningCard
from kvadrater.cards.program_files import (
    ProgramFiles,
    is_module_for,
    lost_files,
    main_name,
    unpacked,
)
from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.runner.messages import END_OF_INPUT
from kvadrater.saving.notebook import SavedCode
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, sentences
from kvadrater.web.device_files import download, picture_of, read_bytes, when_chosen, when_dropped
from kvadrater.web.dom import JsException, window
from kvadrater.web.elements import bring_into_view, focus_quietly, when_seen
from kvadrater.web.page import Element, Page, enable, listen, spawn
from kvadrater.web.zips import add_zip

if TYPE_CHECKING:
    from kvadrater.cards.page.files.panel import FilesPanel

STARTERS = ("run", "check", "play", "step", "step-case", "longer", "again")
# A double-click must not give the answer away, or do it twice.
ONCE = ("hint", "save", "save-zip", "save-picture", "next")


def mount(element: Element, page: Page) -> None:
    CardOnPage(element, page, desk_of(page))


class CardOnPage(RunningCard):
    def __init__(
        self, element: Element, page: Page, desk: Desk, saved: SavedCode | None = None
    ) -> None:
        """Without saved, the card keeps its work under its own name."""
        field = element.querySelector(".k-editor textarea")
        name = element.getAttribute("data-exercise")
        saved = saved or desk.notebook.open(name, field.defaultValue if field else "")
        editor = Editor(field, self._edit, lambda: self.begin("run")) if field else Listing(element)
        self._own_editor = editor if isinstance(editor, Editor) else None
        self._lacked_files: object = None  # the last result that did
        self._files_element = element.querySelector("[data-files]")
        self._save_button, self._saves_zip = element.querySelector('[data-action="save"]'), False
        super().__init__(element, page, desk, saved, editor)
        self.actions: dict[str, Callable[[], object]] = {
            "stop": self.stop,
            "end-input": lambda: self.answer(END_OF_INPUT),
            "close-steps": self._close_steps,
            "hint": self._hint,
            "reset": lambda: self._replace(self.card.saved.start),
            "solution": lambda: self._replace(self.card.work.solution),
            "undo-reset": self._bring_back,
            "fix": self._mend,
            "save": self._save,
            "save-zip": lambda: self._save(as_zip=True),
            "formulas": lambda: spawn(self._turn_formulas()),
            "pause": self.pause,
            "next-frame": lambda: self.pause(onward=True),
            "go-on": lambda: self.pause(False),
            "mute": lambda: self._mute(True),
            "unmute": lambda: self._mute(False),
            "save-picture": lambda: spawn(self._save_picture()),
        }
        self.open_code: Callable[[str, str], object] = lambda title, code: self._replace(code)
        self.take_files: Callable[[list[Element]], object] = self.add_files
        self._listen()
        desk.cards.append(self)
        enable(element)
        self.show()

    def _listen(self) -> None:
        element, editor = self.element, self.element.querySelector(".k-desk").firstElementChild
        listen(element, "click", self._click)
        listen(element, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(editor, "focusin", lambda _: self._desk.interpreter.warm())
        if not getattr(getattr(window.navigator, "connection", None), "saveData", False):
            when_seen(editor, self._desk.interpreter.warm)
        when_dropped(editor, self._drop)
        listen(element.querySelector("[data-input]"), "input", self._input_typed)
        chooser = self._files_element.querySelector("[type=file]")
        when_chosen(chooser, lambda files: self.take_files(files))
        self._page.follow_storage(self._follow)

    def show(self) -> None:
        is_wanted = self.card.uses_files or self.element.hasAttribute("data-tabbed")
        if self.view.files or is_wanted or not self.files.is_empty or self.files.restorable:
            self.files_panel.show(self.files, is_wanted)
        super().show()
        if self._save_button and self._saves_zip != bool(self.files.given or self.card.work.files):
            self._saves_zip = not self._saves_zip
            label = Text("Save as .zip") if self._saves_zip else Text("Save as .py")
            self._save_button.textContent = self._page.say(label)
        if self.card.result.get("needs_files") and self.card.result is not self._lacked_files:
            self._lacked_files = self.card.result
            self.files_panel.show_tools()

    @property
    def files_panel(self) -> "FilesPanel":
        from kvadrater.cards.page.files.panel import FilesPanel  # most programs have no files

        if not self.view.files:
            element = self._files_element
            self.view.files = FilesPanel(element, self._page, self._saved, self._own_editor)
        return self.view.files

    def add_files(self, chosen: list[Element]) -> None:
        self.card.uses_files = True
        self.show()
        spawn(self.files_panel.add(chosen))

    def switch_to(self, saved: SavedCode) -> None:
        """Show other work, with no trace of the last."""
        self.stop()
        self.card.saved, self.card.uses_files, self.card.uses_sound = saved, False, False
        self.files = ProgramFiles(self._desk.notebook, saved, self.files.given)
        self.card.clear()
        self.show()
        self.view.editor.forget_history()

    def remove(self) -> None:
        self.stop()
        self._desk.cards.remove(self)
        self._page.unfollow_storage(self._follow)
        self.element.remove()

    async def open_file(self, file: Element, others: Sequence[Element] = ()) -> None:
        from kvadrater.cards.source_file import read_source  # it brings the tokenizer

        try:
            code = read_source(file.name, await read_bytes(file, CODE_CHARACTERS))
        except Impossible as error:
            self._page.alert(self.element, error.reason)
        else:
            self._page.alert(self.element, "")
            self.open_code(file.name.removesuffix(".py"), code)
            if others:
                self.take_files([*others])

    def _click(self, event: Element) -> None:
        target = event.target
        if target.closest(".k-own-game") or target.getAttribute("aria-disabled"):
            return
        action = target.getAttribute("data-action")
        for part in self.element.querySelectorAll("[data-mount]:not([data-mounted])"):
            self._page.mount(part)  # the reader may press Share before its turn has come
        if action in STARTERS:
            if event.detail < 2 or not self.card.is_active:  # a double-click starts it once
                self.begin(action)
        elif action in self.actions and (event.detail < 2 or action not in ONCE):
            self.actions[action]()
            self._saved()

    def _saved(self) -> None:
        self.card.code_changed()
        self.show()
        self._desk.changed()

    def _edit(self, code: str) -> None:
        self.card.saved.edit(code)
        self._saved()

    def _input_typed(self, event: Element) -> None:
        self.card.saved.change(lambda work: work._replace(input=event.target.value))
        self._saved()

    def _follow(self) -> None:
        was_there = self.card.saved.exists
        self.card.saved.follow()
        if was_there and not self.card.saved.exists:  # cleared, perhaps for the next pupil
            self.switch_to(self.card.saved)
        self.card.code_changed()
        self.show()

    def _replace(self, code: str) -> None:
        self.stop()
        self.card.saved.overwrite(code)
        self.card.clear()
        self._show_main()
        self._saved()

    def _show_main(self) -> None:
        if self.view.files:
            self.view.files.open()

    def _bring_back(self) -> None:
        self._show_main()
        self.card.saved.change(lambda work: work.brought_back(self.card.saved.start))

    def _mend(self) -> None:
        self.card.mend(lambda name, code: self.files.edit(name, b"", code.encode(errors="replace")))
        self.view.button("run").focus()

    def _hint(self) -> None:
        shown = self.card.work.hints
        self.card.show_hint()
        self.show()
        if shown < len(self.view.hints):
            bring_into_view(self.view.hints[shown])
        elif self.view.answer:
            self.view.answer.open = True
            bring_into_view(self.view.answer)

    def _save(self, as_zip: bool = False) -> None:
        if self.files.is_empty:
            self._download({}, as_zip)
        else:
            spawn(self._save_with_files())

    async def _save_with_files(self) -> None:
        own = await self.files.read_own()
        if lost := sorted(self.files.own.keys() - own.keys()):
            self.say(lost_files(lost))
        else:
            self._download(unpacked(self.files.given) | own)

    def _download(self, files: dict[str, bytes], as_zip: bool = False) -> None:
        from kvadrater.cards.desktop import for_desktop  # it brings zipfile

        work = self.card.work
        try:
            name, content = for_desktop(
                work.title or self.card.saved.name, work.code, files, as_zip
            )
        except Impossible as error:
            self.say(error.reason)
            return
        how = Text("Unpack it, and run {name}.", name=main_name(files))
        sources = [work.code.encode(errors="replace"), *files.values()]
        will_run = name.endswith(".zip") and not any(b"kvadrater" in text for text in sources)
        self.say(sentences([download(name, content), how if will_run else ""]))

    def _drop(self, dropped: list[Element]) -> None:
        """One .py file, or a main.py among others, is the code of a program that is not begun."""
        is_alone = len(dropped) == 1
        main = next((file for file in dropped if is_alone or file.name == "main.py"), None)
        if main and main.name.endswith(".py") and not is_module_for(self.card.work, main.name):
            spawn(self.open_file(main, [file for file in dropped if file is not main]))
        else:
            self.take_files(dropped)

    async def _turn_formulas(self) -> None:
        try:
            add_zip("formulas", await window.kvadrater.load("formulas"))
        except JsException as error:
            self.say(window.kvadrater.advice(error.js_error))
        else:
            self.view.results.shows_formulas ^= True
            self.show()

    def _mute(self, is_muted: bool) -> None:
        self._desk.speaker.mute(is_muted)
        for card in self._desk.cards:
            card.show()
        focus_quietly(self.view.button("unmute" if is_muted else "mute"))
        self.take_keys()

    async def _save_picture(self) -> None:
        picture = await picture_of(self.view.pane.querySelector("canvas"))
        self.say(
            download(
                file_name(self.card.work.title, self._page.say(Text("picture")), ".png"), picture
            )
        )

    def _close_steps(self) -> None:
        if self.card.is_paused:
            self.pause(False)
        else:
            self.card.clear()
        self.show()
        self.view.button("step").focus()
