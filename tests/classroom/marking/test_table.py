import csv
import io
from xml.etree import ElementTree

import pytest

from kvadrater.classroom.marking.spreadsheet import spreadsheet
from kvadrater.classroom.marking.table import Table
from kvadrater.exercises.links import payload_of
from kvadrater.saving.work import Work
from tests.support.classes import checked_class, file_of, right, wrong
from tests.support.languages import LANGUAGES
from tests.support.linked import linked

NAMES = ["=1+1", "-2", "@a", "1-2", 'Åse "Ø"; Ærø, jr', "<img src=x onerror='a'>"]


def awkward_class():
    files = {}
    for name in NAMES:
        task = linked(name, name, "", "")
        work = {
            "turn-left": right("turn-left", hints=2, saw_answer=True),
            "short-way": wrong("short-way", passed=True),
            task.name: Work("1", task=payload_of(task)),
        }
        files[f"{name}.json"] = file_of(name, work)
    return checked_class(files | {"\t=<b>\n.txt": b"?"})


def parsed(html):
    return ElementTree.fromstring(f"<table>{html}</table>")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_is_square_and_text_stays_text(language):
    roster = awkward_class()
    table = Table(roster, language)
    page = parsed(table.head() + "".join(map(table.row, roster.rows.values())) + table.foot())
    widths = {sum(int(cell.get("colspan", 1)) for cell in row) for row in page.iter("tr")}
    assert widths == {2 + 2 + len(NAMES)}
    assert page.find(".//img") is None
    pupils = page.findall("tr[@data-pupil]")
    assert [row.get("data-pupil") for row in pupils] == NAMES
    assert [row.findtext("th/span") for row in pupils] == NAMES
    states = [cell.get("data-state") for cell in pupils[0].findall("td[@data-for]")]
    assert states[:2] == ["passed", "failed"]
    assert sorted(states[2:]) == ["unchecked"] + ["untouched"] * 5
    assert page.findtext(".//td[@data-worst]") == "6"


def test_the_csv_is_utf_16_with_tabs_and_holds_no_formula():
    roster = awkward_class()
    data = spreadsheet(roster, list(roster.rows.values()), "en")
    assert data.startswith(b"\xff\xfe")
    lines = list(csv.reader(io.StringIO(data.decode("utf-16")), delimiter="\t"))
    assert len({len(line) for line in lines}) == 1
    names = ["'=1+1", "'-2", "'@a", "'1-2", NAMES[4], "'" + NAMES[5], "'=<b> .txt"]
    assert [line[0] for line in lines[1:]] == names
    assert not [cell for line in lines for cell in line if cell.startswith(tuple("=+-@"))]
    assert lines[1][3:6] == [
        "1",
        "passed, used 2 hints, saw the model answer",
        "ticked in the file, but does not pass",
    ]
