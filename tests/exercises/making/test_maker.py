"""A teacher's draft, tried in a real worker."""

import json

import pytest

from kvadrater.cards.program_files import packed
from kvadrater.classroom.build.pages import example
from kvadrater.exercises.links import content_in, payload_of, read_exercise
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.making.maker import draft_of
from kvadrater.text.languages import translate
from kvadrater.text.words import Impossible, sentences
from tests.support import linked
from tests.support.languages import LANGUAGES
from tests.support.linked import verdict

DRAFT = Draft("f1", "Twice", "Double it.", "", "def f(x):\n    return x * 2\n", "f(2)\n\n f('a') ")


def tried(draft=DRAFT, language="en", **fields):
    return linked.tried(draft, language, **fields)


def checks_of(exercise):
    return exercise.part.setup["checks"]


def said(parts):
    return translate(sentences(parts), "en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_is_ready_and_its_link_holds_no_answer(language):
    trial = tried(example(language), language)
    assert [row.expected for row in trial.made.rows] == ["2", "0", "3", "0"]
    assert (trial.made.warnings, trial.made.notes, len(trial.exercise.hints)) == ([], [], 2)
    assert "+= 1" not in str(content_in(payload_of(trial.exercise)))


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
    assert checks_of(tried(answer=noisy, calls=call).exercise) == [(call, value)]


@pytest.mark.parametrize(
    ("call", "trouble"),
    [
        ("f(None)", "See line 2. (TypeError"),
        ("g(1)", "NameError"),
        ("f(1", "cannot read this"),
        ("x = f(1)", "cannot read this"),
        ("print(f(1))", "only prints"),
        ("input()", "more times than there are answers"),
        ("__import__('random').randint(0, 1)", "different each time"),
        ("f", "cannot be written down"),
        ("float('nan')", "cannot be written down"),
        ("f('x' * 500)", "longer than 1000"),
    ],
)
def test_a_call_that_cannot_be_checked_says_why_and_gives_no_link(call, trouble):
    trial = tried(calls=f"f(1)\n{call}\nf(3)")
    assert trial.exercise is None
    assert (trial.made.rows[0][:3], trial.made.rows[2][:3]) == (
        ("f(1)", "2", ""),
        ("f(3)", "6", ""),
    )
    assert trouble in str(trial.made.rows[1].trouble)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"title": " "}, "needs a title"),
        ({"answer": "def f(x)\n    return 1"}, "does not run.*line 1"),
        ({"answer": "input()"}, "more times than there are answers"),
        ({"answer": ""}, r"Write your answer.*f\(2\)"),
        ({"calls": "f(1)\n" * 51}, "50 lines"),
    ],
)
def test_a_draft_that_cannot_be_tried_says_why(fields, reason):
    with pytest.raises(Impossible, match=reason):
        tried(**fields)


def test_an_exercise_that_asks_nothing_of_the_pupil_gets_a_warning():
    assert "passes already" in said(tried(start=DRAFT.answer).made.warnings)
    assert "lack a return" in said(tried(answer="def f(x): x * 2").made.warnings)
    assert tried(start="def f(:").made.warnings == []


def test_an_open_task_needs_no_answer():
    trial = tried(answer="", calls=" \n", start="import turtle")
    assert checks_of(trial.exercise) == []
    assert "no Check button" in said(trial.made.notes)


def test_words_can_be_mended_without_the_answer_and_the_teacher_learns_what_pupils_keep():
    first = tried().exercise
    mended = tried(link=payload_of(first), answer="", words="Double x.")
    assert (mended.exercise.name, mended.exercise.text) == (first.name, "Double x.")
    assert "keep their code" in said(mended.made.notes)
    assert "check it again" in said(tried(link=payload_of(first), calls="f(3)").made.notes)
    assert tried(link=payload_of(first)).made.notes == []


def test_one_failing_call_does_not_hide_a_random_one():
    rows = tried(calls="1 / 0\n__import__('random').random()").made.rows
    assert ["fails" in str(rows[0].trouble), "different" in str(rows[1].trouble)] == [True, True]


def test_an_order_that_comes_from_a_set_is_not_required(bench):
    trial = tried(answer="f = lambda words: list(set(words))", calls="f(['b', 'a', 'c', 'a'])")
    assert "any order passes" in said(trial.made.notes)
    for code in "list(set(w))", "list(dict.fromkeys(w))":
        assert bench.mark(f"f = lambda w: {code}", **trial.exercise.part.setup)["state"] == "passed"
    assert bench.mark("f = list", **trial.exercise.part.setup)["state"] == "failed"
    trial = tried(answer="f = lambda word: ''.join(set(word))", calls="f('abc')")
    assert not trial.exercise
    assert "order in a set" in said([trial.made.rows[0].trouble])


def test_curly_quotes_in_a_call_are_mended_but_not_inside_a_text():
    trial = tried(calls="f(“a”)\nf('“')")
    assert tuple(checks_of(trial.exercise)) == (('f("a")', "'aa'"), ("f('“')", "'““'"))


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
            DIE.replace("Share'", "In 9000 throws:'") + "\nprint('That was 1 of 6')",
            "print(1 / 6)",
        ),
        (
            {"by": "range", "answer": DIE, "calls": "", "low": "0", "high": "0.2", "any_way": "on"},
            "print(1 / 6)",
            "print(0.5)",
        ),
        (
            {"by": "range", "calls": "f(2)", "low": "3", "high": "5"},
            "f = lambda x: 4.5",
            "f = lambda x: 6",
        ),
        ({"kind": "predict", "start": "print(2 * 3)"}, "6", "5"),
        ({"kind": "predict", "start": "print(2 * int(input('N? ')))", "runs": "4"}, "8", "4"),
        ({"kind": "trace", "start": "x = int(input())\nx += 2", "runs": "4"}, "4\n6", "4\n2"),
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
    exercise = read_exercise(payload_of(tried(**fields).exercise))
    assert [verdict(exercise, answer).state for answer in (right, wrong)] == ["passed", "failed"]
    assert "True" not in said(verdict(exercise, wrong).fault)
    assert tried(draft_of(exercise)).exercise == exercise  # with no answer, as from a colleague


def test_a_range_that_the_teachers_own_answer_can_miss_is_refused():
    trial = tried(by="range", answer=DIE, calls="", low="0.166", high="0.167")
    assert (trial.exercise, "outside" in str(trial.made.rows[0].trouble)) == (None, True)


def test_a_check_that_is_kept_back_is_not_in_the_link():
    trial = tried(kept="f(4321)")
    assert "4321" not in str(content_in(payload_of(trial.exercise)))
    assert checks_of(trial.whole)[-1] == ("f(4321)", "8642")


@pytest.mark.parametrize("kind", ["write", "predict"])
def test_a_teachers_files_go_in_the_link_and_the_pupils_own_data_cannot_stand_in(kind):
    code = "def f(x):\n    return int(open('n.txt').read()) * x\nprint(f(1))"
    fields = {"answer": code, "calls": "f(2)"} if kind == "write" else {"start": code}
    trial = tried(kind=kind, files=json.dumps(packed({"n.txt": b"21"})), **fields)
    answer, files = code if kind == "write" else "21", packed({"n.txt": b"0"})
    assert verdict(trial.exercise, answer, files=files).state == "passed"


@pytest.mark.parametrize(
    ("line", "choice", "advice"),
    [
        ("|x|", "|x|", ""),
        ("|x| + |y| | Is it?", "|x| + |y|", "Is it?"),
        ("| x | - 1", "| x | - 1", ""),
        ("$| x$ or `a | b`", "$| x$ or `a | b`", ""),
        ("P(A|B)", "P(A|B)", ""),
        ("4|Too small", "4", "Too small"),
        ("**4** | Think of |x|.", "**4**", "Think of |x|."),
    ],
)
def test_a_choice_with_bars_stays_whole(line, choice, advice):
    exercise = tried(kind="choose", choices=f"* Yes\n{line}").exercise
    assert (exercise.part.setup["choices"][1], exercise.part.setup["advice"][1]) == (choice, advice)
    assert tried(draft_of(exercise)).exercise == exercise


def test_the_teacher_sees_each_leniency_at_work_and_the_pupil_reads_it():
    fields = {"by": "output", "answer": SUM, "runs": "1; 2\n5; 9"}
    free = tried(**fields).made
    assert [piece.text for piece in free.rows[0].pieces if piece.counts] == ["3"]
    assert free.examples == [("3", True), ("The sum is 3.01", False)]
    strict = tried(**fields, exactly="on", within="0,1")
    assert strict.made.examples == [
        ("3", False),
        ("The sum is 3.08", True),
        ("The sum is 3.15", False),
    ]
    assert "Ordlyden" in (html := strict.exercise.shell("nb").html("nb")) and "0,1" in html


def test_a_word_that_the_teacher_presses_must_be_there():
    draft = DRAFT._replace(by="output", answer=SUM, runs="1; 2\n5; 9")
    [role] = [piece.role for piece in tried(draft).made.rows[0].pieces if piece.text == "sum"]
    bare = "print(int(input()) + int(input()))"
    for state in "failed", "passed":
        draft = draft.with_role_flipped(role)
        assert verdict(tried(draft).exercise, bare).state == state
