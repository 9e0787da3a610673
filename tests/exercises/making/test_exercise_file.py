import tomllib
from html import unescape
from random import Random

import pytest

from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.exercises.making.exercise_file import exercise_file
from kvadrater.text.words import Impossible
from tests.support.languages import LANGUAGES
from tests.support.linked import linked, made, verdict, with_checks
from tests.support.paths import DATA

ANSWER = """def f(x):\n    '''Blåbær, "ø" og \\\\n.'''\n    return x + "\\\\'æ"\n"""
CHANCE = "import random\nprint(random.random())"
TASK = linked(
    "f1",
    'Æ "ø" \\ å',
    "Is 2*3*4 <b>big</b>?\n\nSee `a<b*c*d` in C:\\x_y.",
    "# Skriv «f» her\nprint('\\n')",
    (("f('\"')", repr("\"\\'æ")),),
    ("It's \\ and '''",),
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_build_takes_the_file_and_shows_the_words_as_they_were(tmp_path, language):
    (tmp_path / "own.toml").write_text(exercise_file(TASK, ANSWER, LANGUAGES), encoding="utf-8")
    exercise = ExerciseFolder(tmp_path, language, strict=True).load("own")
    assert exercise.start == TASK.start
    html = exercise.shell(language).html(language)
    assert "<b>" not in html
    for words in [TASK.title, *TASK.hints, "<p>Is 2*3*4 <b>big</b>?</p>", "d</code> in C:\\x_y."]:
        assert words in unescape(html)


def test_any_code_comes_back_unchanged():
    rng = Random(0)
    for _ in range(500):
        code = "".join(
            rng.choices([*"''''\"\\\n\n\r\t\0\x7f\u2028æ😀 x", "'''"], k=rng.randrange(9))
        )
        assert (
            tomllib.loads(exercise_file(linked("f", "T", "", code, [("1", "1")]), "1", []))["start"]
            == code
        )


@pytest.mark.parametrize(("task", "answer"), [(TASK, " "), (with_checks(TASK), ANSWER)])
def test_no_file_is_made_that_the_build_would_refuse(task, answer):
    with pytest.raises(Impossible, match="needs your answer and at least one call"):
        exercise_file(task, answer, LANGUAGES)


@pytest.mark.parametrize(
    ("fields", "right", "wrong"),
    [
        (
            {"by": "output", "answer": "print('Big:', input().upper())", "runs": "ab\ncd"},
            "print(input().upper())",
            "print(input())",
        ),
        (
            {"by": "range", "answer": CHANCE, "low": "0", "high": "1"},
            CHANCE,
            "print(0.5)",
        ),
    ],
)
def test_the_file_judges_as_the_link_does(tmp_path, fields, right, wrong):
    text = exercise_file(made(**fields), fields["answer"], LANGUAGES)
    (tmp_path / "own.toml").write_text(text, encoding="utf-8")
    exercise = ExerciseFolder(tmp_path, "en").load("own")
    assert [verdict(exercise, code).state for code in (right, wrong)] == ["passed", "failed"]


def test_a_file_from_the_first_maker_shows_its_words_and_no_tags():
    html = ExerciseFolder(DATA, "en").load("exercise-file-v1").shell("en").html("en")
    assert "<p>Write <code>f</code>, so that it gives x<math" in html
    assert "<strong>any</strong> x.\nSee 2*3*4.</p>" in html
    assert "&lt;" not in html
