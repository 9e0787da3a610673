"""A card and a worker together, with no browser."""

import json

import pytest

from kvadrater.cards.card import Card
from kvadrater.cards.program_files import packed
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import judge
from kvadrater.runner.host import Host
from kvadrater.runner.limits import CODE_CHARACTERS, LONGER_SECONDS, STEPS
from kvadrater.runner.messages import END_OF_INPUT, read_note, read_reply
from kvadrater.runner.worker import Worker
from tests.support.storage import Storage
from tests.support.worker import LocalWorker

CASES = 'expect("half(4)", 2)\nexpect("half(10)", 5)'


class Desk(Host):
    def __init__(self, code):
        notebook = Storage().tab()
        self.card = Card(notebook, notebook.open("half", "start"), {"cases": CASES}, "en", hints=2)
        self.card.saved.edit(code)
        self.worker = Worker(self.card.write, self)

    def note(self, note):
        self.card.take(read_note(json.dumps(note)))

    def send(self, request):
        if request["do"] == "check":
            verdict = judge(
                Part("write", {"cases": CASES}), request["code"], LocalWorker().ask, request
            )
            self.card.finish(finished(verdict).report)
            return self.card
        self.card.finish(read_reply(self.worker.handle(json.dumps(request)), request["do"]))
        return self.card

    def do(self, action):
        return self.send(self.card.begin(action))

    def answer(self, text):
        return self.send(self.card.answer(text))

    def edit(self, code):
        self.card.saved.edit(code)
        self.card.code_changed()


def test_a_tick_goes_to_the_code_that_was_checked_and_praise_goes_when_it_changes():
    desk = Desk("half = lambda n: n // 2")
    request = desk.card.begin("check")
    desk.edit("half = lambda n: n // 3")
    card = desk.send(request)
    assert (card.state, card.work.earning_code) == ("idle", "half = lambda n: n // 2")
    assert "solution" in card.offers()


def test_hints_come_one_at_a_time_and_then_the_answer_and_all_of_it_is_saved():
    card = Desk("x").card
    seen = []
    for _ in range(3):
        card.show_hint()
        seen.append((card.work.hints, card.offers_answer))
    assert seen == [(1, False), (2, False), (2, True)]


def test_offers_hold_only_for_the_code_that_was_tried():
    desk = Desk("print(“a”)")
    assert "fix" in desk.do("run").offers()
    desk.edit("print(“b”)")
    assert "fix" not in desk.card.offers()
    desk.do("run").mend()
    assert desk.do("run").printed == "b\n"


def test_a_live_program_says_when_it_is_not_the_code_in_the_editor():
    desk = Desk("import kvadrater.sketch\ndef draw(): pass")
    assert (desk.do("run").state, desk.card.offers()) == ("live", {"pause", "save-picture"})
    desk.edit(desk.card.work.code + "\nprint(1)")
    assert desk.card.offers() == {"again", "save-picture"}
    assert (desk.do("again").printed, "again" in desk.card.offers()) == ("1\n", False)


def test_a_program_that_ran_out_of_time_can_have_longer_once():
    desk = Desk("raise KeyboardInterrupt")
    assert "longer" in desk.do("check").offers()
    card = desk.do("longer")
    assert (card.request["do"], "longer" in card.offers()) == ("check", False)
    assert f"{LONGER_SECONDS} seconds" in str(card.result["message"])


def test_too_much_code_is_refused_at_once():
    card = Desk("#" * (CODE_CHARACTERS + 1)).card
    assert (card.begin("run"), card.state) == (None, "error")


def test_without_stack_switching_a_run_is_repeated_for_each_answer_and_printed_once():
    desk = Desk("print('hi')\nfor _ in 'ab':\n    print(int(input('? ')) * 2)")
    assert (desk.do("run").state, desk.card.printed) == ("waiting", "hi\n? ")
    assert desk.answer("4").state == "waiting"
    card = desk.answer("5")
    assert (card.state, card.printed, card.notice) == ("done", "hi\n? 4\n8\n? 5\n10\n", "")


@pytest.mark.parametrize(
    "code",
    [
        "while True:\n try:\n  n = int(input()); break\n except:\n  print('again')",
        "def ask():\n try: return int(input())\n except: return ask()\n"
        "while True:\n try: n = ask(); break\n except BaseException: pass\n finally: pass",
    ],
)
def test_a_bare_except_does_not_swallow_the_question(code):
    desk = Desk(code + "\nprint(n + 1)")
    assert (desk.do("run").state, desk.card.printed) == ("waiting", "")
    assert desk.answer("x").state == "waiting"
    assert desk.answer("6").printed.endswith("6\n7\n")
    assert desk.do("check").state == "error"  # and Check waits for nobody


def test_a_repeated_run_that_comes_out_differently_says_so():
    desk = Desk("import os\nprint(os.urandom(8))\ninput()")
    first = desk.do("run").printed
    card = desk.answer("a")
    assert "differently" in str(card.notice)
    assert (first in card.printed, card.printed.count("\n")) == (False, 2)


def walked(card):
    found = []
    for at in range(card.walk.last + 1):
        card.walk.go(at)
        changed = [
            f"{v.name}={v.value}" for _, frame in card.walk.frames() for v in frame if v.changed
        ]
        caption = str(card.walk.caption()).partition(". ")[2]
        found.append((caption, *changed, card.walk.printed))
    return found


def test_steps_show_lines_calls_returns_changes_and_the_output_so_far():
    code = "from statistics import mean\ndef twice(n):\n    return mean([n]) * 2\na = [1]\na.append(twice(4))\nprint(a)"  # noqa: E501
    assert walked(Desk(code).do("step")) == [
        ("Line 1 is next.", ""),
        ("Line 2 is next.", ""),
        ("Line 4 is next.", ""),
        ("Line 5 is next.", "a=[1]", ""),
        ("twice(4) is called.", "n=4", ""),
        ("Line 3 is next.", ""),
        ("Line 3 returns 8.", ""),
        ("Line 6 is next.", "a=[1, 8]", ""),
        ("That was the last step.", "[1, 8]\n"),
    ]


def test_the_failing_call_of_a_check_can_be_stepped_through_alone():
    desk = Desk("def half(n):\n    return 2\nx = 1")
    assert "step-case" in desk.do("check").offers()
    captions = [step[0] for step in walked(desk.do("step-case"))]
    assert captions[:3] == ["half(10) is called.", "Line 2 is next.", "Line 2 returns 2."]
    desk.edit("moved")
    assert desk.card.walk is None


def test_an_error_is_the_last_thing_that_happens_and_a_failed_call_returns_nothing():
    card = Desk("def f():\n    1 / 0\nf()").do("step")
    captions = [step[0] for step in walked(card)]
    assert captions[-3:-1] == [f"Line {n} gives the error ZeroDivisionError." for n in (2, 3)]
    assert (card.state, [c for c in captions if "returns" in c]) == ("error", [])
    assert Desk("1 +").do("step").walk is None


@pytest.mark.parametrize(
    "code", ["while True: x = 1", "for _ in range(9999):\n try: x = 1\n except: pass"]
)
def test_the_limit_on_steps_is_stated(code):
    card = Desk(code).do("step")
    assert (card.state, card.walk.last + 1) == ("done", STEPS)
    assert f"first {STEPS} steps" in str(card.walk.caption())


def test_stepping_repeats_the_run_with_its_answers_and_shows_objects_without_running_them():
    code = "class Cell:\n def __repr__(self): 1 / 0\nc = Cell()\n"
    code += "c.value = {'b': input(), 'a': 10**9999}"
    desk = Desk(code)
    desk.do("run")
    desk.answer("x")
    assert walked(desk.do("step"))[-1][1].startswith("c=Cell(value={'b': 'x', 'a': ")


@pytest.mark.parametrize("module", ["random", "math", "string", "kvadrater.sketch"])
def test_steps_show_only_the_programs_own_names(module):
    walk = Desk(f"from {module} import *\nx = 1\ne = 2").do("step").walk
    walk.go(walk.last)
    assert sorted(variable.name for variable in walk.frames()[0][1]) == ["e", "x"]


def test_a_modules_lines_are_steps_and_hide_no_variable_and_its_repr_is_not_called():
    helpers = b"""from math import pi
size = 10
class Cell:
    def __repr__(self): print('called')
def twice(n):
    return n * 2
"""
    desk = Desk("from helpers import *\nsize = 10\ncell = Cell()\nx = twice(4)")
    card = desk.send(desk.card.begin("step") | {"files": packed({"helpers.py": helpers})})
    steps = walked(card)
    assert steps[-4:] == [
        ("In helpers.py: twice(4) is called.", "n=4", ""),
        ("In helpers.py: Line 6 is next.", ""),
        ("In helpers.py: Line 6 returns 8.", ""),
        ("That was the last step.", "x=8", ""),
    ]
    shown = {variable.name: variable.value for variable in card.walk.frames()[0][1]}
    assert {"size": "10", "cell": "Cell()"}.items() <= shown.items()
    card.walk.go(card.walk.last - 1)
    assert [(file, lit.line) for file, lit in card.lit_lines().items()] == [
        ("", 4),
        ("helpers.py", 6),
    ]
    frames = [(str(title), [v.name for v in found]) for title, found in card.walk.frames()]
    assert frames[1:] == [("In helpers.py", ["size"]), ("In twice", ["n"])]


def test_a_variable_is_not_hidden_by_a_name_that_was_never_imported():
    steps = walked(Desk("from io import open\nSEEK_SET = 0").do("step"))
    assert steps[-1][1] == "SEEK_SET=0"


@pytest.mark.parametrize("code", ["def half(n:", "def half(n):\nreturn 1", "half = “x”"])
def test_code_that_python_cannot_read_is_not_offered_for_stepping(code):
    card = Desk(code).do("check")
    assert card.result["lines"]
    assert "step-case" not in card.offers()


def test_steps_show_the_output_as_it_stood_also_after_clearing():
    card = Desk("import os\nprint('one')\nos.system('cls')\nprint('two')").do("step")
    assert [step[-1] for step in walked(card)] == ["", "", "one\n", "", "two\n"]


def test_a_long_game_still_shows_its_prompt_and_only_a_reader_of_all_input_offers_to_end_it():
    desk = Desk("while True:\n print('#' * 79 + '\\n' * 9000)\n input('Your move: ')")
    desk.do("run")
    for _ in range(3):
        assert desk.answer("a").printed.endswith("\nYour move: ")
    assert (desk.card.notice, desk.card.offers()) == ("", set())
    desk = Desk("import sys\nprint(sys.stdin.read().upper())")
    assert desk.do("run").offers() == {"end-input"}
    assert desk.answer("a" + END_OF_INPUT).printed == "a\nA\n\n"


def test_the_steps_of_a_failed_case_are_those_of_the_check():
    desk = Desk("seen = []\ndef half(n):\n    seen.append(n)\n    return n / 2 * (len(seen) < 2)")
    desk.send(desk.card.begin("check"))
    card = desk.send(desk.card.begin("step-case"))
    assert [value for _, value in card.result["facts"]] == ["half(10)", "5", "0.0"]
    card.walk.at = card.walk.last
    assert "0.0" in str(card.walk._trace["steps"][-2:])
