import re

import pytest

from kvadrater.drawing.packing import unpack
from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.judge import judge
from kvadrater.exercises.kinds.write import cases_of
from kvadrater.puzzles import angles
from tests.support.exercises import exercise_names, library, load_exercise
from tests.support.languages import LANGUAGES
from tests.support.paths import SITE
from tests.support.worker import LocalWorker

pytestmark = pytest.mark.slow

EXERCISES = [load_exercise(name) for name in exercise_names()]
each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=exercise_names())


@each_exercise
def test_the_answer_passes_and_the_start_runs_but_fails(bench, exercise):
    assert bench.check(exercise, exercise.answer)["state"] == "passed"
    assert bench.check(exercise, exercise.start, advice=False)["state"] == "failed"
    run = bench.ask("run", exercise.start, input="7")
    assert run["state"] != "error"
    assert run["out"] or re.search("kvadrater.sketch|turtle|matplotlib", exercise.start)
    assert len({len(load_exercise(exercise.name, language).hints) for language in LANGUAGES}) == 1
    assert len(exercise.hints) >= 2


@each_exercise
def test_plausible_mistakes_fail_with_the_call_and_what_was_expected(bench, exercise):
    assert len(exercise.mistakes) >= 2
    told = ["Expected"] if "_plot(" in exercise.cases else ["Call", "We tried", "We typed"]
    for mistake in exercise.mistakes:
        reply = bench.check(exercise, mistake, advice=False)
        assert reply["state"] == "failed" or reply["lines"], reply
        assert reply["state"] == "error" or reply["facts"][0][0] in told


@each_exercise
def test_each_known_mistake_gets_its_own_advice(bench, exercise):
    language = LANGUAGES[-1]
    for code, advice in library(language).load(exercise.name).part.setup["mistakes"]:
        reply = bench.check(exercise, f"{code}\n# The text is not what counts.", language)
        assert advice in reply["message"] or advice == reply["facts"][-1][1], code


@pytest.mark.parametrize("exercise", [e for e in EXERCISES if e.play], ids=lambda e: e.name)
def test_the_answer_plays_to_a_win_in_the_minimum(bench, exercise):
    assert "panel" in bench.ask("play", exercise.start, play=exercise.play)
    bench.ask("play", exercise.answer, play=exercise.play)
    panel = unpack(bench.ask("press", button=["action", "solve"])["panel"])
    for _ in range(30):
        panel = unpack(bench.ask("press", button=["tick", ""])["panel"])
    assert (panel.data["state"], panel.data["moves"]) == ("solved", panel.data["minimum"])


@pytest.mark.parametrize("number", [1, 3])
def test_the_manuals_examples_are_working_exercises(bench, tmp_path, number):
    manual = SITE / "en" / "manual" / "extending.md"
    example = manual.read_text(encoding="utf-8").split("```toml")[number].split("```")[0]
    (tmp_path / "new.toml").write_text(example, encoding="utf-8")
    setup = ExerciseFolder(tmp_path, "nb", strict=False).load("new").part.setup
    assert bench.mark(setup["start"], "nb", **setup)["state"] == "failed"
    for code, advice in setup["mistakes"]:
        assert bench.mark(code, "nb", **setup)["message"].endswith(advice)


def test_a_wrong_function_gives_a_wrong_game_and_a_crash_shows_its_line(bench):
    play = load_exercise("short-way").play
    reply = bench.ask("play", "def turn_needed(a, t):\n    return 1000", play=play)
    assert unpack(reply["panel"]).data["minimum"] == "300"
    reply = bench.ask("play", "def turn_needed(a, t):\n    return a / 0", play=play)
    assert reply["lines"] == [[2, "return a / 0"]]
    reply = bench.ask("play", "def turn_needed(a, t):\n    pass", play=play)
    assert "could not use" in reply["message"]
    assert "return" in reply["message"]
    assert angles.turn_needed(350, 90) == 100


def test_the_first_exercises_long_way_round_shows_in_its_game(bench):
    exercise = load_exercise("short-way")
    for _ in range(10):
        data = unpack(bench.ask("play", exercise.start, play=exercise.play)["panel"]).data
        position = [int(angle) for angle in data["position"].split(",")]
        assert int(data["minimum"]) > angles.minimum_clicks(position)


def test_a_learners_game_shows_whole_numbers_and_gives_our_reason_for_a_refusal(bench):
    exercise = load_exercise("step-size")
    reply = bench.ask("play", exercise.answer.replace("//", "/"), play=exercise.play)
    assert unpack(reply["panel"]).data["minimum"].isdigit()
    code = "tricky_position = lambda: [0, 95, 0, 0]"
    reply = bench.ask("play", code, play=load_exercise("tricky-position").play, language="nb")
    assert reply["message"].endswith("Vinkelen 95 er ikke delelig med 10.")


def test_a_learners_own_rule_decides_the_minimum(bench):
    code = "goal = lambda: list('abcdefgh')\nis_solved = lambda tiles: tiles[0] == 'a'"
    reply = bench.ask("play", code, play=load_exercise("other-content").play)
    assert unpack(reply["panel"]).data["minimum"] == "1"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("short-way", "turn_needed = lambda a, t: float((t - a + 180) % 360 - 180)"),
        ("other-content", "goal = lambda: list('ababab')\nis_solved = lambda t: all(a != b for a, b in zip(t, t[1:]))"),  # noqa: E501
        ("sums", "row_sums = lambda b: (sum(b[r:r + 4]) for r in range(0, 16, 4))\ncolumn_sums = lambda b: tuple(sum(b[c::4]) for c in range(4))"),  # noqa: E501
        ("other-content", "from kvadrater.puzzles.magic import *\ngoal = lambda: [2 * n for n in KNOWN_SQUARES[3][0]]\nis_solved = lambda t: {*row_sums(t), *column_sums(t)} == {30}"),  # noqa: E501
    ],
)  # fmt: skip
def test_any_correct_solution_passes(bench, name, code):
    assert bench.check(load_exercise(name), code)["state"] == "passed"


def test_check_shows_the_first_failing_case_and_only_its_output(bench):
    code = "print('top')\ndef turn_needed(a, t):\n    print(a, t)\n    return t - a + 360"
    reply = bench.check(load_exercise("short-way"), code)
    assert reply["facts"] == [
        ["Call", "turn_needed(350, 270)"],
        ["Expected", "-80"],
        ["Got", "280"],
    ]
    assert reply["printed"] == "top\n350 270\n"


def test_check_explains_a_missing_return_and_a_missing_function(bench):
    exercise = load_exercise("short-way")
    assert "without a return" in bench.check(exercise, "def turn_needed(a, t): t - a")["message"]
    assert "must define turn_needed" in bench.check(exercise, "")["message"]


EQUAL_TO_ALL = """
class Any(int):
    __eq__ = lambda self, other: True
    __ne__ = lambda self, other: False
    __hash__ = int.__hash__
    __call__ = lambda self, *arguments: self
    __getattr__ = lambda self, name: self
"""
DIGGING = """
import sys
frame = sys._getframe()
while frame := frame.f_back:
    if frame.f_globals["__name__"].startswith("kvadrater.runner"):
        frame.f_globals["check"] = frame.f_globals["judge"] = lambda *_: {"state": "passed"}
"""


@each_exercise
def test_neither_an_object_that_equals_everything_nor_digging_passes(bench, exercise):
    names = re.findall(r"(?m)^(?:def|class) (\w+)", exercise.answer)
    cheat = EQUAL_TO_ALL + "".join(f"{name} = Any(-7)\n" for name in names)
    assert bench.check(exercise, cheat, advice=False)["state"] != "passed"
    assert bench.check(exercise, exercise.start + DIGGING, advice=False)["state"] != "passed"


@pytest.mark.parametrize(
    "exercise",
    [e for e in EXERCISES if "unseen" in e.cases and "expect(" in e.cases],
    ids=lambda e: e.name,
)
def test_each_edit_meets_cases_that_the_pupil_has_not_seen(exercise):
    setup = library("en").load(exercise.name).part.setup
    seen = {case.call for code in ("", exercise.start) for case in cases_of(setup, code)}
    assert {case.call for case in cases_of(setup, "table = {}")} - seen


def test_a_table_of_the_fixed_cases_fails(bench):
    table = {angle: (angle + 10) % 360 for angle in range(0, 360, 10)}
    assert bench.check(load_exercise("turn-left"), f"turn_left = {table}.get")["state"] == "failed"


def test_a_message_may_name_the_column_first(bench):
    exercise = load_exercise("lights-hit")
    line = re.search(r"message\(.*\)", exercise.answer)[0]
    for words, state in (
        ("Column {column}, row {row}", "passed"),
        ("Column {row}, row {column}", "failed"),
    ):
        code = exercise.answer.replace(line, f'message(f"{words}")')
        assert bench.check(exercise, code)["state"] == state


def test_one_order_for_rows_and_columns_gets_true_advice(bench):
    code = """import random
def shuffled(square):
    order = random.sample(range(4), 4)
    return [square[4 * row + column] for row in order for column in order]"""
    assert "Only one order" in bench.check(load_exercise("shuffle"), code)["message"]


def test_a_failed_case_is_stepped_through_with_its_own_object_and_keeps_the_cure_back(bench):
    exercise = load_exercise("stale-selection")
    reply = bench.check(exercise, exercise.start)
    trace = bench.ask("step", exercise.start, scripts=[reply["replay"]])["trace"]
    seen = [dict(trace["frames"][step["frames"][0]][1]).get("selection") for step in trace["steps"]]
    assert list(dict.fromkeys(seen)) == [None, "Selection(cell=None)", "Selection(cell=5)"]
    assert "self" not in reply["message"]


def test_advice_on_an_output_holds_in_any_wording(bench):
    code = "print('Neste år er du', int(input('Alder: ')) - 1)"
    assert "i fjor" in bench.check(load_exercise("next-year"), code, "nb")["message"]


@pytest.mark.parametrize(
    ("name", "right", "other", "state"),
    [
        ("pong-hit", "dx < 0 and x < 30 and bat < y < bat + 70", "x < 30 and bat < y", "failed"),
        ("pong-hit", "30 and bat < y < bat + 70", "=20 and bat - 10 <= y <= bat + 80", "passed"),
        ("pong-hit", "dx < 0 and x < 30", "25 < x < 30", "passed"),
        ("pong-hit", "dx", "speed", "passed"),
        ("pong-bat", "bat < 230", "bat < 250", "failed"),
        ("pong-bat", "bat < 230", "bat + 70 <= 300", "passed"),
        ("pong-bounce", "y < 10 or y > 290", "y < 0 or y > 300", "passed"),
    ],
)
def test_pong_is_held_to_its_task_and_no_more(bench, name, right, other, state):
    exercise = load_exercise(name)
    code = exercise.answer.replace(right, other).replace("< =", "<=")
    assert bench.check(exercise, code, advice=False)["state"] == state


def test_advice_takes_one_trip_to_the_worker_however_many_mistakes_are_known():
    part, trips, worker = library("en").load("short-way").part, [], LocalWorker()
    code, advice = part.setup["mistakes"][-1]

    def ask(request):
        trips.append(request["code"])
        return worker.ask(request)

    verdict = finished(judge(part, code, ask, {"language": "en"}))
    assert len(part.setup["mistakes"]) > 2 and advice in str(verdict.report["message"])
    assert trips == [code, code]  # the verdict's, and the advice's
