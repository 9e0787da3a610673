"""Every task of the bank, in many draws. Its script has the formulas, and the program is run."""

import re
from collections import Counter
from functools import cache

import pytest

from kvadrater.cards import markdown
from kvadrater.exercises.build.bank import BankFiles
from kvadrater.exercises.build.exercise_folder import drawn_fields
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.build.preparing import require_proof
from kvadrater.exercises.build.trials import faults_in, outcomes_of
from kvadrater.exercises.judge import judge
from kvadrater.exercises.links import content_of, drawn, exercise_from, with_draws
from kvadrater.exercises.tasks.fields import exercise_of
from kvadrater.runner.build.process import builders_worker
from kvadrater.text.languages import translate
from tests.support.exercises import FOLDER, library
from tests.support.paths import SITE

NAMES = sorted(path.stem for path in (FOLDER / "bank").glob("*.toml") if path.stem != "index")
DRAWS = 200


@cache
def bank(language):
    return BankFiles(library(language))


def quickly(name, seed, language):
    """As a page draws it: with no run, unless a fill's other values are to be chosen."""
    fields = drawn_fields(bank(language).tasks[name], seed, language)
    chooses = any(part["kind"] == "fill" and "others" not in part for part in fields["parts"])
    ask = builders_worker().ask if chooses else None
    return finished(exercise_of(name, fields | {"is_proved": True}, language, ask)), fields


def verdict(part, answer, language="en"):
    return finished(judge(part, answer, builders_worker().ask, {"language": language}))


def right_answer(part, fields):
    return str(fields["answer"] if "answer" in fields else fields["right"])


def test_each_course_has_at_least_eight_tasks():
    counts = Counter(fields["course"] for fields in bank("en").tasks.values())
    assert len(counts) == 5 and min(counts.values()) >= 8 and counts.total() >= 48


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_in_200_draws_the_program_ends_and_agrees_with_the_formulas(name):
    seen = set()
    for seed in range(DRAWS):
        exercise, fields = quickly(name, seed, "en")
        for part in exercise.parts:
            choices = part.setup.get("choices", [])
            assert len(set(choices)) == len(choices)
            if choices:  # the right one is the one with no advice
                assert [n for n, a in enumerate(part.setup["advice"], 1) if not a] == [
                    part.setup["right"]
                ]
        if (
            numbers := repr([exercise.text, exercise.program, [p.text for p in exercise.parts]])
        ) in seen:
            continue
        seen.add(numbers)
        require_proof(exercise, fields)
        for part, own in zip(exercise.parts, fields["parts"], strict=True):
            if part.kind != "fill":  # it is its own key, and the proof has run the program with it
                assert verdict(part, right_answer(part, own)).state == "passed", (seed, own)
    assert len(seen) >= 24


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("name", NAMES)
def test_the_words_are_whole_and_the_numbers_are_the_same_in_each_language(name, language):
    cards = re.findall(r"\{ #([\w-]+) \}", (SITE / language / "practice.md").read_text("utf-8"))
    for seed in range(2):
        exercise, english = quickly(name, seed, language)[0], quickly(name, seed, "en")[0]
        numbers = (re.findall(r"\b\d[\d.]*", one.program) for one in (exercise, english))
        assert len(set(map(tuple, numbers))) == 1
        assert [p.setup.get("right") for p in exercise.parts] == [
            p.setup.get("right") for p in english.parts
        ]
        assert all(part.text and part.model for part in exercise.parts)
        html = "".join(map(markdown.block, exercise.markdown))
        assert not re.search(r"k-unreadable|\$|&lt;&lt;|\d[.,]\d{6}", html)
        assert set(re.findall(r"\[\[([a-z-]+)\]\]", repr(exercise))) <= set(cards)


@pytest.mark.slow
@pytest.mark.parametrize(("language", "seed"), [("en", 1), ("nb", 2)])
@pytest.mark.parametrize("name", NAMES)
def test_each_misreading_gets_its_advice_and_other_right_answers_pass(name, language, seed):
    tried, fields = bank(language).tried(name, seed)
    exercise = quickly(name, seed, language)[0]
    for one, other in zip(exercise.parts, tried.parts, strict=True):
        assert one.setup == {k: v for k, v in other.setup.items() if k != "rounds_off"}
    for part, own in zip(exercise.parts, fields["parts"], strict=True):
        for answer in right_answer(part, own), *own.get("also_right", []):
            assert verdict(part, answer, language).state == "passed", answer
        assert part.kind in ("choose", "trace") or part.setup["mistakes"]
        for answer, advice in part.setup.get("mistakes", []):
            found = verdict(part, answer, language)
            assert found.state == "failed", answer
            assert advice.partition(" [[")[0] in translate(found.report["message"], language)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_no_wrong_version_of_a_fill_or_a_write_passes(name):
    exercise, fields = quickly(name, 3, "en")
    for part, own in zip(exercise.parts, fields["parts"], strict=True):
        if part.kind in ("fill", "write"):
            trial, outcomes, _ = outcomes_of(part, {"answer": own["answer"]}, "en")
            assert list(faults_in(trial, outcomes)) == []
            assert sum(outcome.state == "caught" for outcome in outcomes) >= 2


@pytest.mark.parametrize("name", NAMES)
def test_a_link_gives_each_draw_back_whole(name):
    draws = [exercise_from(content_of(quickly(name, seed, "nb")[0])) for seed in range(4)]
    folded = exercise_from(content_of(with_draws(draws)))
    assert [content_of(drawn(folded, n)) for n in range(4)] == list(map(content_of, draws))
