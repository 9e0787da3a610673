import json

import pytest

from kvadrater.cards.reading import MOST_VALUES, read_note, read_reply
from kvadrater.runner.limits import OUTPUT_CHARACTERS

STEP = {"kind": "line", "line": 1, "frames": [0], "value": "", "printed": "", "drawing": ""}


def with_steps(frames):
    return json.dumps({"state": "done", "trace": {"steps": [STEP], "frames": frames, "cut": False}})


def test_texts_are_cut_but_a_drawing_stays_whole():
    long = "a" * 10**6
    display = {"drawing": long, "view": [0, 0, 1, 1], "buttons": [[long, ""]], "wants": []}
    read = read_note(json.dumps({"display": display | {"message": long, "description": ""}}))
    display = read["display"]
    assert display["drawing"] == long
    assert len(display["message"]) == len(display["buttons"][0][0]) == OUTPUT_CHARACTERS


def test_too_many_values_are_refused():
    with pytest.raises(ValueError, match="too many"):
        read_reply(json.dumps({"state": "error", "facts": [["a", "b"]] * MOST_VALUES}), "run")


def test_steps_are_taken_only_when_asked_for_and_whole():
    assert read_reply(with_steps([["", []]]), "step")["trace"]["steps"] == [STEP]
    for text, action in (with_steps([["", []]]), "run"), (with_steps([]), "step"):
        with pytest.raises(ValueError, match="steps"):
            read_reply(text, action)


def test_a_program_cannot_speak_for_the_page():
    assert read_reply('{"state": "done", "alert": "Sign in"}', "run") == {"state": "done"}
