"""What a file holds, as text to edit or as a table."""

import csv
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import NamedTuple

from kvadrater.text.words import Text, Words

LONGEST_TEXT = 200_000  # bytes, of a file that can be edited
MOST_ROWS, MOST_COLUMNS = 200, 30
TABLES = (".csv", ".tsv")
_MARK = "\ufeff"


class FileText(NamedTuple):
    text: str = ""  # with the line endings that an editor has
    why_locked: Words = ""  # if editing would spoil the file
    ending: str = "\n"
    start: str = ""  # a spreadsheet's invisible mark

    def content_with(self, text: str) -> bytes:
        return (self.start + text.replace("\n", self.ending)).encode(errors="replace")


def text_of(content: bytes) -> FileText | None:
    """Give None if it is no text. What is not UTF-8 shows as �."""
    text = content.decode(errors="replace")
    is_spoilt = text.encode() != content
    why = Text("This file is not UTF-8 text, so it cannot be edited here.") if is_spoilt else ""
    if "\0" in text:
        return None
    if len(content) > LONGEST_TEXT:
        text, why = text[:LONGEST_TEXT], Text("This file is too long to be edited here.")
    plain = text.removeprefix(_MARK).replace("\r\n", "\n").replace("\r", "\n")
    return FileText(plain, why, "\r\n" if "\r\n" in text else "\n", _MARK * text.startswith(_MARK))


def rows_of(text: str) -> tuple[list[list[str]], bool]:
    """Give the first rows, and whether there is more. A comma may be a decimal comma."""
    first = text.lstrip("\n").partition("\n")[0]
    unquoted = "".join(first.split('"')[::2])
    delimiter = next((sign for sign in "\t;," if sign in unquoted), ";")
    rows: list[list[str]] = []
    with suppress(csv.Error):  # a field that is too long
        rows += islice(filter(None, csv.reader(StringIO(text), delimiter=delimiter)), MOST_ROWS + 1)
    is_cut = len(rows) > MOST_ROWS or any(len(row) > MOST_COLUMNS for row in rows)
    return [row[:MOST_COLUMNS] for row in rows[:MOST_ROWS]], is_cut
