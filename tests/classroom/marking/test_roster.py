import json

import pytest

from kvadrater.classroom.marking.answers import Answer, Column, Queue
from kvadrater.classroom.marking.isolation import may_reach_out
from kvadrater.classroom.marking.table import summary
from kvadrater.exercises.exercise import PLAIN_CODE
from kvadrater.exercises.judge import Verdict
from kvadrater.exercises.links import payload_of
from kvadrater.saving.blobs import digest_of
from kvadrater.saving.work import File, Work
from kvadrater.saving.work_file import WorkFile
from tests.support.classes import checked_class, exercise, file_of, right, wrong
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
    [row] = checked_class({"a.json": file_of("Åse", {"turn-left": work})}).pupils()
    answer = row.answers["turn-left"]
    assert (answer.state, answer.has_false_tick) == (state, false_tick)


def test_the_same_code_is_checked_once_and_a_failed_start_loses_nothing():
    queue, answers = Queue(), [Answer(Work("x"), Column("a", "", "", PLAIN_CODE)) for _ in range(3)]
    queue.add(answers[0])
    queue.put_back(queue.take()[0])
    trial, _ = queue.take()
    queue.add(answers[1])  # while it is being checked
    assert queue.record(trial, Verdict.of({"state": "passed"})) == answers[:2]
    queue.add(answers[2])
    assert [answer.state for answer in answers] == ["passed"] * 3
    assert queue.take() is None
    queue.add(Answer(Work("x"), Column("b", "", "", PLAIN_CODE)))
    assert len(queue) == 1


def test_edited_checks_land_in_a_column_of_their_own():
    easier = with_checks(DOUBLE, ("1", "1"))
    retitled, open_ended = DOUBLE._replace(title="Ha"), linked("two", "Draw", "", "")
    good = "def double(n): return 2 * n"
    handed = {
        "Cheat": Work("pass", True, task=payload_of(easier)),
        "Joker": Work(good, task=payload_of(retitled)),
        "Ada": Work(good, task=payload_of(DOUBLE)),
        "Bo": Work("pass", True, task=payload_of(DOUBLE)),
        "Artist": Work("pass", True, task=payload_of(open_ended)),
        "Cut": Work("pass", True, task=payload_of(DOUBLE)[:-4]),
    }
    roster = checked_class({n: file_of(n, {DOUBLE.name: work}) for n, work in handed.items()})
    titles = {column.name: column.title for column in roster.columns()}
    found = [{titles[name]: a.state for name, a in row.answers.items()} for row in roster.pupils()]
    assert found == [
        {"Double (2)": "passed"},
        {"Double": "passed"},
        {"Double": "passed"},
        {"Double": "failed"},
        {"Draw": "unchecked"},
        {},
    ]
    assert list(roster.pupils()[-1].programs) == [DOUBLE.name]


def test_a_file_cannot_bring_its_own_cases_for_an_exercise_of_ours():
    work = Work("pass", True, task=payload_of(with_checks(DOUBLE, ("1", "1"))))
    [row] = checked_class({"a": file_of("A", {"turn-left": work})}).pupils()
    assert row.answers["turn-left"].has_false_tick


def test_older_files_count_under_their_file_names():
    first = json.loads((DATA / "saved-v1.json").read_text(encoding="utf-8"))["file"].encode()
    second = (DATA / "work-v2.json").read_bytes()
    old, new = checked_class({"9A/Ola N/angles.json": first, "b.json": second}).pupils()
    assert (old.name, old.answers["short-way"].has_false_tick) == ("Ola N/angles", True)
    assert (new.name, list(new.programs)) == ("Åse", ["own-0123456789ab"])
    [[game]] = new.challenges.values()
    assert game.result == "perfect"


def test_twins_and_odd_files_get_their_own_rows():
    work = {"turn-left": wrong("turn-left")}
    roster = checked_class(
        {
            "a.json": file_of("Emma", work),
            "a (1).json": file_of("Dag", {}),
            "b.json": file_of("emma", {"turn-left": right("turn-left")}),
            "c.json": file_of("Many", {f"own-{n}": Work("1") for n in range(201)}),
            "d.json": file_of("Dag", work, {"challenge:1": {"games": [3]}, "challenge:2": 7}),
        }
    )
    assert [row.name for row in roster.pupils()] == ["Emma", "Dag", "emma", "Many", "Dag"]
    assert roster.shared_names() == {"emma", "dag"}
    told = [" ".join(map(str, row.notes)) for row in roster.rows.values()]
    for index, words in {4: "challenge are damaged"}.items():
        assert words in told[index]
    assert str(summary(roster)) == (
        "5 pupils. Stops the most: “Turn-Left” (Lesson 1),"
        " where 2 pupils have tried without passing."
    )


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

    roster = checked_class({"a.json": handed_in(RIGHT), "b.json": handed_in(WRONG)})
    assert [row.answers["turn-left"].state for row in roster.pupils()] == ["passed", "failed"]
