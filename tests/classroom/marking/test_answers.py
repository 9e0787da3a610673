import json

import pytest

from kvadrater.classroom.marking.isolation import may_reach_out
from kvadrater.exercises.links import payload_of
from kvadrater.saving.blobs import digest_of
from kvadrater.saving.work import File, Work
from kvadrater.saving.work_file import WorkFile
from tests.support.classes import Teacher, exercise, file_of, right, wrong
from tests.support.exercises import exercise_names
from tests.support.linked import linked, with_checks
from tests.support.paths import DATA

RIGHT, WRONG, START = right("turn-left").code, wrong("turn-left").code, exercise("turn-left").start
DOUBLE = linked("one", "Double", "", "", (("double(2)", "4"),))


@pytest.mark.parametrize(
    ("work", "state", "false_tick"),
    [
        (Work(RIGHT, passed=True), "passed", False),
        (Work(RIGHT), "passed", False),
        (Work(WRONG), "failed", False),
        (Work(WRONG, passed=True), "failed", True),
        (Work(START, passed=True, untouched=True), "failed", True),
        (Work("", passed=True), "failed", True),
        (Work(START, untouched=True, hints=1), "untouched", False),
        (Work(WRONG, passed=True, solution=RIGHT), "passed", False),
        (Work(START, passed=True, solution=RIGHT, untouched=True), "passed", False),
        (Work(RIGHT, passed=True, solution=WRONG), "passed", False),
        (Work("x", passed=True, solution=WRONG), "failed", True),
        (Work(RIGHT + "\ninput()", input="7"), "passed", False),
        (Work(RIGHT + "#" * 100_000), "failed", False),
    ],
)
def test_the_code_decides_and_the_tick_does_not(work, state, false_tick):
    sheet = (
        Teacher()
        .drop(
            a=file_of("Åse", {"turn-left": work}), b=file_of("Ø", {"turn-left": right("turn-left")})
        )
        .sheet()
    )
    row = sheet.rows[0]
    answer = row.answers["turn-left"]
    assert (answer.state, answer.has_false_tick) == (state, false_tick)


def test_the_same_code_is_checked_once_and_never_again_after_a_reload():
    teacher = Teacher().drop(**{n: file_of(n, {"turn-left": wrong("turn-left")}) for n in "ABC"})
    assert (teacher.outcomes(), teacher.checks) == (dict.fromkeys("ABC", "failed"), 1)
    again = teacher.reloaded()
    sheet, answer = again.sheet(), again.answers()["A"]
    assert "Expected: " in str(sheet.verdicts.verdict(answer.decisive).fault[1])
    assert again.checks == 0


def test_checks_that_a_pupil_has_edited_give_no_pass():
    easier, open_ended = with_checks(DOUBLE, ("1", "1")), linked("two", "Draw", "", "")
    good = "def double(n): return 2 * n"
    handed = {
        "Cheat": Work("pass", True, task=payload_of(easier)),
        "Joker": Work(good, task=payload_of(DOUBLE._replace(title="Ha"))),
        "Ada": Work(good, task=payload_of(DOUBLE)),
        "Al": Work(good, task=payload_of(DOUBLE)),
        "Bo": Work("pass", True, task=payload_of(DOUBLE)),
        "Artist": Work("pass", True, task=payload_of(open_ended)),
        "Cut": Work("pass", True, task=payload_of(DOUBLE)[:-4]),
    }
    teacher = Teacher().drop(**{n: file_of(n, {DOUBLE.name: work}) for n, work in handed.items()})
    sheet = teacher.sheet()
    assert [(one.title, one.counts) for one in sheet.columns] == [
        ("Double", False),
        ("Draw", False),
    ]
    assert {name: state for name, state in teacher.outcomes().items() if state != "untouched"} == {
        "Cheat": "unchecked",
        "Joker": "passed",
        "Ada": "passed",
        "Al": "passed",
        "Bo": "failed",
    }
    assert teacher.outcomes(1)["Artist"] == "unchecked"
    assert {row.pupil.name: list(row.programs) for row in sheet.rows if row.notes} == {
        "Cut": [DOUBLE.name]
    }


def test_a_file_cannot_bring_its_own_cases_for_an_exercise_of_ours():
    work = Work("pass", True, task=payload_of(with_checks(DOUBLE, ("1", "1"))))
    assert Teacher().drop(a=file_of("A", {"turn-left": work})).answers()["A"].has_false_tick


def test_older_files_count_under_their_file_names():
    first = json.loads((DATA / "saved-v1.json").read_text(encoding="utf-8"))["file"].encode()
    second = (DATA / "work-v2.json").read_bytes()
    old, new = Teacher().drop(**{"9A/Ola N/angles.json": first, "b.json": second}).sheet().rows
    assert (old.pupil.name, old.answers["short-way"].has_false_tick) == ("Ola N/angles", True)
    assert (new.pupil.name, list(new.programs)) == ("Åse", ["own-0123456789ab"])
    [[game]] = new.challenges.values()
    assert game.result == "perfect"


def test_a_damaged_challenge_is_named():
    file = file_of("Dag", {}, {"challenge:1": {"games": [3]}, "challenge:2": 7})
    assert "challenge are damaged" in str(Teacher().drop(a=file).sheet().rows[0].notes[0])


@pytest.mark.parametrize(
    "code",
    [
        "import js",
        "import math, js",
        "import math; import gc",
        "import math # \rimport gc",
        "from kvadrater.runner import host",
        "from random import _os",
        "from turtle import sys",
        "if 1: import gc",
        "().__class__",
        "\N{FULLWIDTH LATIN SMALL LETTER E}val('1')",
        "(x for x in []).gi_frame",
    ],
)
def test_code_that_digs_into_python_is_noticed(code):
    assert may_reach_out(code)


def test_ordinary_answers_share_a_worker():
    codes = [code for e in map(exercise, exercise_names()) for code in (e.start, e.answer)]
    assert list(filter(may_reach_out, codes)) == [code for code in codes if "record.txt" in code]


def test_the_same_code_is_checked_with_each_pupils_own_module():
    def handed_in(module):
        digest = digest_of(module.encode())
        work = Work("from mine import *", files=(File("mine.py", digest, len(module)),))
        return WorkFile({"turn-left": work}, blobs={digest: module.encode()}).written().encode()

    teacher = Teacher().drop(a=handed_in(RIGHT), b=handed_in(WRONG))
    assert teacher.reloaded().outcomes() == {"a": "passed", "b": "failed"}
