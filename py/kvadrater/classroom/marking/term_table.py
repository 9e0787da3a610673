"""A term as HTML: pupils by homeworks, and one pupil through them all."""

from collections.abc import Sequence

from kvadrater.classroom.marking.answers import TO_READ
from kvadrater.classroom.marking.fields import (
    HANDED_IN,
    SIGNS,
    TableCell,
    look_of,
    out_of,
    score_cell,
)
from kvadrater.classroom.marking.sheet import PupilRow, Sheet
from kvadrater.classroom.marking.table import Tally, cell_html, name_cell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.typed import told_apart
from kvadrater.text.words import Text, Words

OTHER_WORK = Text("Other work")


def titles_of(sheets: Sequence[Sheet]) -> list[Words]:
    titles = told_apart(sheet.homework.title if sheet.homework else "" for sheet in sheets)
    return [title or OTHER_WORK for title in titles]


def term_score(sheets: Sequence[Sheet], at: int) -> tuple[float, float]:
    """A homework that was not handed in counts as nothing of its most."""
    scores = [sheet.score(sheet.rows[at]) for sheet in sheets if sheet.homework]
    return sum(score for score, _ in scores), sum(most for _, most in scores)


class TermTable:
    """The sheets have the same pupils."""

    def __init__(self, sheets: Sequence[Sheet], language: str) -> None:
        self.size = len(sheets[0].rows)
        self._sheets = sheets
        self._titles = titles_of(sheets)
        self._write = Writer(language)

    def head(self) -> Html:
        write = self._write
        titles = [write("th", Text("Pupil"), scope="col")]
        for title, sheet in zip(self._titles, self._sheets, strict=True):
            button = write("button", write("span", title), type="button", data_week=sheet.family)
            titles.append(write("th", button, scope="col", title=title))
        return write("thead", write("tr", *titles, write("th", Text("The term"), scope="col")))

    def foot(self, tally: Tally) -> Html:
        write = self._write
        counts = [sum(bool(row.hand_ins) for row in sheet.rows) for sheet in self._sheets]
        cells = [write("td", str(count)) for count in counts]
        return write("tr", write("th", Text("Handed in"), scope="row"), *cells, write("td"))

    def row(self, at: int) -> Html:
        write, first = self._write, self._sheets[0].rows[at]
        total = write("td", out_of(*term_score(self._sheets, at)), data_score=True)
        pairs = zip(self._titles, self._sheets, strict=True)
        cells = [cell_html(_cell(title, sheet, sheet.rows[at]), write) for title, sheet in pairs]
        return write(
            "tr", name_cell(first, write), *cells, total, data_row=at, data_pupil=first.pupil.name
        )


def _cell(title: Words, sheet: Sheet, row: PupilRow) -> TableCell:
    data: dict[str, object] = {"week": sheet.family, "handed_in": row.handed_in}
    if not row.hand_ins:
        return TableCell("", "–", [title, HANDED_IN["no"]], data)
    outcomes, (score, most) = {one.outcome for one in sheet.counted(row)}, sheet.score(row)
    if "waiting" in outcomes:
        return TableCell("", SIGNS["waiting"], data=data)
    is_unread = not outcomes.isdisjoint(TO_READ)
    look = "at-once" if score == most else "in-the-end" if 2 * score >= most else "failed"
    data["look"] = "to-read" if is_unread else look if sheet.homework else False
    words: list[Words] = [title, HANDED_IN[row.handed_in], *[Text("for you to read")] * is_unread]
    signs = [score_cell(sheet, row).sign, *[SIGNS["to-read"]] * is_unread]
    return TableCell("", Text("{signs: }", signs=signs), words, data)


def history_html(sheets: Sequence[Sheet], at: int, write: Writer) -> Html:
    """Write one pupil's line for each homework, with the newest first."""
    lines = []
    for title, sheet in reversed(list(zip(titles_of(sheets), sheets, strict=True))):
        row = sheet.rows[at]
        if not (row.hand_ins or sheet.homework):
            continue
        when = [*row.dates()[:1], *[HANDED_IN[row.handed_in]] * (row.handed_in != "yes")]
        link = write("button", title, type="button", data_week=sheet.family)
        signs = [
            write(
                "b",
                SIGNS.get(look_of(one), "–"),
                data_look=look_of(one),
                title=Text("{name}: {value}", name=one.column.title, value=one.standing()),
            )
            for one in row.answers.values()
            if sheet.homework or one.outcome != "untouched"
        ]
        comments = [
            write("p", text, class_="k-comment")
            for one in row.answers.values()
            for text in one.comments.values()
        ]
        remove = write("button", Text("Remove"), type="button", data_remove=sheet.family)
        cells = [
            write("th", link, write("small", Text("{remarks:, }", remarks=when)), scope="row"),
            write("td", score_cell(sheet, row).sign if row.hand_ins else ""),
            write("td", write("div", *signs), *comments),
            write("td", remove if row.hand_ins else ""),
        ]
        lines.append(write("tr", *cells))
    return write("table", write("tbody", joined(lines)), class_="k-history")
