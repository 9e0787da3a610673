"""Moving the one table of version 1 into a class. Its records stay until that is saved."""

from contextlib import suppress
from typing import NamedTuple

from kvadrater.classroom.homework import id_of, name_of
from kvadrater.classroom.marking.marks import Comment, Mark
from kvadrater.classroom.marking.sheet import Sheet
from kvadrater.classroom.marking.uploads import Upload
from kvadrater.classroom.term.given import read_exercise
from kvadrater.classroom.term.gradebook import Gradebook
from kvadrater.classroom.term.hand_ins import OTHER, NewHandIn, hand_ins_in
from kvadrater.saving.blobs import Blobs
from kvadrater.saving.store import Store
from kvadrater.saving.work import checksum_of
from kvadrater.saving.work_file import read_work_file
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible

HAND_IN, MARK = "teacher:hand-in:", "teacher:mark:"
CLASS_ID = "version-1"  # on every computer, since those tables were merged into one


class _OldMark(NamedTuple):
    comment: str = ""
    state: str = ""
    of: int = 0


async def migrate(book: Gradebook, blobs: Blobs) -> None:
    store, moved = book.store, []
    if not store.names(HAND_IN):
        return
    school_class = await book.school_class(CLASS_ID)
    new_hand_ins: list[NewHandIn] = []
    for key in store.names(HAND_IN):
        with suppress(Impossible, LookupError, TypeError):
            record = store.load(key)
            content = (await blobs.read([record["blob"]]))[record["blob"]]
            new_hand_ins += hand_ins_in(Upload(str(record["path"]), read_work_file(content)))
            moved.append(key)
    for new in new_hand_ins:
        await school_class.add(new)
    if new_hand_ins:
        book.rename(CLASS_ID, "", time=0)
    for family in {new.family for new in new_hand_ins}:
        sheet = await book.sheet(school_class, family)
        ids = {column.name: column.id for column in sheet.columns}
        for new in (new for new in new_hand_ins if new.family == family):
            sender = new.hand_in.sender
            known = ids | _ids_in(new)
            for name, id in (known | {id: id for id in known.values()}).items():
                if store.text(key := f"{MARK}{sender}:{name}"):
                    _move_mark(sheet, store, key, id)
                    moved.append(key)
    for sender in {new.hand_in.sender for new in new_hand_ins}:  # on what the pupil had not begun
        for key in set(store.names(f"{MARK}{sender}:")) - set(moved):
            _move_mark(await book.sheet(school_class, OTHER), store, key, key.split(":", 3)[3])
            moved.append(key)
    if await book.ledger.save():
        for key in moved:
            store.remove(key)
        await blobs.keep_only(old_blobs(store))


def _move_mark(sheet: Sheet, store: Store, key: str, exercise: str) -> None:
    with suppress(ValueError):
        comment, state, of = validate(store.load(key), _OldMark)
        mark, version = Mark(state, of), f"{checksum_of(comment):x}"
        sheet.marks.restore(
            key.split(":")[2], exercise, mark, version, Comment(comment), store.changed(key)
        )


def old_blobs(store: Store) -> set[str]:
    return {key.rpartition(":")[2] for key in store.names(HAND_IN)}


def _ids_in(new: NewHandIn) -> dict[str, str]:
    """A mark of version 1 went by the name of one revision."""
    exercises = list(new.homework.items) if new.homework else []
    for work in new.hand_in.works().values():
        with suppress(Impossible):
            exercises.append(read_exercise(work.task))
    ids = {name: name for name, work in new.hand_in.works().items() if not work.task}
    ids |= {name_of(item): id_of(item) for item in exercises}
    return ids
