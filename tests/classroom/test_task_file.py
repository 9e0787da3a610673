import tomllib
from html import unescape
from random import Random

import pytest

from kvadrater.classroom.task import Task
from kvadrater.classroom.task_file import exercise_file
from kvadrater.exercises.build.library import Library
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
def test_the_build_takes_the_file_and_shows_the_words_as_they_were(tmp_path, language):
    (tmp_path / "own.toml").write_text(exercise_file(TASK, ANSWER, LANGUAGES), encoding="utf-8")
    exercise = Library(tmp_path, language, strict=True).load("own")
    assert exercise.setup["start"] == TASK.start
    html = exercise.shell(language).html(language)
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
