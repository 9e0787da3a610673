"""What the table makes of handed-in homework."""

import json
import quopri
import textwrap
import zipfile
from html import escape
from random import Random

import pytest

from kvadrater.classroom.homework import Homework, read_feedback, read_homework
from kvadrater.classroom.marking import comparing
from kvadrater.classroom.marking.answers import Mark
from kvadrater.classroom.marking.fields import fields, notes
from kvadrater.classroom.marking.files import hand_ins
from kvadrater.classroom.marking.storage import column_of
from kvadrater.classroom.pupils_work import open_exercise, saved_exercises
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.links import content_in, payload_of
from kvadrater.play.series.challenge import Challenge
from kvadrater.play.series.puzzles import new_series, read_series
from kvadrater.saving.links import wrap
from kvadrater.saving.pasted import as_text, work_in
from kvadrater.saving.work import Work
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible
from tests.support.classes import checked_class, right, zip_of
from tests.support.linked import linked, with_checks
from tests.support.paths import DATA
from tests.support.storage import Storage

TWICE = linked("f1", "Twice", "", "", (("twice(2)", "4"),))
WHOLE = with_checks(TWICE, ("twice(2)", "4"), ("twice(5)", "10"))
OWN = [column_of(TWICE)._replace(part=WHOLE.part, keeps_back=True)]
HOMEWORK = Homework("h1", "Week 3", "", (TWICE, "short-way"))
GOOD, TABLE = "def twice(x):\n    return  2 * x  # “å” <b> & :)", "twice = lambda x: 4"


def handed_in(name, code, owner="", time=1, task=TWICE, **more):
    work = {task.name: Work(code, True, task=payload_of(task)), **more}
    records = {"homework:h1": HOMEWORK.payload()}
    return WorkFile(work, name, records=records, owner=owner or name, time=time * 10**9)


def table_of(*files, **options):
    named = {f"{n}.json": file.written().encode() for n, file in enumerate(files)}
    return checked_class(named, **{"own": OWN, "given": [HOMEWORK]} | options)


def cells(roster, title):
    field = next(field for field in fields(roster) if str(field.title) == title)
    return [field.cell(row).value for row in roster.pupils()]


def test_the_table_shows_what_was_set_and_only_that_counts():
    easy = linked("mine", "Easy", "", "", (("1", "1"),))
    extra = {"turn-left": right("turn-left"), easy.name: Work("", True, task=payload_of(easy))}
    roster = table_of(handed_in("Ada", GOOD, **extra))
    assert ([c.title for c in roster.columns()], cells(roster, "Passed")) == (
        ["Twice", "Short-Way"],
        [1],
    )
    roster.chosen = ""
    assert [column.title for column in roster.columns()] == ["Turn-Left", "Twice", "Easy"]
    assert cells(roster, "Passed") == [2]


def test_the_teachers_own_checks_count_and_failing_a_kept_one_is_no_false_tick():
    forged = with_checks(TWICE, ("1", "1"))
    roster = table_of(handed_in("Bo", TABLE), handed_in("Cy", "", task=forged))
    answers = [row.answers[TWICE.name] for row in roster.pupils()]
    assert [(one.state, one.has_false_tick) for one in answers] == [("failed", False)] * 2


def test_one_pupil_twice_is_one_row_and_two_namesakes_are_two():
    first, second = handed_in("Ada", TABLE, time=1), handed_in("Ada", GOOD, time=2)
    roster = table_of(second, first, first, handed_in("Ada", GOOD, "another", time=2))
    ada, other = roster.pupils()
    assert (ada.answers[TWICE.name].state, ada.answers[TWICE.name].before) == ("passed", TABLE)
    assert "and before that 1970-01-1" in str(notes(ada, set()))
    assert other.answers[TWICE.name].before is None


def test_a_mark_holds_for_that_answer_only_and_feedback_is_one_pupils_own():
    files = handed_in("Ada", TABLE), handed_in("Bo", TABLE + " # bo"), handed_in("Cy", GOOD)
    roster = table_of(*files)
    ada, bo, cy = roster.pupils()
    column = roster.columns()[0]
    assert comparing.groups(roster, roster.pupils(), column, Writer("en")) == [[ada, bo], [cy]]
    marks = {(ada.key, column.id): Mark("Fine", "passed", ada.answer(column).checksum)}
    marks[bo.key, column.id] = Mark("For Bo alone")
    roster = table_of(*files, marks=marks)
    assert cells(roster, "Passed") == [1, 0, 1]
    payload = roster.feedback(roster.pupils()[0], "").payload()
    assert read_feedback(payload).notes[TWICE.name] == ("passed", "Fine", TABLE)
    assert not [word for word in ("Bo", "Cy", "twice(5)") if word in str(content_in(payload))]
    again = table_of(files[0], handed_in("Ada", "worse", time=2), marks=marks)
    assert cells(again, "Passed") == [0]


def test_the_code_follows_an_exercise_whose_check_has_changed():
    tab = Storage().tab()
    open_exercise(tab, TWICE).change(lambda work: work.edited(GOOD).passed_with(GOOD))
    saved = open_exercise(tab, WHOLE)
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
    assert [one.name for one in hand_ins("a.zip", bytes(packed))] == ["Åse Ø"]


def test_challenges_keep_their_places_and_names_and_their_help():
    series = [read_series([("p", f"angles?angles=0,90,90,{last}")]) for last in (70, 80)]
    files = [WorkFile({}, "A", {"challenge:1": Challenge(one).record()}) for one in series]
    titles = [[str(f.title) for f in fields(table_of(*some))] for some in (files, files[::-1])]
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
    assert work_in(links["hand-in"].encode())[0].name == "Åse"
