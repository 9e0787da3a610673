from fractions import Fraction
from random import Random

import pytest

from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import Verdict, judge
from kvadrater.exercises.kinds import number
from kvadrater.text.words import Impossible


def report(answer, **fields):
    part = Part("number", finished(number.prepare(fields, None)))
    return finished(judge(part, answer, None, {"language": "en"})).report


@pytest.mark.parametrize(
    ("fields", "right", "wrong"),
    [
        (
            {"right": 0.25},
            "0,25 | .25 | 1/4 | 2 / 8 | 25 % | 25% | 25 prosent | ¼ | p=0,250 | ca. 0.25 | 2.5e-1",
            "25 | 0,26 | 0.251 | 4 | -0,25 | 0,25 % | 1/40",
        ),
        ({"right": "25 %", "within": "1"}, "25 % | 0,25 | 1/4 | 25 | 26", "0 | 90 % | 0,25 %"),
        ({"right": 25, "unit": "%"}, "25 | 25 % | 25,0% | 1/4", "0,25 | 2500 % | 0,25 %"),
        (
            {"right": 12500, "unit": "kr"},
            "12 500 | 12\u00a0500 kr | kr 12500,- | 12.500 | 12,500.00 | 12.500,00 | 1,25·10^4",
            "12,5 | 125 | 12 501",
        ),
        ({"right": -2.5}, "−2,5 | - 2.5 | -5/2 | -2 1/2 | -2½ | f(3) = -2,5", "2,5 | -21/2"),
        ({"right": "1/3", "within": "0,01"}, "0,33 | 0,34 | 33 % | 1/3", "0,3 | 0,32 | 0,35"),
        ({"right": 40, "within": 0.5, "unit": "m²"}, "39,5 | 40.5 m² | 40 m^2 | 40 m2", "39,49"),
    ],
)
def test_any_spelling_of_the_number_passes_and_no_other_number(fields, right, wrong):
    for answers, state in (right, "passed"), (wrong, "failed"):
        found = {answer: report(answer, **fields)["state"] for answer in answers.split(" | ")}
        assert found == dict.fromkeys(found, state)


@pytest.mark.parametrize(
    "answer",
    [
        *("vet ikke", "2 + 0", "2 eller 3", "2, 3", "2 3", "< 2", "not 2", "2x", "2π", "2²", "√2"),
        *("2 millioner", "2 k", "1/0", "2 or more", "9" * 400, "nan", "inf", "2-3", "2e999"),
    ],
)
def test_what_is_not_one_number_is_asked_for_again(answer):
    found = report(answer, right=2)
    assert found["state"] == "stopped" and "one number" in str(found["message"])


def test_a_sum_that_is_handed_in_waits_for_the_teacher_and_mere_words_fail():
    states = [Verdict.of(report(answer, right=2)).state for answer in ("1 + 1", "vet ikke")]
    assert states == ["unchecked", "failed"]


@pytest.mark.parametrize(
    ("unit", "same", "other"),
    [
        ("m²", "m2", "km²"),
        ("m²", "kvadratmeter", "m"),
        ("kr", "kroner", "øre"),
        ("timer", "h", "min"),
    ],
)
def test_another_unit_is_asked_for_again(unit, same, other):
    states = [report(f"7 {typed}", right=7, unit=unit)["state"] for typed in (same, other)]
    assert states == ["passed", "stopped"]


def test_the_tolerance_agrees_with_exact_arithmetic():
    rng = Random(1)
    for _ in range(500):
        right, within, off = rng.randint(-9999, 9999), rng.randint(0, 30), rng.randint(-40, 40)
        typed = f"{(right + off) / 100:.2f}".replace(".", rng.choice(".,"))
        is_near = abs(Fraction(typed.replace(",", ".")) - Fraction(right, 100)) * 100 <= within
        state = report(typed, right=right / 100, within=within / 100)["state"]
        assert (state == "passed") == is_near


@pytest.mark.parametrize(
    ("answer", "fields", "words"),
    [
        ("0,25", {"right": 25, "unit": "%"}, "in percent"),
        ("25", {"right": 0.25}, "the sign %"),
        ("0,33", {"right": "1/3"}, "more decimals"),
        ("7", {"right": 6, "mistakes": [("7", "One too many. [[range]]")]}, "One too many."),
    ],
)
def test_a_near_answer_is_told_its_cause(answer, fields, words):
    found = report(answer, **fields)
    assert words in str(found["message"]) and "[[" not in str(found["message"])
    assert found.get("see") == ("range" if "mistakes" in fields else None)


@pytest.mark.parametrize("fields", [{"right": "many"}, {"right": 2000, "within": "1 %"}])
def test_a_key_that_is_in_doubt_is_refused(fields):
    with pytest.raises(Impossible, match="number"):
        report("1", **fields)
