"""The class as HTML. Whatever comes from a file is escaped."""

from collections.abc import Sequence
from html import escape
from itertools import groupby

from kvadrater.classroom.marking.answers import Answer, Column
from kvadrater.classroom.marking.roster import Roster, Row
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, Words, sentences

SIGNS = {
    "passed": "✓",
    "failed": "✗",
    "untouched": "",
    "slow": "?",
    "waiting": "…",
    "unchecked": "●",
}
FALSE_TICK = "!"
HINTS = Text.in_context("short for hints", "h")
MODEL_ANSWER = Text.in_context("short for model answer", "A")


def heading(column: Column) -> Words:
    if not column.number:
        return column.title
    return Text("{group}, exercise {n}: {title}", n=column.number, **_names(column))


def _names(column: Column) -> dict[str, Words]:
    return {"group": column.group, "title": column.title}


def challenge_title(index: int) -> Text:
    return Text("Challenge {n}", n=index + 1)


def notes(row: Row, shared_names: set[str]) -> list[Text]:
    if row.file and row.name.casefold() in shared_names:
        return [Text("Same name twice. This is {file}.", file=row.path), *row.notes]
    return row.notes


def summary(roster: Roster) -> Text:
    pupils = len(roster.pupils())
    parts = [Text.plural("{n} pupil.", "{n} pupils.", n=pupils)]
    if n := len(roster.rows) - pupils:
        parts.append(Text.plural("{n} file was not used.", "{n} files were not used.", n=n))
    stoppers, n = roster.stoppers()
    if stoppers and not roster.queue:
        where = [Text("“{title}” ({group})", **_names(column)) for column in stoppers[:3]]
        if len(stoppers) > 3:
            where.append(Text("{n} more", n=len(stoppers) - 3))
        parts.append(
            Text.plural(
                "Stops the most: {where}, where {n} pupil has tried without passing.",
                "Stops the most: {where}, where {n} pupils have tried without passing.",
                n=n,
                where=where,
            )
        )
    return sentences(parts)


class Table:
    """It holds for as long as the roster has the same rows."""

    def __init__(self, roster: Roster, language: str) -> None:
        self.columns = roster.columns()
        self.challenges = roster.challenges()
        self._roster = roster
        self._language = language
        self._shared_names = roster.shared_names()
        groups = groupby(self.columns, lambda column: self._say(column.group))
        self._groups = [(label, len(list(columns))) for label, columns in groups]
        self._others = len(self.challenges) + 1

    def head(self) -> str:
        groups = [*self._groups, (self._say(Text("Other")), self._others)]
        titles = [(0, self._say(Text("Passed")))]
        titles += [(column.number, escape(column.title)) for column in self.columns]
        titles += [(0, self._say(challenge_title(index))) for index in range(len(self.challenges))]
        titles.append((0, self._say(Text("Programs"))))
        return (
            '<colgroup span="2"></colgroup>'
            + "".join(f'<colgroup span="{span}"></colgroup>' for _, span in groups)
            + '<thead><tr><td colspan="2"></td>'
            + "".join(f'<th scope="colgroup" colspan="{n}">{label}</th>' for label, n in groups)
            + f'</tr><tr><th scope="col">{self._say(Text("Pupil"))}</th>'
            + "".join(
                f'<th scope="col" title="{title}"><span><b>{number or ""}</b> {title}</span></th>'
                for number, title in titles
            )
            + "</tr></thead>"
        )

    def foot(self) -> str:
        stoppers = [] if self._roster.queue else self._roster.stoppers()[0]
        worst = {column.name for column in stoppers}
        lines = []
        for state, label in ("passed", Text("Passed")), ("failed", Text("Tried, not passed")):
            counts = self._roster.count(state)
            cells = "".join(
                f"<td{' data-worst' * (state == 'failed' and column.name in worst)}>"
                f"{counts[column.name] or ''}</td>"
                for column in self.columns
            )
            title = f'<th scope="row" colspan="2">{self._say(label)}</th>'
            lines.append(f'<tr>{title}{cells}<td colspan="{self._others}"></td></tr>')
        return "".join(lines)

    def row(self, row: Row) -> str:
        name, remarks = escape(row.name), self._say(sentences(notes(row, self._shared_names)))
        label = self._say(Text("Remove {name} from the table", name=row.name))
        remove = f'<button type="button" data-remove aria-label="{label}" title="{label}"></button>'
        start = f'<th scope="row" title="{escape(row.path)}">{remove}<span>{name}</span>'
        if not row.file:
            width = len(self.columns) + self._others + 1
            reason = f'<td colspan="{width}">{remarks}</td>'
            return f'<tr data-row="{row.number}" data-unused="{name}">{start}</th>{reason}</tr>'
        cells = [self._cell(column, row.answers.get(column.name)) for column in self.columns]
        for index, key in enumerate(self.challenges):
            games = row.challenges.get(key, [])
            score = f"{sum(game.solved for game in games)}/{len(games)}"
            button = self._button(score, [challenge_title(index)]) if games else ""
            cells.append(f'<td data-challenge-at="{index}">{button}</td>')
        n = str(len(row.programs))
        button = self._button(n, [Text("Programs")]) if row.programs else ""
        return (
            f'<tr data-row="{row.number}" data-pupil="{name}">{start}<small>{remarks}</small></th>'
            f"<td>{row.passed}</td>{''.join(cells)}<td data-programs>{button}</td></tr>"
        )

    def _cell(self, column: Column, answer: Answer | None) -> str:
        start = f'<td data-for="{escape(column.name)}"' + " data-group-start" * (column.number == 1)
        if not answer or answer.state == "waiting":
            state = answer.state if answer else "untouched"
            return f'{start} data-state="{state}">{SIGNS[state]}</td>'
        work = answer.work
        sign = FALSE_TICK if answer.has_false_tick else SIGNS[answer.state]
        aid = self._say(MODEL_ANSWER if work.saw_answer else HINTS if work.hints > 0 else "")
        button = self._button(sign, [column.title, *answer.remarks()], aid) if sign or aid else ""
        flag = " data-false-tick" if answer.has_false_tick else ""
        return f'{start} data-state="{answer.state}"{flag}>{button}</td>'

    def _button(self, sign: str, words: Sequence[Words], raised: str = "") -> str:
        label = " · ".join(map(self._say, words))
        spoken = f"{label} · {sign}{raised}"  # voice control goes by what is on the button
        shown = f"{sign}<sup>{raised}</sup>" if raised else sign
        return f'<button type="button" aria-label="{spoken}" title="{label}">{shown}</button>'

    def _say(self, words: Words) -> str:
        return escape(translate(words, self._language))
