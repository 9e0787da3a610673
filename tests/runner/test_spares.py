"""A worker that gets ready for a class observes what any other does."""

import json

import pytest

from kvadrater.runner.checks import spares
from kvadrater.runner.worker import Worker

SUMS = "from kvadrater.puzzles.magic import row_sums\n"
CALLS = [("call", f"{n} + 1") for n in range(spares.FEWEST_CALLS)]


def request(code, *calls, scripts=1, **more):
    script = {"acts": [*CALLS, *(("call", call) for call in calls)], "errors": "note"}
    fields = {"do": "check", "language": "en", "code": code, "scripts": [script] * scripts}
    return json.dumps(fields | {"is_one_of_many": True} | more)


def is_stocking(worker, text):
    return json.loads(worker.prepare(text))["snapshot"]


@pytest.mark.parametrize(
    "text",
    [
        request("x = 1", " x", "y = x + 1\ny", "x +", "", "1 / 0"),
        request("import random", "random.random()", scripts=spares.MOST_COPIES + 1),
        request(SUMS, "row_sums([[1, 2]])"),
        request(SUMS, "row_sums([[1, 2]])", forbidden=["row_sums"]),
        request(
            "import kvadrater.puzzles.magic as m\nm.n = getattr(m, 'n', 0) + 1", "m.n", scripts=3
        ),
        request("import kvadrater.puzzles.nothing"),
        request("import turtle\nturtle.forward(9)", "turtle.xcor()", scripts=2),
        request("from kvadrater.sketch import fill", "fill('teal')", "fill('tael')"),
    ],
    ids=lambda text: json.loads(text)["code"][:30],
)
def test_what_is_done_ahead_changes_no_reply(text):
    ready = Worker(print)
    assert is_stocking(ready, request(SUMS))  # for another exercise, which forbids nothing
    ready.prepare(text)
    assert ready.handle(text) == Worker(print).handle(text)


def test_a_calls_warning_comes_when_the_program_is_there_to_show_it():
    worker, text = Worker(print), request("x = 1", "x is 1")
    assert is_stocking(worker, text)
    with pytest.warns(SyntaxWarning):
        worker.handle(text)


def test_a_worker_gets_ready_once_for_an_exercise_whose_last_calls_vary():
    worker = Worker(print)
    assert [is_stocking(worker, request(SUMS, f"-{n}")) for n in range(3)] == [True, False, False]
    assert is_stocking(worker, request(SUMS, "-3", scripts=2))


def test_it_keeps_only_so_many_kinds():
    worker, count = Worker(print), spares.MOST_KINDS
    texts = [request(f"import kvadrater.puzzles.n{n}") for n in range(count + 2)]
    assert [is_stocking(worker, text) for text in texts] == [True] * count + [False] * 2
