"""The class as HTML."""

from itertools import groupby

from kvadrater.classroom.marking.fields import Cell, Field, fields, notes
from kvadrater.classroom.marking.roster import Roster, Row
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.words import Text, sentences


def summary(roster: Roster) -> Text:
    pupils = len(roster.pupils())
    parts = [Text.plural("{n} pupil.", "{n} pupils.", n=pupils)]
    if n := len(roster.rows) - pupils:
        parts.append(Text.plural("{n} file was not used.", "{n} files were not used.", n=n))
    stoppers, n = roster.stoppers()
    if stoppers and not roster.queue:
        where = [
            Text("“{title}” ({group})", title=column.title, group=column.group)
            for column in stoppers[:3]
        ]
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
    """It holds for as long as the roster has the same rows and columns."""

    def __init__(self, roster: Roster, language: str) -> None:
        self.fields = [field for field in fields(roster) if field.in_table]
        self.columns = [field.column for field in self.fields if field.column]
        self._roster = roster
        self._write = Writer(language)
        self._shared_names = roster.shared_names()

    def head(self) -> Html:
        write = self._write
        by_group = groupby(["", *(field.group for field in self.fields)], write.say)
        groups = [(label, len(list(some))) for label, some in by_group]
        labels = [
            write("th", label, scope="colgroup", colspan=n) if label else write("td", colspan=n)
            for label, n in groups
        ]
        titles = [write("th", Text("Pupil"), scope="col"), *map(self._title, self.fields)]
        head = write("thead", write("tr", *labels), write("tr", *titles))
        return joined([*(write("colgroup", span=n) for _, n in groups), head])

    def foot(self) -> Html:
        write, stoppers = self._write, [] if self._roster.queue else self._roster.stoppers()[0]
        worst, lines = {column.name for column in stoppers}, []
        for state, label in ("passed", Text("Passed")), ("failed", Text("Tried, not passed")):
            counts = self._roster.count(state)
            names = [field.column.name if field.column else "" for field in self.fields[1:]]
            cells = [
                write("td", str(counts[name] or ""), data_worst=state == "failed" and name in worst)
                for name in names
            ]
            lines.append(write("tr", write("th", label, scope="row", colspan=2), *cells))
        return joined(lines)

    def row(self, row: Row) -> Html:
        write, remarks = self._write, notes(row, self._shared_names)
        label = Text("Remove {name} from the table", name=row.name)
        remove = write("button", type="button", data_remove=True, aria_label=label, title=label)
        below = write("small", remarks if row.files else "")
        start = write("th", remove, write("span", row.name), below, scope="row", title=row.path)
        if not row.files:
            reason = write("td", remarks, colspan=len(self.fields))
            return write("tr", start, reason, data_row=row.number, data_unused=row.name)
        cells = [self._cell(field.cell(row)) for field in self.fields]
        return write("tr", start, *cells, data_row=row.number, data_pupil=row.name)

    def _title(self, field: Field) -> Html:
        write, column = self._write, field.column
        if not column:
            return write("th", write("span", field.title), scope="col", title=field.title)
        title = write("span", write("b", str(column.number or "")), " ", column.title)
        button = write("button", title, type="button", data_compare=column.name)
        return write("th", button, scope="col", title=column.title)

    def _cell(self, cell: Cell) -> Html:
        write, data = self._write, {f"data_{name}": value for name, value in cell.data.items()}
        if not cell.words:
            return write("td", cell.sign, **data)
        label, raised = " · ".join(map(write.say, cell.words)), "".join(map(write.say, cell.raised))
        spoken = f"{label} · {cell.sign}{raised}"  # voice control goes by what is on the button
        shown = [cell.sign, write("sup", raised)] if raised else [cell.sign]
        return write(
            "td", write("button", *shown, type="button", aria_label=spoken, title=label), **data
        )
