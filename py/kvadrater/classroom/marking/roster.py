"""The class: a row for each file, and a column for each exercise."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from kvadrater.classroom.marking.answers import Answer, Column, Queue
from kvadrater.classroom.marking.files import MOST_FILES, HandIn
from kvadrater.classroom.task import read_task
from kvadrater.play.game import Game
from kvadrater.play.series.challenge import saved_games
from kvadrater.play.series.puzzles import MOST_PUZZLES
from kvadrater.saving.work import Work
from kvadrater.saving.work_file import WorkFile
from kvadrater.text.words import Impossible, Text


class Row:
    """A pupil, or else a file that could not be used."""

    def __init__(self, number: int, path: str) -> None:
        self.number = number
        self.path = path
        self.name = "/".join(path.split("/")[-2:])  # a platform names the folder after the pupil
        self.file: WorkFile | None = None
        self.notes: list[Text] = []
        self.answers: dict[str, Answer] = {}
        self.tasks: dict[str, Column] = {}  # teachers' own exercises, as this file has them
        self.programs: dict[str, Work] = {}
        self.challenges: dict[str, list[Game]] = {}  # by their puzzles

    @property
    def passed(self) -> int:
        return sum(answer.state == "passed" for answer in self.answers.values())


class Roster:
    def __init__(self, exercises: Iterable[Column]) -> None:
        self.rows: dict[int, Row] = {}
        self.queue = Queue()
        self._exercises = {column.name: column for column in exercises}
        self._numbers = count()

    @property
    def room(self) -> int:
        return MOST_FILES - len(self.rows)

    def pupils(self) -> list[Row]:
        return [row for row in self.rows.values() if row.file]

    def add(self, hand_in: HandIn) -> Row:
        row = Row(next(self._numbers), hand_in.path)
        if isinstance(hand_in.content, Text):
            row.notes.append(hand_in.content)
        else:
            self._admit(row, hand_in.content)
        self.rows[row.number] = row
        return row

    def shared_names(self) -> set[str]:
        """In lower case. It may be one pupil twice, or two pupils: only the teacher knows."""
        names = Counter(row.name.casefold() for row in self.pupils())
        return {name for name, times in names.items() if times > 1}

    def columns(self) -> list[Column]:
        """The site's, and then the teachers' own under the title that most files give them."""
        found: dict[str, list[Column]] = {}
        for row in self.pupils():
            for name, column in row.tasks.items():
                found.setdefault(name, []).append(column)
        tasks = []
        times: Counter[str] = Counter()
        for copies in sorted(found.values(), key=len, reverse=True):
            [(title, _)] = Counter(column.title for column in copies).most_common(1)
            times[title] += 1
            own_title = f"{title} ({times[title]})" if times[title] > 1 else title
            tasks.append(copies[0]._replace(title=own_title))
        return [*self._exercises.values(), *sorted(tasks, key=lambda column: column.title)]

    def challenges(self) -> list[str]:
        return list(dict.fromkeys(key for row in self.pupils() for key in row.challenges))

    def count(self, state: str) -> Counter[str]:
        """How many pupils are in that state, by exercise."""
        answers = (item for row in self.rows.values() for item in row.answers.items())
        return Counter(name for name, answer in answers if answer.state == state)

    def stoppers(self) -> tuple[list[Column], int]:
        """The exercises that the most pupils have tried without passing, and how many they are."""
        failed = self.count("failed")
        most = max(failed.values(), default=0)
        return [column for column in self.columns() if most and failed[column.name] == most], most

    def _admit(self, row: Row, file: WorkFile) -> None:
        name = file.name or row.name.removesuffix(".json")
        twins = [other for other in self.pupils() if other.name == name and other.file == file]
        if twins:
            row.notes.append(Text("The very same work from {name} is already here.", name=name))
            return
        row.name, row.file = name, file
        for key, work in file.work.items():
            self._add_work(row, key, work)
        for record in file.challenges.values():
            _add_challenge(row, record)
        for answer in row.answers.values():
            self.queue.add(answer)

    def _add_work(self, row: Row, key: str, work: Work) -> None:
        column = self._exercises.get(key)
        if not column and work.task:
            try:
                task = read_task(work.task)
            except Impossible:
                row.notes.append(Text("A teacher's exercise is damaged. Its code is in Programs."))
            else:  # the name follows from the checks, so other checks make another column
                column = Column(task.name, Text("Teacher's"), task.title, task.setup())
                row.tasks[task.name] = column
        if column and column.name not in row.answers:
            row.answers[column.name] = Answer(work, column, row.number)
        elif not work.untouched and not work.deleted:
            row.programs[key] = work


def _add_challenge(row: Row, record: object) -> None:
    """The moves are played again, and the puzzles themselves say which challenge it is."""
    listed = record.get("games") if isinstance(record, dict) else None
    is_short = isinstance(listed, list) and len(listed) <= MOST_PUZZLES
    if games := saved_games(record) if is_short else []:
        row.challenges[repr([game.puzzle.record() for game in games])] = games
    else:
        row.notes.append(Text("The results of a challenge are damaged."))
