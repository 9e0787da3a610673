"""Each kind of exercise, from an author's fields to a verdict."""

import pytest

from kvadrater.exercises.build.preparing import prepared
from kvadrater.exercises.exercise import mark
from kvadrater.runner.local import finished

LOOP = "total = 0\nfor n in range(1, 4):\n    total = total + n / 2\n    print(n, total)"


@pytest.fixture
def marked(bench):
    def marked(answer, kind, /, **fields):
        setup = prepared("x", {"kind": kind, **fields}, "en", strict=False).setup
        return bench.mark(answer, kind=kind, **setup)

    return marked


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("1 0.5\n2 1.5\n3 3.0", "Right!"),
        (" 1  0,5\n\n2 1,5 \n3 3,0\n", "Right!"),
        ("1 0.5\n2 1.5", "prints more"),
        ("1 0.5 2 1.5 3 3.0", "not on the right lines"),
        ("1 0.5\n2 1.5\n3 3", "decimal number"),
        ("10.5\n2 1.5\n3 3.0", "Line 1"),
        ("", "answer first"),
    ],
)
def test_a_prediction(marked, answer, said):
    assert said in marked(answer, "predict", program=LOOP)["message"]


def test_a_wrong_prediction_knows_where_it_parts(marked):
    assert marked("1 0.5\n2 1.0", "predict", program=LOOP)["parts_at"] == len("1 0.5\n")


def test_each_cell_of_a_trace_is_marked(marked):
    fields = {"program": LOOP, "variables": ["n", "total"]}
    assert marked("1\n0,5\n2\n1.5\n3\n3", "trace", **fields)["state"] == "passed"
    marks = marked("1\n0.5\n2\n1\n3", "trace", **fields)["marks"]
    assert marks == [True, True, True, False, True, False]


def test_any_order_that_works_passes_but_only_of_the_given_lines(marked):
    fields = {"answer": "a = 1\nb = 2\nif a < b:\n    print(a + b)\nprint(a - b)  # wrong"}
    for code, state in [
        ("b = 2\na = 1\nif a < b:\n    print(a + b)", "passed"),
        ("b = 2\na = 1\nif a < b:\n    print(a - b)", "failed"),
        ("b = 2\na = 1\nif a < b:\nprint(a + b)", "error"),
        ("a = 1\nprint(3)", "failed"),
    ]:
        assert marked(code, "order", **fields)["state"] == state


def test_each_choice_has_its_own_advice(marked):
    fields = {"choices": ["a", "b"], "right": 2, "advice": ["Not a.", "Yes, b."]}
    assert marked("1", "choose", **fields)["message"] == "Not yet. Not a."
    assert marked("2", "choose", **fields)["state"] == "passed"
    assert marked("7", "choose", **fields)["state"] == "stopped"


def test_an_explanation_is_never_marked(marked):
    verdict = marked("It counts.", "explain", program=LOOP, model="It counts.")
    assert (verdict["state"], verdict["is_handed_in"]) == ("done", True)


@pytest.mark.parametrize(
    ("kind", "program", "cause"),
    [
        ("predict", "import random\nprint(random.random())", "the same each time"),
        ("predict", "print({'a', 'b'}.pop())", "the same each time"),
        ("predict", "print(x)", "does not run"),
        ("trace", "for n in range(99): pass", "rounds"),
    ],
)
def test_what_no_reader_could_answer_is_refused(marked, kind, program, cause):
    with pytest.raises(ValueError, match=cause):
        marked("", kind, program=program)


@pytest.mark.parametrize(
    ("code", "passes"),
    [
        ("n = int(input('Tall? '))\nprint('Dobbelt av', n, 'er', 2 * n)", True),
        ("print(2.0 * int(input()))", True),
        ("print(int(input()) + 3)", False),
        ("input()\nfor n in range(20): print(n)", False),
    ],
)
def test_the_wording_of_a_programs_output_is_the_pupils_own(bench, code, passes):
    checks = [("", "Twice that is 6\n", "3"), ("", "Twice that is 14\n", "7")]
    assert (bench.mark(code, checks=checks)["state"] == "passed") == passes


def test_a_slow_computer_gives_no_fail():
    async def too_slow(request):
        return {"state": "stopped", "timed_out": True}

    verdict = finished(
        mark("write", {"checks": [("N", "1")]}, "N = 1", too_slow, {"language": "en"})
    )
    assert verdict["state"] == "stopped"
    assert "too slow to check here" in str(verdict["message"])
