import csv
import io
from collections import Counter
from xml.etree import ElementTree

import pytest

from kvadrater.classroom.homework import Homework
from kvadrater.classroom.marking.spreadsheet import spreadsheet
from kvadrater.classroom.marking.table import WeekTable
from kvadrater.classroom.marking.term_table import TermTable, history_html
from kvadrater.drawing.markup import Writer
from tests.support.classes import Teacher, hand_in, right, wrong
from tests.support.languages import LANGUAGES
from tests.support.linked import linked

NAMES = ["=1+1", "-2", "@a", "1-2", 'Åse "Ø"; Ærø, jr', "<img src=x onerror='a'>"]


def awkward_term():
    teacher, names = Teacher(), sorted(NAMES, key=str.casefold)
    for week, title in enumerate(names[:2], 1):
        homework = Homework(f"h{week}", title, "", ("turn-left", "short-way", linked("o", title)))
        answers = [
            right("turn-left", hints=2, saw_answer=True),
            wrong("short-way", passed=True),
            "1",
        ]
        teacher.drop(*(hand_in(homework, name, answers, time=week) for name in names[week - 1 :]))
    teacher.answers()[names[1]].comment(names[-2])
    teacher.sheet().use_points(True)
    teacher.sheet().set_most_points("turn-left", 2.5)
    return [teacher.sheet(family) for family in teacher.school_class.titles()], names


def parsed(html):
    return ElementTree.fromstring(f"<table>{html}</table>")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tables_are_square_and_text_stays_text(language):
    sheets, names = awkward_term()
    week, term = (
        parsed(table.head() + "".join(map(table.row, range(table.size))) + table.foot(Counter()))
        for table in (WeekTable(sheets[1], language), TermTable(sheets, language))
    )
    for page, width in (week, 5), (term, 4):
        assert {sum(int(cell.get("colspan", 1)) for cell in row) for row in page.iter("tr")} == {
            width
        }
        assert [row.get("data-pupil") for row in page.findall("tr[@data-pupil]")] == names
        assert [row.findtext("th/button") for row in page.findall("tr[@data-pupil]")] == names
    rows = week.findall("tr[@data-pupil]")
    assert [row.get("data-handed-in") for row in rows[:2]] == ["no", "yes"]
    looks = [cell.get("data-look") for cell in rows[1].findall("td[@data-for]")]
    assert looks == ["in-the-end", "failed", "to-read"]
    totals = [cell.text.replace(",", ".") for cell in term.findall("tr/td[@data-score]")]
    assert totals[:2] == ["1/7.5", "3.5/7.5"]
    assert names[-2] in parsed(history_html(sheets, 1, Writer(language))).itertext()


def read(data):
    assert data.startswith(b"\xff\xfe")
    return list(csv.reader(io.StringIO(data.decode("utf-16")), delimiter="\t"))


def test_the_csv_is_utf_16_with_tabs_and_holds_dates_and_numbers_but_no_formula():
    sheets, _ = awkward_term()
    week, term = read(spreadsheet(sheets[1:], "en")), read(spreadsheet(sheets, "nb"))
    for lines in week, term:
        assert len({len(line) for line in lines}) == 1
        assert not [cell for line in lines for cell in line if cell.startswith(tuple("=+-@"))]
    assert week[1][:3] == ["'-2", "not handed in", ""]
    assert week[2][2].startswith("1970-01-0")
    assert week[2][3:9] == [
        "2.5",
        "4.5",
        "0",
        "1",
        "passed in the end, used 2 hints, saw the model answer",
        "ticked in the file, but does not pass",
    ]
    assert [line[:5] for line in term[1:3]] == [
        ["'-2", "1", "7,5", "1", ""],
        ["'1-2", "3,5", "7,5", "1", "2,5"],
    ]
