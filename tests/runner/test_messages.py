import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.runner.limits import OUTPUT_CHARACTERS
from kvadrater.runner.messages import Reply, read_note, read_reply
from kvadrater.text.validation import validate

anything = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=6,
)


@pytest.mark.parametrize(
    "reply",
    [
        [],
        {},
        {"state": "passed"},
        {"state": "error", "lines": [[1, "a"]] * 101},
        {"state": '" onclick="'},
        {"state": "done", "message": ["x"]},
        {"state": "done", "lines": [[1]]},
        {"state": "live", "wait": float("nan")},
        {"state": "live", "display": {"drawing": ""}},
    ],
)
def test_a_reply_of_another_form_is_refused(reply):
    with pytest.raises(ValueError):
        validate(reply, Reply)


def test_unknown_fields_are_dropped():
    reply = {"state": "error", "html": "<b>", "lines": [[1, "x"]]}
    assert validate(reply, Reply) == {"state": "error", "lines": [(1, "x")]}


@given(st.sampled_from(sorted(Reply.__annotations__)), anything)
def test_any_value_is_kept_whole_or_refused(field, value):
    try:
        assert field in validate({"state": "done", field: value}, Reply)
    except ValueError as refusal:
        assert str(refusal)


STEP = {"kind": "line", "line": 1, "frames": [0], "value": "", "printed": "", "drawing": ""}


def with_steps(frames):
    return json.dumps({"state": "done", "trace": {"steps": [STEP], "frames": frames, "cut": False}})


def test_texts_are_cut_but_a_drawing_stays_whole():
    long = "a" * 10**6
    display = {"drawing": long, "view": [0, 0, 1, 1], "buttons": [[long, ""]], "wants": []}
    read = read_note(
        json.dumps({"display": display | {"keys": [], "message": long, "description": ""}})
    )
    display = read["display"]
    assert display["drawing"] == long
    assert len(display["message"]) == len(display["buttons"][0][0]) == OUTPUT_CHARACTERS


def test_steps_are_taken_only_when_asked_for_and_whole():
    assert read_reply(with_steps([["", []]]), "step")["trace"]["steps"] == [STEP]
    for text, action in (with_steps([["", []]]), "run"), (with_steps([]), "step"):
        with pytest.raises(ValueError, match="steps"):
            read_reply(text, action)


def test_a_program_cannot_speak_for_the_page():
    assert read_reply('{"state": "done", "alert": "Sign in"}', "run") == {"state": "done"}
