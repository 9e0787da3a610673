"""print() and input() for a learner's program."""

import io
import re
from collections.abc import Callable
from time import monotonic
from typing import NoReturn

from kvadrater.workshop.limits import OUTPUT_CHARACTERS

PROMPT_WRITES = 200  # these reach the page at once; later ones go in batches
_TERMINAL_CODES = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|c)")  # colours, and moving the cursor


class OutOfInput(EOFError):
    def __init__(self) -> None:
        super().__init__("EOF when reading a line")


def _nobody() -> NoReturn:
    raise OutOfInput


class Console(io.TextIOBase):
    encoding = "utf-8"

    def __init__(
        self, send: Callable[[str], object], typed: str, clock: Callable[[], float] = monotonic
    ) -> None:
        self.held = False  # while set, nothing is sent
        self.overflowed = False
        self.stdin = io.StringIO(typed) if typed else _Keyboard(self)
        self.ask: Callable[[], str] = _nobody  # gives a line once the typed ones are used up
        self.length = 0  # of the output so far
        self._send = send
        self._clock = clock
        self._sent: list[str] = []
        self._waiting: list[str] = []
        self._listening = True
        self._writes = 0
        self._sent_at = 0.0

    @property
    def text(self) -> str:
        return "".join(self._sent + self._waiting)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        plain = _TERMINAL_CODES.sub("", text) if self._listening else ""
        kept = plain[: OUTPUT_CHARACTERS - self.length]
        self.overflowed = self.overflowed or kept != plain
        self.length += len(kept)
        self._writes += 1
        if kept:
            self._waiting.append(kept)
        if self._waiting and (self._writes < PROMPT_WRITES or self._clock() - self._sent_at > 0.05):
            self.flush()
        return len(text)

    def flush(self) -> None:
        if self._waiting and not self.held:
            text = "".join(self._waiting)
            self.skip()
            self._sent_at = self._clock()
            self._send(text.encode(errors="replace").decode())

    def skip(self) -> None:
        """Count what has been held as sent."""
        self._sent += self._waiting
        self._waiting = []

    def close(self) -> None:
        """A program cannot close the page's output."""

    def close_for_good(self) -> None:
        """The run is over, whatever its except and finally blocks still have to say."""
        self._listening = False

    def discard(self) -> None:
        """Forget what has been written since the console was held."""
        self.length -= sum(map(len, self._waiting))
        self.overflowed = self.overflowed and self.length == OUTPUT_CHARACTERS
        self._waiting = []

    def input(self, prompt: object = "") -> str:
        self.write(str(prompt))
        line = io.StringIO.readline(self.stdin)
        line = line.removesuffix("\n") if line else self.ask()
        self.write(line + "\n")
        return line


class _Keyboard(io.StringIO):
    """With nothing typed beforehand, sys.stdin.readline() and getpass() ask as input() does."""

    def __init__(self, console: Console) -> None:
        super().__init__()
        self._console = console

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        try:
            return self._console.input() + "\n"
        except OutOfInput:
            return ""

    def __next__(self) -> str:  # type: ignore[override]
        raise StopIteration  # a page has no key that would end the loop
