"""Advice, refusals, and cases that play the program."""

import random

import pytest

from tests.support.exercises import load_exercise

DOUBLE = "for n in 2, 3, 4: expect(f'double({n})', 2 * n)\nexpect('half(4)', 2)"
KNOWN = [
    ("double = lambda n: n + 2", "Added."),
    ("double = lambda n: n * n", "Squared."),
    ("double = lambda n: [0, 2, 4][n]", "Listed."),
]
LAMP = """
from kvadrater.sketch import background
lit = [False]
def draw(): background("gold" if lit[0] else "black")
def mouse_pressed(x, y): lit[0] = not lit[0]
"""
SWITCH = """
def switches(game):
    before = game.colour_at(5, 5)
    game.click(5, 5)
    return game.colour_at(5, 5) != before or {"en": "No change.", "nb": "Ingen endring."}
for _ in range(2):
    try_out(switches, en=("A click.", "Another colour."), nb=("Et klikk.", "En annen farge."))
"""


@pytest.mark.parametrize(
    ("body", "advice"),
    [("n ** 2", " Squared."), ("1 + n + 1.0", " Added."), ("min(n * n, 9)", ""), ("7", "")],
)
def test_advice_goes_by_every_result(bench, body, advice):
    code = f"def double(n):\n    return {body}\nhalf = abs"
    reply = bench.mark(code, cases=DOUBLE, mistakes=KNOWN)
    assert reply["message"].endswith("." + advice)
    assert reply["message"].count(".") == 2 + bool(advice)


def test_a_known_crash_keeps_its_line_and_gets_advice(bench):
    code = "def double(n):\n    print(n)\n    return (0, 2, 4)[n]"
    reply = bench.mark(code, cases=DOUBLE, mistakes=KNOWN)
    assert (reply["lines"][0][0], reply["facts"][-1]) == (3, ["Advice", "Listed."])
    assert reply["printed"] == "3\n"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("short-way", "from kvadrater.puzzles.angles import turn_needed"),
        ("short-way", "from kvadrater.puzzles import angles\nturn_needed = angles.turn_needed"),
        ("sums", "from kvadrater.puzzles.magic import *"),
        ("stale-selection", "from kvadrater.play.session import Selection"),
    ],
)
def test_our_own_function_is_no_answer(bench, name, code):
    reply = bench.check(load_exercise(name), code)
    assert (reply["state"], "is ours" in reply["message"]) == ("failed", True)


def test_a_case_may_use_our_function_on_the_learners_value(bench):
    code = "from kvadrater.puzzles.angles import is_solved\nANGLES = [0, 90, 90, 90]"
    assert bench.mark(code, cases="expect('is_solved(ANGLES)', True)")["state"] == "passed"


def test_a_refusal_gives_its_own_words(bench):
    cases = "refuse('N', lambda got: got == 7, en='Taken.', nb='Opptatt.')"
    assert bench.mark("N = 7", cases=cases, language="nb")["message"] == "Opptatt."
    assert bench.mark("N = 8", cases=cases)["state"] == "passed"


def test_each_played_case_has_a_fresh_run(bench):
    once = LAMP.replace("not lit[0]", "True")
    assert bench.mark(once, cases=SWITCH)["state"] == "passed"


def test_a_played_case_tells_what_it_did_and_saw(bench):
    never = LAMP.replace("not lit[0]", "False")
    reply = bench.mark(never, cases=SWITCH, language="nb", mistakes=[("", "Tegn noe.")])
    assert [told for _, told in reply["facts"]] == [
        "Et klikk.",
        "En annen farge.",
        "Ingen endring.",
    ]
    assert reply["message"].endswith("Tegn noe.")
    reply = bench.mark(LAMP.replace("not lit[0]", "1 / 0"), cases=SWITCH)
    assert (reply["lines"][0][0], reply["facts"][0]) == (5, ["We tried", "A click."])


def test_random_numbers_are_random_again_after_a_check(bench):
    draws = set()
    for _ in range(2):
        bench.mark(LAMP, cases=SWITCH)
        draws.add(random.random())
    assert len(draws) == 2


def test_a_turtles_drawing_can_be_checked(bench):
    cases = """
from math import dist
try_out(lambda game: [round(dist(*ends)) for ends in game.lines] == [50, 20], en=("Run.", "An L."))
"""
    code = "import turtle\nturtle.forward(50)\nturtle.left(90)\nturtle.forward(20)\nturtle.done()"
    assert bench.mark(code, cases=cases)["state"] == "passed"
    assert bench.mark(code.replace("20", "30"), cases=cases)["state"] == "failed"
