"""The bank's tasks as homework: each pupil's numbers, the class's marks, and paper."""

import json
import re
from random import Random

import pytest

from kvadrater.classroom import pupils_work
from kvadrater.classroom.drafts import Drafts, HomeworkDraft
from kvadrater.classroom.homework import read_homework
from kvadrater.classroom.homework_builder import Sources, assemble, for_paper
from kvadrater.classroom.marking.letters import letter_to
from kvadrater.classroom.picker_items import LESSONS, Lesson, PickerItems
from kvadrater.classroom.returned import Returned
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.build.bank import BankFiles
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.links import each_draw
from kvadrater.exercises.making.draft import Draft
from kvadrater.exercises.practice.bank import Bank
from kvadrater.runner.build.process import builders_worker
from kvadrater.studio.portfolio import Portfolio
from kvadrater.text.words import Impossible
from tests.support.classes import Teacher
from tests.support.exercises import library
from tests.support.storage import Storage

ASK = builders_worker().ask


@pytest.fixture(scope="module")
def content():
    return json.loads(json.dumps(BankFiles(library("en")).content()))


def gives(teacher, content, draft):
    sources = Sources(Drafts(teacher.store, Draft()), {}, Bank(content, "en"))
    link, checks, _ = finished(assemble(draft, sources, ASK))
    draft = draft._replace(link=link, checks=json.dumps(checks))
    Drafts(teacher.store, draft).add(draft)
    return draft


def opens(homework, owner):
    tab = Storage().tab()
    pupils_work.keep_homework(tab.store, homework)
    Portfolio(tab).adopt(owner, owner)
    exercise = pupils_work.own_draw(tab.store, homework.items[0], owner)
    return tab, exercise, pupils_work.open_parts(tab, exercise)


def solved(exercise):
    """Work out "Member or not?" from its page."""
    fee, low, high = map(int, re.findall(r"\d+", exercise.program.splitlines()[1]))
    visits = int(re.search(r"\d+", exercise.parts[2].text)[0])
    choices = exercise.parts[0].setup["choices"]
    right = choices.index("What a member pays for `n` visits in a year") + 1
    return [str(right), str(fee // (high - low) + 1), f"{visits * (high - low) - fee} kr"]


WEEK = HomeworkDraft("h", "Week", items="practice:climbing-wall.4", own_numbers="yes")


@pytest.mark.parametrize("is_test", ["", "yes"])
def test_each_pupil_is_marked_by_their_own_numbers_and_a_copy_is_wrong(content, is_test):
    teacher = Teacher()
    homework = read_homework(gives(teacher, content, WEEK._replace(is_test=is_test)).link)
    assert len({one.text + one.parts[2].text for one in each_draw(homework.items[0])}) == 32
    assert ("Remember the yearly fee" in json.dumps(homework.content())) != bool(is_test)
    pupils = {name: opens(homework, name) for name in ("Ada", "Bo", "Cy")}
    for name, source in ("Ada", "Ada"), ("Bo", "Bo"), ("Cy", "Ada"):
        tab, _, parts = pupils[name]
        for saved, answer in zip(parts, solved(pupils[source][1]), strict=True):
            saved.edit(answer)
        teacher.drop(Portfolio(tab).file("playground", name))
    sheet = teacher.sheet()
    assert [column.number for column in sheet.columns] == ["1a", "1b", "1c"]
    for at in range(3):
        assert [teacher.outcomes(at)[name] for name in ("Ada", "Bo")] == ["passed"] * 2
    assert teacher.outcomes(2)["Cy"] == "failed"
    assert [(sheet.score(row), row.programs) for row in sheet.rows[:2]] == [((3, 3), {})] * 2

    names = [note.name for note in letter_to(sheet, sheet.rows[1], "").notes.values()]
    elsewhere = pupils_work.own_draw(Storage().tab().store, homework.items[0], "new", names)
    assert elsewhere == pupils["Bo"][1]


def test_a_pupil_keeps_the_numbers_that_they_began_with(content):
    homework = read_homework(gives(Teacher(), content, WEEK).link)
    tab, exercise, parts = opens(homework, "Ada")
    assert pupils_work.own_draw(tab.store, homework.items[0], "Bo") != exercise
    parts[1].change(lambda work: work.edited("7").passed_with("7"))
    assert pupils_work.own_draw(tab.store, homework.items[0], "Bo") == exercise
    assert pupils_work.progress(tab, homework.items) == (1, 3)


@pytest.mark.parametrize("own_numbers", ["", "yes"])
def test_a_homework_keeps_its_tasks_when_the_bank_changes_or_loses_them(content, own_numbers):
    given = gives(Teacher(), content, WEEK._replace(own_numbers=own_numbers))
    changed = json.loads(json.dumps(content).replace("climbing wall has", "pool has"))
    assert changed != content
    for later in changed, {}:
        again = gives(Teacher(), later, given._replace(title="Mended"))
        assert read_homework(again.link).items == read_homework(given.link).items


def test_versions_a_and_b_have_other_numbers_and_each_its_own_key(content):
    sources = Sources(Drafts(Teacher().store, Draft()), {}, Bank(content, "en"))
    versions = finished(for_paper(WEEK._replace(title=""), 2, sources, ASK))
    assert len({exercises[0].text for exercises, _ in versions}) == 2
    for [exercise], [key] in versions:
        choice, printed, saved = solved(exercise)
        assert key[0].startswith(f"**{'ABCD'[int(choice) - 1]}** What a member pays for `n` visits")
        assert (key[1].split()[1], str(key[2])) == (printed, saved)


def test_one_search_finds_the_banks_tasks_the_lessons_and_the_teachers_own(content):
    own, lesson = Drafts(Teacher().store, Draft()), library("en").load("ticket-price")
    own.edit(title="Bus tickets")
    sources = Sources(own, {lesson.name: lesson}, Bank(content, "en"))
    choices = PickerItems(sources, [Lesson("Next steps", "", [lesson], {})], Random(1))

    def found(*filters):
        return {choice.item.partition(".")[0] for choice in choices.find(*filters)}

    assert found("", "", "TICKET") >= {f"own:{own.current.family}", "site:ticket-price"}
    assert found("year-10", "percent", "museum") == {"practice:group-tickets"}
    assert found("", "", "r1 newton") == {"practice:newton-step", "practice:newton-start"}
    assert found(LESSONS, "Next steps", "") == {"site:ticket-price"}


def test_too_many_tasks_with_own_numbers_are_refused_with_the_way_out(content):
    items = "\n".join(f"practice:{name}.1" for name in list(content["tasks"])[:30])
    assert gives(Teacher(), content, WEEK._replace(items=items, own_numbers="")).link
    with pytest.raises(Impossible, match="the same numbers"):
        gives(Teacher(), content, WEEK._replace(items=items))


def test_with_two_computers_one_draw_counts_and_feedback_ticks_no_other(content):
    teacher = Teacher()
    homework = read_homework(gives(teacher, content, WEEK).link)
    (home, solved_one, parts), (school, other, others) = opens(homework, "A"), opens(homework, "B")
    answer = solved(solved_one)[2]
    parts[2].change(lambda work: work.edited(answer).passed_with(answer))
    others[2].edit("2")
    for time, tab in enumerate([home, school], 1):
        teacher.drop(Portfolio(tab).file("playground", "Emma Li")._replace(time=time))
    sheet = teacher.sheet()
    [(row, marked)] = sheet.answers(sheet.columns[2])
    assert (marked.outcome, marked.work.code) == ("passed", answer)
    assert solved_one.text in marked.column.question
    returned, part = Returned(letter_to(sheet, row, "").notes, {}), other.each_part()[2]
    returned.apply(part, others[2])
    assert (returned.state(part, others[2].work), others[2].work.passed) == ("", False)
    assert "other numbers" in returned.html(part, Writer("en"))
    assert returned.state(solved_one.each_part()[2], parts[2].work) == "passed"


def test_the_teacher_is_told_when_a_new_link_changes_the_numbers(content):
    given = gives(Teacher(), content, WEEK)
    sources = Sources(Drafts(Teacher().store, Draft()), {}, Bank(content, "en"))
    drafts = given, given._replace(own_numbers="")
    assert [len(finished(assemble(one, sources, ASK)).warnings) for one in drafts] == [0, 1]


def test_versions_a_and_b_have_other_programs(content):
    sources = Sources(Drafts(Teacher().store, Draft()), {}, Bank(content, "en"))
    for seed in range(20):
        draft = WEEK._replace(items=f"practice:matchsticks.{seed}")
        assert len({one.program for [one], _ in finished(for_paper(draft, 2, sources, ASK))}) == 2
