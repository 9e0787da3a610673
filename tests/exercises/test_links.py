import json
import re

import pytest

from kvadrater.exercises.links import content_of, payload_of, read_exercise
from kvadrater.saving.links import wrap
from kvadrater.text.words import Impossible
from tests.support.linked import linked, verdict, with_checks
from tests.support.paths import DATA

CHECKS = (("twice(2)", "4"), ("twice('æ\\\\')", "'æ\\\\æ\\\\'"))
TASK = linked("f1", "Dobbel", "Skriv `twice`.", "def twice(x):\n    pass\n", CHECKS, ("Gang.",))
SAMPLES = {n: json.loads((DATA / f"exercises-v{n}.json").read_bytes()) for n in (1, 2)}
SUM = "a, b = int(input()), int(input())\nprint('Together:', a + b)"
FIZZ = "for n in range(1, 16):\n    print('Fizz' * (n % 3 == 0) + 'Buzz' * (n % 5 == 0) or n)"
CORNER = "import turtle\nturtle.forward(50)\nturtle.left(90)\nturtle.forward(20)\nprint('L')"
ANSWERS = {  # right, and wrong
    "calls": ("f = lambda x: x ** 10 + 0.05", "f = lambda x: x ** 10 + 0.2"),
    "output": (SUM, SUM.replace("a + b", "a + b + 0.04")),
    "exactly": ("input(), input()\nprint('The sum of 1 and 2 is 3')", SUM),
    "fizz": (
        FIZZ,
        FIZZ.replace("3 == 0", "5 == 0", 1).replace("'Buzz' * (n % 5", "'Buzz' * (n % 3"),
    ),
    "range": ("import random\nprint(0.45 + random.random() / 10)", "print(0.7)"),
    "plot": (
        "from pylab import *\nbar([2, 1], [4, 3])",
        "from pylab import *\nbar([2, 1], [3, 4])",
    ),
    "predict": ("8", "8.0"),
    "trace": ("1\n3", "1\n2"),
    "order": (CORNER, CORNER.replace("turtle.left(90)\n", "")),
    "choose": ("2", "1"),
    "bug": ("3", "1"),
}


def test_a_link_gives_the_exercise_back_also_at_the_end_of_a_sentence():
    assert read_exercise(payload_of(TASK)) == read_exercise(payload_of(TASK) + ").") == TASK


@pytest.mark.parametrize("name", SAMPLES[1])
@pytest.mark.parametrize("version", SAMPLES)
def test_a_link_of_each_version_keeps_its_pupils_work_and_is_judged_by_the_rule(version, name):
    exercise = read_exercise(SAMPLES[version][name]["link"])
    assert (exercise.name, exercise.title) == (SAMPLES[version][name]["name"], name.title())
    assert read_exercise(payload_of(exercise)).name == exercise.name
    states = [verdict(exercise, answer).state for answer in ANSWERS.get(name, ["mine"])]
    assert states == (["passed", "failed"] if name in ANSWERS else ["unchecked"])


def test_a_value_is_never_run():
    found = verdict(with_checks(TASK, ("1", "print('ran') or 1")), "")
    assert (found.state, found.report["printed"]) == ("failed", "")


def test_the_name_lasts_when_words_are_mended_and_changes_with_the_checks():
    assert re.fullmatch("task-[0-9a-f]{24}", TASK.name)
    assert linked("f1", "T", "W", "", CHECKS[::-1]).name == TASK.name
    others = [
        TASK,
        TASK._replace(id="f2"),
        with_checks(TASK, CHECKS[0]),
        with_checks(TASK, ("twice(2)", "None"), CHECKS[1]),
        with_checks(TASK),
        linked("f1", "T", "", "import turtle"),
    ]
    assert len({task.name for task in others}) == len(others)


def test_a_name_stays_the_same_from_release_to_release():
    assert TASK.name == "task-2b4c172c94b89c62f76b615c"


def with_setup(kind="write", **setup):
    return {"parts": [(kind, TASK.part.setup | setup)]}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"title": 7}, "no exercise"),
        ({"title": " "}, "needs a title"),
        ({"title": "x" * 61}, "60 characters"),
        ({"hints": "one"}, "no exercise"),
        ({"hints": [""] * 21}, "20 lines"),
        ({"parts": []}, "no exercise"),
        (with_setup(start="x" * 100_001), "no exercise"),
        (with_setup(checks=[["f()"]]), "no exercise"),
        (with_setup(checks=[["f()", 1]]), "no exercise"),
        (with_setup(checks=[["f()", "1"]] * 51), "no exercise"),
        (with_setup("os"), "no exercise"),
        (with_setup("order", cases="import js"), "no exercise"),
    ],
)
def test_a_link_is_not_trusted(change, reason):
    with pytest.raises(Impossible, match=reason):
        read_exercise(wrap(content_of(TASK) | change))


@pytest.mark.parametrize("payload", ["", wrap([]), wrap({"code": ""}), payload_of(TASK)[:-1]])
def test_other_links_are_refused(payload):
    with pytest.raises(Impossible):
        read_exercise(payload)


def test_a_link_cannot_bring_a_script_for_the_page_to_run():
    exercise = read_exercise(wrap(content_of(TASK) | with_setup(cases="1 / 0", play="1 / 0")))
    assert exercise.part.setup.keys() == {"start", "checks", "forbidden"}
