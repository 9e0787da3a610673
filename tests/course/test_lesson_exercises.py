"""The way up through the lessons on the two puzzles."""

import re

import pytest

from kvadrater.exercises.cases import collect_cases
from kvadrater.play.figures.live import DECEPTIVE
from tests.examples.reading import lesson
from tests.support.bench import Bench
from tests.support.exercises import exercise_names, load_exercise

LESSONS = {
    name: [
        n
        for n in re.findall(r"::: exercise (?!turtle)(\S+)", lesson(name))
        if n in exercise_names()
    ]
    for name in ("angles", "magic", "fewest-swaps")
}
OPEN_ENDED = {"tricky-position", "other-content"}  # their first case asks only for the right form


@pytest.mark.parametrize("name", LESSONS)
def test_the_first_exercise_takes_one_line(name):
    exercise = load_exercise(LESSONS[name][0])
    assert len(set(exercise.answer.split("\n")) - set(exercise.start.split("\n"))) == 1


@pytest.mark.parametrize("name", sorted(set().union(*LESSONS.values()) - OPEN_ENDED))
def test_the_first_case_is_the_example_that_the_start_code_gets_wrong(name):
    exercise = load_exercise(name)
    first = collect_cases(exercise.cases).fixed[0].call
    assert Bench().check(exercise, exercise.start)["facts"][0] == ["Call", first.strip()]
    if name not in ("shuffle", "sums"):  # these give the example's board by a name
        assert first.split("\n")[-1] in exercise.start


def test_the_lessons_own_tricky_position_is_refused_in_any_order():
    exercise = load_exercise("tricky-position")
    for position in DECEPTIVE, (50, *reversed(DECEPTIVE[1:])):
        reply = Bench().check(exercise, f"tricky_position = lambda: {position}")
        assert (reply["state"], "lesson's own" in reply["message"]) == ("failed", True)
