"""A card in the page: what each of its buttons and fields leads to.

Card holds the state. CardView shows it, Running talks to the worker, and Attention moves the focus.
"""

from collections.abc import Callable, Sequence

from kvadrater.cards.card import Card
from kvadrater.cards.page.attention import Attention
from kvadrater.cards.page.desk import Desk, desk_of
from kvadrater.cards.page.editor import Editor
from kvadrater.cards.page.listing import Listing
from kvadrater.cards.page.running import Running
from kvadrater.cards.page.view import CardView
from kvadrater.cards.program_files import is_module_for
from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.runner.messages import END_OF_INPUT
from kvadrater.saving.notebook import SavedCode
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.device_files import download, picture_of, read_bytes, when_chosen, when_dropped
from kvadrater.web.dom import JsException, window
from kvadrater.web.elements import bring_into_view, focus_quietly, when_seen
from kvadrater.web.page import Element, Page, enable, listen, setup_of, spawn
from kvadrater.web.zips import add_zip

STARTERS = ("run", "check", "play", "step", "step-case", "longer", "again")
# A double-click must not give the answer away, or do it twice.
ONCE = ("hint", "save", "save-zip", "save-picture", "next")


def mount(element: Element, page: Page) -> None:
    CardOnPage(element, page, desk_of(page))


class CardOnPage:
    def __init__(
        self, element: Element, page: Page, desk: Desk, saved: SavedCode | None = None
    ) -> None:
        """Without saved, the card keeps its work under its own name."""
        field = element.querySelector(".k-editor textarea")
        name = element.getAttribute("data-exercise")
        saved = saved or desk.notebook.open(name, field.defaultValue if field else "")
        self.element, self._page, self._desk = element, page, desk
        hints = element.querySelectorAll(".k-hints > li").length
        self.card = Card(desk.notebook, saved, setup_of(element), page.language, hints)
        editor = field and Editor(field, self._edit, lambda: self.running.begin("run"))
        self.view = CardView(
            element,
            page,
            self.card,
            desk.speaker,
            editor or Listing(element),
            on_event=lambda *event: self.running.event(*event),
            on_press=lambda *button: self.running.press(*button),
            on_change=self._changed,
        )
        self.attention = Attention(self.card, self.view)
        self.running: Running = Running(self.card, desk, self.attention, self.show, self.say)
        self.actions: dict[str, Callable[[], object]] = {
            "stop": self.running.stop,
            "end-input": lambda: self._answer(END_OF_INPUT),
            "close-steps": self._close_steps,
            "hint": self._hint,
            "reset": lambda: self._replace(self.card.saved.start),
            "solution": lambda: self._replace(self.card.work.solution),
            "undo-reset": self._bring_back,
            "fix": self._mend,
            "save": self._save,
            "save-zip": lambda: self._save(as_zip=True),
            "formulas": lambda: spawn(self._turn_formulas()),
            "pause": self.running.pause,
            "next-frame": lambda: self.running.pause(onward=True),
            "go-on": lambda: self.running.pause(False),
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
        listen(self.view.results.field, "keydown", self._key_in_answer)
        chooser = element.querySelector("[data-files] [type=file]")
        when_chosen(chooser, lambda files: self.take_files(files))
        self._page.follow_storage(self._follow)
        if element.hasAttribute("data-autorun"):
            when_seen(self.view.pane, self.running.begin_by_itself)

    def show(self) -> None:
        self.view.show()

    def say(self, notice: Words) -> None:
        self.card.notice = notice
        self.show()
        if notice and self.element.querySelector(".k-outcome"):  # it may be far from the button
            bring_into_view(self.element.querySelector(".k-notice"))

    def add_files(self, chosen: list[Element]) -> None:
        self.card.uses_files = True
        self.show()
        spawn(self.view.files.add(chosen))

    def switch_to(self, saved: SavedCode) -> None:
        """Show other work, with no trace of the last."""
        self.running.stop()
        self.card.switch_to(saved)
        self.show()
        self.view.editor.forget_history()

    def remove(self) -> None:
        self.running.stop()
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
                self.running.begin(action)
        elif action in self.actions and (event.detail < 2 or action not in ONCE):
            self.actions[action]()
            self._changed()

    def _key_in_answer(self, event: Element) -> None:
        if event.key == "Enter" and not event.isComposing:
            self._answer()
        elif event.ctrlKey and not event.altKey and event.key in ("d", "D"):
            event.preventDefault()
            self._answer(END_OF_INPUT)

    def _answer(self, ending: str = "") -> None:
        self.running.answer(self.view.results.field.value + ending)

    def _changed(self) -> None:
        self.card.code_changed()
        self.show()
        self._desk.changed()

    def _edit(self, code: str) -> None:
        self.card.saved.edit(code)
        self._changed()

    def _input_typed(self, event: Element) -> None:
        self.card.saved.change(lambda work: work._replace(input=event.target.value))
        self._changed()

    def _follow(self) -> None:
        was_there = self.card.saved.exists
        self.card.saved.follow()
        if was_there and not self.card.saved.exists:  # cleared, perhaps for the next pupil
            self.switch_to(self.card.saved)
        self.card.code_changed()
        self.show()

    def _replace(self, code: str) -> None:
        self.running.stop()
        self.card.saved.overwrite(code)
        self.card.clear()
        self.view.open_main_file()
        self._changed()

    def _bring_back(self) -> None:
        self.view.open_main_file()
        self.card.saved.change(lambda work: work.brought_back(self.card.saved.start))

    def _mend(self) -> None:
        self.card.mend()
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
        from kvadrater.cards.page.files.downloads import save_program  # it brings zipfile

        async def with_files() -> None:
            self.say(save_program(self.card, await self.card.files.read_own(), as_zip))

        if self.card.files.is_empty:  # Safari opens its share sheet only during the click
            self.say(save_program(self.card, {}, as_zip))
        else:
            spawn(with_files())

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
        self.attention.to_game()

    async def _save_picture(self) -> None:
        picture = await picture_of(self.view.pane.querySelector("canvas"))
        name = file_name(self.card.work.title, self._page.say(Text("picture")), ".png")
        self.say(download(name, picture))

    def _close_steps(self) -> None:
        if self.card.is_paused:
            self.running.pause(False)
        else:
            self.card.clear()
        self.show()
        self.view.button("step").focus()
