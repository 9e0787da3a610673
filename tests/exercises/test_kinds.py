"""Each kind of exercise, from an author's fields to a verdict."""

import pytest

from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.build.preparing import prepared
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import judge
from tests.support.linked import linked, verdict

LOOP = "total = 0\nfor n in range(1, 4):\n    total = total + n / 2\n    print(n, total)"


@pytest.fixture
def marked(bench):
    def marked(typed, kind, /, **fields):
        setup = prepared("x", {"kind": kind, **fields}, "en", strict=False).part.setup
        return bench.mark(typed, kind=kind, **setup)

    return marked


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("1 0.5\n2 1.5\n3 3.0", "Right!"),
        (" 1 0.5\n2 1.5 \n3 3.0\n\n", "Right!"),
        ("1 0.5\n\n2 1.5\n3 3.0", "empty lines"),
        ("1 0,5\n2 1,5\n3 3,0", "with a point"),
        ("1 0.5\n2 1.5", "prints more"),
        ("1 0.5 2 1.5 3 3.0", "not on the right lines"),
        ("1 0.5\n2 1.5\n3 3", "the decimals"),
        ("10.5\n2 1.5\n3 3.0", "Line 1"),
        ("", "answer first"),
    ],
)
def test_a_prediction(marked, answer, said):
    assert said in marked(answer, "predict", program=LOOP)["message"]


@pytest.mark.parametrize(
    ("printed", "answer", "cause"),
    [
        ("'a' + 'b'", "a b", "spaces"),
        ("'a', 'b'", "a  b", "spaces"),
        ("' *\\n**'", "*\n**", "spaces"),
        ("[1, 2]", "[1,2]", "spaces"),
        ("f'{2.5:.2f}'", "2.5", "decimals"),
        ("0.1 + 0.2", "0.3", "decimals"),
        ("23, 16", "23, 16", "commas"),
        ("23, 16", "23,16", "commas"),
        ("1000", "1 000", "spaces"),
        ("'hi'", "“hi”", "quotation"),
        ("['hi']", '["hi"]', "quotation"),
        ("True", "true", "capital"),
        ("[1, 2]", "1, 2", "brackets"),
    ],
)
def test_a_near_prediction_is_told_the_cause(marked, printed, answer, cause):
    reply = marked(answer, "predict", program=f"print({printed})")
    assert (reply["state"], cause in reply["message"]) == ("failed", True), reply["message"]


def test_a_phones_own_signs_are_no_fault_in_a_prediction(marked):
    assert marked("[‘å’]\xa0−1", "predict", program="print(['a\u030a'], -1)")["state"] == "passed"


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (
            "130",
            ["+130", "130.0", "score = 130", "130,0", "1.3e2"],
            ["13", "'130'", "100 + 30", "130.01"],
        ),
        ("0.1 + 0.2", [".3", "0,3", "3/10"], ["0.31"]),
        ("1 / 3", ["0.33", "0,333", "1/3"], ["0.3", "0.34", "0.334"]),
        ("1 / 300", ["0.0033"], ["0.00", "0"]),
        ("-1200", ["−1 200", "-1200"], ["1200"]),
        ("True", ["sant", "true", "True"], ["1", "usant", "'True'"]),
        ("'a b'", ["a b", '"a b"', "‘a b’"], ["ab", "A b"]),
        ("[1, 'a', 2 / 3]", ['[1,"a",0.67]', "(1, 'a', 0.667)"], ["[1, 'a']", "[True, 'a', 0.67]"]),
    ],
)
def test_a_trace_takes_any_spelling_of_the_value(marked, value, right, wrong):
    states = [marked(a, "trace", program=f"score = {value}")["state"] for a in right + wrong]
    assert states == ["passed"] * len(right) + ["failed"] * len(wrong)


@pytest.mark.parametrize(
    ("value", "answer", "cause"),
    [
        ("1 / 3", "0.3", "more decimals"),
        ("15", "10 + 5", "only the value"),
        ("5", "'5'", "not a text"),
    ],
)
def test_a_near_value_in_a_trace_is_told_the_cause(marked, value, answer, cause):
    assert cause in marked(answer, "trace", program=f"x = {value}")["message"]


def test_a_trace_says_how_many_decimals_are_enough_only_where_it_matters():
    for value, is_said in ("1 / 3", True), ("1 / 2", False):
        exercise = prepared("x", {"kind": "trace", "program": f"x = {value}"}, "en")
        assert ("2 decimals are enough" in exercise.shell("en").html("en")) == is_said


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


TURTLE = "from turtle import *"
SQUARE = ["begin_fill()", "circle(40)", "end_fill()"]


@pytest.mark.parametrize(
    ("lines", "order", "state"),
    [
        ([TURTLE, *SQUARE], "0213", "failed"),
        ([TURTLE, "forward(50)", "dot(9)"], "021", "failed"),
        ([TURTLE, "pensize(5)", "forward(50)"], "021", "failed"),
        ([TURTLE, "dot(40, 'red')", "dot(20, 'blue')"], "021", "failed"),
        ([TURTLE, "write('Hi')", "forward(50)"], "02", "failed"),
        ([TURTLE, "bgcolor('red')", "forward(50)"], "02", "failed"),
        ([TURTLE, "forward(20)", "forward(50)", "left(90)"], "021", "passed"),
        ([TURTLE, "color('red')", "pensize(3)", *SQUARE], "021345", "passed"),
        (["from pylab import *", "print(1)", "plot([1, 3])"], "01", "failed"),
        (["from pylab import *", "plot([1, 3])", "grid()"], "01", "failed"),
        (["from pylab import *", "plot([1, 3])", "title('A')", "show()"], "0132", "failed"),
        (["from pylab import *", "plot([1, 3])", "plot([2, 0])", "title('A')"], "0321", "passed"),
        (["f = open('a.txt', 'w')", "f.write('a')", "f.write('b')"], "021", "failed"),
        (["print(1)", "print()", "print(2)"], "102", "failed"),
    ],
)
@pytest.mark.slow
def test_an_order_is_judged_by_all_that_the_program_does(marked, lines, order, state):
    answer = "\n".join(lines)
    assert marked(answer, "order", answer=answer)["state"] == "passed"
    assert (
        marked("\n".join(lines[int(at)] for at in order), "order", answer=answer)["state"] == state
    )


def test_a_check_that_never_ends_can_be_stepped_through_from_its_call(bench):
    exercise = linked("f", "T", checks=[("f(1)", "1"), ("f(2)", "2")])
    code = "def f(n):\n    while n == 2:\n        pass\n    return n"
    slow = verdict(exercise, code, seconds=0.2)
    assert (slow.state, str(slow.fault[0])) == ("slow", "Call: f(2)")
    steps = bench.ask("step", code, scripts=[slow.report["replay"]])["trace"]["steps"]
    assert (steps[0]["value"], len(steps)) == ("f(2)", 1000)
    slow = verdict(exercise, "while True:\n    pass", seconds=0.2)
    assert bench.ask("step", "while True:\n    pass", scripts=[slow.report["replay"]])["trace"][
        "cut"
    ]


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

    part = Part("write", {"checks": [("N", "1")]})
    slow = finished(judge(part, "N = 1", too_slow, {"language": "en"}))
    assert (slow.state, slow.report["state"]) == ("slow", "stopped")
    assert "too slow to check here" in str(slow.report["message"])
