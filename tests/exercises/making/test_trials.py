"""The trials find the checks that are missing, and no others."""

import pytest

from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.exercises.build.trials import report_on
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.trials.inputs import other_calls
from kvadrater.exercises.trials.trial import fewest_checks, with_checks
from kvadrater.exercises.trials.versions import right_versions, wrong_versions
from tests.support.linked import trial_of, tried, verdict

PRICE = "def price(age):\n    if age < 16:\n        return 20\n    return 40\n"
ODD = "n = int(input())\nif n % 2:\n    print('odd')\nelse:\n    print('even')\n"
SHARE = "from random import random\nprint(sum(random() < 0.5 for _ in range(4000)) / 4000)"


def slips_in(draft):
    return [outcome for outcome in trial_of(draft) if outcome.state in ("slipped", "refused")]


@pytest.mark.parametrize(
    ("fields", "wrong"),
    [
        ({"answer": PRICE, "calls": "price(5)\nprice(40)"}, PRICE.replace("<", "<=")),
        (
            {"answer": "def f(a, b):\n    return a * b", "calls": "f(2, 2)"},
            "f = lambda a, b: a + b",
        ),
        ({"by": "output", "answer": ODD, "runs": "7\n9"}, "input()\nprint('odd')"),
        ({"by": "range", "answer": SHARE, "low": "0", "high": "9"}, SHARE.replace("0.5", "0.7")),
        ({"kind": "order", "answer": ODD.replace("else", "if n == 8"), "runs": "7"}, ODD[:43]),
    ],
)
def test_a_wrong_answer_that_would_pass_is_found_and_one_press_catches_it(fields, wrong):
    draft = Draft("f", "T", **fields)
    assert verdict(tried(draft).exercise, wrong).state == "passed"
    draft = with_checks(draft, [check for _, check in fewest_checks(slips_in(draft))])
    assert verdict(tried(draft).exercise, wrong).state == "failed"
    assert slips_in(draft) == []


def test_checks_that_are_kept_back_count():
    draft = Draft("f", "T", answer=PRICE, calls="price(5)", kept="price(15)\nprice(16)")
    assert slips_in(draft) == []


def test_a_program_with_no_input_can_be_answered_with_a_constant_and_the_teacher_is_told():
    [slip] = slips_in(Draft("f", "T", by="output", answer="print(sum(range(101)))"))
    assert (slip.version.answer, slip.missing[0].field) == ("print('5050')", "")


def test_a_version_that_never_ends_is_caught():
    code = "def f(n):\n    while n > 1:\n        n -= 2\n    return n"
    outcomes = trial_of(Draft("f", "T", answer=code, calls="f(7)\nf(4)\nf(1)\nf(2)"))
    assert [o.state for o in outcomes if "pass" in o.version.answer] == ["caught"]


def test_the_versions_are_those_that_pupils_write():
    code = "søm = 0\nfor n in range(k):\n    søm += n * 2\nprint('Sum', søm)\n"
    wrong = {v.change_from(code)[1].strip() for v in wrong_versions(code, "søm = 0\n")}
    assert wrong >= {
        "søm -= n * 2",
        "søm += n * 3",
        "for n in range(k + 1):",
        "pass",
        "print('Sum', søm)",
    }
    assert "søm = 1" not in wrong  # the start code has that line
    right = [version.answer for version in right_versions(code, ["k"], [])]
    for piece in "my_søm += my_n", "while round_2 <", '"Mine:", søm':
        assert any(piece in answer for answer in right), piece


def test_an_input_is_only_as_odd_as_the_teachers_own():
    calls = other_calls(["area(3, 4)", "area(10, 2)"], "def area(a, b):\n    return a * b")
    values = [int(n) for call in calls for n in call[5:-1].split(",")]
    assert len(calls) > 10 and 1 <= min(values) <= max(values) <= 100


def test_an_authors_build_reports_what_slips_through_unless_it_is_also_right(tmp_path):
    cases = "expect('price(15)', 20); expect('price(17)', 40)"
    text = f"start = ''\nanswer = '''\n{PRICE}'''\ncases = {cases!r}\n"
    for more, count in ("", 2), ('also_right = ["if age <= 16:"]', 1):
        (tmp_path / "price.toml").write_text(text + more)
        library = ExerciseFolder(tmp_path, "en")
        lines = report_on(library.load("price").part, library.fields["price"])
        assert len(lines) == count
        assert "this wrong answer would pass: if age < 17:  (add a case for price(16))" in lines
