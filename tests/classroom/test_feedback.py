"""A test's link, a pupil's key, and feedback on the pupil's side. The cipher is the browser's."""

import json

import pytest

from kvadrater.classroom import pupils_work
from kvadrater.classroom.drafts import Drafts, HomeworkDraft
from kvadrater.classroom.feedback import FeedbackNote
from kvadrater.classroom.homework import Homework, read_homework
from kvadrater.classroom.homework_builder import Sources, assemble
from kvadrater.classroom.marking.letters import notes_by_key
from kvadrater.classroom.returned import Returned
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.practice.bank import Bank
from kvadrater.runner.build.process import builders_worker
from kvadrater.saving.feedback_keys import key_in, keys_for
from kvadrater.saving.work import Work, checksum_of
from kvadrater.studio.portfolio import Portfolio
from tests.support.classes import Teacher, hand_in
from tests.support.exercises import course
from tests.support.linked import linked
from tests.support.storage import Storage

BANK = Bank({}, "en")
TWICE = linked("f1", "Twice", "", "", (("twice(2)", "4"),))
WEEK = Homework("h1", "Week 1", "", (TWICE,))
# Each with a right answer and a wrong one. No word in capitals may reach a test's link.
MODES = [
    (
        Draft(answer="f = lambda: 'SECRET'", calls="f()", hints="HINT"),
        "f = lambda: 'SECRET'",
        "f = id",
    ),
    (Draft(by="output", answer="print('secret'.upper())"), "print('SECRET')", "print(1)"),
    (Draft(kind="choose", choices="a | ADVICE\n* b"), "2", "1"),
    (Draft(kind="predict", start="print('secret'.upper())"), "SECRET", "secret"),
    (Draft(kind="number", right="4711", model="MODEL"), "4 711", "4712"),
    (Draft(kind="fill", start="print(___)", missing="'SECRET'"), "'SEC' + 'RET'", "'a'"),
    (Draft(kind="trace", start="a = 'secret'.upper()"), "SECRET", "secret"),
    (
        Draft(kind="order", answer="a = 'secret'\nprint(a.upper())"),
        "a = 'secret'\nprint(a.upper())",
        "a = 'secret'",
    ),
]


def set_as_a_test(teacher, drafts, site=()):
    exercises, items = Drafts(teacher.store, Draft()), [f"site:{one.name}" for one in site]
    for n, draft in enumerate(drafts):
        exercises.add(draft._replace(family=f"e{n}", title="T"))
        items.append(f"own:e{n}")
    draft = HomeworkDraft("t1", "Test", items="\n".join(items), is_test="yes")
    known = {one.name: one for one in site}
    link, checks, _ = finished(
        assemble(draft, Sources(exercises, known, BANK), builders_worker().ask)
    )
    Drafts(teacher.store, draft).add(draft._replace(link=link, checks=json.dumps(checks)))
    return read_homework(link)


def test_a_tests_link_holds_no_answer_and_the_teachers_browser_marks_it():
    teacher, explain = Teacher(), Draft(kind="explain", start="1", model="MODEL")
    test = set_as_a_test(teacher, [*(mode[0] for mode in MODES), explain])
    content = json.dumps(test.content())
    assert not [
        word
        for word in ("SECRET", "HINT", "ADVICE", "MODEL", '"right": 2', "4711")
        if word in content
    ]
    files = [hand_in(test, name, [mode[at] for mode in MODES]) for at, name in enumerate("AB", 1)]
    for tab, outcomes in (teacher, ["passed", "failed"]), (Teacher(), ["unchecked"] * 2):
        tab.drop(*files)
        assert [list(tab.outcomes(at).values()) for at in range(len(MODES))] == [outcomes] * 8


def test_what_comes_after_the_feedback_on_a_test_does_not_count():
    test = set_as_a_test(teacher := Teacher(), [MODES[2][0]])
    teacher.drop(
        hand_in(test, "A", ["2"]), hand_in(test, "A", ["1"], time=2)
    ).sheet().note_feedback()
    teacher.drop(*(hand_in(test, name, ["2"], time=3) for name in "AB"))
    assert teacher.outcomes() == {"A": "failed", "B": "passed"}


@pytest.mark.slow
def test_every_exercise_of_the_course_can_be_in_a_test():
    for _, exercises in course().lessons():
        for item in set_as_a_test(Teacher(), [], exercises).items:
            assert not {"cases", "help", "mistakes", "runs"} & item.part.setup.keys()
            assert not (item.hints or item.model or item.part.setup.get("right"))
            assert item.shell("en").html("en")


def handed_in(tab, name, homework=WEEK):
    pupils_work.keep_homework(tab.store, homework)
    return Portfolio(tab).hand_in("playground", name, [f"homework:{homework.family}"])


def test_a_key_is_one_names_for_one_homework_and_travels_with_the_hand_in():
    ada, borrower = Storage().tab(), Storage().tab()
    first, again = handed_in(ada, "Ada"), handed_in(ada, "Ada")
    later = handed_in(ada, "Ada", WEEK._replace(family="h2"))
    key = key_in(first, "homework:h1")
    assert len(key) == 32 and key == key_in(again, "homework:h1") and key not in later.written()
    finished(Portfolio(borrower).merge(first))
    assert keys_for(borrower.store, "homework:h1") == [key]
    copied = handed_in(borrower, "Bo")
    assert key not in copied.written()
    notes, left = notes_by_key(Teacher().drop(first, copied, hand_in(WEEK, "Old", ["1"])).sheet())
    assert notes.keys() == {key, key_in(copied, "homework:h1")}
    assert [row.pupil.name for row in left] == ["Old"]


def test_a_key_that_two_rows_have_opens_neither():
    files = [
        hand_in(WEEK, name, ["1"], records={"key:homework:h1:a": {"name": name, "key": "same"}})
        for name in ("Ada", "Bo")
    ]
    notes, left = notes_by_key(Teacher().drop(*files).sheet())
    assert (notes, len(left)) == ({}, 2)


def test_whoever_types_a_classmates_name_gets_nothing_of_theirs_unless_the_teacher_joins_them():
    own, false = handed_in(Storage().tab(), "Ada Ek"), handed_in(Storage().tab(), "ek ada")
    teacher = Teacher().drop(own)
    teacher.answers()["Ada Ek"].comment("Private")
    [row] = teacher.drop(false).sheet().unconfirmed()
    for theirs in "", "Private":
        notes = notes_by_key(teacher.sheet())[0]
        comments = [notes[key_in(file, "homework:h1")]["f1"].comment for file in (own, false)]
        assert comments == ["Private", theirs]
        teacher.school_class.join(row.pupil, row.pupil)


def test_a_link_changes_when_only_the_kept_back_checks_do():
    exercises, links = Drafts(Teacher().store, Draft()), []
    draft = HomeworkDraft("h", "Week", items="own:e")
    for kept in "f(2)", "f(2)", "f(3)":
        exercises.edit(family="e", title="T", answer="f = lambda x: x", calls="f(1)", kept=kept)
        payload, checks, _ = finished(
            assemble(draft, Sources(exercises, {}, BANK), builders_worker().ask)
        )
        draft = draft._replace(link=payload, checks=json.dumps(checks))
        links.append(draft.link)
    assert links[0] == links[1] != links[2]


def test_new_comments_stand_out_and_an_older_link_does_not_replace_them():
    store, first = Storage().tab().store, {"f1": FeedbackNote("failed", "Old", of=1)}
    second = {"f1": FeedbackNote("failed", "Old\n\nFresh", of=1)}
    kept = [
        pupils_work.keep_feedback(store, "h1", *one)
        for one in [(first, 1), (second, 2), (second, 2), (first, 1)]
    ]
    assert kept == [True, True, False, False]
    notes = [pupils_work.notes_on(store, "h1", key) for key in ("feedback:", "earlier-feedback:")]
    html = Returned(*notes).html(TWICE, Writer("en"))
    assert '<p data-old="">Old</p><p data-new="">Fresh<span class="k-new">' in html


def test_an_answer_that_fails_the_teachers_checks_loses_its_tick_and_is_told_what_to_do():
    saved = Storage().tab().open(TWICE.name, "")
    saved.change(lambda _: Work("4", True))
    returned = Returned(
        {"f1": FeedbackNote("failed", "", of=checksum_of("4"), passes_check=True)}, {}
    )
    returned.apply(TWICE, saved)
    assert (saved.work.passed, returned.state(TWICE, saved.work)) == (False, "failed")
    assert "asks for more than Check" in returned.html(TWICE, Writer("en"))
    assert returned.state(TWICE, saved.work.edited("2 * x")) == "changed"
