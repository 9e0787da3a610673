"""The class as a CSV file.

Excel splits UTF-8 at commas or at semicolons, depending on the computer's region, and a sep= line
makes it misread æ, ø and å. UTF-16 with tabs is the one form that it reads alike everywhere.
"""

import csv
from collections.abc import Sequence
from io import StringIO

from kvadrater.classroom.marking.answers import STATES
from kvadrater.classroom.marking.roster import Roster, Row
from kvadrater.classroom.marking.table import challenge_title, heading, notes
from kvadrater.play.game import Game
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, Words, sentences

Cell = Words | int


def spreadsheet(roster: Roster, rows: Sequence[Row], language: str) -> bytes:
    """The rows come in the order given."""
    columns, challenges, shared = roster.columns(), roster.challenges(), roster.shared_names()
    titles: list[Cell] = [Text("Pupil"), Text("File"), Text("Remarks"), Text("Passed")]
    titles += map(heading, columns)
    for title in map(challenge_title, range(len(challenges))):
        titles.append(Text("{challenge}: solved", challenge=title))
        titles.append(Text("{challenge}: moves on those", challenge=title))
        titles.append(Text("{challenge}: with help", challenge=title))
    lines = [[*titles, Text("Programs")]]
    for row in rows:
        line: list[Cell] = [row.name, row.path, sentences(notes(row, shared))]
        if row.file:
            line.append(row.passed)
            for answer in (row.answers.get(column.name) for column in columns):
                remarks = answer.remarks() if answer else [STATES["untouched"]]
                line.append(", ".join(translate(remark, language) for remark in remarks))
            for key in challenges:
                line += _scores(row.challenges.get(key, []))
            line.append(len(row.programs))
        lines.append(line + [""] * (len(lines[0]) - len(line)))
    text = StringIO()
    writer = csv.writer(text, "excel-tab", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_harmless(cell, language) for cell in line] for line in lines)
    return text.getvalue().encode("utf-16", errors="replace")


def _scores(games: list[Game]) -> list[Cell]:
    solved = [game for game in games if game.solved]
    moves, helped = sum(len(game.moves) for game in solved), sum(game.helped for game in solved)
    return [len(solved), moves, helped] if games else ["", "", ""]


def _harmless(cell: Cell, language: str) -> str | int:
    """A spreadsheet takes =1+1 for a formula and 1-2 for a date, even within quotes."""
    if isinstance(cell, int):
        return cell
    text = " ".join(translate(cell, language).split())
    return text if not text or text[0].isalpha() else f"'{text}"
