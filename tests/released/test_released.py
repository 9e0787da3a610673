"""What release a4a04e4 offered to pupils' code and teachers' exercise files."""

import json
from pathlib import Path

import pytest

from kvadrater.publish.excerpts import excerpt
from kvadrater.workshop.exercise import load_exercise
from kvadrater.workshop.worker import Worker
from tests.released.surface import broken_promises, takes_the_same_calls

DATA = Path(__file__).parents[1] / "data"
RELEASED = json.loads((DATA / "released-names.json").read_bytes())
OLD_EXERCISE = load_exercise("blue-board", DATA / "released-exercises")


def old_exercise_holds(ask):
    """ask takes a request to the worker, and gives its reply."""

    def send(do, code="", **more):
        return ask({"do": do, "code": code, "language": "en", **more})

    assert send("check", OLD_EXERCISE.start, cases=OLD_EXERCISE.cases)["state"] == "failed"
    assert send("check", OLD_EXERCISE.answer, cases=OLD_EXERCISE.cases)["state"] == "passed"
    drawn = json.dumps(send("play", OLD_EXERCISE.answer, play=OLD_EXERCISE.play)["panel"])
    for change in '"#7"', '"#1d5bbf"', '"Blue board"':
        assert change in drawn
    send("press", button=["cell", "0"])
    assert "Blue in 1 move!" in send("press", button=["cell", "1"])["panel"]


def test_every_released_name_takes_the_same_calls():
    assert broken_promises(RELEASED) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("play.board.draw_cell", "drawing.board.draw_cell"),
        ("play.pictures.SERIES", "drawing.pictures.PICTURE_SETS"),
        ("play.widget.Button.kind", "drawing.buttons.Button.kind"),
        ("puzzles.words", "text.words"),
    ],
)
def test_a_page_can_still_quote_code_that_has_moved(old, new):
    assert excerpt(f"kvadrater.{old}") == excerpt(f"kvadrater.{new}")


def test_a_released_exercise_file_still_changes_the_game():
    worker = Worker(print)
    old_exercise_holds(lambda request: json.loads(worker.handle(json.dumps(request))))


@pytest.mark.parametrize(
    ("new", "fine"),
    [
        (["a", "b=1", "c=2"], True),
        (["a", "b=1", "c"], False),
        (["x", "b=1"], False),
        (["a", "b"], False),
        (["a", "c=2", "b=1"], False),
    ],
)
def test_only_an_added_default_is_no_break(new, fine):
    assert takes_the_same_calls(["a", "b=1"], new) == fine
