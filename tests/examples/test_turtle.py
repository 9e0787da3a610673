import time
from math import dist

import pytest

from tests.examples.reading import source
from tests.sketch.helpers import play
from tests.support.bench import Bench
from tests.support.exercises import load_exercise
from tests.support.languages import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_draws_a_square_and_then_twelve_more(language, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    lines = play(source("turtle", language)).lines
    corners = [(round(x), round(y)) for _, (x, y) in lines[:4]]
    assert corners == [(100, 0), (100, -100), (0, -100), (0, 0)]
    assert [round(dist(*line)) for line in lines[4:]] == [70] * 48


@pytest.mark.parametrize(
    ("before", "step", "after", "state"),
    [
        ("t = Turtle()", "t.right(-angle); t.fd(100)", "draw_figure([5]); exitonclick()", "passed"),
        ("tracer(0)", "seth(heading() + angle); fd(100); dot()", "done()", "passed"),
        ("", "left(angle); forward(100)", "onkey(bye, 'q'); listen(); done()", "passed"),
        ("", "left(angle); penup(); forward(100)", "", "failed"),
        ("", "left(angle); forward(100); teleport(0, 0)", "", "failed"),
        ("", "left(angle); forward(90)", "", "failed"),
    ],
)
def test_the_exercise_goes_by_the_lines_that_are_drawn(before, step, after, state):
    function = f"def draw_figure(angles):\n    for angle in angles: {step}"
    code = "\n".join(["from turtle import *", before, function, after])
    assert Bench().check(load_exercise("turtle-square"), code)["state"] == state
