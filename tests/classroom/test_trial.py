"""A teacher's draft, tried in a real worker."""

import json

import pytest

from kvadrater.cards.files import packed
from kvadrater.classroom.build.pages import example
from kvadrater.classroom.drafts import Draft
from kvadrater.classroom.task import read_task
from kvadrater.classroom.trial import try_draft
from kvadrater.exercises.exercise import mark
from kvadrater.runner.local import LocalWorker, finished
from kvadrater.saving.links import unwrap
from kvadrater.text.languages import translate
from kvadrater.text.words import Impossible, sentences
from tests.support.languages import LANGUAGES

DRAFT = Draft("f1", "Twice", "Double it.", "", "def f(x):\n    return x * 2\n", "f(2)\n\n f('a') ")


def tried(draft=DRAFT, language="en", **fields):
    return finished(try_draft(draft._replace(**fields), language, LocalWorker().ask))


def said(parts):
    return translate(sentences(parts), "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_is_ready_and_its_link_holds_no_answer(language):
    trial = tried(example(language), language)
    assert [row.value for row in trial.rows] == ["2", "0", "3", "0"]
    assert (trial.warnings, trial.notes, len(trial.task.hints)) == ([], [], 2)
    assert "+= 1" not in str(unwrap(trial.task.payload()))


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("(1, [2.5, 'æ\\n\"'])", "(1, [2.5, 'æ\\n\"'])"),
        ("{'a': {1}, 'b': set()}", "{'a': {1}, 'b': set()}"),
        ("range(2)", "[0, 1]"),
        ("map(f, [1])", "[2]"),
        ("{}.get(1)", "None"),
        ("print('x') or 1", "1"),
        ("f(1)  # a comment", "2"),
    ],
)
def test_a_value_is_written_as_python_would(call, value):
    noisy = DRAFT.answer + "print('x' * 30_000)\nraise SystemExit"
    assert tried(answer=noisy, calls=call).task.checks == ((call, value),)


@pytest.mark.parametrize(
    ("call", "trouble"),
    [
        ("f(None)", "See line 2. (TypeError"),
        ("g(1)", "NameError"),
        ("f(1", "cannot read this"),
        ("x = f(1)", "cannot read this"),
        ("print(f(1))", "only prints"),
        ("input()", "nobody answers"),
        ("__import__('random').randint(0, 1)", "different each time"),
        ("f", "cannot be written down"),
        ("float('nan')", "cannot be written down"),
        ("f('x' * 500)", "longer than 1000"),
    ],
)
def test_a_call_that_cannot_be_checked_says_why_and_gives_no_link(call, trouble):
    trial = tried(calls=f"f(1)\n{call}\nf(3)")
    assert trial.task is None
    assert (trial.rows[0][:3], trial.rows[2][:3]) == (("f(1)", "2", ""), ("f(3)", "6", ""))
    assert trouble in str(trial.rows[1].trouble)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"title": " "}, "needs a title"),
        ({"answer": "def f(x)\n    return 1"}, "does not run.*line 1"),
        ({"answer": "input()"}, "nobody answers"),
        ({"answer": ""}, r"Write your answer.*f\(2\)"),
        ({"calls": "f(1)\n" * 51}, "50 lines"),
    ],
)
def test_a_draft_that_cannot_be_tried_says_why(fields, reason):
    with pytest.raises(Impossible, match=reason):
        tried(**fields)


def test_an_exercise_that_asks_nothing_of_the_pupil_gets_a_warning():
    assert "passes already" in said(tried(start=DRAFT.answer).warnings)
    assert "lack a return" in said(tried(answer="def f(x): x * 2").warnings)
    assert tried(start="def f(:").warnings == []


def test_an_open_task_needs_no_answer():
    trial = tried(answer="", calls=" \n", start="import turtle")
    assert read_task(trial.task.payload()).checks == ()
    assert "no Check button" in said(trial.notes)


def test_words_can_be_mended_without_the_answer_and_the_teacher_learns_what_pupils_keep():
    first = tried().task
    mended = tried(link=first.payload(), answer="", words="Double x.")
    assert (mended.task.name, mended.task.words) == (first.name, "Double x.")
    assert "keep their code" in said(mended.notes)
    assert "check it again" in said(tried(link=first.payload(), calls="f(3)").notes)
    assert tried(link=first.payload()).notes == []


def test_one_failing_call_does_not_hide_a_random_one():
    rows = tried(calls="1 / 0\n__import__('random').random()").rows
    assert ["fails" in str(rows[0].trouble), "different" in str(rows[1].trouble)] == [True, True]


def test_an_order_that_comes_from_a_set_is_not_required(bench):
    trial = tried(answer="f = lambda words: list(set(words))", calls="f(['b', 'a', 'c', 'a'])")
    assert "any order passes" in said(trial.notes)
    for code in "list(set(w))", "list(dict.fromkeys(w))":
        assert bench.mark(f"f = lambda w: {code}", **trial.task.setup())["state"] == "passed"
    assert bench.mark("f = list", **trial.task.setup())["state"] == "failed"
    trial = tried(answer="f = lambda word: ''.join(set(word))", calls="f('abc')")
    assert not trial.task
    assert "order in a set" in said([trial.rows[0].trouble])


def test_curly_quotes_in_a_call_are_mended_but_not_inside_a_text():
    trial = tried(calls="f(“a”)\nf('“')")
    assert trial.task.checks == (('f("a")', "'aa'"), ("f('“')", "'““'"))


SUM = "a = int(input('One: '))\nb = int(input('Two: '))\nprint('The sum is', a + b)"
DIE = "from random import *\nprint('Share', choices(range(6), k=9000).count(0) / 9000)"


@pytest.mark.parametrize(
    ("fields", "right", "wrong"),
    [
        ({"calls": "f(1.5)", "within": "0,1"}, "f = lambda x: 3.05", "f = lambda x: 3.2"),
        ({"calls": "abs(f(2) - 4) < 0.1"}, "f = lambda x: 4.05", "f = lambda x: 5"),
        ({"calls": "f(2) == 4"}, "f = lambda x: 4", "f = lambda x: 5"),
        (
            {"by": "output", "answer": SUM, "runs": "1; 2\n5;9"},
            "print('Svar:', int(input('?')) + int(input()))",
            "print(3)",
        ),
        (
            {"by": "output", "answer": SUM, "runs": "1;2", "exactly": "on"},
            SUM,
            SUM.replace("The sum", "It"),
        ),
        (
            {"by": "range", "answer": DIE, "calls": "", "low": "0,14", "high": "0.19"},
            "print(1 / 6)",
            "print(0.5)",
        ),
        ({"kind": "predict", "start": "print(2 * 3)"}, "6", "5"),
        ({"kind": "trace", "start": "x = 1\nx += 2"}, "1\n3", "1\n2"),
        (
            {"kind": "order", "answer": "x = 1\nprint(x)\nx = 2  # wrong"},
            "x = 1\nprint(x)",
            "x = 2\nprint(x)",
        ),
        ({"kind": "choose", "choices": "2 ** 3 | No\n* 2 * 3 | Yes"}, "2", "1"),
        ({"kind": "bug", "start": "x = 1\n\nprint(y)", "line": "3"}, "3", "1"),
    ],
)
def test_each_kind_and_each_way_to_check_survives_its_link(fields, right, wrong):
    task = read_task(tried(**fields).task.payload())

    def verdict(answer):
        return finished(
            mark(task.kind, task.setup(), answer, LocalWorker().ask, {"language": "en"})
        )

    assert (verdict(right)["state"], verdict(wrong)["state"]) == ("passed", "failed")
    assert "True" not in str([str(value) for _, value in verdict(wrong).get("facts", [])])


def test_a_range_that_the_teachers_own_answer_can_miss_is_refused():
    trial = tried(by="range", answer=DIE, calls="", low="0.166", high="0.167")
    assert (trial.task, "outside" in str(trial.rows[0].trouble)) == (None, True)


def test_a_check_that_is_kept_back_is_not_in_the_link():
    trial = tried(kept="f(4321)")
    assert "4321" not in str(unwrap(trial.task.payload()))
    assert trial.whole.checks[-1] == ("f(4321)", "8642")


@pytest.mark.parametrize("kind", ["write", "predict"])
def test_a_teachers_files_go_in_the_link_and_the_pupils_own_data_cannot_stand_in(kind):
    code = "def f(x):\n    return int(open('n.txt').read()) * x\nprint(f(1))"
    fields = {"answer": code, "calls": "f(2)"} if kind == "write" else {"start": code}
    trial = tried(kind=kind, files=json.dumps(packed({"n.txt": b"21"})), **fields)
    setup = read_task(trial.task.payload()).setup()
    request = {"language": "en", "files": packed({"n.txt": b"0"})}
    answer = code if kind == "write" else "21"
    assert finished(mark(kind, setup, answer, LocalWorker().ask, request))["state"] == "passed"
