"""What the class's page keeps on this computer: the handed-in files, and the teacher's marks."""

from contextlib import suppress

from kvadrater.classroom.drafts import Drafts, HomeworkDraft
from kvadrater.classroom.homework import Homework, read_homework
from kvadrater.classroom.marking.answers import Column, Mark
from kvadrater.classroom.marking.files import HandIn
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import read_exercise
from kvadrater.exercises.making.draft import Draft
from kvadrater.saving.blobs import Blobs
from kvadrater.saving.store import Store
from kvadrater.saving.work_file import WorkFile, read_work_file
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

HAND_IN, MARK = "teacher:hand-in:", "teacher:mark:"


class ClassStorage:
    def __init__(self, store: Store, blobs: Blobs) -> None:
        self.is_saved = True
        self._store = store
        self._blobs = blobs

    def state(self) -> list[tuple[str, str | None]]:
        """It differs whenever the table must be made anew."""
        keys = [key for start in ("draft:", "teacher:") for key in self._store.names(start)]
        return [(key, self._store.text(key)) for key in keys if key != "teacher:shown"]

    async def add(self, hand_in: HandIn, pupil: str) -> None:
        """Games, deleted programs and earlier versions are the pupil's own, and are not kept."""
        file = hand_in.content
        assert isinstance(file, WorkFile)
        work = {name: w._replace(replaced=()) for name, w in file.work.items() if not w.deleted}
        records = {key: data for key, data in file.records.items() if key.startswith("homework:")}
        content = file._replace(work=work, records=records).written().encode(errors="replace")
        digest = await self._blobs.add(content)
        record = {"path": hand_in.path, "blob": digest}
        is_saved = digest not in self._blobs.unsaved
        self.is_saved &= is_saved and self._store.save(f"{HAND_IN}{pupil}:{digest}", record)

    async def hand_ins(self) -> list[HandIn]:
        found = []
        for record in map(self._store.load, self._store.names(HAND_IN)):
            with suppress(Impossible, LookupError, TypeError):
                content = (await self._blobs.read([record["blob"]]))[record["blob"]]
                found.append(HandIn(str(record["path"]), read_work_file(content)))
        return found

    async def remove(self, pupil: str = "") -> None:
        """Remove a pupil's files, or everyone's files and marks."""
        for start in [f"{HAND_IN}{pupil}:"] if pupil else [HAND_IN, MARK]:
            for key in self._store.names(start):
                self._store.remove(key)
        await self._blobs.keep_only(blobs_in_use(self._store))

    def marks(self) -> dict[tuple[str, str], Mark]:
        """Give them by pupil and by the exercise's id, or its name if they are from version 1."""
        found = {}
        for key in self._store.names(MARK):
            pupil, _, exercise = key.removeprefix(MARK).partition(":")
            with suppress(ValueError):
                found[pupil, exercise] = validate(self._store.load(key), Mark)
        return found

    def mark(self, pupil: str, exercise: str, mark: Mark) -> None:
        self.is_saved &= self._store.save(f"{MARK}{pupil}:{exercise}", mark)

    def homework(self) -> list[Homework]:
        """List what has been given out from here."""
        found = []
        for draft in Drafts(self._store, HomeworkDraft()).all().values():
            with suppress(Impossible):
                found.append(read_homework(draft.link))
        return found

    def own_columns(self) -> list[Column]:
        """List the teacher's exercises. Of two with one id, the later counts."""
        items = [item for one in self.homework() for item in one.items]
        columns = [column_of(item) for item in items if isinstance(item, Exercise)]
        drafts = Drafts(self._store, Draft()).all()
        for key in sorted(drafts, key=self._store.changed):
            with suppress(Impossible):
                column = column_of(read_exercise(drafts[key].link))
                if whole := drafts[key].whole:
                    column = column._replace(part=read_exercise(whole).part, keeps_back=True)
                columns.append(column)
        return columns


def column_of(exercise: Exercise) -> Column:
    return Column(exercise.name, Text("Teacher's"), exercise.title, exercise.part, 0, exercise)


def blobs_in_use(store: Store) -> list[str]:
    return [key.rpartition(":")[2] for key in store.names(HAND_IN)]
