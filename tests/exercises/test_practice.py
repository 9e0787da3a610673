import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from kvadrater.classroom import reading_sheets
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.judge import judge
from kvadrater.exercises.practice.bank import Bank
from kvadrater.exercises.practice.patterns import PATTERNS
from kvadrater.exercises.practice.progress import Practice
from kvadrater.exercises.practice.questions import Question
from kvadrater.saving.store import Store
from kvadrater.saving.work import Work
from kvadrater.text.words import Impossible
from tests.support.paths import DATA
from tests.support.storage import Storage
from tests.support.worker import LocalWorker


def test_there_are_20_patterns_over_three_levels():
    levels = Counter(pattern.level for pattern in PATTERNS.values())
    assert levels.total() >= 20 and min(levels[level] for level in (1, 2, 3)) >= 6


@pytest.mark.parametrize("name", PATTERNS)
def test_the_key_is_what_cpython_prints(name):
    questions = [Question(name, seed) for seed in range(200 if Question(name, 0).is_exact else 12)]
    script = "import random; random.seed(1)\n" + "\nprint('---')\n".join(
        q.program for q in questions
    )
    printed = subprocess.check_output([sys.executable, "-I", "-"], input=script, text=True)
    assert len({question.program for question in questions}) >= 8
    for question, output in zip(questions, printed.split("---"), strict=True):
        setup = question.exercise("q", "en").part.setup
        if question.is_exact:
            assert question.key() == output.strip()
            assert len(output.split()) <= 8 and "." not in output
        else:
            nearest = min(setup["choices"], key=lambda choice: abs(int(choice) - int(output)))
            assert question.key() == nearest == setup["choices"][setup["right"] - 1]
    exercise = questions[0].exercise("q", "en")
    answer = questions[0].key() if questions[0].is_exact else str(exercise.part.setup["right"])
    for typed, is_right in (answer, True), (answer + "1", False):
        verdict = judge(exercise.part, typed, LocalWorker().ask, {"language": "en"})
        assert (finished(verdict).state == "passed") == is_right


TASKS = {name: {"title": name, "course": "1t", "topic": name[0]} for name in ("a1", "a2", "b1")}
BANK = Bank({"courses": {"1t": "1T"}, "topics": {"a": "A", "b": "B"}, "tasks": TASKS}, "en")
RIGHT, WRONG, BLANK = Work("1", passed=True), Work("2", fails=1), Work("")


def test_what_was_wrong_comes_back_twice_with_other_numbers_also_after_a_reload():
    store, rng = Store(Storage()), Random(1)
    missed = (practice := Practice(store, BANK, rng)).question
    practice.keep([WRONG])
    practice.keep([RIGHT])  # a second try does not count
    asked = []
    for _ in range(8):
        Practice(store, BANK, rng).go_on("short", "1")
        (practice := Practice(store, BANK, rng)).keep([RIGHT])
        asked.append(practice.question)
    assert [asked[2].name, asked[7].name] == [missed.name] * 2
    assert asked[2] != missed
    assert (practice.record.right, practice.record.tried, practice.record.due) == (8, 9, ())


@pytest.mark.parametrize(
    ("works", "score"),
    [([RIGHT, BLANK], (0, 0)), ([RIGHT, RIGHT], (1, 1)), ([RIGHT, WRONG], (0, 1))],
)
def test_a_task_is_right_when_all_its_parts_are_right_at_once(works, score):
    practice = Practice(Store(Storage()), BANK, Random(1))
    practice.keep(works)
    assert (practice.record.right, practice.record.tried) == score


def test_it_goes_through_all_of_the_chosen_topic_and_nothing_else():
    practice, names = Practice(Store(Storage()), BANK, Random(1)), []
    for topic in ["a"] * 4 + ["b"] * 2 + [""] * 3:
        practice.go_on("1t", topic)
        names.append(practice.question.name)
    assert names[:2] == names[2:4] and sorted(names[:2]) == ["a1", "a2"]
    assert (names[4:6], sorted(names[6:])) == (["b1", "b1"], ["a1", "a2", "b1"])


def test_two_tabs_keep_their_answers_and_a_task_that_was_left_half_done_comes_back():
    store = Store(Storage())
    one, other = (Practice(store, BANK, Random(n)) for n in (1, 2))
    one.open("a1", None)
    other.open("b1", 5)
    one.keep([RIGHT, BLANK])
    other.keep([WRONG, BLANK])
    later = Practice(store, BANK, Random(3))
    assert (later.course, str(later.question), later.works) == ("1t", "b1.5", [WRONG, BLANK])
    later.open("a1", None)
    assert (later.question, later.works) == (one.question, [RIGHT, BLANK])
    later.keep([RIGHT, RIGHT])
    later.open("a1", None)
    assert later.question != one.question and later.works == []


def test_the_progress_of_version_1_is_kept():
    store = Store(Storage())
    old = {"level": 2, "question": "sum-to.7", "answer": "25", "is_marked": True, "right": 3}
    store.save("practice", old | {"tried": 5, "recent": ["steps"], "due": [[5, "doubling"]]})
    practice = Practice(store, BANK, Random(1))
    assert (practice.topic, str(practice.question)) == ("2", "sum-to.7")
    assert [work.code for work in practice.works] == ["25"]
    practice.keep([RIGHT])
    practice.go_on("short", "2")
    assert (practice.record.right, practice.record.tried) == (3, 5)
    assert practice.question.name == "doubling"


def test_a_sheets_link_gives_the_same_programs_in_every_release_and_is_refused_when_cut():
    known = json.loads((DATA / "practice-v1.json").read_bytes())
    assert {name: Question(name, 7).program for name in known} == known
    options = {"level": "hard", "count": "6"}
    some = reading_sheets.more_questions([], options, Random(1))
    link = reading_sheets.questions_link(some, options)
    assert (reading_sheets.read_questions(link), len({q.name for q in some})) == (some, 6)
    with pytest.raises(Impossible, match="cut"):
        reading_sheets.read_questions(link[:-1])


def test_two_tabs_on_one_task_keep_each_others_parts():
    store = Store(Storage())
    one, other = (Practice(store, BANK, Random(n)) for n in (1, 2))
    for tab, works in (one, [RIGHT, BLANK]), (other, [BLANK, RIGHT]):
        tab.open("a1", 7)
        tab.keep(works, [BLANK, BLANK])
    assert (Practice(store, BANK, Random(3)).works, other.record.right) == ([RIGHT, RIGHT], 1)
