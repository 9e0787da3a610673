import pytest

from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.build.trials import faults_in, outcomes_of
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import judge
from kvadrater.exercises.kinds import fill
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.trials.differences import Missing
from kvadrater.exercises.trials.trial import with_checks
from kvadrater.text.words import Impossible
from tests.support.linked import made, tried
from tests.support.worker import LocalWorker

AREA = {"program": "w = 3\nh = 4.5\narea = ___\nprint('Area:', area)", "answer": "w * h"}
TEST = {"program": "for n in range(6):\n    if ___:\n        print(n)", "answer": "n >= 3"}
LINE = {"program": "x = 100\nfor n in range(9):\n    ___\nprint(x)", "answer": "x *= 1.1"}
LOOP = {"program": "x = 1000\nn = 0\nwhile ___:\n    x *= 1.05\n    n += 1\nprint(n)"}
LOOP["answer"] = "x < 2000"
AGE = {"program": "age = 12\nlimit = 16\nif ___:\n    print('child')\nprint('.')"}
TRIANGLE = {
    "program": "a = 3\nb = 4\nc = 5\nif ___:\n    print('triangle')\nprint('.')",
    "answer": "a + b > c and a + c > b and b + c > a",
}
LEAP = "year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)"
SHOP = "price = 120\ncount = 3\ntotal = price * count\nif ___:\n    print('free')\nprint('.')"
ROOTS = "a = 1\nb = 5\nc = 6\nd = b * b - 4 * a * c\nif d > 0:\n    print('two')\nelif {}:\n"
ROOTS += "    print({})\nelse:\n    print('none')"
OFF_BY_ONE = ["age <= 16", "age < 15", "age < 14", "age < 18", "age != 16"]


def part_of(fields):
    return Part("fill", finished(fill.prepare(fields, LocalWorker().ask)))


def verdict(part, answer):
    return finished(judge(part, answer, LocalWorker().ask, {"language": "en"}))


@pytest.mark.parametrize(
    ("fields", "right", "wrong"),
    [
        (AREA, ["h*w", " area = w · h ", "w * h  # m2"], ["13.5", "3 * 4.5", "w * 4.5", "w + h"]),
        (LOOP, ["2000 > x", "not x >= 2000"], ["n < 15", "x < 1990", "x < 2070"]),
        (
            {**LINE, "program": "x = 7\nx = ___\nprint(x)", "answer": "x * 2"},
            ["x *= 2"],
            ["x += 7"],
        ),
        (AGE | {"answer": "age < 16"}, ["age <= 15", "age < limit"], OFF_BY_ONE),
        (AGE | {"answer": "16 > age"}, ["age < 16"], OFF_BY_ONE),
        (AGE | {"answer": "age < limit"}, ["limit > age"], ["age <= limit", "age < 17"]),
        (AGE | {"answer": "5 < age < 16"}, ["6 <= age <= 15"], ["4 < age < 16", "5 < age < 15"]),
        ({"program": AGE["program"].replace("_:", "_ 16:"), "answer": "age <"}, [], ["age <="]),
        (
            {"program": AGE["program"].replace("if ", "if age < "), "answer": "16"},
            ["limit"],
            ["15", "17"],
        ),
        (TEST, ["n > 2", "if 3 <= n:", "n >= 3:", "n in [3, 4, 5]"], ["n > 3", "True", "n = 3"]),
        (LINE, ["x = x + x / 10", "x += 0.1 * x"], ["x = 235.7947691", "x *= 1.11", "print(x)"]),
        ({**LINE, "program": "x = 7\nx += 1\nprint(x)", "instead_of": "x += 1"}, ["x *= 1.1"], []),
    ],
)
def test_whatever_does_the_same_passes_and_the_bare_number_does_not(fields, right, wrong):
    part = part_of(fields)
    assert [answer for answer in right + wrong if verdict(part, answer).state == "passed"] == right


@pytest.mark.parametrize(
    ("program", "right", "wrong"),
    [
        ("x = 7\ny = 3\nprint(___)", ["abs(x - y)", "max(x, y) - min(x, y)"], ["x - y"]),
        ("x = 7\ny = 3\nprint(___)", ["x - y", "abs(x - y)"], ["4", "y - x"]),
        ("x = 7\n___\nprint(y)", ["y = abs(x)", "y = max(x, -x)"], ["y = x"]),
        ("a = 6\nb = 3\nprint(___)", ["max(a, b)", "a if a > b else b"], ["a"]),
        (
            "year = 2024\nprint(___)",
            [LEAP, "year % 400 == 0 or year % 4 == 0 and year % 100 > 0"],
            ["year % 4 == 0", "year % 4 == 0 and year % 100 != 0", "year % 2 == 0"],
        ),
        (
            "n = 15\nprint(___)",
            ["n % 3 == 0 and n % 5 == 0", "n % 15 == 0"],
            ["n % 5 == 0", "n % 3 == 0", "n == 15"],
        ),
        (
            TRIANGLE["program"],
            [TRIANGLE["answer"], "2 * max(a, b, c) < a + b + c"],
            ["a + b > c", "c == 5", "a**2 + b**2 == c**2", "2 * max(a, b, c) <= a + b + c"],
        ),
        (
            "def area(r):\n    return ___\n\nprint(area(2))",
            ["3.14 * r**2", "r * r * 3.14"],
            ["3.14 * r * 2", "12.56"],
        ),
        (
            "nums = [4, 9, 12, 20]\nfor n in nums:\n    if ___:\n        print(n)",
            ["n > 10", "n >= 11"],
            ["n >= 10", "n > 9", "n > 11"],
        ),
        (TRIANGLE["program"], ["a**2 + b**2 == c**2"], ["a + b == c + 2"]),
        ("n = 4\nk = 3\nm = n + 1\nprint(___)", ["m * k"], ["5 * k"]),
        ("x = 3\ndef f(x):\n    return x\n\nprint(f(1), ___)", ["x * x"], ["9"]),
        ("xs = [2, 4]\nprint(___)", ["sum(xs) / len(xs)"], ["3", "sum(xs) / 2"]),
        ("n = 4\nk = 3\nm = n + 1\nprint(___)", ["m * 3", "m * k"], ["15"]),
        ("k = 1; m = 2\nxs = [1,\n  2]\nx = 7\nprint(___, k, m, xs)", ["abs(x)"], ["x"]),
        ("price = 400\nmember = True\nprint(___)", ["member and price > 300"], ["price > 300"]),
        (SHOP, ["total > 500", "total >= 501"], ["total >= 500", "total > 450", "total > 501"]),
        (SHOP.replace("___", "total > ___"), ["500"], ["499", "501", "1000"]),
        (
            "start = 2001\nage = 13\nyear = start + age\nprint(___)",
            [LEAP],
            ["year % 4 == 0", "year % 4 == 0 and year % 100 != 0", "False"],
        ),
        (ROOTS.format("___", "-b / (2 * a)"), ["d == 0", "d >= 0"], ["False", "d == 1", "d < 0"]),
        (
            ROOTS.format("d == 0", "'one'").replace("b * b - 4 * a * c", "___").replace("5", "-4"),
            ["b**2 - 4 * a * c", "b * b - c * a * 4"],
            ["b**2 - 4 * c", "-b - a * c", "-4 * b - 4 * a * c", "2 - c"],
        ),
        (
            "n = 10\ns = 0\nfor i in range(1, n + 1):\n    s = ___\nprint(s)",
            ["s + i**2", "i * (i + 1) * (2 * i + 1) // 6"],
            ["385", "s + 2 * i"],
        ),
        (ROOTS.format("d == 0", "___"), ["-b / (2 * a)", "-b / a / 2"], ["b / (2 * a)", "0"]),
    ],
)
def test_the_chosen_values_catch_what_pupils_forget(program, right, wrong):
    part = part_of({"program": program, "answer": right[0]})
    assert [answer for answer in right + wrong if verdict(part, answer).state == "passed"] == right


@pytest.mark.parametrize(("factor", "low", "high"), [(1.04, 1, 1.1), (0.95, 0.9, 1)])
def test_a_factor_of_growth_stays_near_1_and_on_its_side(factor, low, high):
    runs = part_of({"program": f"k = {factor}\nprint(___)", "answer": "k**9"}).setup["others"]
    assert runs and all(low < float(run.removeprefix("k = ")) < high for run in runs)


@pytest.mark.parametrize(
    ("program", "typed", "right", "wrong", "own"),
    [
        (
            "age = int(input())\nprint(___)",
            "12",
            "age < 16",
            ["True", "age <= 16", "age < 15"],
            "12",
        ),
        ("n = int(input())\nprint(___)", "3\n70", "n % 50", ["3", "n"], "3"),
        ("r = int(input())\nh = int(input())\nprint(___)", "2\n5", "r * r * h", ["2*r*h"], "2\n5"),
    ],
)
def test_what_is_typed_in_is_varied_too(program, typed, right, wrong, own):
    part = made(kind="fill", start=program, missing=right, runs=typed).part
    passed = [answer for answer in [right, *wrong] if verdict(part, answer).state == "passed"]
    assert (passed, part.setup["input"]) == ([right], own)
    assert str(fill.rule(part.setup)) == "It must also work when the player types something else."


def test_taking_an_offered_check_keeps_the_chosen_ones():
    draft = Draft("f", "T", kind="fill", start=TRIANGLE["program"], missing=TRIANGLE["answer"])
    chosen = tried(draft).exercise.part.setup["others"]
    more = with_checks(draft, [Missing("others", "c = 99")], chosen)
    assert tried(more).exercise.part.setup["others"] == [*chosen, "c = 99"] and chosen


def test_a_formula_with_no_values_to_change_is_warned_of():
    draft = Draft("f", "T", kind="fill", start="a, b = 1, 2\nprint(___)", missing="a + b")
    assert "a wrong answer may pass" in str(*tried(draft).made.warnings)


def test_the_pupil_is_told_the_rule_and_never_the_result_with_the_tasks_own_numbers():
    assert "w and h have other values" in str(fill.rule(part_of(AREA).setup))
    assert [str(fact) for fact in verdict(part_of(AREA), "13.5").fault] == [
        "We tried: w = 4; h = 5.9895",
        "Expected: Area: 23.958",
        "Got: Area: 13.5",
    ]
    called = {"program": "def f(n):\n    return ___\nprint(f(2))", "answer": "n * n"}
    assert str(fill.rule(part_of(called).setup)) == "We also call f with other values."
    assert list(map(str, verdict(part_of(called), "n").fault)) == [
        "We tried: f(3)",
        "Expected: 9",
        "Got: 3",
    ]
    assert list(map(str, verdict(part_of({**AREA, "others": []}), "1").fault)) == ["Got: Area: 1"]


@pytest.mark.parametrize(
    ("answer", "words"),
    [("w ^ 2", "**"), ("w * 4,5", "a point"), ("2w", "needs a *"), ("w * höjd", "höjd")],
)
def test_a_habit_from_mathematics_is_named(answer, words):
    assert words in str(verdict(part_of(AREA), answer).report["message"])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"program": "print(1)"}, "exactly once"),
        ({"program": "print(___, ___)"}, "exactly once"),
        ({"answer": " "}, "what is missing"),
        ({"answer": "w * d"}, "does not run"),
        ({"program": "area = ___", "answer": "1"}, "must print"),
        ({"program": "from random import *\nprint(___)", "answer": "randint(1, 6)"}, "random"),
        ({"program": "w = h = 1\nif w > 1:\n    print(___)\nprint(w)"}, "no difference"),
        ({"program": "w = 3\nh = 4\narea = ___\nprint(w)"}, "no difference"),
        ({"others": ["depth = 2"]}, "no line"),
        ({"others": ["w = 2"] * 21}, "room for 20 lines"),
        ({"others": ["area = 2"]}, "no line"),
    ],
)
def test_what_pupils_could_not_use_is_refused_with_the_cause(change, words):
    with pytest.raises(Impossible, match=words):
        part_of(AREA | change)


def test_the_trials_find_the_values_that_the_checks_lack():
    def faults(fields):
        return list(faults_in(*outcomes_of(part_of(fields), fields, "en")[:2]))

    assert faults({**AREA, "others": []}) == [
        "this wrong answer would pass: 13.5  (add w = 4 to others)"
    ]
    assert faults(AREA) == []
