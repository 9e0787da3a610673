"""An exercise in the page: Run, Check and Play."""

from collections.abc import Callable

from kvadrater.browser.editor import Editor
from kvadrater.browser.hints import Hints
from kvadrater.browser.interpreter import Interpreter, Message
from kvadrater.browser.page import Element, Page, enable, listen, setup_of, spawn
from kvadrater.browser.results import Results
from kvadrater.browser.stage import Stage
from kvadrater.play.widget import unpack
from kvadrater.text.words import Text
from kvadrater.workshop.limits import CODE_CHARACTERS
from kvadrater.workshop.work import Work


class Workshop:
    """What a page's exercises share. Only one of them at a time has the interpreter."""

    def __init__(self) -> None:
        self.interpreter = Interpreter()
        self.active: ExerciseOnPage | None = None
        self.on_change: Callable[[], None] = lambda: None


class ExerciseOnPage:
    def __init__(self, card: Element, page: Page, workshop: Workshop) -> None:
        self.name: str = card.getAttribute("data-exercise")
        self._card = card
        self._page = page
        self._workshop = workshop
        self._results = Results(card, page)
        self._game = card.querySelector(".k-own-game")
        self._stage: Stage | None = None
        self._busy = False
        self._round = 0  # counts up, so that a late reply to an earlier run is dropped
        self._fix = ""
        self._tried = ""  # the code that the results on show belong to
        self._hints = Hints(card, page)
        self.editor = Editor(card, page, self._changed, lambda: self._begin("run"))
        enable(card)
        listen(card, "click", self._click)
        listen(card, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts
        listen(card.querySelector(".k-editor"), "focusin", lambda _: workshop.interpreter.warm())
        self._changed(saved=True)
        self._set_state("idle")

    def _click(self, event: Element) -> None:
        if event.target.closest(".k-own-game") or event.target.getAttribute("aria-disabled"):
            return
        match event.target.getAttribute("data-action"):
            case "run" | "check" | "play" as action:
                self._begin(action)
            case "stop":
                self.leave(restart=True)
                self._results.show({"message": Text("Stopped.")})
                self._set_state("stopped")
            case "hint":
                self._hints.show_next()
            case "reset":
                self.editor.replace(self.editor.start, self.editor.work.passed)
                self._start_over()
            case "undo-reset":
                self.editor.bring_back()
            case "fix":
                self.editor.keep(self.editor.work._replace(code=self._fix))
                self._results.clear(Text("The code is mended. Try it again."))
                self._set_state("idle")
                self._button("run").focus()

    def forget(self) -> None:
        """Leave no trace for the next pupil, on the screen or in storage."""
        self.editor.forget()
        self._card.querySelector(".k-input textarea").value = ""
        self._hints.hide()
        self._tidy()

    def open(self, work: Work) -> None:
        """Work from a file may be another pupil's, so no tick or result is carried over."""
        self.editor.replace(work.code, work.passed)
        self._tidy()

    def _tidy(self) -> None:
        self.leave(restart=False)
        self._results.clear()
        self._set_state("idle")

    def _start_over(self) -> None:
        if self._workshop.active:
            self._workshop.active.leave(restart=False)
        self._workshop.interpreter.restart()
        self._tidy()

    def leave(self, restart: bool) -> None:
        """Give up the interpreter. A program that still runs is ended with it."""
        if restart or self._busy:
            self._workshop.interpreter.restart()
        if self._busy:
            self._results.show({"message": Text("Stopped.")})
        self._round += 1
        if self._workshop.active is self:
            self._workshop.active = None
        self._close_game()
        self._set_state("stopped" if self._busy else self._card.getAttribute("data-state"))

    def _begin(self, action: str) -> None:
        code = self._tried = self.editor.work.code
        if self._workshop.active:
            self._workshop.active.leave(restart=False)
        self._results.clear(Text("Starting Python …"))
        self.editor.mark(0)
        if len(code) > CODE_CHARACTERS:
            message = Text("The code is longer than {n} characters.", n=CODE_CHARACTERS)
            self._finish({"state": "error", "message": message})
            return
        self._workshop.active = self
        self._set_state("running")
        typed = self._card.querySelector(".k-input textarea").value
        spawn(self._ask({**setup_of(self._card), "do": action, "code": code, "input": typed}))

    async def _ask(self, request: Message) -> None:
        this_round = self._round

        def started() -> None:
            if request["do"] != "press":
                self._results.clear(Text("Running …"))

        request["language"] = self._page.language
        reply = await self._workshop.interpreter.ask(request, started, self._results.write)
        if reply and this_round == self._round:
            self._finish(reply)

    def _finish(self, reply: Message) -> None:
        self._results.show(reply)
        self._page.alert(self._card, reply.get("alert", ""))
        self._fix = reply.get("fix", "")
        if reply.get("lines"):
            self.editor.mark(reply["lines"][-1][0])
        if "panel" in reply:
            self._show_game(reply)
        else:
            self._round += 1  # presses that were waiting have no game to go to
            self._close_game()
        if reply["state"] == "passed":
            self.editor.keep(self.editor.work._replace(passed=True))
        self._set_state(reply["state"])
        self._retract()

    def _show_game(self, reply: Message) -> None:
        def send(kind: str, value: str) -> None:
            spawn(self._ask({"do": "press", "button": [kind, value]}))

        opening = self._game.hidden
        self._game.hidden = False
        self._stage = self._stage or Stage(self._game.querySelector(".k-widget"), send)
        self._stage.show(unpack(reply["panel"]), glide=not opening)
        if opening:
            self._game.focus()

    def _close_game(self) -> None:
        if self._stage:
            self._stage.halt()
            self._game.hidden = True

    def _changed(self, saved: bool) -> None:
        work = self.editor.work
        warning = Text("Your code cannot be saved in this browser. Download it before you leave.")
        self._page.show(self._card.querySelector(".k-unsaved"), "" if saved else warning)
        self._button("undo-reset").hidden = not work.replaced
        self._card.toggleAttribute("data-done", work.passed)
        self._hints.offer_answer(work.passed)
        self._retract()
        self._workshop.on_change()

    def _retract(self) -> None:
        """Praise and an offer to mend hold only for the very code that was tried."""
        if self.editor.work.code != self._tried:
            self._results.offer_fix(False)
            if self._card.getAttribute("data-state") == "passed":
                self._results.clear()
                self._set_state("idle")

    def _set_state(self, state: str) -> None:
        self._busy = state == "running"
        self._card.setAttribute("data-state", state)
        stoppable = self._busy or bool(self._game and not self._game.hidden)
        self._button("stop").ariaDisabled = None if stoppable else "true"

    def _button(self, action: str) -> Element:
        return self._card.querySelector(f'.k-actions [data-action="{action}"]')
