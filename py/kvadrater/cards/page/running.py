"""A card's program under way: requests and events go to the worker, and news comes back."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

from kvadrater.cards.card import Card
from kvadrater.cards.page.attention import Attention
from kvadrater.cards.page.desk import Desk
from kvadrater.cards.page.interpreter import Listener
from kvadrater.cards.page.ticker import Ticker
from kvadrater.cards.program_files import ProgramFiles, for_check, lost_files, packed
from kvadrater.cards.result import Result
from kvadrater.runner.messages import Ask, News, Note, Request, Written
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.page import spawn

_ACTS = ("press", "button", "key")


class Running:
    def __init__(
        self,
        card: Card,
        desk: Desk,
        attention: Attention,
        show: Callable[[], None],
        say: Callable[[Words], None],
    ) -> None:
        self.card = card
        self.check: Callable[[Request, Ask], Awaitable[Result]] | None = None  # an exercise's
        self._desk, self._attention, self._show, self._say = desk, attention, show, say
        self._ticker = Ticker(card, self._send)
        self._listener = Listener(self._started, self._output, self._note, self._loading)
        self._held_event: tuple[str, float, float, str] | None = None  # until the program is live
        self._files_after_run: object = None  # if it wrote any

    def begin(self, action: str, quietly: bool = False) -> None:
        card, desk = self.card, self._desk
        ended = card.request if card.state in ("done", "error") else None
        desk.stop()
        request = card.begin(action)
        left, self._files_after_run = self._files_after_run, None
        self._attention.wants_view = self._attention.wants_keys = not quietly
        card.is_unasked = quietly
        if request:
            desk.active = self
            if ended and "answers" in request and left == card.files.saved.work.files:
                request["files"] = ended.get("files", {})  # so that it is that very run
            desk.interpreter.spawn(self._start(request))
        self._show()

    def begin_by_itself(self) -> None:
        """Only our own code does, and only if it takes nothing from another card."""
        is_taken = self._desk.active and self._desk.active.card.is_active
        if self.card.work.untouched and not (self.card.request or is_taken):
            self.begin("run", quietly=True)

    def pause(self, is_paused: bool = True, onward: bool = False) -> None:
        self.card.pause(is_paused)
        self._ticker.wants_frame, self._attention.wants_keys = onward, not is_paused
        if is_paused:
            self._desk.speaker.hush()
        if self.card.state == "live":
            self._ticker.tick()

    def stop(self, lets_sound_end: bool = False) -> None:
        if self._desk.active in (self, None) and not lets_sound_end:
            self._desk.speaker.hush()
        if self._desk.active is self:
            self._desk.active = None
            self._desk.interpreter.stop()
        self._ticker.stop()
        self.card.stop()
        self._show()

    def answer(self, text: str) -> None:
        if self.card.state == "waiting":
            if request := self.card.answer(text):
                self._send(request)
            else:
                self._desk.interpreter.tell({"answer": text})
            self._attention.wants_view = True
            self._show()

    def press(self, kind: str, value: str) -> None:
        """In the game that runs on the learner's code."""
        self._send({"do": "press", "button": (kind, value)})

    def event(self, kind: str, x: float, y: float, name: str) -> None:
        """On the program's screen."""
        card = self.card
        card.is_unasked &= kind not in _ACTS
        if card.is_paused and kind not in _ACTS:
            if kind in ("release", "key_up"):  # they wait for the next frame
                self._desk.interpreter.tell({"event": (kind, x, y, name)})
        elif card.state in ("live", "running"):
            self._desk.interpreter.tell({"event": (kind, x, y, name)})
            self._ticker.is_due = True
            if card.is_ready_for_ticks:
                self._ticker.tick()
            elif card.state == "running" and kind in card.wants:
                card.say_events_are_lost()
                self._show()
        elif kind in ("press", "button") and card.state in ("idle", "stopped") and not card.walk:
            self.begin("run")
        elif kind in _ACTS and card.shows_a_check:  # the picture looks alive
            self.begin("run")
            self._held_event = kind, x, y, name

    def _send(self, request: Request) -> None:
        self._desk.interpreter.spawn(self._ask(request))

    async def _start(self, request: Request) -> None:
        files = self.card.files
        if "files" not in request and not files.is_empty:
            own, given = packed(await files.read_own()), files.given
            if lost := sorted(files.own.keys() - own.keys()):
                self._say(lost_files(lost))
            request["files"] = for_check(own, given) if "scripts" in request else given | own
        self._desk.speaker.begin(request.get("files", {}), self._say)
        await self._ask(request)

    async def _ask(self, request: Request) -> None:
        card, ask = self.card, partial(self._desk.interpreter.ask, listener=self._listener)
        pending = self.check(request, ask) if self.check and request["do"] == "check" else None
        card.finish(reply := cast(Result, await (pending or ask(request))))
        self._take(reply)
        self._ticker.go_on()
        event, self._held_event = self._held_event, None
        if event and card.state == "live":
            self.event(*event)
        if not card.is_active:
            self.stop(lets_sound_end=card.state == "done")  # it may be the program's last line
            self._desk.changed()

    def _started(self) -> None:
        self.card.started()
        self._show()

    def _loading(self, progress: float) -> None:
        self.card.loading(progress)
        self._show()

    def _output(self, text: str) -> None:
        is_first = not self.card.printed
        self.card.write(text)
        self._show()
        if is_first:
            self._attention.to_first_output()

    def _note(self, note: Note) -> None:
        self.card.take(note)
        self._take(note)

    def _take(self, news: News) -> None:
        """Deal with what the card leaves to the page, and show it all."""
        if written := news.get("written"):
            self._desk.speaker.add(written)
            spawn(self._keep(self.card.files, written))
        if "sounds" in news and not (self.card.is_unasked or self.card.is_paused):
            self._desk.speaker.play(news["sounds"])
        self._show()
        self._attention.to_news()

    async def _keep(self, files: ProgramFiles, written: Written) -> None:
        try:
            await files.keep(written)
            self._files_after_run = files.saved.work.files
        except Impossible as error:
            self.card.notice = Text(
                "Not kept: {names}. {why}", names=[*written][:5], why=error.reason
            )
        self._show()
        self._desk.changed()
