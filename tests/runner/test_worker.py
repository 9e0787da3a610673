import builtins
import math

import pytest


def test_input_reads_the_box_line_by_line(bench):
    reply = bench.ask("run", "print(input('? ') + input())\nexit()", input="a\nb")
    assert (reply["state"], reply["out"]) == ("done", "? a\nb\nab\n")


@pytest.mark.parametrize(
    "meddling",
    [
        "x = 1",
        "import builtins\nbuiltins.len = builtins.x = None",
        "__builtins__.print = None",
        "len.__self__.x = len.__self__.len = None",
        "import kvadrater.puzzles.angles as a\na.turn_needed = None\na.SHAPES.clear()",
        "import kvadrater.runner.worker as w\nw.dumps = None",
        "import sys\nsys.stdout.close()\nsys.stdout = None\nsys.setrecursionlimit(99)",
    ],
)
def test_one_run_cannot_affect_the_next(bench, meddling):
    assert bench.ask("run", meddling)["state"] == "done"
    code = "from kvadrater.puzzles.angles import *\nprint(len(SHAPES), turn_needed(0, 90))\nx"
    reply = bench.ask("run", code)
    assert (reply["out"], reply["error"]) == ("6 90\n", "NameError: name 'x' is not defined")
    assert not hasattr(builtins, "x")


def test_a_slip_in_the_program_does_not_reach_its_own_check(bench, monkeypatch):
    monkeypatch.setattr(math, "pi", math.pi)  # in the browser, the snapshot puts it back
    cases = "import math, random\nexpect('half_turn', math.pi)\nexpect('1', random.choice([1]))"
    slips = "import math, random\nhalf_turn = math.pi\nmath.pi = random.choice = random.seed = 3"
    assert bench.mark(slips, cases=cases)["state"] == "passed"
    assert bench.ask("run", "import random\nrandom.seed(1)")["state"] == "done"
    draws = {bench.ask("run", "import random\nprint(random.random())")["out"] for _ in "ab"}
    assert len(draws) == 2
