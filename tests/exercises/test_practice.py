import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

from kvadrater.exercises.judge import judge
from kvadrater.exercises.practice.patterns import PATTERNS
from kvadrater.exercises.practice.progress import Practice
from kvadrater.exercises.practice.questions import Question
from kvadrater.play.series import reading
from kvadrater.runner.local import LocalWorker, finished
from kvadrater.saving.store import Store
from kvadrater.text.words import Impossible
from tests.support.paths import DATA
from tests.support.storage import Storage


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


def test_what_was_wrong_comes_back_twice_with_other_numbers_also_after_a_reload():
    store, rng = Store(Storage()), Random(1)
    missed = (practice := Practice(store, rng)).question
    practice.mark(False)
    practice.mark(True)  # a second try does not count
    asked = []
    for _ in range(8):
        Practice(store, rng).go_on()
        (practice := Practice(store, rng)).mark(True)
        asked.append(practice.question)
    assert [asked[2].pattern, asked[7].pattern] == [missed.pattern] * 2
    assert asked[2] != missed
    assert (practice.record.right, practice.record.tried, practice.record.due) == (8, 9, ())


def test_a_sheets_link_gives_the_same_programs_in_every_release_and_is_refused_when_cut():
    known = json.loads((DATA / "practice-v1.json").read_bytes())
    assert {name: Question(name, 7).program for name in known} == known
    options = {"level": "hard", "count": "6"}
    some = reading.more_questions([], options, Random(1))
    link = reading.questions_link(some, options)
    assert (reading.read_questions(link), len({q.pattern for q in some})) == (some, 6)
    with pytest.raises(Impossible, match="cut"):
        reading.read_questions(link[:-1])
