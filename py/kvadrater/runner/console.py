"""print() and input() for a learner's program."""

import io
import re
import sys
from collections.abc import Callable
from math import inf
from time import monotonic
from typing import NoReturn

from kvadrater.runner.imports import Ending
from kvadrater.runner.limits import OUTPUT_CHARACTERS
from kvadrater.runner.messages import ASKED, END_OF_INPUT
from kvadrater.runner.terminal import CLEAR, Terminal, change_between

PROMPT_WRITES = 200  # a burst of so many reaches the page at once
BATCHES = 20  # a second, after that
MOST_REFUSALS = 100  # of input() with nobody there, before the program may no longer catch them
LONGEST_WRITE = 10 * OUTPUT_CHARACTERS  # what comes before would scroll away at once


class OutOfInput(EOFError):
    """Nobody is there to answer."""

    def __init__(self) -> None:
        super().__init__("EOF when reading a line")


class NoMoreAsking(OutOfInput, Ending):
    """The program keeps asking although nobody answers."""


class Console(io.TextIOBase):
    encoding = "utf-8"

    def __init__(
        self, send: Callable[[str], object], typed: str, clock: Callable[[], float] = monotonic
    ) -> None:
        """send gets each change to the text on show: see terminal.with_change."""
        self.held = False  # while set, nothing is sent
        self.hides_prompts = False  # if set, ASKED stands for each question and its answer
        self._typed = io.StringIO(typed)
        self.stdin = self._typed if typed else _Keyboard(self)
        self.ask: Callable[[bool], str] = self._nobody  # once the typed lines are used up
        self.follower: Callable[[str], object] | None = None  # gets all that is written
        self._refusals = 0
        self._send = send
        self._clock = clock
        self._terminal = Terminal()
        self._waiting: list[str] = []  # the terminal takes them in batches, which is quicker
        self._waiting_length = 0
        self._sent = ""
        self._listening = True
        self._ends_next = False
        self._free_at = -inf  # when the changes sent so far would have gone, at the pace of batches

    @property
    def text(self) -> str:
        """What a terminal would show now."""
        return self._up_to_date().text

    @property
    def overflowed(self) -> bool:
        return self._up_to_date().has_scrolled

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if self._listening:
            if self.follower:
                self.follower(text)
            self._waiting.append(text[-LONGEST_WRITE:])
            self._waiting_length += len(text) + 1
            if self._waiting_length > OUTPUT_CHARACTERS:
                self._up_to_date()
            self.flush()
        return len(text)

    def flush(self) -> None:
        """Send, unless the page has had all that it can take for now."""
        if not self.held and self._free_at < self._clock() + PROMPT_WRITES / BATCHES:
            self.send_now()

    def send_now(self) -> None:
        if not self.held and self.text != self._sent:
            change = change_between(self._sent, self.text)
            self.skip()
            self._free_at = max(self._free_at, self._clock()) + 1 / BATCHES
            self._send(change)

    def skip(self) -> None:
        """Count what has been held as sent."""
        self._sent = self.text

    def close(self) -> None:
        """A program cannot close the page's output."""

    def close_for_good(self) -> None:
        """The run is over, whatever its except and finally blocks still have to say."""
        self._listening = False

    def discard(self) -> None:
        """Forget what has been written since the console was held."""
        if self.text != self._sent:
            self._terminal.write(CLEAR + self._sent)

    def input(self, prompt: object = "") -> str:
        if sys.stdin is not self.stdin:  # the program has put its own there
            return input(prompt)
        self.write("" if self.hides_prompts else str(prompt))
        return self.read_line()

    def getpass(self, prompt: object = "Password: ", stream: object = None) -> str:
        self.write("" if self.hides_prompts else str(prompt))
        return self.read_line(secret=True)

    def system(self, command: str) -> int:
        """os.system, of which a page can only clear the screen."""
        if not re.search(r"\b(cls|clear)\b", command, re.IGNORECASE):
            return 1
        self.write(CLEAR)
        return 0

    def read_line(self, secret: bool = False) -> str:
        """EOFError if the reader ends the input. As in a terminal, the next call asks again."""
        if typed := self._typed.readline():
            line = typed.removesuffix("\n")
        else:
            answer = END_OF_INPUT if self._ends_next else self.ask(secret)
            line = answer.removesuffix(END_OF_INPUT)
            self._ends_next = bool(line) and line != answer
            if answer == END_OF_INPUT:
                raise EOFError("EOF when reading a line")
        self.write((ASKED if self.hides_prompts else "" if secret else line) + "\n")
        return line

    def _nobody(self, secret: bool) -> NoReturn:
        self._refusals += 1
        raise OutOfInput if self._refusals <= MOST_REFUSALS else NoMoreAsking

    def _up_to_date(self) -> Terminal:
        if self._waiting:
            text = "".join(self._waiting).encode(errors="replace").decode()
            self._waiting, self._waiting_length = [], 0
            self._terminal.write(text)
        return self._terminal


class _Keyboard(io.TextIOBase):
    """sys.stdin when nothing was typed beforehand. It asks as input() does."""

    encoding = "utf-8"

    def __init__(self, console: Console) -> None:
        self._console = console
        self._rest = ""  # of a line that was read in part

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        try:
            line = self._rest or self._console.read_line() + "\n"
        except EOFError:
            return ""
        end = len(line) if size is None or size < 0 else size
        self._rest = line[end:]
        return line[:end]

    def read(self, size: int | None = -1) -> str:
        return "".join(iter(self.readline, "")) if size is None or size < 0 else self.readline(size)
