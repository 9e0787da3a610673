"""What the table makes of handed-in homework."""

import json
import quopri
import textwrap
import zipfile
from html import escape
from random import Random

import pytest

from kvadrater.classroom.feedback import read_feedback
from kvadrater.classroom.homework import Homework, read_homework
from kvadrater.classroom.marking import comparing
from kvadrater.classroom.marking.fields import fields
from kvadrater.classroom.marking.letters import letter_to
from kvadrater.classroom.marking.uploads import uploads_in
from kvadrater.classroom.pupils_work import open_parts, saved_exercises
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.links import content_in
from kvadrater.play.series.challenge import Challenge
from kvadrater.play.series.puzzles import new_series, read_series
from kvadrater.saving.links import wrap
from kvadrater.saving.pasted import as_text, work_in
from kvadrater.saving.work import Work
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible
from tests.support.classes import Teacher, hand_in, right, zip_of
from tests.support.linked import linked, with_checks
from tests.support.paths import DATA
from tests.support.storage import Storage

TWICE = linked("f1", "Twice", "", "", (("twice(2)", "4"),))
WHOLE = with_checks(TWICE, ("twice(2)", "4"), ("twice(5)", "10"))
HOMEWORK = Homework("h1", "Week 3", "", (TWICE, "short-way"))
GOOD, TABLE = "def twice(x):\n    return  2 * x  # “å” <b> & :)", "twice = lambda x: 4"


def handed_in(name, code, homework=HOMEWORK, **more):
    return hand_in(homework, name, [Work(code, True) if isinstance(code, str) else code], **more)


def teacher_with(*files):
    return Teacher().give(HOMEWORK, WHOLE).drop(*files)


def scores(teacher, family=None):
    sheet = teacher.sheet(family)
    return [sheet.score(row) for row in sheet.rows]


def test_a_file_of_all_the_work_is_split_and_only_what_was_set_counts():
    file = handed_in("Ada", GOOD, changed={f"code:{TWICE.name}": 5})
    teacher = teacher_with(file._replace(work={**file.work, "turn-left": right("turn-left")}))
    assert [c.title for c in teacher.sheet().columns] == ["Twice", "Short-Way"]
    assert (scores(teacher), teacher.outcomes(family="")) == ([(1, 2)], {"Ada": "passed"})


def test_the_teachers_own_checks_count_and_failing_a_kept_one_is_no_false_tick():
    forged = HOMEWORK._replace(items=(with_checks(TWICE, ("1", "1")),))
    teacher = teacher_with(handed_in("Bo", TABLE), handed_in("Cy", "pass", forged))
    found = [(one.state, one.has_false_tick) for one in teacher.answers().values()]
    assert (found, scores(teacher)) == ([("failed", False), ("unchecked", False)], [(0, 2)] * 2)


def test_what_was_given_stays_through_an_edit_a_reuse_and_a_deletion():
    teacher = teacher_with(handed_in("Bo", TABLE))
    teacher.answers()["Bo"].comment("Try 5.")
    easier = with_checks(TWICE, ("twice(0)", "4"))
    teacher.give(HOMEWORK._replace(family="h2", items=(TWICE,)), TWICE)
    teacher.give(edited := HOMEWORK._replace(items=(easier,)), easier)
    teacher.drop(handed_in("Cy", TABLE, edited))
    for key in teacher.store.names():
        teacher.store.remove(key)
    teacher = teacher.reloaded()
    assert teacher.outcomes() == {"Bo": "failed", "Cy": "passed"}
    assert list(teacher.answers()["Bo"].comments.values()) == ["Try 5."]
    assert scores(teacher) == [(0, 2), (1, 1)]


def test_a_hand_in_is_judged_by_the_revision_that_it_answers_and_by_no_other():
    teacher = teacher_with(handed_in("Ada", GOOD), handed_in("Bo", TABLE))
    teacher.give(HOMEWORK._replace(edition="2"), TWICE)
    assert teacher.outcomes() == {"Ada": "passed", "Bo": "failed"}
    teacher.give(squares := HOMEWORK._replace(items=(with_checks(TWICE, ("twice(3)", "9")),)))
    assert teacher.drop(handed_in("Ada", Work(GOOD), squares, time=2)).outcomes()["Ada"] == "failed"


@pytest.mark.parametrize(("changed", "families"), [(3, ["h1"]), (9, ["h2"])])
def test_in_a_file_of_all_the_work_a_reused_exercise_belongs_to_one_week(changed, families):
    records = {"homework:h2": HOMEWORK._replace(family="h2").payload()}
    times = {"homework:h1": 1, "homework:h2": 5, f"code:{TWICE.name}": changed}
    teacher = teacher_with(handed_in("Ada", GOOD, records=records, changed=times))
    assert list(teacher.school_class.titles()) == families


def test_each_week_has_its_own_hand_ins_although_an_exercise_is_used_again():
    later = Homework("h2", "Week 6", "", (TWICE,), deadline="1970-01-20")
    teacher = teacher_with(handed_in("Ada", GOOD), handed_in("Bo", TABLE), handed_in("Cy", GOOD))
    teacher.drop(handed_in("Ada", GOOD, later, time=15), handed_in("Cy", GOOD, later, time=25))
    teacher.drop(handed_in("Ada", GOOD + "\n", later, time=30))
    assert [(row.handed_in, len(row.dates())) for row in teacher.sheet().rows] == [
        ("yes", 2),
        ("no", 0),
        ("late", 1),
    ]
    assert [row.dates()[0][:9] for row in teacher.sheet("h1").rows] == ["1970-01-0"] * 3
    teacher.sheet().set_deadline("1970-02-01")
    assert teacher.sheet().rows[2].handed_in == "yes"


@pytest.mark.parametrize(
    ("works", "is_at_once"),
    [
        ([Work(GOOD, True)], True),
        ([Work(GOOD)], True),
        ([Work(GOOD, True), Work("tinkering", True, solution=GOOD)], True),
        ([Work(GOOD, True, fails=1, first="1")], False),
        ([Work(GOOD, True, hints=1)], False),
        ([Work(TABLE, True), Work(GOOD, True)], False),
        ([Work("x", fails=2), Work(GOOD, True)], False),
    ],
)
def test_at_once_is_told_from_in_the_end(works, is_at_once):
    files = [handed_in("Ada", work, time=n) for n, work in enumerate(works, 1)]
    answer = teacher_with(*reversed(files)).answers()["Ada"]
    assert (answer.outcome, answer.is_at_once) == ("passed", is_at_once)


def test_the_teachers_pass_stays_and_their_not_yet_holds_for_that_answer():
    teacher = teacher_with(handed_in("Ada", TABLE), handed_in("Bo", GOOD))
    teacher.answers()["Ada"].set_mark("passed", None)
    teacher.answers()["Bo"].set_mark("failed", None)
    assert teacher.outcomes() == {"Ada": "passed", "Bo": "failed"}
    teacher.drop(handed_in("Ada", TABLE + " ", time=2), handed_in("Bo", GOOD + " ", time=2))
    assert teacher.outcomes() == {"Ada": "passed", "Bo": "passed"}
    assert str(teacher.answers()["Ada"].standing()) == "passed in the end, by your own mark"


def test_points_are_the_most_for_a_pass_or_what_the_teacher_gives():
    teacher = teacher_with(*(handed_in(*one) for one in [("A", GOOD), ("B", TABLE), ("C", TABLE)]))
    teacher.sheet().use_points(True)
    teacher.sheet().set_most_points(TWICE.id, 3)
    for name in "BC":
        teacher.answers()[name].set_mark("failed", 1.5)
    teacher.drop(handed_in("B", "worse", time=2), handed_in("C", GOOD, time=2))
    assert scores(teacher) == [(3, 4), (1.5, 4), (3, 4)]


def test_a_comment_to_a_group_goes_beside_a_pupils_own_and_a_letter_is_one_pupils():
    teacher = teacher_with(
        handed_in("Ada", TABLE), handed_in("Bo", TABLE + " #"), handed_in("Cy", GOOD)
    )
    sheet = teacher.sheet()
    group, _ = comparing.groups(sheet, sheet.columns[0], Writer("en"))
    assert [row.pupil.name for row, _ in group] == ["Ada", "Bo"]
    for (_, answer), own in zip(group, ["Hello", "For Bo alone"], strict=True):
        answer.comment(own)
        answer.comment("To both", answer.comment("To"))
    payload = letter_to(sheet, sheet.rows[0], "").payload()
    note = read_feedback(payload).notes[TWICE.id]
    assert (note[:3], note.passes_check) == (("failed", "Hello\n\nTo both", TABLE), True)
    assert not [word for word in ("Bo", "Cy", "twice(5)") if word in str(content_in(payload))]


def test_the_code_follows_an_exercise_whose_check_has_changed():
    tab = Storage().tab()
    open_parts(tab, TWICE)[0].change(lambda work: work.edited(GOOD).passed_with(GOOD))
    [saved] = open_parts(tab, WHOLE)
    assert (saved.work.code, saved.work.passed, len(saved_exercises(tab))) == (GOOD, False, 1)


MANGLERS = {
    "as it is": str,
    "Canvas": lambda text: "<html><body><p>" + escape(text).replace("\n", "</p>\n<p>") + "</p>",
    "a reply": lambda text: "Hei!\n" + textwrap.indent(text, "> ") + "\n--\nSendt fra min iPhone",
    "one line": lambda text: text.replace("\n", " "),
    "wrapped": lambda text: "\r\n".join(textwrap.wrap(text, 40)),
    "a mail's source": lambda text: quopri.encodestring(text.replace("\n", " ").encode()).decode(),
}


@pytest.mark.parametrize("how", MANGLERS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_pasted_text_survives(how, encoding):
    file = handed_in("Åse", GOOD)
    assert work_in(MANGLERS[how](as_text(file)).encode(encoding)) == [file]


def test_pasted_text_that_is_cut_or_changed_is_refused_and_two_pieces_are_two():
    text = as_text(handed_in("Åse", GOOD))
    for spoiled in text[:-40], text[:50] + text[58:], text[:60] + text[60:].replace("Q", "R", 1):
        assert "cut short or changed" in str(work_in(spoiled.encode())[0])
    assert len(work_in(f"{text}\n{text}".encode())) == 2


def test_a_file_that_an_older_release_let_a_pupil_paste_is_read():
    text = (DATA / "work-v2.json").read_text(encoding="utf-8")
    for pasted in MANGLERS["Canvas"](text), text + "\n--\nÅse":
        assert work_in(pasted.encode()) == work_in(text.encode())


def test_a_nameless_file_goes_by_the_pupils_folder_in_a_zip_from_teams_or_macos():
    path = "Submitted files/Åse Ø/Lekse/Version 1/kvadrater.json"
    packed = bytearray(zip_of({path: WorkFile({}).written()}, zipfile.ZIP_STORED))
    for flags in 7, packed.index(b"PK\x01\x02") + 9:
        packed[flags] = 0  # macOS does not say that its names are UTF-8
    assert [one.name for one in uploads_in("a.zip", bytes(packed))] == ["Åse Ø"]


def test_challenges_keep_their_places_and_names_and_their_help():
    series = [read_series([("p", f"angles?angles=0,90,90,{last}")]) for last in (70, 80)]
    files = [WorkFile({}, "A", {"challenge:1": Challenge(one).record()}) for one in series]
    titles = [
        [str(f.title) for f in fields(Teacher().drop(*some).sheet())]
        for some in (files, files[::-1])
    ]
    assert titles[0] == titles[1] and "(1 × Make a shape): solved" in " ".join(titles[0])
    challenge = Challenge(series[0])
    for action in "hint", "next", "clear", "confirm":
        challenge.press("action", action)
    assert challenge.sessions[0].game.helped


@pytest.mark.parametrize("language", ["en", "nb"])
@pytest.mark.parametrize("puzzle", ["words", "letters"])
def test_a_sheet_of_six_has_six_answers(puzzle, language):
    options = {"puzzle": puzzle, "level": "easy", "count": "6", "language": language}
    for seed in range(5):
        assert len({one.subject for one in new_series(options, Random(seed))}) == 6


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"items": ["a"] * 31}, "1 to 30"),
        ({"items": [7]}, "no exercise"),
        ({"title": ""}, "a title"),
    ],
)
def test_a_homeworks_link_is_not_trusted(change, reason):
    with pytest.raises(Impossible, match=reason):
        read_homework(wrap(HOMEWORK.content() | change))


def test_links_of_the_first_homework_release_open():
    links = json.loads((DATA / "homework-v1.json").read_bytes())
    assert read_homework(links["homework"]) == read_feedback(links["feedback"]).homework == HOMEWORK
    assert [note[:3] for note in read_feedback(links["feedback"]).notes.values()] == [
        tuple(note) for note in content_in(links["feedback"])["notes"].values()
    ]
    assert work_in(links["hand-in"].encode())[0].name == "Åse"
