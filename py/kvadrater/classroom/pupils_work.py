"""A pupil's work on teachers' exercises and homework. Each is saved whole, and so needs no link."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from random import Random

from kvadrater.classroom.feedback import Notes, notes_content, notes_from
from kvadrater.classroom.homework import KEY, Homework, Item, read_homework
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.exercise import Exercise, Part, place_of
from kvadrater.exercises.links import drawn, payload_of, read_exercise
from kvadrater.saving import notebook as saving
from kvadrater.saving.notebook import Notebook, SavedCode
from kvadrater.saving.store import Store
from kvadrater.saving.work import Work
from kvadrater.text.words import Impossible

FEEDBACK_KEY, EARLIER_KEY = "feedback:", "earlier-feedback:"  # before the family


def open_parts(notebook: Notebook, exercise: Exercise) -> list[SavedCode]:
    """The answers stay as the pupil left them, and follow an exercise whose checks have changed."""
    parts = exercise.each_part()
    opened = [notebook.open(part.name, part.start) for part in parts]
    if not exercise.is_linked or place_of(exercise.name)[1] is not None:  # a draw is never edited
        return opened
    versions = [version for version, _ in _all_exercises(notebook) if version.id == exercise.id]
    for part, saved in zip(parts, opened, strict=True):
        same = [p for one in versions for p in one.each_part() if p.id == part.id]
        earlier = [(notebook.open(one.name), one.part) for one in same]
        begun = [p for p in earlier if p[1].kind == part.part.kind and not p[0].work.untouched]
        if saved.work.untouched and begun:
            old, old_part = max(begun, key=lambda pair: pair[0].changed)
            answer = _meaning_the_same(old.work.code, old_part, part.part)
            saved.change(partial(_taken_over, old.work._replace(code=answer)))
    _attach(opened[0], exercise)
    return opened


def _meaning_the_same(answer: str, old: Part, new: Part) -> str:
    """A choice is saved as its number, and the teacher may have moved it or taken it away."""
    write = Writer("en")
    meant = old.shown(answer, write)
    options = [answer, *(str(n + 1) for n in range(len(new.setup.get("choices", []))))]
    return next((one for one in options if new.shown(one, write) == meant), "")


def _taken_over(old: Work, work: Work) -> Work:
    kept = "hints", "saw_answer", "ordered", "fails", "first", "input", "files"
    return work.edited(old.code)._replace(**{field: getattr(old, field) for field in kept})


def begun_draw(store: Store, exercise: Exercise, names: Iterable[str] = ()) -> int | None:
    """Give the draw that the pupil last worked on, or else one that is among those names."""
    keys = sorted(store.names(f"{saving.KEY}{exercise.name}@"), key=store.changed, reverse=True)
    places = [place_of(name.removeprefix(saving.KEY)) for name in (*keys, *names)]
    own = (n for name, n in places if name == exercise.name and n is not None)
    return next((n for n in own if n < exercise.draw_count), None)


def own_draw(store: Store, exercise: Exercise, owner: str, names: Iterable[str] = ()) -> Exercise:
    """Give it with this pupil's numbers, which follow from who they are."""
    if not exercise.draws:
        return exercise
    draw = begun_draw(store, exercise, names)
    return drawn(
        exercise,
        Random(owner + exercise.id).randrange(exercise.draw_count) if draw is None else draw,
    )


def progress(notebook: Notebook, items: Iterable[Item]) -> tuple[int, int]:
    """Give how many of their parts are done, and how many there are."""
    names = []
    for item in items:
        if isinstance(item, str):
            names.append(item)
        else:
            parts = drawn(
                item, begun_draw(notebook.store, item) if item.draws else None
            ).each_part()
            names += [part.name for part in parts]
    return sum(notebook.open(name).work.passed for name in names), len(names)


def keep_attached(parts: Sequence[SavedCode], exercise: Exercise) -> None:
    """Work that was begun anew after a Clear needs its exercise again. The first part has it."""
    is_a_draw = place_of(exercise.name)[1] is not None
    if any(saved.exists for saved in parts) and not (parts[0].work.task or is_a_draw):
        _attach(parts[0], exercise)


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
            if (
                saved.work.task
                and (exercise := _read(saved.work.task)).name == place_of(saved.name)[0]
            ):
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
