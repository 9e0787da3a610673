"""Exercises such as teachers set, with pupils' answers. A model wrote them from the tasks alone."""

import tomllib

import pytest

from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.trials.trial import fewest_checks, with_checks
from tests.support.linked import trial_of, tried, verdict
from tests.support.paths import DATA

pytestmark = pytest.mark.slow
CORPUS = [
    exercise
    for path in sorted((DATA / "corpus").glob("*.toml"))
    for exercise in tomllib.loads(path.read_text(encoding="utf-8"))["exercise"]
]
RULED_OUT = {"quadratic-roots": "1; 0; 0"}  # the task says that the discriminant is never 0
# Labelled right, but failed by a rule that the pupil is shown: by exercise, a piece of the answer.
AGAINST_THE_RULE = {
    "rectangle": "print('Perimeter:', 2*l+2*w)\nprint('Area:'",  # results come in order
    "circle-area": "3.14159*r*r",  # no tolerance is stated
    "initialer": "+'.'+",  # O.N. is not the word ON
}


def draft_of(one):
    lists = {name: "\n".join(one.get(name, [])) for name in ("runs", "calls")}
    ends = {name: str(one.get(name, "")) for name in ("low", "high")}
    return Draft("f", one["name"], one["task"], answer=one["answer"], by=one["by"], **lists, **ends)


def wrong_marks(one, draft):
    exercise = tried(draft).exercise
    return [
        (label, code)
        for label in ("right", "wrong")
        for code in one[label]
        if (verdict(exercise, code, seconds=1).state == "passed")
        != (label == "right" and AGAINST_THE_RULE.get(one["name"], "\0") not in code)
    ]


def test_the_corpus_is_as_large_as_the_manual_says():
    answers = [len(one["right"] + one["wrong"]) for one in CORPUS]
    assert (len(CORPUS), sum(answers)) == (60, 403)


@pytest.mark.parametrize("one", CORPUS, ids=lambda one: one["name"])
def test_no_answer_gets_a_wrong_mark(one):
    """No setting is touched. The teacher takes the checks that the trials offer."""
    draft = draft_of(one)
    before = wrong_marks(one, draft)
    outcomes = trial_of(draft)
    offers = fewest_checks([outcome for outcome in outcomes if outcome.state == "slipped"])
    checks = [check for _, check in offers if check.value != RULED_OUT.get(one["name"])]
    assert [outcome.version for outcome in outcomes if outcome.state == "refused"] == []
    assert [mark for mark in before if mark[0] == "right"] == []
    assert (wrong_marks(one, with_checks(draft, checks)) if checks else before) == []
