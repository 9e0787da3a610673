"""An author's mistake stops the build, and the message names the file."""

import re

import pytest

from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.judge import judge
from tests.support.worker import LocalWorker

GOOD = """
start = "N = 1"
answer = "N = 10"
cases = "require('N', lambda got: got == 10, en='ten')"
play = '''
from kvadrater.play.kinds.angles import AnglesPuzzle
new_puzzle = lambda rng: AnglesPuzzle((0, mine.N, 0, 0))
'''
mistakes = ["N = 2", { code = "N = 3", en = "Not three." }]

[en]
title = "Ten"
task = "Make it ten."
hints = ["Add 9."]
advice = "Not one."
"""


@pytest.fixture
def build(tmp_path):
    def build(text):
        (tmp_path / "ten.toml").write_text(text, encoding="utf-8")
        return ExerciseFolder(tmp_path, "en", strict=True).load("ten")

    return build


def test_only_mistakes_with_advice_travel_to_the_page(build):
    exercise = build(GOOD)
    assert exercise.part.setup["mistakes"] == [("N = 1", "Not one."), ("N = 3", "Not three.")]


def test_advice_on_written_code_may_name_the_card_that_teaches_it(build):
    part = build(GOOD.replace("Not three.", "Not three. [[range]]")).part
    report = finished(judge(part, "N = 3", LocalWorker().ask, {"language": "en"})).report
    assert str(report["message"]).endswith("Not three.") and report["see"] == "range"


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('start = "N = 1"', 'start = "N = 1"\nproof = "assert False"', "proof fails"),
        ("'ten')", "'ten'", "cases cannot run: SyntaxError"),
        ("require(", "requier(", "cases cannot run: NameError"),
        ("require('N'", "require('M'", "name 'M' is not defined"),
        ("got == 10", "gto == 10", "does not pass its cases"),
        ("N = 10", "N = 20", "Got: 20"),
        ("require(", "# require(", "no case"),
        ("require('N', lambda got: got == 10,", "try_out(print,", "two texts a language"),
        ("en='ten'", "nb='ti'", "lacks en="),
        ("mine.N", "mine.M", "play cannot run"),
        ("new_puzzle", "new_pussle", "play cannot run"),
        ('["Add 9."]', '"Add 9."', "hints in [en] must be a list"),
        ('["Add 9."]', "[9]", "must be a text"),
        ('"Ten"', '"Ten', "line 12"),
        ("mistakes", "mistake", "no field mistake"),
        ("task", "tasks", "no field tasks in [en]"),
        ('start = "N = 1"', "", "lacks 'start'"),
        ('"N = 2"', "2", "code in a mistake must be a text"),
        ("{ code", "{ kode", "no field kode in a mistake"),
        ('en = "Not three', 'nb = "Ikke tre', "a mistake lacks en"),
        ("{ code", '{ instead_of = "11", code', "exactly once in the answer"),
        ("[en]", "[nb]", "lacks [en]"),
    ],
)
def test_a_fault_names_the_file_and_the_cause(build, right, wrong, cause):
    with pytest.raises(ValueError, match=rf"^ten\.toml.*{re.escape(cause)}"):
        build(GOOD.replace(right, wrong))


@pytest.mark.parametrize(
    "cases", ["while 1: pass", "require('N', lambda n: any(0 for _ in iter(int, 1)), 'x')"]
)
def test_cases_that_never_end_stop_the_build(build, monkeypatch, cases):
    build(GOOD)  # so that the worker has started
    monkeypatch.setattr("kvadrater.runner.build.process.SECONDS", 0.25)
    with pytest.raises(ValueError, match=r"ten\.toml: cases had not finished"):
        build(f'start = ""\nanswer = "N = 1"\ncases = "{cases}"')
