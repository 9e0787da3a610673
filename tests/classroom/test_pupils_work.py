from kvadrater.classroom.pupils_work import keep_attached, open_parts, saved_exercises
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.links import payload_of
from kvadrater.saving.work_file import read_work_file
from kvadrater.studio.portfolio import Portfolio
from tests.exercises.test_links import CHECKS, TASK
from tests.support.linked import linked, with_checks
from tests.support.storage import Storage


def listed(notebook):
    return [(task, saved.work.code) for task, saved in saved_exercises(notebook)]


def test_a_mended_link_brings_new_words_and_keeps_what_the_pupil_wrote():
    storage, mended = Storage(), linked("f1", "Dobbel", "Mended", "new start", CHECKS)
    open_parts(storage.tab(), TASK)
    [saved] = open_parts(storage.tab(), mended)
    assert saved.work.code == "new start"
    saved.edit("mine")
    open_parts(storage.tab(), TASK)
    assert listed(storage.tab()) == [(TASK, "mine")]


def test_the_exercise_travels_in_the_file_also_when_it_was_begun_after_a_clear():
    here, there = Storage().tab(), Storage().tab()
    [saved] = open_parts(here, TASK)
    finished(Portfolio(here).clear())
    keep_attached([saved], TASK)
    assert here.store.names("") == []
    saved.edit("mine")
    keep_attached([saved], TASK)
    file = read_work_file(Portfolio(here).file("playground", "Åse").written())
    finished(Portfolio(there).merge(file))
    assert listed(there) == [(TASK, "mine")]


def test_work_with_a_damaged_or_another_exercise_is_not_listed():
    [saved] = open_parts(notebook := Storage().tab(), TASK)
    for payload in ["1.x", payload_of(with_checks(TASK))]:
        saved.change(lambda work, payload=payload: work._replace(task=payload))
        assert listed(notebook) == []
