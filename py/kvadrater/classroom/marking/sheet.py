"""One class's work on one homework: a row for each pupil, and a column for each exercise.

All of it follows from what was given, what was handed in and what the teacher has said.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import localtime, strftime

from kvadrater.classroom.homework import Homework, Item, id_of, name_of
from kvadrater.classroom.marking.answers import (
    TO_READ,
    Answer,
    Column,
    HandedInWork,
    columns_of,
    with_the_same_numbers,
)
from kvadrater.classroom.marking.marks import TeachersMarks
from kvadrater.classroom.marking.verdicts import Verdicts
from kvadrater.classroom.term.given import Given, homework_in, read_exercise
from kvadrater.classroom.term.hand_ins import OTHER, HandIn
from kvadrater.classroom.term.ledger import Section
from kvadrater.classroom.term.pupils import Pupil
from kvadrater.classroom.term.school_class import SchoolClass
from kvadrater.exercises.exercise import PLAIN_CODE, Exercise, Part, place_of
from kvadrater.exercises.links import drawn
from kvadrater.play.game import Game
from kvadrater.play.series.challenge import saved_games
from kvadrater.play.series.puzzles import MOST_PUZZLES
from kvadrater.saving.work import Work
from kvadrater.text.words import Impossible, Text

_AFTER_FEEDBACK = Text("What was handed in after your feedback on the test does not count.")
_DAMAGED = Text("A teacher's exercise is damaged. Its code is in Programs.")


def date_of(time: float, form: str = "%Y-%m-%d %H:%M") -> str:
    return strftime(form, localtime(time / 1000)) if 0 < time < 1e13 else ""


class PupilRow:
    def __init__(self, pupil: Pupil, hand_ins: dict[str, HandIn]) -> None:
        self.pupil = pupil
        self.hand_ins = hand_ins  # by their ids, with the newest last
        self.handed_in = "yes" if hand_ins else "no"  # or "late"
        self.answers: dict[str, Answer] = {}  # to the exercises that the pupil was given, by id
        self.homework: Homework | None = None  # as the newest hand-in has it
        self.notes: list[Text] = []
        self.programs: dict[str, Work] = {}
        self.challenges: dict[str, list[Game]] = {}  # by their puzzles

    def dates(self) -> list[str]:
        """The newest comes first."""
        return list(filter(None, (date_of(one.time) for one in reversed(self.hand_ins.values()))))


class Sheet:
    def __init__(
        self,
        school_class: SchoolClass,
        family: str,
        section: Section,
        given: Given,
        site: Mapping[str, Column],
        language: str,
    ) -> None:
        self.school_class = school_class
        self.family = family
        self.marks = TeachersMarks(section)
        self.verdicts = Verdicts(section, language)
        self._section = section
        self._site: dict[str, list[Column]] = {}  # by the exercise's name
        for name, column in site.items():
            self._site.setdefault(place_of(name)[0], []).append(column)
        self._checks = given.checks()
        ids = [id for id, entry in school_class.entries().items() if entry.family == family]
        found = [(id, one) for id in ids if (one := section.get(f"hand-in:{id}", HandIn))]
        self._hand_ins: dict[str, HandIn] = dict(sorted(found, key=lambda p: (p[1].time, p[0])))
        self._by_sender: dict[str, list[str]] = {}
        for id, hand_in in self._hand_ins.items():
            self._by_sender.setdefault(hand_in.sender, []).append(id)
        self._copies = dict(homework_in(section))
        self._given = given.revisions()
        self.is_given = bool(self._given) or family == OTHER
        self.homework = self._reference()
        self._versions: dict[tuple[str, str, int | None], list[Column]] = {}
        self._known_contents: dict[str, tuple[dict[str, Item], set[str]]] = {}
        self._usual: dict[str, Item] = {}  # by id: what judges a revision that is not known
        self.columns = self._set_columns() if self.homework else self._touched_columns()
        newest = self._ids_in(self.homework) if self.homework else set()
        self._newest = [column for column in self.columns if column.id in newest]
        self.rows: list[PupilRow] = []  # see row_of

    @property
    def is_test(self) -> bool:
        return bool(self.homework and self.homework.is_test)

    @property
    def deadline(self) -> str:
        """This class's own, or else the homework's."""
        own = self._section.get("deadline", str)
        return own if own is not None else self.homework.deadline if self.homework else ""

    def set_deadline(self, date: str) -> None:
        self._section.put("deadline", date)

    @property
    def has_points(self) -> bool:
        return bool(self._section.get("has-points", bool))

    def use_points(self, has_points: bool) -> None:
        self._section.put("has-points", has_points)

    def most_points(self, column: Column) -> float:
        return float(self._section.all("most:", float).get(column.id, 1))

    def set_most_points(self, exercise: str, most: float) -> None:
        self._section.put(f"most:{exercise}", most)

    def note_feedback(self) -> None:
        """From now on, these pupils' answers to a test cannot be changed, whatever a clock says."""
        closed = self._section.all("closed:", bool).keys()
        for row in self.rows if self.is_test else ():
            for id in row.hand_ins if not closed & row.hand_ins.keys() else ():
                self._section.put(f"closed:{id}", True)

    def unconfirmed(self) -> list[PupilRow]:
        """List those who have handed in from several computers, and are one only by their name."""
        places = self.school_class.places()
        senders = {row: {one.sender for one in row.hand_ins.values()} for row in self.rows}
        return [row for row, some in senders.items() if len(some) > 1 and some - places.keys()]

    def counted(self, row: PupilRow) -> list[Answer]:
        return [row.answers[c.id] for c in self.columns if c.counts and c.id in row.answers]

    def passed(self, row: PupilRow) -> int:
        return sum(answer.outcome == "passed" for answer in self.counted(row))

    def score(self, row: PupilRow) -> tuple[float, float]:
        """Give the points and the most there are, or else the exercises passed and set."""
        has_points, answers = self.has_points, self.counted(row)
        columns = [one.column for one in answers] if row.hand_ins else self._newest
        most = [self.most_points(column) if has_points else 1 for column in columns]
        score = sum(map(Answer.points, answers, most)) if has_points else self.passed(row)
        return score, sum(most)

    def answers(self, column: Column) -> list[tuple[PupilRow, Answer]]:
        return [(row, row.answers[column.id]) for row in self.rows if column.id in row.answers]

    def to_read(self) -> list[tuple[PupilRow, Column]]:
        """List the answers that wait for the teacher, exercise by exercise."""
        return [
            (row, column)
            for column in self.columns
            for row, answer in self.answers(column)
            if answer.outcome in TO_READ
        ]

    def challenges(self) -> dict[str, list[Game]]:
        return dict(sorted({k: v for row in self.rows for k, v in row.challenges.items()}.items()))

    def _reference(self) -> Homework | None:
        """The teacher's newest revision, or else the one that most pupils have."""
        if self._given:
            return [*self._given.values()][-1]
        senders = Counter(r for r, _ in {(h.revision, h.sender) for h in self._hand_ins.values()})
        usual = max(sorted(self._copies), key=lambda revision: senders[revision], default=None)
        return None if usual is None else self._copies[usual]

    def _ids_in(self, homework: Homework, revision: str = "") -> set[str]:
        return {column.id for item in homework.items for column in self._version(item, revision)}

    def _version(self, item: Item, revision: str = "", draw: int | None = None) -> list[Column]:
        """Find what judges it in that revision. The teacher's checks count, whatever a file has."""
        if isinstance(item, str):
            return self._site.get(item, [])
        if (key := (item.name, revision, draw)) not in self._versions:
            reference, known, name = self._usual.get(item.id, item), self._checks, key[0]
            assert isinstance(reference, Exercise)
            checks = known.get(f"{name}:{revision}")
            if not self.is_test:
                checks = checks or known.get(name) or known.get(reference.name) or reference
            is_known = self.is_test or name in known or name == reference.name
            own = drawn(item, draw)
            judges = self._parts_of(own if checks == item else checks, draw)
            self._versions[key] = [
                column._replace(
                    part=judges.get(part.id, PLAIN_CODE),  # a test's link has no answers
                    theirs=None if is_known else column.part,
                    whole=item,
                )
                for column, part in zip(columns_of(own, Text("Teacher's")), own.parts, strict=True)
            ]
        return self._versions[key]

    def _parts_of(self, checks: Item | None, draw: int | None) -> dict[str, Part]:
        """Give them by their ids."""
        if not isinstance(checks, Exercise):
            return {_part_in(c.name): c.part for c in self._site.get(checks or "", [])}
        return {part.id: Part(*part[:2]) for part in drawn(checks, draw).parts}

    def _column_for(self, name: str, item: Item | None, revision: str) -> Column | None:
        """Find the part and the draw that this work answers."""
        with suppress(Impossible):
            columns = self._version(item, revision, place_of(name)[1]) if item else []
            return next((one for one in columns if _part_in(one.name) == _part_in(name)), None)
        return None

    def _set_columns(self) -> list[Column]:
        """An exercise that was taken out stays, for those who were given it."""
        assert self.homework
        used = {hand_in.revision for hand_in in self._hand_ins.values()}
        others = [self._copies[r] for r in sorted(used & self._copies.keys())]
        others.sort(key=lambda one: one.revision not in self._given)
        self._usual = {id_of(item): item for item in self.homework.items}
        columns: dict[str, Column] = {}
        numbers: dict[str, int] = {}  # by the exercise's id
        for homework in self.homework, *others:
            revision = homework.revision
            counts = homework is self.homework or revision in self._given
            for item in homework.items:
                for column in self._version(item, revision):
                    number = numbers.setdefault(id_of(item), len(numbers) + 1)
                    label = f"{number}{column.number.lstrip('0123456789')}"
                    columns.setdefault(
                        column.id, column._replace(number=label, group="", counts=counts)
                    )
        return list(columns.values())

    def _touched_columns(self) -> list[Column]:
        records = [
            pair
            for one in self._hand_ins.values()
            for pair in one.work.items()
            if isinstance(pair[1], dict)
        ]
        touched = {name for name, one in records if not one.get("untouched") or one.get("passed")}
        tasks = (
            _task(one.get("task")) for name, one in records if place_of(name)[0] not in self._site
        )
        copies = list(filter(None, tasks))
        times = Counter((task.name, task.title) for task in copies)
        copies.sort(
            key=lambda task: (task.name in self._checks, times[task.name, task.title], task.name)
        )
        self._usual = {task.id: task for task in copies}
        columns: dict[str, Column] = {}  # an edit may have added parts, or removed some
        for task in reversed({task.name: task for task in copies}.values()):
            counts = task.name in self._checks
            group = Text("Teacher's") if counts else Text("Not set from here")
            for one in self._version(task):
                columns.setdefault(one.id, one._replace(number="", group=group, counts=counts))
        own = list(columns.values())
        own.sort(key=lambda column: (not column.counts, column.title, column.name))
        site = [column for some in self._site.values() for column in some]
        return [*(column for column in site if column.name in touched), *own]

    def _contents(self, revision: str) -> tuple[dict[str, Item], set[str]]:
        """Give that revision's exercises by their names, and the ids of the columns that count."""
        if revision not in self._known_contents:
            copy = self._copies.get(revision)
            ids = self._ids_in(copy, revision) if copy else set()
            if revision not in self._given:
                ids |= {column.id for column in self._newest}
            items = {name_of(item): item for item in copy.items} if copy else {}
            self._known_contents[revision] = items, ids
        return self._known_contents[revision]

    def row_of(self, pupil: Pupil) -> PupilRow:
        ids = [id for sender in pupil.senders for id in self._by_sender.get(sender, [])]
        hand_ins = {
            id: self._hand_ins[id] for id in sorted(ids, key=lambda i: (self._hand_ins[i].time, i))
        }
        row, closed = PupilRow(pupil, hand_ins), self._section.all("closed:", bool).keys()
        if not hand_ins:
            return row
        first, *_ = hand_ins.values()
        if self.deadline and date_of(first.time, "%Y-%m-%d") > self.deadline:
            row.handed_in = "late"
        if counted := {id: one for id, one in hand_ins.items() if id in closed}:
            answered = [one.work for one in counted.values()]
            row.notes += [_AFTER_FEEDBACK] * any(h.work not in answered for h in hand_ins.values())
            hand_ins = counted
        attempts: dict[str, list[HandedInWork]] = {}
        given: set[str] = set() if self.homework else {column.id for column in self.columns}
        for hand_in in hand_ins.values():
            row.homework = self._copies.get(hand_in.revision)
            items, listed = self._contents(hand_in.revision)
            given |= listed
            for name, work in hand_in.works().items():
                exercise = place_of(name)[0]
                item = items.get(exercise) or (
                    exercise if exercise in self._site else _task(work.task)
                )
                if column := self._column_for(name, item, hand_in.revision):
                    attempts.setdefault(column.id, []).append(
                        HandedInWork(hand_in.sender, work, column)
                    )
                elif not work.untouched:
                    row.programs[name] = work
                    row.notes += [_DAMAGED] * bool(work.task)
            for record in hand_in.challenges:
                _add_challenge(row, record)
        senders = [hand_in.sender for hand_in in row.hand_ins.values()]
        for column in self.columns:
            if column.id in given:
                some: Sequence[HandedInWork] = attempts.get(column.id, [])
                some = some[-1:] if self.is_test else with_the_same_numbers(some)
                row.answers[column.id] = Answer(column, some, senders, self.verdicts, self.marks)
        return row


def _part_in(name: str) -> str:
    return name.partition("/")[2]


def _task(payload: object) -> Exercise | None:
    with suppress(Impossible):
        return read_exercise(payload) if payload and isinstance(payload, str) else None
    return None


def _add_challenge(row: PupilRow, record: object) -> None:
    """The moves are played again, and the puzzles themselves say which challenge it is."""
    listed = record.get("games") if isinstance(record, dict) else None
    is_short = isinstance(listed, list) and len(listed) <= MOST_PUZZLES
    if games := saved_games(record) if is_short else []:
        row.challenges[repr([game.puzzle.record() for game in games])] = games
    else:
        row.notes.append(Text("The results of a challenge are damaged."))
