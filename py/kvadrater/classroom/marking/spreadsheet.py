"""The class as a CSV file.

Excel splits UTF-8 at commas or at semicolons, depending on the computer's region, and a sep= line
makes it misread æ, ø and å. UTF-16 with tabs is the one form that it reads alike everywhere.
"""

import csv
from collections.abc import Sequence
from io import StringIO

from kvadrater.classroom.marking.fields import fields
from kvadrater.classroom.marking.roster import Roster, Row
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, Words

Cell = Words | int
_OF_ANY_FILE = 2  # the first fields say something of a file that could not be used, too


def spreadsheet(roster: Roster, rows: Sequence[Row], language: str) -> bytes:
    """The rows come in the order given."""
    shown = fields(roster)
    lines: list[list[Cell]] = [[Text("Pupil"), *(field.title for field in shown)]]
    for row in rows:
        values = (
            f.cell(row).value if row.files or at < _OF_ANY_FILE else ""
            for at, f in enumerate(shown)
        )
        lines.append([row.name, *values])
    text = StringIO()
    writer = csv.writer(text, "excel-tab", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_harmless(cell, language) for cell in line] for line in lines)
    return text.getvalue().encode("utf-16", errors="replace")


def _harmless(cell: Cell, language: str) -> str | int:
    """A spreadsheet takes =1+1 for a formula and 1-2 for a date, even within quotes."""
    if isinstance(cell, int):
        return cell
    text = " ".join(translate(cell, language).split())
    return text if not text or text[0].isalpha() else f"'{text}"
