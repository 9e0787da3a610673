import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.runner.messages import Reply, checked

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
        {"state": '" onclick="'},
        {"state": "done", "message": ["x"]},
        {"state": "done", "lines": [[1]]},
        {"state": "live", "wait": float("nan")},
        {"state": "live", "display": {"drawing": ""}},
    ],
)
def test_a_reply_of_another_form_is_refused(reply):
    with pytest.raises(ValueError):
        checked(reply, Reply)


def test_unknown_fields_are_dropped():
    reply = {"state": "error", "html": "<b>", "lines": [[1, "x"]]}
    assert checked(reply, Reply) == {"state": "error", "lines": [(1, "x")]}


@given(st.sampled_from(sorted(Reply.__annotations__)), anything)
def test_any_value_is_kept_whole_or_refused(field, value):
    try:
        assert field in checked({"state": "done", field: value}, Reply)
    except ValueError as refusal:
        assert str(refusal)
