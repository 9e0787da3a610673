import builtins
import json
from pathlib import Path

import pytest

from kvadrater.play.widget import unpack
from kvadrater.puzzles import angles
from kvadrater.workshop.exercise import exercise_names, load_exercise
from kvadrater.workshop.limits import OUTPUT_CHARACTERS
from kvadrater.workshop.worker import Worker

EXERCISES = [load_exercise(name) for name in exercise_names()]
each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=exercise_names())


class Bench:
    def __init__(self):
        self.output = []
        self.worker = Worker(self.output.append)

    def ask(self, do, code="", **more):
        self.output.clear()
        request = {"do": do, "code": code, "language": "en", **more}
        return json.loads(self.worker.handle(json.dumps(request))) | {"out": "".join(self.output)}

    def check(self, exercise, code):
        return self.ask("check", code, cases=exercise.cases)


@pytest.fixture
def bench():
    return Bench()


@each_exercise
def test_the_answer_passes_and_the_start_runs_but_fails(bench, exercise):
    assert bench.check(exercise, exercise.answer)["state"] == "passed"
    assert bench.check(exercise, exercise.start)["state"] == "failed"
    assert bench.ask("run", exercise.start)["out"]
    assert len(exercise.wording["en"].hints) == len(exercise.wording["nb"].hints) >= 2


@each_exercise
def test_plausible_mistakes_fail_with_the_call_and_what_was_expected(bench, exercise):
    assert len(exercise.mistakes) >= 2
    for mistake in exercise.mistakes:
        reply = bench.check(exercise, mistake)
        assert reply["state"] == "failed" or reply["lines"], reply
        assert [name for name, _ in reply["facts"]][:2] == ["Call", "Expected"]


@pytest.mark.parametrize("exercise", [e for e in EXERCISES if e.play], ids=lambda e: e.name)
def test_the_answer_plays_to_a_win_in_the_minimum(bench, exercise):
    assert "panel" in bench.ask("play", exercise.start, play=exercise.play)
    bench.ask("play", exercise.answer, play=exercise.play)
    panel = unpack(bench.ask("press", button=["action", "solve"])["panel"])
    for _ in range(30):
        panel = unpack(bench.ask("press", button=["tick", ""])["panel"])
    assert (panel.data["state"], panel.data["moves"]) == ("solved", panel.data["minimum"])


def test_the_manuals_example_is_a_working_exercise(bench, tmp_path):
    manual = Path(__file__).parents[2] / "site" / "en" / "manual" / "extending.md"
    example = manual.read_text(encoding="utf-8").split("```toml")[1].split("```")[0]
    (tmp_path / "half-turn.toml").write_text(example, encoding="utf-8")
    exercise = load_exercise("half-turn", tmp_path)
    attempts = [exercise.answer, exercise.start, *exercise.mistakes]
    assert [bench.check(exercise, code)["state"] for code in attempts] == ["passed"] + 3 * [
        "failed"
    ]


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
        ("one-step", "from kvadrater.puzzles.angles import next_click"),
        ("sums", "row_sums = lambda b: (sum(b[r:r + 4]) for r in range(0, 16, 4))\ncolumn_sums = lambda b: tuple(sum(b[c::4]) for c in range(4))"),  # noqa: E501
        ("other-content", "from kvadrater.puzzles.magic import *\ngoal = lambda: [2 * n for n in KNOWN_SQUARES[3][0]]\nis_solved = lambda t: {*row_sums(t), *column_sums(t)} == {30}"),  # noqa: E501
    ],
)  # fmt: skip
def test_any_correct_solution_passes(bench, name, code):
    assert bench.check(load_exercise(name), code)["state"] == "passed"


def test_check_shows_the_first_failing_case_and_only_its_output(bench):
    code = "print('top')\ndef turn_needed(a, t):\n    print(a, t)\n    return t - a"
    reply = bench.check(load_exercise("short-way"), code)
    assert reply["facts"] == [
        ["Call", "turn_needed(60, 270)"],
        ["Expected", "-150"],
        ["Got", "210"],
    ]
    assert reply["out"] == "top\n60 270\n"


def test_check_explains_a_missing_return_and_a_missing_function(bench):
    exercise = load_exercise("short-way")
    assert "without a return" in bench.check(exercise, "def turn_needed(a, t): t - a")["message"]
    assert "must define turn_needed" in bench.check(exercise, "")["message"]


@pytest.mark.parametrize(
    ("code", "line", "english", "norwegian"),
    [
        ("x = 1\nif x\n    pass", 2, "colon is missing", "mangler et kolon"),
        ("print((1)", 1, "brackets", "Parentesene"),
        ("print('a)", 1, "quotation mark", "anførselstegn"),
        ("if x = 1: pass", 1, "==", "=="),
        ("def f():\nreturn 1", 2, "must be indented", "må ha innrykk"),
        ("x = 1\n  y = 2", 2, "line up", "feil innrykk"),
        ("total = 1\nprint(totl)", 2, "Did you mean total?", "Mente du total?"),
        ("Print(1)", 1, "Did you mean print?", "Mente du print?"),
        ("'a' + 1", 1, "Text and numbers", "Tekst og tall"),
        ("def f(a): pass\nf()", 2, "as many values", "like mange verdier"),
        ("[1][4 / 4]", 1, "whole number", "helt tall"),
        ("if 1: pass\nelse if 2: pass", 2, "write elif", "skriver du elif"),
        ("random.random()", 1, "? import random", "? import random"),
        ("sqrt(4)", 1, "from math import sqrt", "from math import sqrt"),
        ("turn_needed(1, 2)", 1, "angles import turn_needed", "Mangler"),
        ("a = [1]\na[0, 1]", 2, "takes one number", "bare ett tall"),
        ("a = [3, 1].sort()\na[0]", 2, "change the list itself", "selve lista"),
        ("for i in len('ab'): pass", 1, "range()", "range()"),
        ("int('3,5')", 1, "with a point", "med punktum"),
        ("[1][1]", 1, "count from 0", "telles fra 0"),
        ("1 % 0", 1, "zero", "null"),
        ("def f():\n    f()\nf()", 2, "calls itself", "kaller seg selv"),
        ("def f(): pass\nf() + 1", 2, "without a return", "uten return"),
        ("import json\njson.loads('x')", 2, "cannot be used", "kan ikke brukes"),
        ("import nupmy", 1, "no module nupmy", "ingen modul"),
        ("input()", 1, "input box", "inndatafeltet"),
        ("raise MemoryError", 1, "out of memory", "tom for minne"),
        ("class E(Exception):\n    __str__ = None\nraise E", 3, "an error", "en feil"),
    ],
)
def test_errors_show_the_learners_line_and_a_plain_explanation(
    bench, code, line, english, norwegian
):
    reply = bench.ask("run", code)
    assert (reply["state"], reply["lines"][-1]) == (
        "error",
        [line, code.split("\n")[line - 1].strip()],
    )
    assert len(reply["lines"]) <= 2
    assert english in reply["message"]
    assert norwegian in bench.ask("run", code, language="nb")["message"]


@pytest.mark.parametrize(
    ("code", "named", "printed"),
    [
        ("print(“it’s – ok”)", "“ (U+201C)", "it’s – ok"),
        ("print(‘it’s’)", "‘", "it’s"),
        ("print(«blåbær»)", "«", "blåbær"),
        ('print("a”)', "”", "a"),
        ("print('“', 5 – 3)  # a – b", "–", "“ 2"),
        ("print(2 × 3 ≤ 6)", "×", "True"),
        ("if 1:\n\u00a0\u00a0print(1)", "Line 2 has an invisible character, U+00A0", "1"),
        ("\ufeffprint(\u200b1)\x00", "U+FEFF", "1"),
        ("print（1，2）", "（", "1 2"),
        ("x = 1\u2028print(x)", "U+2028", "1"),
        ("```python\nprint(1)\n```", "```", "1"),
        ("```python\r\nprint(“a”)\r\n```\r\n", "“", "a"),
        ("Here it is:\n\n```py\nx = 1\n```\nprint(x)", "```", "1"),
        ("Try this:\n```\nprint(1)\n```\nHope it helps!", "```", "1"),
        ("`print(1)`", "```", "1"),
        ("python\nCopy code\nprint(1)", "Copy button", "1"),
        ("print(90°)", "° (U+00B0), which is not Python", "90"),
        (">>> x = 1\n>>> print(x)\n1", ">>>", "1"),
        ("    x = 1\n    print(x)", "starts with spaces", "1"),
        ("if 1:\n\tx = 1\n    print(x)", "tabs and spaces", "1"),
        ("Def f():\n    Return 1\nprint(f())", "capital", "1"),
    ],
)
def test_pasted_code_names_the_fault_and_offers_a_fix_that_works(bench, code, named, printed):
    reply = bench.ask("run", code)
    assert named in reply["message"]
    assert bench.ask("run", reply["fix"])["out"] == printed + "\n"


def test_windows_line_ends_and_norwegian_letters_simply_run(bench):
    assert bench.ask("run", "blåbær = 'æ'\r\nif blåbær:\r\n\tprint(blåbær)\r\n")["out"] == "æ\n"


def test_an_ordinary_mistake_is_not_blamed_on_pasting(bench):
    assert "fix" not in bench.ask("run", "print('“a”'  # 5 – 3")


def test_input_reads_the_box_line_by_line(bench):
    reply = bench.ask("run", "print(input('? ') + input())\nexit()", input="a\nb")
    assert (reply["state"], reply["out"]) == ("done", "? a\nb\nab\n")


def test_output_is_capped_with_a_notice(bench):
    reply = bench.ask("run", "for n in range(99999): print(n)")
    assert (len(reply["out"]), reply["overflowed"]) == (OUTPUT_CHARACTERS, True)


@pytest.mark.parametrize(
    "meddling",
    [
        "x = 1",
        "import builtins\nbuiltins.len = builtins.x = None",
        "__builtins__.print = None",
        "len.__self__.x = len.__self__.len = None",
        "import kvadrater.puzzles.angles as a\na.turn_needed = None\na.SHAPES.clear()",
        "import kvadrater.workshop.worker as w\nw.dumps = None",
        "import sys\nsys.stdout.close()\nsys.stdout = None\nsys.setrecursionlimit(99)",
    ],
)
def test_one_run_cannot_affect_the_next(bench, meddling):
    assert bench.ask("run", meddling)["state"] == "done"
    code = "from kvadrater.puzzles.angles import *\nprint(len(SHAPES), turn_needed(0, 90))\nx"
    reply = bench.ask("run", code)
    assert (reply["out"], reply["error"]) == ("6 90\n", "NameError: name 'x' is not defined")
    assert not hasattr(builtins, "x")
