"""A pupil's answer to one exercise, and the queue in which answers are checked again."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple
from zlib import crc32

from kvadrater.cards.files import contents_of, counts_in_checks
from kvadrater.exercises.exercise import Exercise, Part
from kvadrater.exercises.judge import Verdict
from kvadrater.saving.work import Work
from kvadrater.text.words import Text, Words

KEPT_OUTPUT = 2000  # characters for each check


class Column(NamedTuple):
    name: str
    group: Words  # such as "Lesson 1"
    title: str
    part: Part  # what the answers are judged by
    number: int = 0  # in its lesson
    linked: Exercise | None = None  # a teacher's own, as pupils get it
    is_set: bool = True  # otherwise it came in a pupil's file, and does not count
    keeps_back: bool = False

    @property
    def id(self) -> str:
        """The teacher's marks and comments belong to this, and so outlive a changed check."""
        return self.linked.id if self.linked else self.name


class Mark(NamedTuple):
    """What the teacher has said of an answer."""

    comment: str = ""
    state: str = ""  # in place of the check's
    of: int = 0  # the state holds only for the answer with this checksum


class Submission(NamedTuple):
    """All that decides how a check comes out."""

    exercise: str
    code: str
    input: str
    files: tuple[tuple[str, bytes], ...] = ()


class Answer:
    """It passes if the code that earned the tick does, or the latest code. A tick is nothing."""

    def __init__(
        self,
        work: Work,
        column: Column,
        row: int = 0,
        same_checks: bool = True,
        blobs: Mapping[str, bytes] = {},
    ) -> None:
        """A tick can be false only if the pupil had the same checks."""
        self.mark = Mark()
        self.before: str | None = None  # what was handed in earlier, if that was different
        self.checksum = crc32(work.code.encode(errors="replace"))
        self._same_checks = same_checks and not column.keeps_back
        self.work = work
        self.column = column
        self.row = row
        latest = [] if work.untouched else [work.code]
        codes = [work.earning_code, *latest] if work.passed else latest
        self.files = contents_of(work.files, blobs)
        files = tuple(file for file in self.files.items() if counts_in_checks(file[0]))
        self.submissions = [
            Submission(column.name, code, work.input, files) for code in dict.fromkeys(codes)
        ]
        self.state = "waiting" if codes else "untouched"  # until the queue has settled it

    @property
    def is_overruled(self) -> bool:
        return self.mark.state in ("passed", "failed") and self.mark.of == self.checksum

    @property
    def outcome(self) -> str:
        return self.mark.state if self.is_overruled else self.state

    @property
    def has_false_tick(self) -> bool:
        is_fair = self._same_checks and not self.is_overruled
        return is_fair and self.work.passed and self.state == "failed"

    def standing(self) -> Text:
        if self.is_overruled:
            return Text("{state}, by your own mark", state=STATES[self.outcome])
        if self.has_false_tick:
            return Text("ticked in the file, but does not pass")
        return STATES[self.state]

    def remarks(self) -> list[Text]:
        """Its standing, and the help that the file owns up to."""
        remarks = [self.standing()]
        if self.before is not None:
            remarks.append(Text("changed since the last hand-in"))
        if self.work.hints > 0:
            remarks.append(Text.plural("used {n} hint", "used {n} hints", n=self.work.hints))
        if self.work.ordered:
            remarks.append(Text("was given the lines to put in order"))
        if self.work.saw_answer:
            remarks.append(Text("saw the model answer"))
        return remarks


STATES = {
    "passed": Text("passed"),
    "failed": Text("not passed yet"),
    "slow": Text("too slow to check here"),
    "untouched": Text("not started"),
    "waiting": Text("waiting to be checked"),
    "unchecked": Text("handed in, for you to read"),
}


class Queue:
    """The same code is checked once, however many pupils have written it."""

    def __init__(self) -> None:
        self.verdicts: dict[Submission, Verdict] = {}
        self._todo: deque[Submission] = deque()
        self._waiting: dict[Submission, list[Answer]] = {}

    def __len__(self) -> int:
        """The submissions that have no verdict yet, also those that have been taken."""
        return len(self._waiting)

    def add(self, answer: Answer) -> None:
        """Settle it if its verdicts are in, or else let it wait for the next one."""
        if answer.state != "waiting":
            return
        for submission in answer.submissions:
            if submission not in self.verdicts:
                if submission not in self._waiting:
                    self._todo.append(submission)
                self._waiting.setdefault(submission, []).append(answer)
                return
            if self.verdicts[submission].state == "passed":
                answer.state = "passed"
                return
        states = {self.verdicts[submission].state for submission in answer.submissions}
        answer.state = next(state for state in ("unchecked", "slow", "failed") if state in states)

    def take(self) -> tuple[Submission, Column] | None:
        submission = self._todo.popleft() if self._todo else None
        return submission and (submission, self._waiting[submission][0].column)

    def put_back(self, submission: Submission) -> None:
        self._todo.appendleft(submission)

    def record(self, submission: Submission, verdict: Verdict) -> list[Answer]:
        """Give the answers that it concerns."""
        verdict.report["printed"] = verdict.report.get("printed", "")[:KEPT_OUTPUT]
        self.verdicts[submission] = verdict
        answers = self._waiting.pop(submission)
        for answer in answers:
            self.add(answer)
        return answers
