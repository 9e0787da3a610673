import tomllib
from functools import partial
from html import unescape
from random import Random

import pytest

from kvadrater.classroom.task import Task
from kvadrater.classroom.task_file import exercise_file
from kvadrater.exercises import build as exercises
from kvadrater.exercises.exercise import load_exercise
from kvadrater.plugin.content import PageContent
from kvadrater.text.words import Impossible
from tests.support.languages import LANGUAGES

ANSWER = """def f(x):\n    '''Blåbær, "ø" og \\\\n.'''\n    return x + "\\\\'æ"\n"""
TASK = Task(
    "f1",
    'Æ "ø" \\ å',
    "Is 2*3*4 <b>big</b>?\n\nSee `a<b*c*d` in C:\\_x_.",
    "# Skriv «f» her\nprint('\\n')",
    (("f('\"')", repr("\"\\'æ")),),
    ("It's \\ and '''",),
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_build_takes_the_file_and_shows_the_words_as_they_were(tmp_path, monkeypatch, language):
    (tmp_path / "own.toml").write_text(exercise_file(TASK, ANSWER, LANGUAGES), encoding="utf-8")
    exercise = load_exercise("own", tmp_path)
    assert (exercise.start, exercise.answer) == (TASK.start, ANSWER)
    monkeypatch.setattr(exercises, "load_exercise", partial(load_exercise, folder=tmp_path))
    page = PageContent("lessons/own", language, str)
    page.announce("exercise", ["own"])
    html = page.html("exercise", ["own"])
    assert "<b>" not in html
    for words in [TASK.title, *TASK.hints, "<p>Is 2*3*4 <b>big</b>?</p>", "d</code> in C:\\_x_."]:
        assert words in unescape(html)


def test_any_code_comes_back_unchanged():
    rng = Random(0)
    for _ in range(500):
        code = "".join(
            rng.choices([*"''''\"\\\n\n\r\t\0\x7f\u2028æ😀 x", "'''"], k=rng.randrange(9))
        )
        assert tomllib.loads(exercise_file(TASK._replace(start=code), "1", []))["start"] == code


@pytest.mark.parametrize(("task", "answer"), [(TASK, " "), (TASK._replace(checks=()), ANSWER)])
def test_no_file_is_made_that_the_build_would_refuse(task, answer):
    with pytest.raises(Impossible, match="needs your answer and at least one call"):
        exercise_file(task, answer, LANGUAGES)
