"""A pupil's answer to one exercise, and the queue in which answers are checked again."""

from collections import deque
from typing import NamedTuple

from kvadrater.runner import limits
from kvadrater.runner.messages import Reply, Request
from kvadrater.saving.work import Work
from kvadrater.text.words import Text

KEPT_OUTPUT = 2000  # characters for each check


class Trial(NamedTuple):
    """All that decides how a check comes out."""

    cases: str
    code: str
    input: str
    calls: str = ""  # those in the cases of a teacher's exercise, which came in the file too

    def request(self, language: str) -> Request:
        """It asks for no advice, which takes longer than the check itself."""
        cases, code, typed, _ = self
        return {"do": "check", "language": language, "cases": cases, "code": code, "input": typed}


class Verdict(NamedTuple):
    reply: Reply
    printed: str = ""

    @property
    def passed(self) -> bool:
        return self.reply["state"] == "passed"


class Answer:
    """It passes if the code that earned the tick does, or the latest code. A tick is nothing."""

    def __init__(self, work: Work, cases: str, row: int = 0, calls: str = "") -> None:
        self.work = work
        self.row = row
        latest = [] if work.untouched else [work.code]
        codes = [work.earning_code, *latest] if work.passed else latest
        self.trials = [Trial(cases, code, work.input, calls) for code in dict.fromkeys(codes)]
        # Waiting gives way to passed or failed. A task without checks stays unchecked.
        self.state = "untouched" if not codes else "waiting" if cases else "unchecked"

    @property
    def has_false_tick(self) -> bool:
        return self.work.passed and self.state == "failed"

    def standing(self) -> Text:
        if self.has_false_tick:
            return Text("ticked in the file, but does not pass")
        return STATES[self.state]

    def remarks(self) -> list[Text]:
        """Its standing, and the help that the file owns up to."""
        remarks = [self.standing()]
        if self.work.hints > 0:
            remarks.append(Text.plural("used {n} hint", "used {n} hints", n=self.work.hints))
        if self.work.saw_answer:
            remarks.append(Text("saw the model answer"))
        return remarks


STATES = {
    "passed": Text("passed"),
    "failed": Text("not passed yet"),
    "untouched": Text("not started"),
    "waiting": Text("waiting to be checked"),
    "unchecked": Text("handed in, with no checks"),
}


class Queue:
    """The same code is checked once, however many pupils have written it."""

    def __init__(self) -> None:
        self.verdicts: dict[Trial, Verdict] = {}
        self._todo: deque[Trial] = deque()
        self._waiting: dict[Trial, list[Answer]] = {}

    def __len__(self) -> int:
        """The trials that have no verdict yet, also those that have been taken."""
        return len(self._waiting)

    def add(self, answer: Answer) -> None:
        """Settle it if its verdicts are in, or else let it wait for the next one."""
        if answer.state != "waiting":
            return
        for trial in answer.trials:
            if len(trial.code) > limits.CODE_CHARACTERS:
                message = Text("The code is longer than {n} characters.", n=limits.CODE_CHARACTERS)
                self.verdicts[trial] = Verdict({"state": "error", "message": message})
            if trial not in self.verdicts:
                if trial not in self._waiting:
                    self._todo.append(trial)
                self._waiting.setdefault(trial, []).append(answer)
                return
            if self.verdicts[trial].passed:
                answer.state = "passed"
                return
        answer.state = "failed"

    def take(self) -> Trial | None:
        return self._todo.popleft() if self._todo else None

    def put_back(self, trial: Trial) -> None:
        self._todo.appendleft(trial)

    def record(self, trial: Trial, reply: Reply, printed: str = "") -> list[Answer]:
        """The answers that it concerns."""
        reply.pop("display", None)  # thousands of pictures would fill the memory
        self.verdicts[trial] = Verdict(reply, printed[:KEPT_OUTPUT])
        answers = self._waiting.pop(trial)
        for answer in answers:
            self.add(answer)
        return answers
