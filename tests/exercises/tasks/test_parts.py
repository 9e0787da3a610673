"""A task with several parts, as a teacher makes it and as an author writes it."""

import json
import shutil

import pytest

from kvadrater.drawing.markup import Writer
from kvadrater.exercises.build.bank import BankFiles
from kvadrater.exercises.build.exercise_folder import ExerciseFolder
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.judge import judge
from kvadrater.exercises.links import content_of, drawn, exercise_from, read_exercise, with_draws
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.making.maker import draft_of, try_draft
from kvadrater.exercises.tasks.figures import figure_html
from kvadrater.runner.build.process import builders_worker
from kvadrater.text.words import Impossible
from tests.support.paths import DATA, SITE

PROGRAM = "x = 5\nfor n in range(20):\n    x = ___\nprint(x % 1000)"
FIGURE = (
    "from kvadrater.sketch import *\nrect(10, 20, 30, 40)\ntext('<b>', 50, 50)\ndescribe('Box')"
)


def three_parts():
    draft = Draft("f", "Doubling", "A story", PROGRAM, kind="fill", missing="x * 2", question="A?")
    draft = draft.with_new_part("b1")._replace(kind="predict", question="B?")
    return draft.with_new_part("c1")._replace(kind="trace", rounds="2", question="C?")


def tried(draft):
    return finished(try_draft(draft, "en", builders_worker().ask)).exercise


def states(exercise, *answers):
    verdicts = (
        finished(judge(one.part, answer, builders_worker().ask, {"language": "en"}))
        for one, answer in zip(exercise.each_part(), answers, strict=True)
    )
    return [verdict.state for verdict in verdicts]


def test_the_other_parts_read_the_program_with_what_is_missing_filled_in():
    exercise = tried(three_parts())
    assert (exercise.program, exercise.text) == (PROGRAM, "A story")
    assert [one.text for one in exercise.each_part()] == ["A?", "B?", "C?"]
    assert states(exercise, "x + x", "880", "10\n0\n20\n1") == ["passed"] * 3
    assert states(exercise, "x + 5", "5242880", "10\n1\n20\n2") == ["failed"] * 3
    assert "x * 2" not in json.dumps(content_of(exercise.sealed("t", "en")))


def test_a_link_opens_as_the_draft_that_it_came_from_with_its_figure():
    exercise = tried(three_parts()._replace(figure=FIGURE))
    assert tried(draft_of(exercise)) == exercise
    html = figure_html(exercise.figure, Writer("en"))
    assert 'points="10,20' in html.replace("10 20", "10,20") and 'aria-label="Box"' in html
    assert "&lt;b&gt;" in html and "sketch" not in json.dumps(content_of(exercise))


def test_a_part_keeps_its_id_when_another_is_removed_and_can_be_brought_back():
    draft = three_parts()._replace(start=PROGRAM.replace("___", "x + 1"))
    first = draft.with_parts(draft.each_part(), 0)._replace(instead_of="x + 1")
    ids = [one.id for one in tried(first).each_part()]
    assert [one.id for one in tried(first.without_part()).each_part()] == ids[1:]
    assert [one.id for one in tried(first.without_part().without_part()).each_part()] == ids[2:]
    back = first.without_part().without_part().with_part_back().with_part_back()
    assert sorted(back.each_part()) == sorted(first.each_part())


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"kind": "number"}, "Part c: Write the right answer"),
        ({"figure": "print(1)"}, "must draw"),
        ({"figure": "rect(1, 2, 3, 4)"}, "figure's code does not run"),
    ],
)
def test_trouble_names_its_place(change, words):
    with pytest.raises(Impossible, match=words):
        tried(three_parts()._replace(**change))


@pytest.mark.parametrize(
    "change",
    [
        {"parts": []},
        {"parts": [["explain", {"program": "", "input": ""}]] * 2},
        {"parts": [["explain", {"program": "", "input": ""}, {"id": "../x"}]]},
        {"figure": ["", [["Line", [1, 2], "url(https://example.org)", 1]]]},
        {"draws": [{}, []]},
    ],
)
def test_a_damaged_link_is_refused(change):
    with pytest.raises(Impossible):
        exercise_from(content_of(tried(three_parts())) | change)


def test_a_damaged_draw_is_refused():
    one = tried(three_parts())
    both = with_draws([one, one._replace(text="Story 2")])
    assert drawn(both, 1).text == "Story 2"
    for draws, n in (both.draws, 2), (({"@@": [7]}, [[]]), 0), (({"@": 0}, [[1]]), 0):
        with pytest.raises(Impossible):
            drawn(both._replace(draws=draws), n)


TASK = """
course = "a"
topic = "b"
title = "Twice"
task = "It begins at <<x>>, that is $<<x>>$ or `<<x>>`."
numbers = "x = pick(12345.5, 23456.5)"
program = "x = <<x>>\\nprint(x * 2)"
proof = "assert x == <<x>>"

[[parts]]
kind = "predict"
right = "<<x * 2>>.0"

[[parts]]
kind = "order"
answer = "a = <<x>>\\nprint(a)"
"""


def bank_with(folder, task, language="en"):
    (folder / "bank").mkdir()
    (folder / "bank/index.toml").write_text('[courses]\na = "A"\n[topics]\nb = "B"')
    (folder / "bank/twice.toml").write_text(task)
    return BankFiles(ExerciseFolder(folder, language))


def test_an_authors_numbers_are_written_as_the_language_does_outside_code(tmp_path):
    exercise, _ = bank_with(tmp_path, TASK, "nb").tried("twice", 1)
    assert exercise.text == "It begins at 12\u00a0345,5, that is $12\\,345,5$ or `12345.5`."
    assert states(exercise, "24691.0", "a = 12345.5\nprint(a)") == ["passed"] * 2


def test_a_task_can_stand_in_a_lesson_and_has_the_same_numbers_at_each_build(tmp_path):
    (tmp_path / "twice.toml").write_text(TASK)
    one, other = (ExerciseFolder(tmp_path, "en").load("twice") for _ in range(2))
    assert one == other and [part.name for part in one.each_part()] == ["twice", "twice/b"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("<<x * 2>>.0", "<<x * 3>>", "does not pass"),
        ("x == <<x>>", "x == <<x + 1>>", "proof fails"),
        ("x = pick(", "require(False); x = pick(", "met its conditions"),
        ("<<x * 2>>", "<<y>>", "NameError"),
        ('course = "a"', 'course = "z"', "course must be one of a"),
        ('kind = "order"', 'kind = "order"\nmodell = ""', "part 2: there is no field modell"),
    ],
)
def test_an_authors_slip_stops_the_build_and_names_the_file(tmp_path, old, new, words):
    with pytest.raises(ValueError, match=f"twice.toml.*{words}"):
        list(bank_with(tmp_path, TASK.replace(old, new)).trial_reports())


def test_a_link_of_version_3_opens_whole():
    exercise = read_exercise((DATA / "task-v3.txt").read_text().strip())
    assert exercise.name == "task-ce365d0c5f45b441575899e8" and exercise.figure
    assert states(drawn(exercise, 1), "50", "1", "145") == ["passed"] * 3


def test_the_manuals_task_is_fit_for_the_bank(tmp_path):
    text = (SITE / "en/manual/tasks.md").read_text(encoding="utf-8")
    shutil.copytree(
        SITE / "exercises/bank",
        tmp_path / "bank",
        ignore=lambda _, names: set(names) - {"index.toml"},
    )
    (tmp_path / "bank/rumour.toml").write_text(text.split("```")[1].removeprefix("toml"), "utf-8")
    for language in "en", "nb":
        bank = BankFiles(ExerciseFolder(tmp_path, language, strict=True))
        assert (list(bank.tasks), list(bank.trial_reports())) == (["rumour"], [])
