"""The text that a terminal shows, after carriage returns, clearing and moves of the cursor.

It is as tall as its text, so "the top of the screen" is the oldest line that is kept.
"""

import re

from kvadrater.runner.limits import OUTPUT_CHARACTERS

CLEAR = "\f"
FURTHEST = 500  # rows or columns that one code can move the cursor
_CONTROL = re.compile(r"([\r\b\f\a]|\x1b\[[0-?]*[ -/]*[@-~]|\x1b[78c])")
_UNFINISHED = re.compile(r"\x1b(\[[0-?]{0,40})?\Z")


class Terminal:
    def __init__(self) -> None:
        self.text = ""
        self.has_scrolled = False  # the oldest text is gone
        self._lines = [""]
        self._row = self._column = 0
        self._saved = 0, 0
        self._unfinished = ""  # a code may come in several writes

    def write(self, text: str) -> None:
        text = self._unfinished + text
        end = found.start() if (found := _UNFINISHED.search(text)) else len(text)
        self._unfinished = text[end:]
        for place, piece in enumerate(_CONTROL.split(text[:end])):
            (self._obey if place % 2 else self._put)(piece)
        self.text = "\n".join(self._lines)
        if len(self.text) > OUTPUT_CHARACTERS:
            self._scroll()

    def _put(self, text: str) -> None:
        for place, words in enumerate(text.split("\n")):
            if place:
                self._go(self._row + 1, 0)
            if words:
                line, start = self._lines[self._row], self._column
                self._column += len(words)
                self._lines[self._row] = line[:start].ljust(start) + words + line[self._column :]

    def _go(self, row: int, column: int) -> None:
        self._row, self._column = max(row, 0), max(column, 0)
        self._lines += [""] * (self._row + 1 - len(self._lines))

    def _obey(self, code: str) -> None:
        """Colours, the bell and all other codes do nothing."""
        row, column = self._row, self._column
        numbers = [min(int(n[:4] or 0), FURTHEST) for n in re.findall(r"[\[;](\d*)", code)]
        first, second = [*numbers, 0, 0][:2]
        steps = first or 1
        match code[-1]:
            case "\r" | "G":
                self._go(row, steps - 1)
            case "\b" | "D":
                self._go(row, column - steps)
            case "C":
                self._go(row, column + steps)
            case "A" | "F" as way:
                self._go(row - steps, column if way == "A" else 0)
            case "B" | "E" as way:
                self._go(row + steps, column if way == "B" else 0)
            case "H" | "f":
                self._go(first - 1, second - 1)
            case "s" | "7":
                self._saved = row, column
            case "u" | "8":
                self._go(*self._saved)
            case "K":
                self._erase_in_line(first)
            case "J" if first == 0:
                self._erase_in_line(0)
                del self._lines[row + 1 :]
            case "J" if first == 1:
                self._erase_in_line(1)
                self._lines[:row] = [""] * row
            case "J" | "c" | "\f":
                self._lines, self.has_scrolled = [], False
                self._go(0, 0)

    def _erase_in_line(self, part: int) -> None:
        """0 is from the cursor, 1 is up to it, and 2 is the whole line."""
        line, column = self._lines[self._row], self._column
        kept = {0: line[:column], 1: " " * (column + 1) + line[column + 1 :]}
        self._lines[self._row] = kept.get(part, "")

    def _scroll(self) -> None:
        """A quarter goes at a time, so that most changes only add to what the page shows."""
        tail = self.text[-OUTPUT_CHARACTERS * 3 // 4 :]
        self.text = tail.partition("\n")[2] if "\n" in tail[:FURTHEST] else tail
        lines = self.text.split("\n")
        row = max(self._row - len(self._lines) + len(lines), 0)
        self._lines, self.has_scrolled = lines, True
        self._go(row, min(self._column, len(lines[row])))


def change_between(old: str, new: str) -> str:
    """What the page must be sent: more text, or CLEAR and the whole."""
    return new[len(old) :] if new.startswith(old) else CLEAR + new


def with_change(old: str, change: str) -> str:
    return (old + change).rpartition(CLEAR)[2][-OUTPUT_CHARACTERS:]
