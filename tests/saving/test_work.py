import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.saving.work import Work, restore_work
from kvadrater.saving.work_file import WorkFile, read_work_file
from kvadrater.text.words import Impossible
from tests.support.paths import DATA

GOOD = json.loads(WorkFile({"scratch": Work("x")}).written())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_opens_however_an_editor_saved_it(encoding):
    file = WorkFile({"scratch": Work("blå = '😀'")}, "Åse")
    assert read_work_file(file.written().replace("\n", "\r\n").encode(encoding)) == file


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ([], "not a file of work"),
        ({**GOOD, "format": "other"}, "not a file of work"),
        ({**GOOD, "exercises": {"scratch": {"code": "x", "passed": False}}}, "damaged"),
        ({**GOOD, "blobs": ["?"]}, "damaged"),
        ({**GOOD, "changed": {"code:a": "late"}}, "damaged"),
        ({**GOOD, "version": 5}, "newer"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(Impossible, match=cause):
        read_work_file(json.dumps(content))


def test_code_that_was_reset_twice_can_still_be_brought_back():
    work = Work("long work").overwritten("start", "start")
    work = work._replace(code="start!").overwritten("start", "start")
    seen = []
    for _ in range(3):
        work = work.brought_back("start")
        seen.append(work.code)
    assert seen == ["start!", "long work", "start!"]


@given(st.builds(Work, st.text(), solution=st.text(), input=st.text(), hints=st.integers(0, 5)))
def test_all_that_is_handed_in_comes_back(work):
    work = work._replace(passed=bool(work.solution), title="<b>", replaced=())
    file = WorkFile({"a": work}, "Åse Ø", {"challenge:1": {"at": 2}}, "playground")
    assert read_work_file(file.written()) == file


def test_a_file_never_says_passed_beside_code_that_did_not():
    work = Work("right").passed_with("right").overwritten("start", "start")
    entry = json.loads(WorkFile({"a": work}).written())["exercises"]["a"]
    assert entry == {
        "code": ["start"],
        "passed": False,
        "solution": ["right"],
        "replaced": ["right"],
    }
    assert work.edited("other").edited("right") == Work("right", True, ("right",))


def test_a_cut_file_is_called_cut():
    with pytest.raises(Impossible, match="cut short"):
        read_work_file(WorkFile({"a": Work("x")}).written()[:-9])


def test_version_1_start_code_is_known_as_untouched_and_its_tick_finds_its_code():
    start = "def turn_needed(angle, target):\n    return target - angle\n\n\n"
    start += "print(turn_needed(60, 90))\nprint(turn_needed(350, 90))\n"
    work = restore_work({"code": start, "passed": True, "replaced": ["right", "older"]})
    assert (work.untouched, work.earning_code) == (True, "right")


def test_a_file_of_version_2_opens_whole():
    file = read_work_file((DATA / "work-v2.json").read_text(encoding="utf-8"))
    assert (file.name, list(file.challenges)) == ("Åse", ["challenge:72717035"])
    assert file.work == {
        "short-way": Work("x = 'æ'\n", True, hints=2, saw_answer=True),
        "sums": Work("start", True, solution="a\nb", untouched=True, input="7\n"),
        "own-0123456789ab": Work("print(1)", title="Spillet mitt", start="print()"),
    }


def test_a_file_of_version_3_opens_whole():
    file = read_work_file((DATA / "work-v3.json").read_bytes())
    [own] = file.work["own-0123456789ab"].files
    assert (file.name, file.owner, file.time) == ("Åse", "0a1b2c3d4e5f", 1798500000000)
    assert (own.name, file.blobs[own.digest]) == ("tall.csv", b"1;2\r\n")
    assert file.work["sums"] == Work("new", replaced=("old",), fails=2)
    assert (file.records, file.changed["code:sums"]) == ({"studio": "scratch"}, 1798400000000)
