import pytest

from kvadrater.classroom import teachers_file
from kvadrater.classroom.drafts import Draft, Drafts
from kvadrater.runner.local import finished
from kvadrater.saving.blobs import Blobs
from kvadrater.saving.store import Store
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible
from tests.support.storage import Storage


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


def test_a_pupils_file_is_refused_with_the_cause():
    with pytest.raises(Impossible, match="not a teacher's file"):
        merge(Store(Storage()), WorkFile({}).written().encode())
