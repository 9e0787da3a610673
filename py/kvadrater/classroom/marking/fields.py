"""The one list of columns that gives a homework's table and its spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple
from zlib import crc32

from kvadrater.classroom.marking.answers import STATES, TO_READ, Answer, Column
from kvadrater.classroom.marking.sheet import PupilRow, Sheet
from kvadrater.play.game import Game
from kvadrater.play.puzzle import kind_named
from kvadrater.text.words import Text, Words, decimal, sentences

SIGNS = {"at-once": "✓", "in-the-end": "(✓)", "failed": "✗", "to-read": "●", "waiting": "…"}
HANDED_IN = {"yes": Text("handed in"), "late": Text("late"), "no": Text("not handed in")}


class Date(str):
    """A spreadsheet may take it for what it is."""


Value = Words | float


class TableCell(NamedTuple):
    value: Value  # in the spreadsheet
    sign: Words = ""  # in the table
    words: Sequence[Words] = ()  # with these, the sign is a button
    data: Mapping[str, object] = {}


class Field(NamedTuple):
    title: Words
    cell: Callable[[PupilRow], TableCell]
    group: Words = ""
    column: Column | None = None
    in_table: bool = True


def fields(sheet: Sheet) -> list[Field]:
    def counting(title: Words, is_counted: Callable[[Answer], bool]) -> Field:
        return Field(
            title, lambda row: TableCell(sum(map(is_counted, sheet.counted(row)))), in_table=False
        )

    found = [
        Field(Text("Handed in"), lambda row: TableCell(HANDED_IN[row.handed_in]), in_table=False),
        Field(
            Text("Last hand-in"),
            lambda row: TableCell(Date("".join(row.dates()[:1]))),
            in_table=False,
        ),
        Field(Text("Points") if sheet.has_points else Text("Passed"), partial(score_cell, sheet)),
        Field(Text("Out of"), lambda row: TableCell(sheet.score(row)[1]), in_table=False),
        counting(Text("Passed at once"), lambda answer: answer.is_at_once),
        counting(Text("For you to read"), lambda answer: answer.outcome in TO_READ),
        *(Field(heading(c), partial(_answer, sheet, c), c.group, c) for c in sheet.columns),
    ]
    for index, (key, games) in enumerate(sheet.challenges().items()):
        title = challenge_title(key, games)
        moves, helped = (
            Text("{challenge}: moves on those", challenge=title),
            Text("{challenge}: with help", challenge=title),
        )
        found += [
            Field(Text("{challenge}: solved", challenge=title), partial(_solved, key, index)),
            Field(moves, partial(_total, key, lambda game: len(game.moves)), in_table=False),
            Field(helped, partial(_total, key, lambda game: game.helped), in_table=False),
        ]
    if any(row.programs for row in sheet.rows):
        found.append(Field(Text("Programs"), _programs))
    found.append(Field(Text("Comments"), _comments, in_table=False))
    found.append(
        Field(Text("Remarks"), lambda row: TableCell(sentences(row.notes)), in_table=False)
    )
    return found


def heading(column: Column) -> Words:
    if not column.number:
        return column.title
    n, title = column.number, column.title_after_number
    if not column.group:
        return Text("Exercise {n}: {title}", n=n, title=title)
    return Text("{group}, exercise {n}: {title}", n=n, group=column.group, title=title)


def challenge_title(key: str, games: Sequence[Game]) -> Text:
    """Its code follows from its puzzles, so it is the same whichever files are here."""
    kind, code = kind_named(games[0].puzzle.kind).TITLE, f"{crc32(key.encode()):08X}"[:3]
    return Text("Challenge {code} ({n} × {kind})", code=code, n=len(games), kind=kind)


def look_of(answer: Answer) -> str:
    """Give the key of its sign, or "untouched"."""
    if (outcome := answer.outcome) == "passed":
        return "at-once" if answer.is_at_once else "in-the-end"
    return "to-read" if outcome in TO_READ else outcome


def out_of(score: float, most: float) -> Text:
    return Text("{score}/{most}", score=decimal(score), most=decimal(most))


def score_cell(sheet: Sheet, row: PupilRow) -> TableCell:
    if any(answer.outcome == "waiting" for answer in sheet.counted(row)):
        return TableCell(STATES["waiting"], SIGNS["waiting"], data={"score": True})
    score, most = sheet.score(row)
    return TableCell(
        score, out_of(score, most) if sheet.homework else decimal(score), data={"score": True}
    )


def _answer(sheet: Sheet, column: Column, row: PupilRow) -> TableCell:
    if not (answer := row.answers.get(column.id)):
        return TableCell(Text("not given"), data={"look": "not-given"})
    if answer.outcome == "waiting":
        return TableCell(
            STATES["waiting"], SIGNS["waiting"], data={"for": column.name, "state": "waiting"}
        )
    look, remarks = look_of(answer), answer.remarks()
    sign: Words = SIGNS.get(look, "–" * bool(sheet.homework))
    if sheet.has_points and answer.mark.points is not None:
        sign = decimal(points := answer.points(most := sheet.most_points(column)))
        remarks.append(
            Text("{points} of {most} points", points=decimal(points), most=decimal(most))
        )
    data = {"for": column.name, "state": answer.outcome, "look": look}
    flags = {"false_tick": answer.has_false_tick, "commented": bool(answer.comments)}
    words: list[Words] = [column.title, *remarks] if sign or answer.comments else []
    return TableCell(Text("{remarks:, }", remarks=remarks), sign, words, {**data, **flags})


def _solved(key: str, index: int, row: PupilRow) -> TableCell:
    if not (games := row.challenges.get(key)):
        return TableCell("")
    n = sum(game.solved for game in games)
    return TableCell(n, f"{n}/{len(games)}", [challenge_title(key, games)], {"challenge_at": index})


def _total(key: str, of: Callable[[Game], int], row: PupilRow) -> TableCell:
    games = row.challenges.get(key)
    return TableCell(sum(of(game) for game in games if game.solved) if games else "")


def _programs(row: PupilRow) -> TableCell:
    n = len(row.programs)
    return TableCell(n, str(n or ""), [Text("Programs")] * bool(n), {"programs": True})


def _comments(row: PupilRow) -> TableCell:
    answers = row.answers.values()
    return TableCell(
        " ".join(f"{a.column.title}: {c}" for a in answers for c in a.comments.values())
    )
