"""A card's program under way: requests and events go to the worker, and news comes back."""

from collections.abc import Awaitable
from typing import cast

from kvadrater.cards.card import Card
from kvadrater.cards.page.desk import Desk
from kvadrater.cards.page.interpreter import Dropped, Listener
from kvadrater.cards.page.listing import CodeView
from kvadrater.cards.page.own_game import OwnGameOnPage
from kvadrater.cards.page.screen import ProgramScreen
from kvadrater.cards.page.view import CardView
from kvadrater.cards.program_files import ProgramFiles, for_check, lost_files, packed
from kvadrater.cards.result import Result
from kvadrater.runner.messages import END_OF_INPUT, Ask, News, Note, Request, Written
from kvadrater.saving.notebook import SavedCode
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.dom import create_proxy, window
from kvadrater.web.elements import bring_into_view, focus_quietly, when_seen
from kvadrater.web.page import Element, Page, listen, setup_of, spawn

_ACTS = ("press", "button", "key")


class RunningCard:
    def __init__(
        self, element: Element, page: Page, desk: Desk, saved: SavedCode, editor: CodeView
    ) -> None:
        self.element = element
        self.view = CardView(
            element, page, editor, lambda pane: ProgramScreen(pane, page, self._event), self.show
        )
        setup = setup_of(element)
        self.card = Card(saved, setup, page.language, len(self.view.hints))
        self.files = ProgramFiles(desk.notebook, saved, setup.get("files", {}))
        self.extras: frozenset[str] = frozenset()  # offers that are always there
        self._page = page
        self._desk = desk
        self._game = OwnGameOnPage(element.querySelector(".k-own-game"), self._press)
        self._timer = 0
        self._on_timer = create_proxy(self._tick)
        self._held_event: tuple[str, float, float, str] | None = None  # until the program is live
        self._is_ticking = False
        self._has_news = False  # events have been sent since the last tick
        self._wants_frame = False  # of a paused game
        self._is_unasked = False  # it started by itself, and the reader has not touched it
        self._files_after_run: object = None  # if it wrote any
        self._wants_view = self._wants_keys = False  # the reader has asked, and is waiting to see
        listen(self.view.results.field, "keydown", self._key_in_answer)
        if element.hasAttribute("data-autorun"):
            when_seen(self.view.pane, self._run_by_itself)

    @property
    def files(self) -> ProgramFiles:
        return self._files

    @files.setter
    def files(self, files: ProgramFiles) -> None:
        self._files, self.card.folder = files, files.saved

    def show(self) -> None:
        card = self.card
        sound = "unmute" if self._desk.speaker.is_muted else "mute"
        self.view.extras = self.extras | {sound} if card.uses_sound else self.extras
        self.view.show(card)
        if self.view.screen:
            self.view.screen.is_played = card.state == "live" and not self._is_unasked
        self._game.show(card.result.get("panel"))

    def begin(self, action: str, quietly: bool = False) -> None:
        ended = self.card.request if self.card.state in ("done", "error") else None
        if self._desk.active:
            self._desk.active.stop()
        request = self.card.begin(action)
        left, self._files_after_run = self._files_after_run, None
        self._wants_view = self._wants_keys = not quietly
        self._is_unasked = quietly
        self._desk.speaker.hush()
        if request:
            self._desk.active = self
            self._desk.speaker.begin({}, self.say)
            if ended and "answers" in request and left == self.files.saved.work.files:
                request["files"] = ended.get("files", {})  # so that it is that very run
                self._desk.speaker.begin(request["files"], self.say)
                self._start(request)
            elif self.files.is_empty:
                self._start(request)
            else:
                spawn(self._start_with_files(request, self._desk.interpreter.asking(Listener())))
        self.show()

    async def _start_with_files(self, request: Request, ask: Ask) -> None:
        own = packed(await self.files.read_own())
        try:
            await ask({})
        except Dropped:
            return
        if lost := sorted(self.files.own.keys() - own.keys()):
            self.say(lost_files(lost))
        given = self.files.given
        request["files"] = for_check(own, given) if "scripts" in request else given | own
        self._desk.speaker.begin(request["files"], self.say)
        self._start(request)

    def _start(self, request: Request) -> None:
        self._ask(request)

    def say(self, notice: Words) -> None:
        self.card.notice = notice
        self.show()
        if notice and self.element.querySelector(".k-outcome"):  # it may be far from the button
            bring_into_view(self.element.querySelector(".k-notice"))

    def pause(self, is_paused: bool = True, onward: bool = False) -> None:
        self.card.pause(is_paused)
        self._wants_frame, self._wants_keys = onward, not is_paused
        if is_paused:
            self._desk.speaker.hush()
        if self.card.state == "live":
            self._tick()

    def stop(self) -> None:
        if self._desk.active in (self, None):
            self._desk.speaker.hush()
        self._let_go()

    def _let_go(self) -> None:
        """Give up the interpreter. A sound goes on, since it may be a program's last line."""
        if self._desk.active is self:
            self._desk.active = None
            self._desk.interpreter.stop()
        window.clearTimeout(self._timer)
        self._is_ticking = False
        self.card.stop()
        self.show()

    def _run_by_itself(self) -> None:
        """Only our own code does, and only if it takes nothing from another card."""
        other = self._desk.active
        if (
            self.card.work.untouched
            and not self.card.request
            and not (other and other.card.is_active)
        ):
            self.begin("run", quietly=True)

    def _key_in_answer(self, event: Element) -> None:
        if event.key == "Enter" and not event.isComposing:
            self.answer()
        elif event.ctrlKey and not event.altKey and event.key in ("d", "D"):
            event.preventDefault()
            self.answer(END_OF_INPUT)

    def answer(self, ending: str = "") -> None:
        if self.card.state == "waiting":
            text = self.view.results.field.value + ending
            if request := self.card.answer(text):
                self._ask(request)
            else:
                self._desk.interpreter.tell({"answer": text})
            self._wants_view = True
            self.show()

    def _event(self, kind: str, x: float, y: float, name: str) -> None:
        card = self.card
        if kind in _ACTS:
            self._is_unasked = False
        if card.is_paused and kind not in _ACTS:
            if kind in ("release", "key_up"):  # they wait for the next frame
                self._desk.interpreter.tell({"event": (kind, x, y, name)})
        elif card.state in ("live", "running"):
            self._desk.interpreter.tell({"event": (kind, x, y, name)})
            self._has_news = True
            if card.is_ready_for_ticks:
                self._tick()
            elif card.state == "running" and kind in card.wants:
                card.say_events_are_lost()
                self.show()
        elif kind in ("press", "button") and card.state in ("idle", "stopped") and not card.walk:
            self.begin("run")
        elif kind in _ACTS and self._is_checked:  # the picture looks alive
            self.begin("run")
            self._held_event = kind, x, y, name

    @property
    def _is_checked(self) -> bool:
        card = self.card
        return bool(card.request and card.request["do"] == "check" and not card.is_active)

    def _tick(self) -> None:
        """One at a time, so that a slow page slows the game and nothing piles up."""
        window.clearTimeout(self._timer)
        self._has_news = self._is_ticking
        if not self._is_ticking:
            self._is_ticking = True
            onward, self._wants_frame = self._wants_frame, False
            self._ask({"do": "tick", "paused": self.card.is_paused, "onward": onward})

    def _ask(self, request: Request) -> None:
        pending = self._desk.interpreter.ask(request, self._listener("code" in request))
        spawn(self._finish(cast("Awaitable[Result | None]", pending)))

    def _listener(self, is_fresh: bool) -> Listener:
        card = self.card

        def started() -> None:
            if is_fresh:
                card.started()
                self.show()

        def output(text: str) -> None:
            is_first = not card.printed
            card.write(text)
            self.show()
            if is_first and self._wants_view and not card.display:
                bring_into_view(self.view.results.element)

        def note(note: Note) -> None:
            card.take(note)
            self._take(note)
            self._show_news()

        def loading(progress: float) -> None:
            card.loading(progress)
            self.show()

        return Listener(started, output, note, loading)

    def _take(self, news: News) -> None:
        if written := news.get("written"):
            self._desk.speaker.add(written)
            spawn(self._keep(self.files, written))
        if "sounds" in news and not (self._is_unasked or self.card.is_paused):
            self._desk.speaker.play(news["sounds"])

    async def _keep(self, files: ProgramFiles, written: Written) -> None:
        try:
            await files.keep(written)
            self._files_after_run = files.saved.work.files
        except Impossible as error:
            self.card.notice = Text(
                "Not kept: {names}. {why}", names=[*written][:5], why=error.reason
            )
        self.show()
        self._desk.changed()

    async def _finish(self, pending: Awaitable[Result | None]) -> None:
        card, reply = self.card, await pending
        if reply is None:
            return
        card.finish(reply)
        self._take(reply)
        self._is_ticking = False
        self._show_news()
        event, self._held_event = self._held_event, None
        if event and card.state == "live":
            self._event(*event)
        if not card.is_active:
            if card.state != "done":
                self._desk.speaker.hush()
            self._let_go()  # presses that were waiting have no game to go to
            self._desk.changed()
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
            if not (
                card.is_paused and self.element.matches(":has(canvas:focus, .k-onward :focus)")
            ):
                focus_quietly(view.stepper.button("next"))
            bring_into_view(view.stepper.element)
            bring_into_view(self.element.querySelector(".k-desk").firstElementChild)
        elif card.state in ("error", "stopped", "failed", "passed"):
            bring_into_view(view.results.element)
        elif self._wants_view and card.figures:
            view.figures.bring_into_view()
            self._wants_view = False
        elif self._wants_view and (card.display or not card.is_active):
            bring_into_view(view.pane if card.display else view.results.element)
            self._wants_view = False
        if self._wants_keys:
            self.take_keys()

    def take_keys(self) -> None:
        """Give the game the keyboard, now or as soon as it can use it."""
        card, self._wants_keys = self.card, True
        if card.state == "live" and "key" in card.wants and not card.walk:
            focus_quietly(self.view.pane.querySelector("canvas"))
            self._wants_keys = False

    def _press(self, kind: str, value: str) -> None:
        self._ask({"do": "press", "button": (kind, value)})
