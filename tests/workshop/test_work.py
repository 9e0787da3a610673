import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.text.words import Impossible
from kvadrater.workshop.work import Work, read_file, write_file

GOOD = json.loads(write_file("playground", {"scratch": Work("x")}))


@given(st.text(), st.booleans())
def test_a_file_round_trips(code, passed):
    work = {"scratch": Work(code, passed)}
    assert read_file("\ufeff" + write_file("playground", work), "playground", ["scratch"]) == work


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ([], "not a file of work"),
        ({**GOOD, "format": "other"}, "not a file of work"),
        ({**GOOD, "exercises": {"scratch": {"code": "x", "passed": False}}}, "not a file of work"),
        ({**GOOD, "version": 2}, "newer"),
        ({**GOOD, "page": "lessons/magic"}, "another page: lessons/magic.html"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(content, cause):
    with pytest.raises(Impossible, match=cause):
        read_file(json.dumps(content), "playground", ["scratch"])


def test_code_that_was_reset_twice_can_still_be_brought_back():
    work = Work("long work").overwritten("start", "start")
    work = work._replace(code="start!").overwritten("start", "start")
    seen = []
    for _ in range(3):
        work = work.brought_back("start")
        seen.append(work.code)
    assert seen == ["start!", "long work", "start!"]
