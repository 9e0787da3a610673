import ast
import re
from textwrap import dedent

import pytest
from mkdocs.exceptions import PluginError

from kvadrater.cards.build.excerpts import excerpt
from kvadrater.cards.build.listings import quoted, trial
from tests.examples.reading import SITE, lesson, snippets, source
from tests.plugin.test_directives import converted
from tests.support.bench import Bench
from tests.support.exercises import load_exercise
from tests.support.languages import OTHERS

CLEVER = (ast.comprehension, ast.Lambda, ast.NamedExpr, ast.IfExp, ast.Yield, ast.YieldFrom)
PLAIN_LESSONS = sorted({page.stem for page in SITE.glob("en/lessons/*.md")} - {"fewest-swaps"})
TRIALS = [
    (names.split(), call)
    for page in ("angles", "magic", "fewest-swaps")
    for names, call in re.findall(r"::: code (.*) try=(.*)", lesson(page))
]
PRINTS = {
    "angles.click": r"\[10, 40, 140, 0\]",
    "angles.is_square": "False",
    "angles.distance_to_90": "130",
    "angles.turn_needed": "-50",
    "angles.analyse": r"\(90, 22\)",
    "angles.click_towards": r"\[10, 40, 140, 340\]",
    "magic.SQUARES": "9",
    "magic.make_problem": r"\[(\d+(, )?){16}\]",
    "magic.Cell": "True",
    "magic.cells": "9",
    "magic.swap": r"\d+",
    "magic.row_sum": "34",
    "magic.is_solved": "False",
    "cycles.cycles": "4",
    "swaps.at_least": "6",
    "swaps.nearest_square": r"\(2, 13, 12, 7, .*\)",
    "swaps.score_all": "0b[01]+",
    "tally.add_point": "0100 1010",
}


@pytest.mark.parametrize(("names", "call"), TRIALS, ids=[names[0] for names, _ in TRIALS])
def test_every_trial_holds_its_listing_and_runs_by_itself(names, call):
    code = trial(names, call)
    assert all(excerpt(name)[1] in code for name in names)
    assert re.fullmatch(PRINTS[names[0].split(".", 2)[2]] + "\n", Bench().ask("run", code)["out"])


def test_a_trial_takes_only_what_it_needs():
    code = trial(["kvadrater.examples.angles.is_square"], "is_square()")
    assert re.findall(r"(?m)^\w+", code) == ["angles", "def", "print"]


@pytest.mark.parametrize("language", OTHERS)
def test_a_listing_and_its_trial_are_in_the_readers_language(language):
    arguments = ["kvadrater.examples.angles.analyse", "try=analyse()"]
    assert quoted(arguments, "en").count("The cheaper target") == 2
    assert "The cheaper target" not in quoted(arguments, language)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("try=1", "name what to quote"),
        ("kvadrater.examples.angles try=1", "from one file"),
        ("kvadrater.examples.angles.click try=click(", "not Python"),
        ("kvadrater.examples.angles.click try=x = 1", "something to print"),
    ],
)
def test_a_bad_trial_fails_the_build_with_the_cause(arguments, cause):
    with pytest.raises(PluginError, match=cause):
        converted(f"::: code {arguments}")


@pytest.mark.parametrize("name", PLAIN_LESSONS)
def test_all_the_code_in_a_beginners_lesson_is_plain(name):
    page = lesson(name)
    shown = [excerpt(dotted)[1] for dotted in re.findall(r" (kvadrater\.\w+\.[\w.]+)", page)]
    shown += [source(example) for example in re.findall(r"::: program (\S+)", page)]
    shown += snippets(name) + re.findall(r'(?s)<script type="py">(.*?)</script>', page)
    for exercise in map(load_exercise, re.findall(r"::: exercise (\S+)", page)):
        shown += [vars(exercise).get(field, "") for field in ("start", "answer", "program")]
    assert len(shown) > 3
    for code in shown:
        assert not any(isinstance(node, CLEVER) for node in ast.walk(ast.parse(dedent(code)))), code
