import json

import pytest

from kvadrater.classroom.drafts import Drafts
from kvadrater.exercises.making.draft import Draft
from kvadrater.saving.store import Store
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible
from tests.support.classes import Teacher
from tests.support.linked import tried
from tests.support.paths import DATA
from tests.support.storage import Storage


def answers(store):
    return sorted(draft.answer for draft in Drafts(store, Draft()).all().values())


def test_exercises_move_with_their_answers_and_no_version_is_lost():
    home, school = Teacher(), Teacher()
    Drafts(home.store, Draft()).edit(title="Sum", answer="first")
    home.store.save("code:sums", {"code": "a pupil's"})
    school.open(home.file())
    assert (answers(school.store), school.store.names("code:")) == (["first"], [])
    Drafts(school.store, Draft()).edit(answer="second")
    for _ in range(2):
        home.open(school.file())
    assert answers(home.store) == ["first", "second"]


def test_a_deleted_exercise_can_be_brought_back_after_a_reload():
    store = Store(Storage())
    Drafts(store, Draft()).edit(title="Sum", answer="mine")
    Drafts(store, Draft()).delete()
    assert answers(store) == []
    Drafts(store, Draft()).undelete()
    assert answers(store) == ["mine"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_opens_whole_and_its_marks_outlive_a_changed_check(version):
    teacher = Teacher()
    for _ in range(2):
        teacher = teacher.open((DATA / f"teacher-v{version}.json").read_bytes()).reloaded()
        [family] = teacher.school_class.titles()
        found = teacher.answers(family=family)
        assert {n: (a.state, a.outcome, *a.comments.values()) for n, a in found.items()} == {
            "Åse": ("passed", "passed"),
            "Bo": ("failed", "passed", "Read both numbers."),
        }
        assert teacher.sheet(family).is_given
        drafts = Drafts(teacher.store, Draft())
        drafts.edit(runs="1; 2\n7; 7", **tried(drafts.current, runs="1; 2\n7; 7").links())
    assert teacher.store.names("teacher:hand-in:") == teacher.store.names("teacher:mark:") == []


def test_the_table_of_version_1_stays_until_it_is_saved_as_a_class():
    teacher = Teacher()

    async def put(key, content):
        if key.startswith("term@"):
            raise OSError
        teacher.storage.blobs[key] = content

    teacher.storage.blobs.put = put
    with pytest.raises(Impossible, match="no room"):
        teacher.open((DATA / "teacher-v1.json").read_bytes())
    assert len(teacher.store.names("teacher:hand-in:")) == len(teacher.storage.blobs) == 2
    assert teacher.store.names("teacher:mark:")


def test_a_pupils_file_or_a_damaged_one_is_refused_with_the_cause():
    with pytest.raises(Impossible, match="not a teacher's file"):
        Teacher().open(WorkFile({}).written().encode())
    file, teacher = json.loads((DATA / "teacher-v2.json").read_bytes()), Teacher()
    file["sections"]["given/x"] = ["AAAA"]
    with pytest.raises(Impossible, match="damaged"):
        teacher.open(json.dumps(file).encode())
    assert (teacher.book.classes(), teacher.store.names()) == ({}, [])
