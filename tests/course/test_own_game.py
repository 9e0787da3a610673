"""Play with my code: the game really runs the learner's functions."""

from types import SimpleNamespace

import pytest

from kvadrater.drawing.packing import unpack
from tests.support.exercises import exercise_names, load_exercise

pytestmark = pytest.mark.slow

PLAYED = [exercise for name in exercise_names() if (exercise := load_exercise(name)).play]
SAME_DEAL = """
from random import Random
deal = new_puzzle
new_puzzle = lambda rng: deal(Random({seed}))
"""


def watched(bench, script, code, seed):
    """Every picture of one game, which is the same each time. It ends at an error."""
    script = script.replace("Random()", f"Random({seed})") + SAME_DEAL.format(seed=seed)
    replies = [bench.ask("play", f"import random\nrandom.seed({seed})\n{code}", play=script)]
    has_cells = "panel" in replies[0] and '"cell"' in str(replies[0]).replace("'", '"')
    first = [("cell", "0"), ("action", "new"), ("cell", "1"), ("action", "restart")] * has_cells
    for button in [*first, ("action", "solve"), *[("tick", "")] * 30]:
        replies.append(bench.ask("press", button=button))
    return [reply["panel"] for reply in replies if "panel" in reply]


def a_wrong_function_shows(bench, exercise, script):
    for seed in range(5):
        right = watched(bench, script, exercise.answer, seed)
        for code in exercise.start, *exercise.mistakes:
            wrong = watched(bench, script, code, seed)
            if wrong != right[: len(wrong)]:
                assert watched(bench, script, exercise.answer, seed) == right, "it was mere chance"
                return True
    return False


@pytest.mark.parametrize("exercise", PLAYED, ids=lambda exercise: exercise.name)
def test_a_wrong_function_visibly_changes_the_game(bench, exercise):
    assert a_wrong_function_shows(bench, exercise, exercise.play)


def test_that_would_not_hold_for_a_disconnected_script(bench):
    exercise = SimpleNamespace(**vars(load_exercise("short-way")) | {"mistakes": []})
    assert not a_wrong_function_shows(bench, exercise, exercise.play.replace("mine.", "angles."))


@pytest.mark.parametrize(
    "code",
    [
        "from kvadrater.puzzles import angles\nturn_needed = lambda a, t: angles.turn_needed(a, t)",
        "def turn_needed(a, t):\n"
        "    from kvadrater.puzzles.angles import turn_needed as ours\n"
        "    return ours(a, t)",
        "from kvadrater.puzzles.angles import clicks_to\n"
        "turn_needed = lambda a, t: clicks_to([0, a], t, 1) * (1 if (t - a) % 360 <= 180 else -1)",
    ],
)
def test_a_function_that_calls_ours_works_in_play_but_does_not_pass(bench, code):
    exercise = load_exercise("short-way")
    assert bench.check(exercise, code)["state"] == "failed"
    assert unpack(watched(bench, exercise.play, code, 1)[-1]).data["state"] == "solved"


def test_it_may_call_a_method_that_the_script_replaced_while_the_script_runs(bench):
    script = """
from kvadrater.play.kinds.angles import AnglesPuzzle
AnglesPuzzle.is_solved = mine.is_solved
new_puzzle = lambda rng: AnglesPuzzle((0, 80, 90, 90))
assert new_puzzle(None).is_solved((0, 80, 90, 90))
"""
    code = "is_solved = lambda puzzle, angles: not puzzle.is_solved(angles)"
    assert "panel" in bench.ask("play", code, play=script)
