"""A card in the page: what the reader does goes to the card, and its requests to the worker."""

import encodings.utf_8_sig  # noqa: F401
from collections.abc import Awaitable, Callable
from functools import cache

from pyscript import window
from pyscript.ffi import create_proxy

from kvadrater.browser.card_view import CardView
from kvadrater.browser.editor import Editor
from kvadrater.browser.elements import bring_into_view, focus_quietly, when_seen
from kvadrater.browser.files import download, read_text
from kvadrater.browser.interpreter import Interpreter, Listener
from kvadrater.browser.page import Element, Page, enable, listen, setup_of, spawn
from kvadrater.browser.screen import ProgramScreen
from kvadrater.browser.stage import Stage
from kvadrater.classroom.portfolio import file_name
from kvadrater.play.widget import unpack
from kvadrater.text.words import Impossible
from kvadrater.workshop.card import Card
from kvadrater.workshop.limits import CODE_CHARACTERS
from kvadrater.workshop.messages import Note, Reply, Request
from kvadrater.workshop.notebook import Notebook, SavedCode

STARTERS = ("run", "check", "play", "step", "step-case", "longer", "again")


class Workshop:
    """What a page's cards share. Only one of them at a time has the interpreter."""

    def __init__(self, page: Page) -> None:
        self.interpreter = Interpreter()
        self.notebook = Notebook(page.store)
        self.cards: list[CardOnPage] = []
        self.active: CardOnPage | None = None
        self.on_change: list[Callable[[], object]] = []  # when saved work may have changed

    def changed(self) -> None:
        for follower in self.on_change:
            follower()


@cache
def page_workshop(page: Page) -> Workshop:
    return Workshop(page)


class CardOnPage:
    def __init__(
        self, element: Element, page: Page, workshop: Workshop, saved: SavedCode | None = None
    ) -> None:
        """Without saved, the card keeps its work under its own name."""
        self.element = element
        self.actions: dict[str, Callable[[], object]] = {
            "stop": self.stop,
            "close-steps": self._close_steps,
            "hint": self._hint,
            "reset": lambda: self._replace(self.card.saved.start),
            "solution": lambda: self._replace(self.card.work.solution),
            "undo-reset": self._bring_back,
            "fix": self._mend,
            "save": self._save,
        }
        self.open_code: Callable[[str, str], object] = lambda title, code: self._replace(code)
        self._page = page
        self._workshop = workshop
        self._game = element.querySelector(".k-own-game")
        self._stage: Stage | None = None
        self._panel: object = None
        self._timer = 0
        self._on_timer = create_proxy(self._tick)
        self._is_ticking = self._has_news = self._wants_view = self._wants_keys = False
        field = element.querySelector(".k-editor textarea")
        editor = Editor(field, self._edit, lambda: self.begin("run"))
        self.view = CardView(
            element, page, editor, lambda pane: ProgramScreen(pane, page, self._event), self.show
        )
        saved = saved or workshop.notebook.open(
            element.getAttribute("data-exercise"), field.defaultValue
        )
        self.card = Card(saved, setup_of(element), page.language, len(self.view.hints))
        self._listen()
        workshop.cards.append(self)
        enable(element)
        self.show()

    def _listen(self) -> None:
        element, editor = self.element, self.element.querySelector(".k-editor")
        listen(element, "click", self._click)
        listen(element, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(editor, "focusin", lambda _: self._workshop.interpreter.warm())
        if not getattr(getattr(window.navigator, "connection", None), "saveData", False):
            when_seen(editor, self._workshop.interpreter.warm)
        listen(editor, "drop", self._drop)
        listen(element.querySelector("[data-input]"), "input", self._input_typed)
        listen(self.view.results.field, "keydown", self._answer)
        self._page.follow_storage(self._follow)
        if element.hasAttribute("data-autorun"):
            when_seen(self.view.pane, self._run_by_itself)

    def show(self) -> None:
        card = self.card
        self.view.show(card)
        if "panel" in card.result:
            self._show_game()
        elif self._stage:
            self._stage.halt()
            self._game.hidden = True

    def switch_to(self, saved: SavedCode) -> None:
        """Show other work, with no trace of the last."""
        self.stop()
        self.card.saved = saved
        self.card.clear()
        self.show()
        self.view.editor.forget_history()

    def begin(self, action: str, quietly: bool = False) -> None:
        if self._workshop.active:
            self._workshop.active.stop()
        request = self.card.begin(action)
        self._wants_view = self._wants_keys = not quietly
        if request:
            self._workshop.active = self
            self._ask(request)
        self.show()

    def stop(self) -> None:
        if self._workshop.active is self:
            self._workshop.active = None
            self._workshop.interpreter.stop()
        window.clearTimeout(self._timer)
        self._is_ticking = False
        self.card.stop()
        self.show()

    async def open_file(self, file: Element) -> None:
        try:
            code = await read_text(file, CODE_CHARACTERS)
        except Impossible as error:
            self._page.alert(self.element, error.reason)
        else:
            self._page.alert(self.element, "")
            self.open_code(file.name.removesuffix(".py"), code.replace("\r\n", "\n"))

    def _click(self, event: Element) -> None:
        target = event.target
        if target.closest(".k-own-game") or target.getAttribute("aria-disabled"):
            return
        action = target.getAttribute("data-action")
        if action in STARTERS:
            if event.detail < 2 or not self.card.is_active:  # a double-click starts it once
                self.begin(action)
        elif action in self.actions:
            self.actions[action]()
            self._saved()

    def _saved(self) -> None:
        self.card.code_changed()
        self.show()
        self._workshop.changed()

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
        self._saved()

    def _bring_back(self) -> None:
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

    def _save(self) -> None:
        title = self.card.work.title or self.card.saved.name
        name = file_name(title, "program", ".py")
        if name.lower() in ("turtle.py", "random.py", "math.py", "time.py"):
            name = f"program-{name}"  # on a desktop, it would import itself
        self.card.notice = download(name, self.card.work.code)

    def _drop(self, event: Element) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            spawn(self.open_file(event.dataTransfer.files.item(0)))

    def _close_steps(self) -> None:
        self.card.clear()
        self.show()
        self.view.button("step").focus()

    def _run_by_itself(self) -> None:
        """Only our own code does, and only if it takes nothing from another card."""
        other = self._workshop.active
        if (
            self.card.work.untouched
            and not self.card.request
            and not (other and other.card.is_active)
        ):
            self.begin("run", quietly=True)

    def _answer(self, event: Element) -> None:
        if event.key == "Enter" and not event.isComposing and self.card.state == "waiting":
            text, event.target.value = event.target.value, ""
            if request := self.card.answer(text):
                self._ask(request)
            else:
                self._workshop.interpreter.tell({"answer": text})
            self._wants_view = True
            self.show()

    def _event(self, kind: str, x: float, y: float, name: str) -> None:
        card = self.card
        if card.state in ("live", "running"):
            self._workshop.interpreter.tell({"event": (kind, x, y, name)})
            self._has_news = True
            if card.is_ready_for_ticks:
                self._tick()
            elif card.state == "running" and kind in card.wants:
                card.went_deaf()
                self.show()
        elif kind in ("press", "button") and card.state in ("idle", "stopped") and not card.walk:
            self.begin("run")

    def _tick(self) -> None:
        """One at a time, so that a slow page slows the game and nothing piles up."""
        window.clearTimeout(self._timer)
        self._has_news = self._is_ticking
        if not self._is_ticking:
            self._is_ticking = True
            self._ask({"do": "tick"})

    def _ask(self, request: Request) -> None:
        card = self.card

        def started() -> None:
            if "code" in request:
                card.started()
                self.show()

        def output(text: str) -> None:
            card.write(text)
            self.show()

        def note(note: Note) -> None:
            card.take(note)
            self._show_news()

        spawn(
            self._finish(self._workshop.interpreter.ask(request, Listener(started, output, note)))
        )

    async def _finish(self, pending: Awaitable[Reply | None]) -> None:
        card, reply = self.card, await pending
        if reply is None:
            return
        card.finish(reply)
        self._is_ticking = False
        self._show_news()
        if not card.is_active:
            self.stop()  # presses that were waiting have no game to go to
            self._workshop.changed()
        elif card.state == "live" and self._has_news:
            self._tick()
        elif card.state == "live" and "wait" in reply:
            self._timer = window.setTimeout(self._on_timer, reply["wait"] + 0.99)  # never early

    def _show_news(self) -> None:
        """Show the card, and put what the reader is waiting for in view."""
        card, view = self.card, self.view
        self.show()
        if card.state == "waiting":
            focus_quietly(view.results.field)
            bring_into_view(view.results.element)
        elif card.walk:
            focus_quietly(view.stepper.button("next"))
            bring_into_view(view.stepper.element)
            bring_into_view(self.element.querySelector(".k-editor"))
        elif card.state in ("error", "stopped", "failed", "passed"):
            bring_into_view(view.results.element)
        elif self._wants_view and (card.display or not card.is_active):
            bring_into_view(view.pane if card.display else view.results.element)
            self._wants_view = False
        if self._wants_keys and card.state == "live" and "key" in card.wants:
            focus_quietly(view.pane.querySelector("canvas"))
            self._wants_keys = False

    def _show_game(self) -> None:
        def send(kind: str, value: str) -> None:
            self._ask({"do": "press", "button": (kind, value)})

        panel = self.card.result["panel"]
        opening = self._game.hidden
        if opening or panel is not self._panel:
            self._panel, self._game.hidden = panel, False
            self._stage = self._stage or Stage(self._game.querySelector(".k-widget"), send)
            self._stage.show(unpack(panel), glide=not opening)
        if opening:
            self._game.focus()
