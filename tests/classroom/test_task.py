import re

import pytest

from kvadrater.classroom.task import Task, read_task
from kvadrater.saving.links import wrap
from kvadrater.text.words import Impossible
from tests.support.bench import Bench

CHECKS = (("twice(2)", "4"), ("twice('æ\\\\')", "'æ\\\\æ\\\\'"))
TASK = Task("f1", "Dobbel", "Skriv `twice`.", "def twice(x):\n    pass\n", CHECKS, ("Gang.",))


def test_a_link_gives_the_exercise_back_also_at_the_end_of_a_sentence():
    assert read_task(TASK.payload()) == read_task(TASK.payload() + ").") == TASK


def test_the_checks_judge_an_answer():
    def state(code):
        return Bench().mark(code, **TASK.setup())["state"]

    assert state("def twice(x): return x + x") == "passed"
    assert state("def twice(x): return 4") == state(TASK.start) == "failed"


def test_a_value_is_never_run():
    task = TASK._replace(checks=(("1", "print('ran') or 1"),))
    reply = Bench().mark("", **task.setup())
    assert (reply["state"], reply["printed"]) == ("failed", "")


def test_the_name_lasts_when_words_are_mended_and_changes_with_the_checks():
    assert re.fullmatch("task-[0-9a-f]{24}", TASK.name)
    mended = TASK._replace(title="T", words="W", start="", hints=(), checks=CHECKS[::-1])
    assert mended.name == TASK.name
    others = [
        TASK,
        TASK._replace(family="f2"),
        TASK._replace(checks=CHECKS[:1]),
        TASK._replace(checks=(("twice(2)", "None"), CHECKS[1])),
        TASK._replace(checks=()),
        TASK._replace(checks=(), start="import turtle"),
    ]
    assert len({task.name for task in others}) == len(others)


def test_a_name_stays_the_same_from_release_to_release():
    assert TASK.name == "task-2b4c172c94b89c62f76b615c"


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"title": 7}, "no exercise"),
        ({"title": " "}, "needs a title"),
        ({"title": "x" * 61}, "60 characters"),
        ({"start": "x" * 100_001}, "100000 characters"),
        ({"checks": [["f()"]]}, "no exercise"),
        ({"checks": [["f()", 1]]}, "no exercise"),
        ({"checks": [["f()", "1"]] * 51}, "50 lines"),
        ({"kind": "os"}, "no exercise"),
        ({"kind": "order", "more": {"cases": "import js"}}, "no exercise"),
        ({"hints": "one"}, "no exercise"),
        ({"hints": [""] * 21}, "20 lines"),
    ],
)
def test_a_link_is_not_trusted(change, reason):
    with pytest.raises(Impossible, match=reason):
        read_task(wrap(TASK._asdict() | change))


@pytest.mark.parametrize("payload", ["", wrap([]), wrap({"code": ""}), TASK.payload()[:-1]])
def test_other_links_are_refused(payload):
    with pytest.raises(Impossible):
        read_task(payload)


def test_a_link_cannot_bring_a_script_for_the_page_to_run():
    task = read_task(wrap(TASK.content() | {"more": {"cases": "1 / 0", "play": "1 / 0"}}))
    assert task.setup().keys() == {"start", "checks", "forbidden"}
