"""The class: a row for each pupil, and a column for each exercise that was set or touched."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import count

from kvadrater.classroom import homework
from kvadrater.classroom.homework import Feedback, Homework, Note
from kvadrater.classroom.marking.answers import Answer, Column, Mark, Queue
from kvadrater.classroom.marking.files import MOST_FILES, HandIn
from kvadrater.classroom.marking.storage import column_of
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import read_exercise
from kvadrater.play.game import Game
from kvadrater.play.series.challenge import saved_games
from kvadrater.play.series.puzzles import MOST_PUZZLES
from kvadrater.saving.notebook import KEY
from kvadrater.saving.work import Work
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible, Text

# A class hands in the same links many times.
_read_exercise = lru_cache(maxsize=500)(read_exercise)
_read_homework = lru_cache(maxsize=50)(homework.read_homework)


class Row:
    """A pupil, or else a file that could not be used."""

    def __init__(self, number: int, hand_in: HandIn, key: str = "") -> None:
        self.number = number
        self.key = key
        self.path = hand_in.path
        self.name = hand_in.name
        self.files: list[WorkFile] = []  # the newest last
        self.blobs: dict[str, bytes] = {}  # of them all
        self.notes: list[Text] = []
        self.answers: dict[str, Answer] = {}
        self.homework: dict[str, Homework] = {}  # by family
        self.revisions: dict[str, str] = {}  # the id behind each name that the pupil has worked on
        self.programs: dict[str, Work] = {}
        self.challenges: dict[str, list[Game]] = {}  # by their puzzles

    def answer(self, column: Column) -> Answer:
        return self.answers.get(column.name) or Answer(
            Work("", untouched=True), column, self.number
        )


class Roster:
    def __init__(
        self,
        exercises: Sequence[Column],
        given: Iterable[Homework] = (),
        marks: Mapping[tuple[str, str], Mark] = {},
    ) -> None:
        """The exercises are the site's and the teacher's, and the homework is the teacher's."""
        self.rows: dict[int, Row] = {}
        self.queue = Queue()
        self.chosen: str | None = None  # a homework's family, "" for everything, or not yet
        self._site = {column.name: column for column in exercises if not column.linked}
        self._own = {column.id: column for column in exercises if column.linked}
        self._given = {one.family: one for one in given}
        self._marks = dict(marks)
        self._by_key: dict[str, Row] = {}
        self._numbers = count()

    @property
    def room(self) -> int:
        return MOST_FILES - len(self.rows)

    def pupils(self) -> list[Row]:
        return [row for row in self.rows.values() if row.files]

    def add(self, hand_in: HandIn) -> Row:
        if isinstance(file := hand_in.content, Text):
            row = Row(next(self._numbers), hand_in)
            row.notes.append(file)
        else:
            # Two pupils may have one name, so a file of an older release goes by its path too.
            whose = f"{hand_in.name.casefold()} {file.owner or hand_in.path}"
            key = sha256(whose.encode(errors="replace")).hexdigest()[:16]
            row = self._by_key.setdefault(key, Row(next(self._numbers), hand_in, key))
            if file not in row.files:
                row.files = sorted([*row.files, file], key=lambda one: one.time)
                row.blobs |= file.blobs
                self._read(row)
        self.rows[row.number] = row
        return row

    def remove(self, row: Row) -> None:
        del self.rows[row.number]
        self._by_key.pop(row.key, None)

    def mark(self, row: Row, column: Column, mark: Mark) -> None:
        row.answers[column.name] = answer = row.answer(column)
        answer.mark = self._marks[row.key, column.id] = mark

    def shared_names(self) -> set[str]:
        """Give them in lower case."""
        names = Counter(row.name.casefold() for row in self.pupils())
        return {name for name, times in names.items() if times > 1}

    def all_homework(self) -> list[Homework]:
        """List what has been handed in, the most common first, in the teacher's own version."""
        copies = [one for row in self.pupils() for one in row.homework.values()]
        found = []
        for family, _ in Counter(one.family for one in copies).most_common():
            versions = [one for one in copies if one.family == family]
            [(usual, _)] = Counter(tuple(one.names) for one in versions).most_common(1)
            usual_one = next(one for one in versions if tuple(one.names) == usual)
            found.append(self._given.get(family) or usual_one)
        return found

    def shown(self) -> Homework | None:
        """Until the teacher chooses, it is the homework that most pupils have handed in."""
        found = self.all_homework()
        if self.chosen is not None:
            return next((one for one in found if one.family == self.chosen), None)
        pupils = self.pupils()
        has_it = sum(found[0].family in row.homework for row in pupils) if found else 0
        return found[0] if has_it > len(pupils) / 2 else None

    def columns(self) -> list[Column]:
        if shown := self.shown():
            found = filter(None, map(self._column, shown.items))
            own = {"group": shown.title, "is_set": True}
            return [column._replace(number=n, **own) for n, column in enumerate(found, 1)]  # type: ignore[arg-type]
        touched: dict[str, list[Column]] = {}
        for answer in (answer for row in self.pupils() for answer in row.answers.values()):
            if answer.state != "untouched":
                touched.setdefault(answer.column.name, []).append(answer.column)
        tasks = []
        times: Counter[str] = Counter()
        for copies in sorted(touched.values(), key=lambda some: (-len(some), some[0].name)):
            if copies[0].linked:
                [(title, _)] = Counter(column.title for column in copies).most_common(1)
                times[title] += 1
                tasks.append(
                    copies[0]._replace(
                        title=f"{title} ({times[title]})" if times[title] > 1 else title
                    )
                )
        tasks.sort(key=lambda column: (not column.is_set, column.title))
        return [*(column for name, column in self._site.items() if name in touched), *tasks]

    def challenges(self) -> dict[str, list[Game]]:
        found = {key: games for row in self.pupils() for key, games in row.challenges.items()}
        return {} if self.shown() else dict(sorted(found.items()))

    def count(self, state: str) -> Counter[str]:
        """Count the pupils in that state, by exercise."""
        answers = (item for row in self.rows.values() for item in row.answers.items())
        return Counter(name for name, answer in answers if answer.outcome == state)

    def stoppers(self) -> tuple[list[Column], int]:
        """Give the exercises that the most pupils have tried without passing, and how many."""
        failed, columns = self.count("failed"), self.columns()
        most = max((failed[column.name] for column in columns), default=0)
        return [column for column in columns if most and failed[column.name] == most], most

    def feedback(self, row: Row, title: str) -> Feedback | None:
        """Give a pupil's own, and nobody else's. Outside a homework it has the title."""
        shown, columns = self.shown(), self.columns()
        if not shown:
            said = [column for column in columns if row.answer(column).mark != Mark()]
            columns = said[: homework.MOST_EXERCISES]
        notes = {}
        for column in columns:
            answer = row.answer(column)
            state = answer.outcome if answer.outcome in ("passed", "failed") else ""
            code = "" if answer.work.untouched else answer.work.code
            notes[column.name] = Note(state, answer.mark.comment, code)  # type: ignore[arg-type]
        items = tuple(column.linked or column.name for column in columns)
        about = (shown or Homework("comments", title, "", ()))._replace(items=items)
        return Feedback(row.name, row.files[-1].owner, about, notes) if items else None

    def _column(self, item: homework.Item) -> Column | None:
        """The teacher's own checks count, whatever a file has."""
        if isinstance(item, str):
            return self._site.get(item)
        stray = column_of(item)._replace(group=Text("Not set from here"), is_set=False)
        return self._own.get(item.id, stray)

    def _read(self, row: Row) -> None:
        row.notes, row.answers, row.programs = [], {}, {}
        for file in row.files:
            before = dict(row.answers)
            for name in sorted(file.work, key=lambda name: file.changed.get(KEY + name, 0)):
                self._add_work(row, name, file.work[name], before)
            for record in file.challenges.values():
                _add_challenge(row, record)
            for key, payload in file.records.items():
                with suppress(Impossible):
                    if key.startswith(homework.KEY):
                        one = _read_homework(str(payload))
                        row.homework[one.family] = one
        for column, mark in self._marks_of(row):
            self.mark(row, column, mark)
        for answer in row.answers.values():
            self.queue.add(answer)

    def _marks_of(self, row: Row) -> list[tuple[Column, Mark]]:
        """Those saved under a name, which was one revision's, give way to those under the id."""
        marks = {name: mark for (key, name), mark in self._marks.items() if key == row.key}
        columns = [
            *self._site.values(),
            *self._own.values(),
            *(a.column for a in row.answers.values()),
        ]
        names = {column.name: column.id for column in columns}
        for one in row.homework.values():
            names |= {item.name: item.id for item in one.items if isinstance(item, Exercise)}
        names |= row.revisions
        by_id = {names[name]: mark for name, mark in marks.items() if name in names} | marks
        return [(column, by_id[column.id]) for column in columns if column.id in by_id]

    def _add_work(self, row: Row, name: str, work: Work, before: Mapping[str, Answer]) -> None:
        column = self._site.get(name)
        task: Exercise | None = None
        if not column and work.task:
            try:
                column = self._column(task := _read_exercise(work.task))
                row.revisions[task.name] = task.id
            except Impossible:
                row.notes.append(Text("A teacher's exercise is damaged. Its code is in Programs."))
        if not column:
            if not work.untouched and not work.deleted:
                row.programs[name] = work
        elif not work.untouched or work.passed or column.name not in row.answers:
            same_checks = not task or task.name == column.name
            answer = Answer(work, column, row.number, same_checks, row.blobs)
            if (earlier := before.get(column.name)) and earlier.work.code != work.code:
                answer.before = "" if earlier.work.untouched else earlier.work.code
            row.answers[column.name] = answer


def _add_challenge(row: Row, record: object) -> None:
    """The moves are played again, and the puzzles themselves say which challenge it is."""
    listed = record.get("games") if isinstance(record, dict) else None
    is_short = isinstance(listed, list) and len(listed) <= MOST_PUZZLES
    if games := saved_games(record) if is_short else []:
        row.challenges[repr([game.puzzle.record() for game in games])] = games
    else:
        row.notes.append(Text("The results of a challenge are damaged."))
