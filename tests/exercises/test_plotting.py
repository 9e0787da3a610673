"""Checking what a program has plotted."""

import pytest

from tests.support.linked import tried

START = "from pylab import *\n"
PARABOLA = "x = linspace(-3, 3, 100)\nplot(x, x**2)\n"


def task_for(answer):
    return tried(answer=START + answer, by="plot").exercise


@pytest.mark.parametrize(
    ("answer", "code", "state"),
    [
        (
            PARABOLA,
            "x = linspace(-3, 3, 1000)\nplot(x, x * x, 'r--')\naxhline(0)\nshow()",
            "passed",
        ),
        (PARABOLA, "x = range(3, -4, -1)\nplot(x, [n * n for n in x])\ntitle('Mine')", "passed"),
        (PARABOLA, PARABOLA.replace("x**2", "x**2 + 0.1"), "failed"),
        (PARABOLA, PARABOLA.replace("x**2", "3 * abs(x)"), "failed"),
        (PARABOLA, PARABOLA.replace("-3", "0"), "failed"),
        (PARABOLA, PARABOLA + "plot(x, x)", "failed"),
        (PARABOLA, "def __plotted__(): return {}", "failed"),
        ("plot([1, 2]); plot([3, 1])", "plot([3, 1]); show(); plot([1, 2])", "passed"),
        ("scatter([1, 2], [3, 5])", "plot([2, 1], [5, 3], 'o')", "passed"),
        ("scatter([1, 2], [3, 5])", "plot([1, 2], [3, 5])", "failed"),
        ("hist([1, 1, 2], [1, 2, 3])", "bar([0, 1, 2], [0, 2, 1])", "passed"),
        ("bar([1, 2], [5, 7])", "barh(['2', '1'], [7, 5])", "passed"),
        ("bar([1, 2], [5, 7])", "bar([2, 1], [5, 7])", "failed"),
        ("bar([1, 2], [5, 7])", "bar([0, 1], [5, 7])", "failed"),
        ("bar(['Mon', 'Tue'], [5, 7])", "bar(['Monday', 'Tuesday'], [5, 7])", "passed"),
        ("bar(['Mon', 'Tue'], [5, 7])", "bar(['tue', 'mon'], [7, 5])", "passed"),
        ("bar(['Mon', 'Tue'], [5, 7])", "bar(['Tue', 'Mon'], [5, 7])", "failed"),
        ("bar([1, 2], [2e-20, 1e-20])", "bar([1, 2], [0, 0])", "failed"),
        ("pie([1, 3])", "pie([25, 75], startangle=40)", "passed"),
        ("pie([1, 3])", "pie([1, 2])", "failed"),
    ],
)
@pytest.mark.slow
def test_a_teachers_plot_passes_however_it_is_made_and_no_other_does(bench, answer, code, state):
    assert bench.mark(START + code, **task_for(answer).part.setup)["state"] == state


def test_the_pupil_is_told_both_plots_in_words(bench):
    setup = task_for("bar([1, 2], [2, 1.5])").part.setup
    got = "a line through (0, 1) and (1, 2)"
    assert bench.mark(START + "plot([1, 2])", **setup)["facts"] == [
        ["Expected", "bars of 2; 1.5 at 1; 2"],
        ["Got", got],
    ]
    assert bench.mark("", **setup)["facts"][1] == ["Got", "nothing was plotted"]


@pytest.mark.parametrize("answer", ["title('Only')", "plot(rand(5))"])
def test_a_plot_that_no_pupil_could_match_gives_no_link(answer):
    assert task_for(answer) is None


@pytest.mark.parametrize("value", ["{}", "3", "{'lines': 3}", "{'lines': [[]]}", "{'x': []}", "("])
def test_a_damaged_check_passes_nothing(bench, value):
    assert bench.mark(START + PARABOLA, checks=[("__plotted__()", value)])["state"] == "failed"


def test_numpys_random_numbers_are_the_same_at_every_check(bench):
    code = "import numpy as np\nprint(np.random.rand(), np.random.default_rng().random())"
    runs = bench.ask("check", code, scripts=[{}, {}, {"seed": 1}])["observed"]
    assert runs[0] == runs[1] != runs[2]
