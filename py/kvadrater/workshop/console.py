"""print() and input() for a learner's program."""

import io
from collections.abc import Callable
from time import monotonic

from kvadrater.workshop.limits import OUTPUT_CHARACTERS

PROMPT_WRITES = 200  # these reach the page at once; later ones go in batches


class OutOfInput(EOFError):
    def __init__(self) -> None:
        super().__init__("EOF when reading a line")


class Console(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, send: Callable[[str], object], typed: str) -> None:
        self.held = False  # while set, nothing is sent
        self.overflowed = False
        self.stdin = io.StringIO(typed)
        self._send = send
        self._waiting: list[str] = []
        self._room = OUTPUT_CHARACTERS
        self._writes = 0
        self._sent_at = 0.0

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        kept = text[: self._room]
        self.overflowed = self.overflowed or kept != text
        self._room -= len(kept)
        self._writes += 1
        if kept:
            self._waiting.append(kept)
        if self._waiting and (self._writes < PROMPT_WRITES or monotonic() - self._sent_at > 0.05):
            self.flush()
        return len(text)

    def flush(self) -> None:
        if self._waiting and not self.held:
            text, self._waiting = "".join(self._waiting), []
            self._sent_at = monotonic()
            self._send(text.encode(errors="replace").decode())

    def close(self) -> None:
        """A program cannot close the page's output."""

    def discard(self) -> None:
        """Forget what has been written since the console was held."""
        self._room += sum(map(len, self._waiting))
        self.overflowed = self.overflowed and self._room == 0
        self._waiting = []

    def input(self, prompt: object = "") -> str:
        self.write(str(prompt))
        line = self.stdin.readline()
        if not line:
            raise OutOfInput
        line = line.removesuffix("\n")
        self.write(line + "\n")
        return line
