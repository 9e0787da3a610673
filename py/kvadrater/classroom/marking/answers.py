"""A pupil's answer to one exercise, through all their hand-ins, and the mark that it gets."""

from collections.abc import Sequence
from functools import reduce
from string import ascii_lowercase, digits
from typing import NamedTuple

from kvadrater.classroom.marking.marks import Mark, TeachersMarks
from kvadrater.classroom.marking.verdicts import Submission, Verdicts
from kvadrater.exercises.exercise import PLAIN_CODE, Exercise, Part, place_of
from kvadrater.saving.work import Work, checksum_of, merged
from kvadrater.text.words import Text, Words

TO_READ = ("unchecked", "slow")
STATES = {
    "passed": Text("passed"),
    "failed": Text("not passed yet"),
    "slow": Text("too slow to check here"),
    "untouched": Text("not started"),
    "waiting": Text("waiting to be checked"),
    "unchecked": Text("for you to read"),
}
AT_ONCE, IN_THE_END = Text("passed at once"), Text("passed in the end")


class Column(NamedTuple):
    """One part of one revision of an exercise, with one pupil's numbers."""

    name: str
    group: Words  # such as "Lesson 1"
    title: str
    part: Part  # what the answers are judged by
    number: str = ""  # in its homework or its lesson, such as 2b
    linked: Exercise | None = None  # a teacher's own, as pupils get it
    counts: bool = True  # otherwise it came in a pupil's file, and was not set from here
    theirs: Part | None = None  # the checks in a pupil's file, if the teacher's are others
    whole: Exercise | None = None  # the linked exercise that it is a part of
    question: str = ""  # Markdown, where the title and the program do not say what was asked

    @property
    def id(self) -> str:
        """The teacher's marks and comments belong to this, and so outlive a changed check."""
        return self.linked.id if self.linked else self.name

    @property
    def title_after_number(self) -> str:
        """A part's letter stands in both."""
        letter = self.number.lstrip(digits)
        return self.title.removesuffix(f", {letter}") if letter else self.title

    @property
    def shown_part(self) -> Part:
        """Where the checks are not known, the question is shown as pupils had it."""
        return self.linked.part if self.linked and self.part == PLAIN_CODE else self.part

    @property
    def has_pupils_checks(self) -> bool:
        return not self.theirs and (not self.linked or self.linked.part == self.part)


def columns_of(exercise: Exercise, group: Words, number: str = "") -> list[Column]:
    """Give one for each part, judged by its own checks."""
    parts, columns = exercise.each_part(), []
    for letter, one in zip(ascii_lowercase, parts, strict=False):
        question = f"{exercise.text}\n\n{one.text}" if parts[1:] else ""
        own = Column(one.name, group, one.title, one.part, number + letter * (len(parts) > 1))
        columns.append(own._replace(linked=one if one.is_linked else None, question=question))
    return columns


class HandedInWork(NamedTuple):
    """What one hand-in has of the exercise."""

    sender: str
    work: Work
    column: Column  # as that hand-in's homework had it


def with_the_same_numbers(attempts: Sequence[HandedInWork]) -> Sequence[HandedInWork]:
    """Two computers give a pupil two draws. The latest with a tick counts, or else the latest."""
    if len(attempts) < 2:
        return attempts
    name = place_of(attempts[-1].column.name)[0]
    own = [one for one in attempts if place_of(one.column.name)[0] == name]
    chosen = next((one for one in reversed(own) if one.work.passed), own[-1]).column.name
    return [one for one in attempts if one.column.name == chosen or one not in own]


class Answer:
    """It passes if the latest code passes here, or the code behind a tick. A tick is nothing."""

    def __init__(
        self,
        column: Column,
        attempts: Sequence[HandedInWork],
        senders: Sequence[str],
        verdicts: Verdicts,
        marks: TeachersMarks,
    ) -> None:
        """The attempts and the senders come with the newest last."""
        begun = [one for one in attempts if not one.work.untouched or one.work.passed]
        works = [one.work for one in attempts] or [Work("", untouched=True)]
        self.work = reduce(lambda older, newer: merged(newer, older), works)
        if len(works) > 1 and begun:
            self.work = self.work._replace(files=begun[-1].work.files)
        self.column = begun[-1].column if begun else column
        self.sender = begun[-1].sender if begun else senders[-1]
        self.checksum = checksum_of(self.work.code)
        earlier = (one.work for one in reversed(begun[:-1]) if one.work.code != self.work.code)
        self.before = next(("" if work.untouched else work.code for work in earlier), None)
        self._first_codes = [begun[0].work.code, begun[0].work.earning_code] if begun else []
        tried = [(one, one.work.earning_code) for one in reversed(begun) if one.work.passed]
        tried = [pair for pair in tried if pair[0].column.part == self.column.part]
        tried += [(one, one.work.code) for one in begun[-1:] if not one.work.untouched]
        found = [verdicts.submission(one.column.part, code, one.work) for one, code in tried]
        self.submissions = list({one.key: one for one in found}.values())
        self._latest = found[-1:]
        # Such an answer may be to a revision that only the teacher's other computer knows.
        self._by_their_checks = [
            verdicts.submission(one.column.theirs, code, one.work)
            for one, code in tried
            if one.column.theirs
        ]
        self._senders = senders
        self._verdicts = verdicts
        self._marks = marks
        self._state = "waiting" if found else "untouched"

    def to_check(self) -> Submission | None:
        """Give the next whose verdict is needed."""
        for submission in [*self.submissions, *self._by_their_checks]:
            if (state := self._verdicts.state(submission)) in (None, "passed"):
                return None if state else submission
        return None

    @property
    def state(self) -> str:
        """What the checks say."""
        if self._state == "waiting" and not self.to_check():
            states = set(map(self._verdicts.state, self.submissions))
            if "passed" in map(self._verdicts.state, self._by_their_checks):
                states.add("unchecked")
            self._state = next(s for s in ("passed", *TO_READ, "failed") if s in states)
        return self._state

    @property
    def decisive(self) -> Submission | None:
        """The one that passed, or else the latest."""
        if len(self.submissions) < 2:
            return next(iter(self.submissions), None)
        passed = (one for one in self.submissions if self._verdicts.state(one) == "passed")
        return next(passed, self._latest[0])

    @property
    def mark(self) -> Mark:
        return self._marks.mark(self._senders, self.column.id)

    def set_mark(self, state: str, points: float | None) -> None:
        mark = Mark(state, self.checksum, points)
        self._marks.set_mark(self._senders, self.sender, self.column.id, mark)

    @property
    def comments(self) -> dict[str, str]:
        return self._marks.comments(self._senders, self.column.id)

    def comment(self, text: str, instead_of: str = "") -> str:
        return self._marks.write(self.sender, self.column.id, text, instead_of)

    @property
    def is_overruled(self) -> bool:
        """The teacher's pass stays. Their "not yet" holds until the answer changes."""
        state, of, _ = self.mark
        return state == "passed" or (state == "failed" and of == self.checksum)

    @property
    def outcome(self) -> str:
        state, of, points = self.mark
        if state and self.is_overruled:
            return state
        is_read = points is not None and of == self.checksum
        return "failed" if is_read and self.state in TO_READ else self.state

    def points(self, most: float) -> float:
        """The teacher's own hold, unless the pupil has since made the answer pass."""
        _, of, points = self.mark
        if points is None or (of != self.checksum and self.state == "passed"):
            return most if self.outcome == "passed" else 0
        return min(points, most)

    @property
    def is_at_once(self) -> bool:
        """It passed with no failed check and no help, as it stood in the first hand-in."""
        work, passing = self.work, self.decisive
        is_first = not passing or passing.code in self._first_codes
        is_unaided = not (work.fails or work.hints or work.ordered or work.saw_answer)
        return self.outcome == "passed" and is_first and is_unaided

    @property
    def has_false_tick(self) -> bool:
        is_fair = self.column.has_pupils_checks and not self.is_overruled
        return is_fair and self.work.passed and self.state == "failed"

    def standing(self) -> Text:
        words = STATES[self.outcome]
        if self.outcome == "passed":
            words = AT_ONCE if self.is_at_once else IN_THE_END
        if self.is_overruled:
            return Text("{state}, by your own mark", state=words)
        return Text("ticked in the file, but does not pass") if self.has_false_tick else words

    def remarks(self) -> list[Text]:
        """Its standing, and the tries and the help that the file owns up to."""
        work, remarks = self.work, [self.standing()]
        if self.column.theirs and self.outcome == "unchecked":
            remarks.append(Text("answers a version that was not set from this browser"))
        if self.before is not None:
            remarks.append(Text("changed since an earlier hand-in"))
        if work.fails > 0:
            remarks.append(Text.plural("{n} failed check", "{n} failed checks", n=work.fails))
        if work.hints > 0:
            remarks.append(Text.plural("used {n} hint", "used {n} hints", n=work.hints))
        if work.ordered:
            remarks.append(Text("was given the lines to put in order"))
        if work.saw_answer:
            remarks.append(Text("saw the model answer"))
        return remarks
