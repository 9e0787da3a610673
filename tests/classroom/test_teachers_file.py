import pytest

from kvadrater.classroom import teachers_file
from kvadrater.classroom.drafts import Drafts
from kvadrater.classroom.marking.storage import ClassStorage
from kvadrater.exercises.making.draft import Draft
from kvadrater.runner.local import finished
from kvadrater.saving.blobs import Blobs
from kvadrater.saving.store import Store
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible
from tests.support.classes import checked_class
from tests.support.linked import tried
from tests.support.paths import DATA
from tests.support.storage import BlobStorage, Storage


def saved(store):
    return finished(
        teachers_file.written(store, Blobs(), teachers_file.teachers_keys(store))
    ).encode()


def merge(store, content):
    finished(teachers_file.merge(store, Blobs(), content))


def answers(store):
    return sorted(draft.answer for draft in Drafts(store, Draft()).all().values())


def test_exercises_move_with_their_answers_and_no_version_is_lost():
    home, school = Store(Storage()), Store(Storage())
    Drafts(home, Draft()).edit(title="Sum", answer="first")
    home.save("code:sums", {"code": "a pupil's"})
    merge(school, saved(home))
    assert (answers(school), school.names("code:")) == (["first"], [])
    Drafts(school, Draft()).edit(answer="second")
    for _ in range(2):
        merge(home, saved(school))
    assert answers(home) == ["first", "second"]


def test_a_deleted_exercise_can_be_brought_back_after_a_reload():
    store = Store(Storage())
    Drafts(store, Draft()).edit(title="Sum", answer="mine")
    Drafts(store, Draft()).delete()
    assert answers(store) == []
    Drafts(store, Draft()).undelete()
    assert answers(store) == ["mine"]


def test_the_marks_in_a_file_of_version_1_outlive_a_changed_check():
    store, blobs = Store(Storage()), Blobs(BlobStorage(other=b""))
    finished(teachers_file.merge(store, blobs, (DATA / "teacher-v1.json").read_bytes()))
    storage, drafts = ClassStorage(store, blobs), Drafts(store, Draft())
    files = {one.path: one.content.written().encode() for one in finished(storage.hand_ins())}
    names = set()
    for _ in range(2):
        roster = checked_class(files, storage.own_columns(), storage.homework(), storage.marks())
        column = roster.columns()[0]
        answers = {row.name: row.answer(column) for row in roster.pupils()}
        assert [
            (answers[n].state, answers[n].outcome, answers[n].mark.comment) for n in ("Åse", "Bo")
        ] == [
            ("passed", "passed", ""),
            ("failed", "passed", "Read both numbers."),
        ]
        names.add(column.name)
        drafts.edit(runs="1; 2\n7; 7", **tried(drafts.current, runs="1; 2\n7; 7").links())
    assert len(names) == 2


def test_a_pupils_file_is_refused_with_the_cause():
    with pytest.raises(Impossible, match="not a teacher's file"):
        merge(Store(Storage()), WorkFile({}).written().encode())
