import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.runner.errors import fault
from kvadrater.runner.errors.causes.names import TURTLE_NAMES
from kvadrater.runner.errors.report import describe
from kvadrater.text.languages import translate
from kvadrater.text.words import Impossible, Text
from tests.runner.errors.cases import BROWSER, PLACES, RUNNING, SYNTAX, TURTLE, failure
from tests.support.languages import OTHERS

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning", "ignore::DeprecationWarning")


@pytest.fixture
def draw(bench, monkeypatch):
    """Runs a program that has turtle, on our stand-in for Tk."""
    monkeypatch.setitem(sys.modules, "turtle", None)
    start = (
        "import sys, kvadrater.sketch.turtle_window as window\n"
        "turtle = sys.modules['turtle'] = window.load()\n"
    )
    return lambda code: bench.ask("run", start + code)


def reply_to(code):
    return describe(failure(code), code, "en")


def marked(reply, code):
    line, first, last = reply["place"]
    return code.split("\n")[line - 1][first : last + 1]


@pytest.mark.parametrize(("code", "said"), (SYNTAX | RUNNING).items())
def test_each_mistake_gets_its_own_cause_in_every_language(code, said):
    message = reply_to(code)["message"]
    assert said in str(message)
    for language in OTHERS:
        assert translate(message, language) != str(message)


@pytest.mark.parametrize(("code", "said"), TURTLE.items())
def test_turtle_mistakes(draw, code, said):
    assert said in draw(code)["message"]


@pytest.mark.parametrize(("code", "part"), PLACES.items())
def test_the_place_counts_characters(code, part):
    assert marked(reply_to(code), code) == part


@pytest.mark.slow
def test_every_row_holds_in_the_readers_python(tmp_path):
    turtle = {f"import turtle\n{code}": said for code, said in TURTLE.items()}
    cases = SYNTAX | RUNNING | BROWSER | turtle
    script = f"""
import json, sys, zipfile
from kvadrater.runner.errors.causes import arrays, data_files, own_modules
from kvadrater.runner.errors.known import TABLE
from kvadrater.runner.errors.report import describe
from kvadrater.runner.errors.rows import KnownError
from tests.runner.errors.cases import failure

with zipfile.ZipFile("/turtle.zip", "w") as archive:
    archive.writestr("turtle.py", {Path(os.__file__).with_name("turtle.py").read_bytes()!r})
sys.path.append("/turtle.zip")
from kvadrater.sketch.turtle_window import load
sys.modules["turtle"] = load()

elsewhere = arrays.ROWS + data_files.ROWS + own_modules.ROWS
unused, explain = [row for row in TABLE if row not in elsewhere], KnownError.explain
def counted(row, *arguments, **values):
    if (text := explain(row, *arguments, **values)) and row in unused:
        unused.remove(row)
    return text
KnownError.explain = counted

replies = {{c: describe(failure(c), c, "en") for c in {[*cases, *PLACES]!r}}}
describe(NameError("name 'f' is not defined"), "", "en")  # as when a check calls it
describe(TabError(), "", "en")  # with tabs in the code, the offer to mend them comes first
print(json.dumps([replies, [row.text.template for row in unused]], default=str))
"""
    (tmp_path / "script.py").write_text(script, encoding="utf-8")
    command = ["node", Path(__file__).with_name("in_pyodide.mjs"), tmp_path / "script.py"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr[-2000:]
    replies, rows_without_a_case = json.loads(result.stdout)
    assert {c: replies[c] for c, said in cases.items() if said not in replies[c]["message"]} == {}
    assert {code: marked(replies[code], code) for code in PLACES} == PLACES
    assert rows_without_a_case == []


def test_the_listed_turtle_names_are_real(draw):
    assert draw(f"from turtle import {', '.join(TURTLE_NAMES)}")["state"] == "done"


def test_the_time_limit_is_the_one_that_struck():
    code = "raise KeyboardInterrupt"
    reply = describe(failure(code), code, "en", seconds=60)
    assert "place" not in reply
    assert "after 60 seconds" in str(reply["message"])


def test_a_refusal_that_names_a_line_is_reported_there():
    error = Impossible(Text("Call"))
    error.line = 2
    reply = describe(error, "x = 1\ndef mousePressed(): pass", "en")
    assert (reply["message"], reply["lines"]) == ("Call", [(2, "def mousePressed(): pass")])


def test_a_huge_program_is_not_compiled_without_end(monkeypatch):
    compiled = []
    monkeypatch.setattr(fault, "trouble", lambda code: compiled.append(len(code)) or "no")
    reply_to("x = 1\n" * 16_000 + "a b c d e f = = 2x => !y")
    assert 0 < sum(compiled) <= fault.TRIAL_CHARACTERS


PIECES = "if else for in def print x æ 1 0 2x ( ) [ ] { } ' \" ''' : , = == ! . # \\ - | ? f'{"


@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", "\n", "\r", "\n    "]), max_size=14))
def test_any_text_gets_an_answer_and_a_place_inside_it(pieces):
    code = "1 / 0\n" + "".join(pieces)
    assert len(fault.bare(code)) == len(code)
    reply = reply_to(code)
    assert str(reply["message"])
    if "place" in reply:
        line, first, last = reply["place"]
        assert 0 <= first <= last < len(fault.lines_of(code)[line - 1])
