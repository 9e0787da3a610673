"""An exercise that is given by its own link, and edited after pupils have answered."""

import pytest

from kvadrater.classroom import pupils_work
from kvadrater.classroom.drafts import Drafts
from kvadrater.classroom.marking.fields import heading
from kvadrater.classroom.marking.letters import letter_to
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.making.maker import try_draft
from kvadrater.studio.portfolio import Portfolio
from tests.support.classes import Teacher
from tests.support.storage import Storage
from tests.support.worker import LocalWorker

TWO = Draft("f", "Sums", kind="number", right="1").with_new_part("b")._replace(right="2")


def gives(teacher, draft):
    tried = finished(try_draft(draft, "en", LocalWorker().ask))
    Drafts(teacher.store, Draft()).edit(**draft._replace(**tried.links())._asdict())
    return tried.exercise


def test_a_part_that_is_added_later_gets_its_column_and_feedback_makes_no_homework():
    teacher, tab = Teacher(), Storage().tab()
    for draft, answers in (TWO, "12"), (TWO.with_new_part("c")._replace(right="3"), "123"):
        for saved, answer in zip(
            pupils_work.open_parts(tab, gives(teacher, draft)), answers, strict=True
        ):
            saved.edit(answer)
        sheet = teacher.drop(Portfolio(tab).file("playground", "Zara")).sheet()
        assert (len(sheet.columns), sheet.passed(sheet.rows[0])) == (len(answers),) * 2

    assert [str(heading(column)) for column in sheet.columns] == ["Sums, a", "Sums, b", "Sums, c"]

    for answer in sheet.rows[0].answers.values():
        answer.comment("Good")
    letter = letter_to(sheet, sheet.rows[0], "Feedback")
    assert [len(item.parts) for item in letter.homework.items] == [3]
    pupils_work.keep_homework(tab.store, letter.homework)
    teacher.drop(Portfolio(tab).file("playground", "Zara"))
    assert {entry.family for entry in teacher.school_class.entries().values()} == {""}


@pytest.mark.parametrize(("choices", "answer"), [("* down\nup\nlevel", "1"), ("up\n* level", "")])
def test_a_pupils_choice_follows_its_words_when_the_teacher_moves_it(choices, answer):
    teacher, tab = Teacher(), Storage().tab()
    draft = Draft("f", "Which way?", kind="choose", choices="up\n* down\nlevel")
    pupils_work.open_parts(tab, gives(teacher, draft))[0].edit("2")
    [saved] = pupils_work.open_parts(tab, gives(teacher, draft._replace(choices=choices)))
    assert saved.work.code == answer
