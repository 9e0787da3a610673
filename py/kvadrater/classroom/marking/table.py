"""One homework as HTML: what a teacher asks first, and then the table."""

from collections import Counter
from itertools import groupby

from kvadrater.classroom.marking.fields import HANDED_IN, Field, TableCell, fields, look_of
from kvadrater.classroom.marking.sheet import PupilRow, Sheet
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.words import Text, Words, sentences

MOST_HARD = 2
Tally = Counter[tuple[str, str]]  # of answers, by the exercise's id and their look


def summary(sheet: Sheet) -> Words:
    count, here = len(sheet.rows), sum(bool(row.hand_ins) for row in sheet.rows)
    late = sum(row.handed_in == "late" for row in sheet.rows)
    if here in (0, count):
        return sentences([Text.plural("{n} pupil.", "{n} pupils.", n=count), _late(late)])
    return sentences([Text("{n} of {count} have handed in.", n=here, count=count), _late(late)])


def _late(n: int) -> Words:
    return Text.plural("{n} was late.", "{n} were late.", n=n) if n else ""


def missing(sheet: Sheet) -> list[str]:
    return [row.pupil.name for row in sheet.rows if not row.hand_ins]


def tally_of(row: PupilRow) -> Tally:
    answers = row.answers.items()
    commented = [(id, "commented") for id, answer in answers if answer.comments]
    return Counter([*((id, look_of(answer)) for id, answer in answers), *commented])


def hardest_html(sheet: Sheet, tally: Tally, write: Writer) -> Html:
    """A wrong answer weighs twice as much as none, or as one that passed only in the end."""
    found, lines = [], []
    for column in sheet.columns:
        stopped = tally[column.id, "failed"] + tally[column.id, "untouched"] * bool(sheet.homework)
        late = tally[column.id, "in-the-end"]
        found += [(column, stopped, late)] * bool(stopped + late)
    found.sort(key=lambda one: (-tally[one[0].id, "failed"] - one[1] - one[2], -one[1]))
    for column, stopped, late in found[:MOST_HARD]:
        name = f"{column.number}. {column.title_after_number}" if sheet.homework else column.title
        counts = [Text("{n} not passed", n=stopped)] * bool(stopped)
        counts += [Text("{n} only in the end", n=late)] * bool(late)
        link = write("button", name, type="button", data_hard=column.id)
        lines.append(write("p", link, " ", Text("{counts:, }", counts=counts)))
    return joined(lines) or write("p", Text("Nothing gave trouble."))


def name_cell(row: PupilRow, write: Writer, below: Words = "") -> Html:
    name = write("button", row.pupil.name, type="button", data_about=True)
    return write("th", name, write("small", below) if below else "", scope="row")


def cell_html(cell: TableCell, write: Writer) -> Html:
    data = {f"data_{name}": value for name, value in cell.data.items()}
    if not cell.words:
        return write("td", cell.sign, **data)
    label = " · ".join(map(write.say, cell.words))
    spoken = f"{label} · {write.say(cell.sign)}"  # voice control goes by what is on the button
    return write(
        "td", write("button", cell.sign, type="button", aria_label=spoken, title=label), **data
    )


class WeekTable:
    """It holds for as long as the sheet has the same rows and columns."""

    def __init__(self, sheet: Sheet, language: str) -> None:
        self.size = len(sheet.rows)
        self._fields = [field for field in fields(sheet) if field.in_table]
        self._sheet = sheet
        self._write = Writer(language)
        self._has_list = any(row.pupil.is_listed for row in sheet.rows)

    def head(self) -> Html:
        write = self._write
        by_group = groupby(["", *(field.group for field in self._fields)], write.say)
        groups = [(label, len(list(some))) for label, some in by_group]
        labels = [
            write("th", label, scope="colgroup", colspan=n) if label else write("td", colspan=n)
            for label, n in groups
        ]
        titles = [write("th", Text("Pupil"), scope="col"), *map(self._title, self._fields)]
        head = write("thead", write("tr", *labels) if len(groups) > 1 else "", write("tr", *titles))
        return joined([*(write("colgroup", span=n) for _, n in groups), head])

    def foot(self, tally: Tally) -> Html:
        write, cells = self._write, []
        for id in (field.column.id if field.column else "" for field in self._fields[1:]):
            cells.append(
                write("td", str(tally[id, "at-once"] + tally[id, "in-the-end"]) if id else "")
            )
        return write("tr", write("th", Text("Passed"), scope="row", colspan=2), *cells)

    def row(self, at: int) -> Html:
        write, row = self._write, self._sheet.rows[at]
        remarks = [HANDED_IN["late"]] * (row.handed_in == "late")
        remarks += [Text("not on the list")] * (self._has_list and not row.pupil.is_listed)
        start = name_cell(
            row,
            write,
            Text("{remarks:, }", remarks=remarks + row.notes) if remarks or row.notes else "",
        )
        cells = [write("td", HANDED_IN["no"], colspan=len(self._fields))]
        if row.hand_ins:
            cells = [cell_html(field.cell(row), write) for field in self._fields]
        data = {"data_row": at, "data_pupil": row.pupil.name, "data_handed_in": row.handed_in}
        return write("tr", start, *cells, **data)

    def _title(self, field: Field) -> Html:
        write, column = self._write, field.column
        if not column:
            return write("th", write("span", field.title), scope="col", title=field.title)
        title = write("span", write("b", column.number), " ", column.title_after_number)
        button = write("button", title, type="button", data_compare=column.name)
        return write("th", button, scope="col", title=column.title)
