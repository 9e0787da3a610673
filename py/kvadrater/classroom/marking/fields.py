"""The one list of columns that gives the class's table and its spreadsheet."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from time import localtime, strftime
from typing import NamedTuple
from zlib import crc32

from kvadrater.classroom.marking.answers import Column
from kvadrater.classroom.marking.roster import Roster, Row
from kvadrater.play.game import Game
from kvadrater.play.puzzle import kind_named
from kvadrater.text.words import Text, Words, sentences

SIGNS = {
    "passed": "✓",
    "failed": "✗",
    "untouched": "",
    "slow": "?",
    "waiting": "…",
    "unchecked": "●",
}
FALSE_TICK, COMMENT, CHANGED = "!", "✎", "↻"
HINTS = Text.in_context("short for hints", "h")
MODEL_ANSWER = Text.in_context("short for model answer", "A")
OTHER = Text("Other")


class Cell(NamedTuple):
    value: Words | int  # in the spreadsheet
    sign: str = ""  # in the table
    words: Sequence[Words] = ()  # with these, the sign is a button
    raised: Sequence[Words] = ()
    data: Mapping[str, object] = {}


class Field(NamedTuple):
    title: Words
    cell: Callable[[Row], Cell]
    group: Words = ""
    column: Column | None = None
    in_table: bool = True


def fields(roster: Roster) -> list[Field]:
    columns, shared = roster.columns(), roster.shared_names()
    counted = [column for column in columns if column.is_set]
    found = [
        Field(Text("File"), lambda row: Cell(row.path), in_table=False),
        Field(Text("Remarks"), lambda row: Cell(notes(row, shared)), in_table=False),
        Field(
            Text("Passed"),
            lambda row: _number(sum(row.answer(c).outcome == "passed" for c in counted)),
        ),
        *(Field(heading(c), partial(_answer, c), c.group, c) for c in columns),
    ]
    for index, (key, games) in enumerate(roster.challenges().items()):
        title = challenge_title(key, games)
        moves, helped = (
            Text("{challenge}: moves on those", challenge=title),
            Text("{challenge}: with help", challenge=title),
        )
        found += [
            Field(
                Text("{challenge}: solved", challenge=title), partial(_solved, key, index), OTHER
            ),
            Field(moves, partial(_total, key, lambda game: len(game.moves)), in_table=False),
            Field(helped, partial(_total, key, lambda game: game.helped), in_table=False),
        ]
    if not roster.shown() and any(row.programs for row in roster.pupils()):
        found.append(Field(Text("Programs"), _programs, OTHER))
    found.append(Field(Text("Handed in"), lambda row: Cell(", ".join(dates(row))), in_table=False))
    found.append(Field(Text("Comments"), partial(_comments, columns), in_table=False))
    return found


def heading(column: Column) -> Words:
    if not column.number:
        return column.title
    return Text(
        "{group}, exercise {n}: {title}", n=column.number, group=column.group, title=column.title
    )


def challenge_title(key: str, games: Sequence[Game]) -> Text:
    """Its code follows from its puzzles, so it is the same whichever files are here."""
    kind, code = kind_named(games[0].puzzle.kind).TITLE, f"{crc32(key.encode()):08X}"[:3]
    return Text("Challenge {code} ({n} × {kind})", code=code, n=len(games), kind=kind)


def dates(row: Row) -> list[str]:
    """The newest comes first."""
    times = [file.time / 1000 for file in reversed(row.files) if 0 < file.time < 1e13]
    return [strftime("%Y-%m-%d %H:%M", localtime(time)) for time in times]


def notes(row: Row, shared_names: set[str]) -> Text:
    found = list(row.notes)
    if len(when := dates(row)) > 1:
        found.insert(
            0,
            Text(
                "Handed in {newest}, and before that {earlier}.", newest=when[0], earlier=when[1:4]
            ),
        )
    if row.files and row.name.casefold() in shared_names:
        found.insert(0, Text("Same name twice. This is {file}.", file=row.path))
    return sentences(found)


def _number(n: int) -> Cell:
    return Cell(n, str(n))


def _answer(column: Column, row: Row) -> Cell:
    answer = row.answer(column)
    work, remarks = answer.work, answer.remarks()
    aid: Words = (
        MODEL_ANSWER if work.saw_answer else HINTS if work.hints > 0 or work.ordered else ""
    )
    raised: list[Words] = [
        aid,
        CHANGED * (answer.before is not None),
        COMMENT * bool(answer.mark.comment),
    ]
    data = {"for": column.name, "state": answer.outcome, "false_tick": answer.has_false_tick}
    sign = FALSE_TICK if answer.has_false_tick else SIGNS[answer.outcome]
    is_button = answer.outcome != "waiting" and (sign or any(raised))
    words: list[Words] = [column.title, *remarks] if is_button else []
    return Cell(Text("{remarks:, }", remarks=remarks), sign, words, raised, data)


def _solved(key: str, index: int, row: Row) -> Cell:
    if not (games := row.challenges.get(key)):
        return Cell("")
    n = sum(game.solved for game in games)
    return Cell(n, f"{n}/{len(games)}", [challenge_title(key, games)], data={"challenge_at": index})


def _total(key: str, of: Callable[[Game], int], row: Row) -> Cell:
    games = row.challenges.get(key)
    return Cell(sum(of(game) for game in games if game.solved) if games else "")


def _programs(row: Row) -> Cell:
    n = len(row.programs)
    return Cell(n, str(n or ""), [Text("Programs")] * bool(n), data={"programs": True})


def _comments(columns: Sequence[Column], row: Row) -> Cell:
    comments = ((column.title, row.answer(column).mark.comment) for column in columns)
    return Cell(" ".join(f"{title}: {comment}" for title, comment in comments if comment))
