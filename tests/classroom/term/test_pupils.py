"""Class lists, and who a hand-in is from."""

import pytest

from kvadrater.classroom.homework import Homework
from kvadrater.classroom.term import gradebook, school_class
from kvadrater.classroom.term.names import names_in
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.judge import Verdict
from kvadrater.saving.work import Work
from kvadrater.text.words import Impossible
from tests.support.classes import Teacher, hand_in

NAMES = ["Åse Marie Ødegård", "Bo Li", "Per-Olav O'Neil", "Kari Nordmann"]
PARTS = [name.rsplit(" ", 1) for name in NAMES]
WEEK = Homework("h1", "Week 1", "", ("turn-left",))


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        ("", "{first} {last}"),
        ("", "{last}, {first}"),
        ("Navn", '"{last}, {first}"'),
        ("Klasseliste 9A\n\nElev", "  {n}. {first}\u00a0{last}\u200b"),
        ("", "{first}\t{last}"),
        ("", "{n}\t{last}, {first}\t9A\tjente\telev{n}@skole.example\t01.02.2012"),
        ("Nr\tEtternavn\tFornavn\tKlasse\tKontaktlærer", "{n}\t{last}\t{first}\t9A\tIda Berg"),
        ("\ufeffSurname,First name,Class", "{last},{first},9A"),
        ("Skole: Vik\nE-post;Elevnavn;Kjønn", "e{n}@skole.example;{last}, {first};K"),
        ("Surname, First name", "{last}, {first}"),
        ("", "{first};{last};Vik skole;"),
        ("Navn\tMerknad", '{first} {last}\t"two\nlines"'),
        ("```", '"{first} {last}'),
        ("Kontaktlærer: Gro Vik\nAntall elever: 4", "{first} {last}"),
        ("", "{first} {last}\tAnne {last}"),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_list_as_schools_give_it(heading, line, ending):
    lines = [line.format(n=n, first=first, last=last) for n, (first, last) in enumerate(PARTS, 1)]
    names = names_in(ending.join([heading, *lines, ""]))
    assert names == names_in("\n".join(names)) == NAMES


@pytest.mark.parametrize("form", ["{}, ", "{} <a@skole.example>; "])
def test_a_list_on_one_line(form):
    assert names_in("".join(map(form.format, NAMES))) == NAMES


@pytest.mark.parametrize(
    "form",
    [
        "Klasse 9A\n{}, {}, {}, {}",
        "{}\n{}, {}, {}\n",
        "{}, {}, {},\n{}",
        "{}, {}, {} og {}.",
        "{}, {}, {}, and {}",
        "{}, {}, {}, {};",
    ],
)
def test_several_whole_names_on_a_line(form):
    assert names_in(form.format(*NAMES)) == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Berg Hansen, Kari Anne", ["Kari Anne Berg Hansen"]),
        ("Berg Hansen, Kari Anne\nLi, Bo, 9A", ["Kari Anne Berg Hansen", "Bo Li"]),
        ("Per Lie,Anne Lie,Gro Vik\nBo Li,Eva Li,Ida Ek", ["Per Lie", "Bo Li"]),
        ("Per Lie, Anne Lie, Gro Vik\nBo Li, Eva Li, Gro Vik", ["Per Lie", "Bo Li"]),
        ("Full name, First parent, Class teacher\nPer Lie, Anne Lie, Gro Vik", ["Per Lie"]),
    ],
)
def test_a_surname_or_a_column_is_no_pupil(text, names):
    assert names_in(text) == names


def test_a_list_that_is_too_long_is_refused():
    with pytest.raises(Impossible, match="room for 300"):
        names_in("Bo Li\n" * 301)


def teacher_with(listed, *senders):
    teacher = Teacher().drop(
        *(hand_in(WEEK, name, ["1"], f"{n}") for n, name in enumerate(senders))
    )
    teacher.school_class.set_list("\n".join(listed))
    return teacher


def state_of(teacher):
    pupils, doubts = teacher.school_class.pupils(), teacher.school_class.doubts()
    questions = {pupil.name: [one.name for one in candidates] for pupil, candidates in doubts}
    return {pupil.name: len(pupil.senders) for pupil in pupils}, questions


@pytest.mark.parametrize(
    ("listed", "senders", "pupils", "questions"),
    [
        (["Li, Bo"], ["bo li", "LI BO", "Li, Bo"], {"Bo Li": 3}, {}),
        ([], ["bo li", "Bo Li"], {"Bo Li": 2}, {}),
        (["Ada"], ["ada", "Ada"], {"Ada": 2}, {}),
        ([], ["Ada", "Ada"], {"Ada": 1, "Ada (2)": 1}, None),
        (["Bo Li", "Bo Ek"], ["Bo"], {"Bo": 1, "Bo Ek": 0, "Bo Li": 0}, {"Bo": ["Bo Ek", "Bo Li"]}),
        (["Bo Li", "Bo Ek"], ["Bo L."], {"Bo L.": 1, "Bo Ek": 0, "Bo Li": 0}, {"Bo L.": ["Bo Li"]}),
        (["Åse Ødegård"], ["Aase Odegard"], None, {"Aase Odegard": ["Åse Ødegård"]}),
        (["Bo Li", "Bo Li"], ["Bo Li"], None, {"Bo Li (3)": ["Bo Li", "Bo Li (2)"]}),
        (["Bo Li", "Pupil 1"], ["Kari Li", "Pupil 2"], None, {}),
    ],
)
def test_a_hand_in_finds_its_pupil_or_the_teacher_is_asked(listed, senders, pupils, questions):
    found, asked = state_of(teacher_with(listed, *senders))
    assert pupils in (found, None)
    assert asked == questions or (questions is None and len(asked) == 1)


def test_the_teacher_is_asked_once_and_rows_can_be_parted_again():
    teacher = teacher_with(["Bo Li"], "Bo")
    [(pupil, [listed])] = teacher.school_class.doubts()
    teacher.school_class.join(pupil, listed)
    teacher.drop(hand_in(WEEK, "BO", ["2"], "at school"))
    assert state_of(teacher) == ({"Bo Li": 2}, {})
    [both] = teacher.school_class.pupils()
    teacher.school_class.part(both, pupil.senders[0])
    assert state_of(teacher) == ({"Bo": 1, "Bo Li": 1}, {})
    teacher.drop(hand_in(WEEK, "bo", ["3"], "a third"))
    assert list(state_of(teacher)[1].values()) == [["Bo Li", "Bo"]]


def test_files_go_to_the_class_that_knows_their_pupils():
    teacher = teacher_with(["Bo Li", "Ada Ek"], "Bo Li")
    first, teacher.class_id = teacher.class_id, teacher.book.new_class()
    second = teacher.drop(hand_in(WEEK, "Cy Nes", ["1"])).class_id
    teacher.drop(*(hand_in(WEEK, name, ["2"]) for name in ("ek ada", "Bo Li", "New", "Cy Nes")))
    names = {id: [p.sender.name for p in some] for id, some in teacher.added.new_hand_ins.items()}
    assert (teacher.class_id, names) == (
        first,
        {first: ["ek ada", "Bo Li", "New"], second: ["Cy Nes"]},
    )
    assert not teacher.added.are_strangers
    assert teacher.drop(*(hand_in(WEEK, name, ["2"]) for name in "XYZ")).added.are_strangers


def test_a_namesake_in_another_class_gets_none_of_a_pupils_files():
    teacher = teacher_with(["Emma Ek"], "Emma Ek")
    first, teacher.class_id = teacher.class_id, teacher.book.new_class()
    second = teacher.drop(hand_in(WEEK, "Emma Ek", ["1"], "other")).class_id
    for homework in WEEK, WEEK._replace(family="h2"):
        teacher.class_id = first
        assert teacher.drop(hand_in(homework, "Emma Ek", ["2"], "other", 2)).class_id == second


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (
            "Mo Ali Khan\nMo Ali\nÅse Marie Ek",
            {"Mo Ali Khan": "0", "Mo Ali": "1", "Åse Marie Ek": "2"},
        ),
        ("Åse Ek\nNy Elev\nMo Ali\nMo Ali", {"Mo Ali": "0", "Mo Ali (2)": "1", "Åse Ek": "2"}),
    ],
)
def test_work_follows_a_name_that_is_mended_on_the_list(text, counts):
    teacher = teacher_with(["Mo Ali", "Mo Ali", "Åse Marie Ek"], "Mo Ali", "Mo Ali", "Ase")
    school_class = teacher.school_class

    def owners():
        senders = school_class.senders()
        return {p.name: senders[p.senders[0]].owner for p in school_class.pupils() if p.senders}

    for owner, listed in zip("012", ["Mo Ali", "Mo Ali (2)", "Åse Marie Ek"], strict=True):
        pupils = {pupil.name: pupil for pupil in school_class.pupils()}
        [name] = (name for name, whose in owners().items() if whose == owner)
        school_class.join(pupils[name], pupils[listed])
    school_class.set_list(text)
    assert owners() == counts


def test_names_that_are_added_on_two_computers_both_stay():
    school = teacher_with(["Bo Li"], "Bo Li")
    home = Teacher().open(school.file())
    home.school_class.set_list("Bo Li\nAda Ek")
    school.school_class.set_list("Bo Li\nCy Nes")
    assert school.open(home.file()).school_class.listed() == ["Bo Li", "Ada Ek", "Cy Nes"]


def test_past_a_limit_nothing_is_added(monkeypatch):
    monkeypatch.setattr(school_class, "MOST_HAND_INS", 3)
    monkeypatch.setattr(gradebook, "MOST_CLASSES", 1)
    teacher = teacher_with([], "Ada", "Bo")
    with pytest.raises(Impossible, match="at most 3 hand-ins"):
        teacher.drop(hand_in(WEEK, "Cy", ["1"]), hand_in(WEEK, "Dag", ["1"]))
    with pytest.raises(Impossible, match="room for 1 classes"):
        teacher.book.new_class()
    assert state_of(teacher.reloaded())[0] == {"Ada": 1, "Bo": 1}


def test_a_class_that_is_erased_leaves_no_name_and_another_file_does_not_put_it_on_show():
    teacher = teacher_with(["Bo Li"], "Bo Li")
    teacher.book.rename(teacher.class_id, "9A")
    file = teacher.reloaded().file()
    teacher.book.set_removed(teacher.class_id, True)
    finished(teacher.book.erase(teacher.class_id))
    teacher = teacher.reloaded()
    assert [key.partition("#")[0] for key in teacher.storage.blobs] == ["term@classes"]
    assert teacher.book.classes() == teacher.book.classes(removed=True) == {}
    assert teacher.open(file).book.classes() == {}
    assert list(teacher.book.classes(removed=True).values()) == ["9A"]


@pytest.mark.parametrize("in_another_tab", [False, True])
def test_a_check_that_ends_after_everything_is_erased_leaves_nothing(in_another_tab):
    teacher = teacher_with(["Bo Li"], "Bo Li")
    checking = teacher.reloaded() if in_another_tab else teacher
    sheet = checking.sheet()
    [answer] = sheet.rows[0].answers.values()
    under_way = sheet.verdicts.submission(answer.column.part, "print('Bo')", Work(""))
    finished(teacher.ledger.erase())
    sheet.verdicts.record(under_way, Verdict("failed", {"state": "failed", "printed": "Bo"}))
    assert finished(checking.ledger.save()) and not teacher.storage.blobs
    assert finished(checking.ledger.follow()) == in_another_tab
    assert checking.book.classes() == {}
