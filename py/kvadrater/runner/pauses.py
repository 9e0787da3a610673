"""input() and sleep(): the places where a program lets the page catch up.

With stack switching, a program really waits for its answer. Without it, the run ends at the
question, and is repeated with one more answer, on the same clock readings and random numbers.
"""

import json
from collections import deque
from zlib import crc32

from kvadrater.runner.display import display_of
from kvadrater.runner.folder import Folder
from kvadrater.runner.host import Host
from kvadrater.runner.imports import Ending
from kvadrater.runner.libraries.algebra import Formulas
from kvadrater.runner.messages import Figure, InputPrompt, News, Note, Request
from kvadrater.runner.needs import needs_in
from kvadrater.runner.program import Program
from kvadrater.text.languages import catalogue
from kvadrater.text.words import Impossible, Text

FRAME = 1 / 60  # seconds between two pictures, at least
HEARTBEAT = 0.5  # seconds between two signs of life, at most
CHARACTERS_A_SECOND = 20e6  # of figures; the page ends a worker that sends much more


class Unanswered(Ending):
    """The run ends here, until the reader has answered."""


class Stopped(Ending):
    """The reader has asked for something else."""


class Pauses:
    def __init__(self, host: Host, program: Program, folder: Folder, request: Request) -> None:
        self.started = False  # the last line has run, and what runs now is a handler or a timer
        self.ending: BaseException | None = None  # it stands, whatever a `finally` block does
        self._host = host
        self._program = program
        self._console = program.console
        self._folder = folder
        self._language = request["language"]
        self.is_watched = request["do"] == "run"  # as it happens, and not from a recording
        self._answers = deque(request.get("answers", []))
        self._digest = request.get("digest")
        self._may_end = needs_in(request).end_of_input
        self._shown_at = 0.0
        self._formulas = Formulas()
        if "sympy" in needs_in(request).parts and "scripts" not in request:
            self._console.follower = self._formulas.follow
        self._console.held = self._digest is not None
        if request["do"] != "play" and "scripts" not in request:
            self._console.ask = self._ask

    def digest(self) -> int:
        return crc32(self._console.text.encode(errors="replace"))

    def sleep(self, seconds: float) -> None:
        if not isinstance(seconds, int | float):
            kind = type(seconds).__name__
            raise TypeError(f"'{kind}' object cannot be interpreted as an integer or float")
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        if not self.is_watched or self._digest is not None:
            return
        end = self._host.now() + seconds
        while seconds or end - self._shown_at >= FRAME:
            if end - self._shown_at >= FRAME:
                self._show({})
            self._host.wait(min(max(0, end - self._host.now()), HEARTBEAT))
            self.collect()
            if self._host.now() >= end:
                return

    def show_figure(self, figure: Figure) -> None:
        """The time limit starts afresh, as it does when a desktop's window has been closed."""
        self._show({"figure": figure})
        self._host.wait(len(figure["drawing"]) / CHARACTERS_A_SECOND)
        self.collect()

    def collect(self) -> None:
        """Take what the page has sent."""
        screen = self._program.screen
        for message in self._host.received():
            if "stop" in message:
                self._end(Stopped())
            elif "answer" in message:
                self._answers.append(message["answer"])
            elif screen:
                screen.receive(*message["event"])

    def news(self) -> News:
        news: News = {}
        written, notice = self._folder.changes()
        if written:
            news["written"] = written
        if formulas := self._formulas.news():
            news["formulas"] = formulas
        if screen := self._program.any_screen:
            if screen.sounds and self.is_watched:
                news["sounds"] = json.dumps(screen.sounds)
            notice, screen.notice, screen.sounds = notice or screen.notice, None, []
        if notice:
            news["notice"] = notice.render(catalogue(self._language))
        return news

    def catch_up(self) -> None:
        """End the silence of a repeated run. The reader has seen its output, unless it differs."""
        if self._digest is not None:
            if self._digest == self.digest():
                self._console.skip()
                if screen := self._program.any_screen:
                    screen.sounds.clear()
            else:
                self._host.note({"diverged": True})
            self._digest = None
            self._console.held = False

    def _ask(self, secret: bool) -> str:
        question: InputPrompt = {"secret": secret, "may_end": self._may_end}
        if not self._answers and not self._host.can_listen:
            if self.started:
                raise Impossible(
                    Text(
                        "This browser cannot ask a question inside a click, a key or a timer."
                        " Ask before the game starts, or use a newer browser."
                    )
                )
            self.catch_up()
            self._console.send_now()
            self._end(Unanswered(self.digest(), question))
        if not self._answers:
            self._show({"asks": question})
        while not self._answers:
            self._host.wait(3600)
            self.collect()
        if len(self._answers) == 1:
            self.catch_up()
        return self._answers.popleft()

    def _show(self, note: Note) -> None:
        self._console.send_now()
        if self.is_watched:
            note.update(self.news())  # type: ignore[typeddict-item]
        if (screen := self._program.screen) and self.is_watched:
            note["display"] = display_of(screen)
            note["listening"] = self._host.can_listen
        self._host.note(note)
        self._shown_at = self._host.now()

    def _end(self, reason: BaseException) -> None:
        self.ending = self.ending or reason
        self._console.close_for_good()
        raise self.ending
