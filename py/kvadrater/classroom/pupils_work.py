"""A pupil's work on teachers' exercises and homework. Each is saved whole, and so needs no link."""

from contextlib import suppress
from functools import lru_cache

from kvadrater.classroom.feedback import Notes, notes_content, notes_from
from kvadrater.classroom.homework import KEY, Homework, read_homework
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import payload_of, read_exercise
from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.saving.store import Store
from kvadrater.text.words import Impossible

FEEDBACK_KEY, EARLIER_KEY = "feedback:", "earlier-feedback:"  # before the family


def open_exercise(notebook: Notebook, exercise: Exercise) -> SavedCode:
    """The code stays as the pupil left it, and follows an exercise whose checks have changed."""
    saved = notebook.open(exercise.name, exercise.start)
    earlier = [
        other
        for version, other in _all_exercises(notebook)
        if (version.id, version.part.kind) == (exercise.id, exercise.part.kind)
        and not other.work.untouched
    ]
    if earlier and saved.work.untouched:
        old = max(earlier, key=lambda other: other.changed).work
        kept = "hints", "saw_answer", "ordered", "fails", "first", "input", "files"
        used = {field: getattr(old, field) for field in kept}
        saved.change(lambda work: work.edited(old.code)._replace(**used))
    _attach(saved, exercise)
    return saved


def keep_attached(saved: SavedCode, exercise: Exercise) -> None:
    """Work that was begun anew after a Clear needs its exercise again."""
    if saved.exists and not saved.work.task:
        _attach(saved, exercise)


def _attach(saved: SavedCode, exercise: Exercise) -> None:
    saved.change(lambda work: work._replace(task=payload_of(exercise)))


def saved_exercises(notebook: Notebook) -> list[tuple[Exercise, SavedCode]]:
    """List the latest version of each that is in no homework, in the order of their titles."""
    in_homework = {
        item.id
        for homework in saved_homework(notebook.store)
        for item in homework.items
        if isinstance(item, Exercise)
    }
    by_age = sorted(_all_exercises(notebook), key=lambda pair: pair[1].changed)
    latest = {pair[0].id: pair for pair in by_age if pair[0].id not in in_homework}
    return sorted(latest.values(), key=lambda pair: pair[0].title.casefold())


def _all_exercises(notebook: Notebook) -> list[tuple[Exercise, SavedCode]]:
    """One whose exercise is damaged cannot be opened."""
    found = []
    for saved in notebook.everything():
        with suppress(Impossible):
            if saved.work.task and (exercise := _read(saved.work.task)).name == saved.name:
                found.append((exercise, saved))
    return found


_read = lru_cache(maxsize=200)(read_exercise)


def keep_homework(store: Store, homework: Homework) -> None:
    if store.load(KEY + homework.family) != (payload := homework.payload()):
        store.save(KEY + homework.family, payload)


def saved_homework(store: Store) -> list[Homework]:
    """The newest comes first."""
    found = []
    for key in sorted(store.names(KEY), key=store.changed, reverse=True):
        with suppress(Impossible):
            found.append(read_homework(str(store.load(key))))
    return found


def keep_feedback(store: Store, family: str, notes: Notes, time: float) -> bool:
    """Tell whether it is news. An older link does not take the place of a later one."""
    key, before = FEEDBACK_KEY + family, notes_on(store, family)
    if notes == before or (before and 0 < time < store.changed(key)):
        return False
    if before:
        store.save(EARLIER_KEY + family, notes_content(before))
    store.save(key, notes_content(notes), int(time) or None)
    return True


def notes_on(store: Store, family: str, key: str = FEEDBACK_KEY) -> Notes:
    try:
        return notes_from(store.load(key + family))
    except ValueError:
        return {}
