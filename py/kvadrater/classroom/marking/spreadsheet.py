"""A homework or a whole term as a CSV file.

Excel splits UTF-8 at commas or at semicolons, depending on the computer's region, and a sep= line
makes it misread æ, ø and å. UTF-16 with tabs is the one form that it reads alike everywhere.
"""

import csv
from collections.abc import Sequence
from io import StringIO

from kvadrater.classroom.marking.fields import Date, Value, fields
from kvadrater.classroom.marking.sheet import Sheet
from kvadrater.classroom.marking.term_table import term_score, titles_of
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, decimal


def spreadsheet(sheets: Sequence[Sheet], language: str) -> bytes:
    """They have the same pupils. With several, the totals and each one's score come first."""
    lines: list[list[Value]] = [[Text("Pupil")]]
    lines += [[row.pupil.name] for row in sheets[0].rows]
    titled, is_term = list(zip(titles_of(sheets), sheets, strict=True)), len(sheets) > 1
    if is_term:
        lines[0] += [Text("The term"), Text("Out of"), *(title for title, _ in titled)]
        for at, line in enumerate(lines[1:]):
            line += term_score(sheets, at)
            line += [s.score(s.rows[at])[0] if s.rows[at].hand_ins else "" for s in sheets]
    for title, sheet in titled:
        shown = fields(sheet)
        lines[0] += [
            Text("{name}: {value}", name=title, value=f.title) if is_term else f.title
            for f in shown
        ]
        for row, line in zip(sheet.rows, lines[1:], strict=True):
            line += [f.cell(row).value if row.hand_ins or f is shown[0] else "" for f in shown]
    text = StringIO()
    writer = csv.writer(text, "excel-tab", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_harmless(cell, language) for cell in line] for line in lines)
    return text.getvalue().encode("utf-16", errors="replace")


def _harmless(cell: Value, language: str) -> str | int:
    """A spreadsheet takes =1+1 for a formula and 1-2 for a date, even within quotes."""
    if isinstance(cell, Date):
        return cell
    if isinstance(cell, int | float):
        return int(cell) if cell == int(cell) else translate(decimal(cell), language)
    text = " ".join(translate(cell, language).split())
    return text if not text or text[0].isalpha() else f"'{text}"
