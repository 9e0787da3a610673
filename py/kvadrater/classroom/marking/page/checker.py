"""Working through a class's answers, in workers that do nothing else."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from kvadrater.cards.page.interpreter import Interpreter, Listener
from kvadrater.cards.program_files import packed
from kvadrater.classroom.marking.answers import Answer
from kvadrater.classroom.marking.isolation import may_reach_out
from kvadrater.classroom.marking.sheet import Sheet
from kvadrater.classroom.marking.verdicts import Submission
from kvadrater.classroom.page.keeper import UNREADABLE
from kvadrater.exercises.judge import Verdict
from kvadrater.exercises.page.marking import marked
from kvadrater.runner import limits
from kvadrater.runner.messages import Request
from kvadrater.text.words import Text, Words
from kvadrater.web.page import spawn

WORKERS = 3  # each waits while the page judges, and an endless loop must not hold up the rest
LOOK_AHEAD = 100  # jobs, so that the rows still fill from the top
LONGEST_CHECK = 4 * limits.SECONDS  # also for a program that keeps giving signs of life


class Job(NamedTuple):
    sheet: Sheet
    row: int
    answer: Answer


class Checker:
    """The same code is checked once, however many pupils have written it."""

    def __init__(
        self, language: str, row_changed: Callable[[int], object], ended: Callable[[], object]
    ) -> None:
        self.fault: Words = ""  # why the checking has stopped
        self.count = 0  # of the jobs that it began with
        self.jobs: deque[Job] = deque()
        self._language = language
        self._row_changed = row_changed
        self._ended = ended
        self._under_way: dict[str, list[Job]] = {}  # by the submission's key
        self._idle = [Interpreter() for _ in range(WORKERS)]
        self._busy: list[Interpreter] = []
        self._checked_by: dict[str, Interpreter] = {}  # by the exercise's id

    @property
    def is_busy(self) -> bool:
        return bool(self._busy)

    def warm(self) -> None:
        for interpreter in self._idle:
            interpreter.warm()

    def start(self, jobs: Sequence[Job]) -> None:
        """These take the place of any others."""
        self.jobs, self.count, self.fault = deque(jobs), len(jobs), ""
        while self._idle and jobs:
            self._busy.append(interpreter := self._idle.pop())
            spawn(self._work(interpreter))

    def stop(self) -> None:
        self.fault = Text("The checking is stopped.")
        for interpreter in self._busy:
            interpreter.stop()

    def _next_for(self, interpreter: Interpreter) -> Job:
        """A worker keeps to its own exercises while it can, since it has got ready for those."""
        for at, job in enumerate(islice(self.jobs, LOOK_AHEAD)):
            if self._checked_by.setdefault(job.answer.column.id, interpreter) is interpreter:
                del self.jobs[at]
                return job
        self._checked_by[self.jobs[0].answer.column.id] = interpreter
        return self.jobs.popleft()

    async def _work(self, interpreter: Interpreter) -> None:
        try:
            while self.jobs and not self.fault:
                job = self._next_for(interpreter)
                if job.sheet.verdicts.is_erased:
                    continue
                if not (submission := job.answer.to_check()):
                    if all(
                        one.state != "waiting" for one in job.sheet.rows[job.row].answers.values()
                    ):
                        self._row_changed(job.row)
                elif submission.key in self._under_way:
                    self._under_way[submission.key].append(job)
                else:
                    self._under_way[submission.key] = [job]
                    try:
                        await self._settle(interpreter, job.sheet, submission)
                    finally:
                        self.jobs.extendleft(self._under_way.pop(submission.key))
        except OSError:
            self.fault = UNREADABLE
        finally:
            self._busy.remove(interpreter)
            self._idle.append(interpreter)
            self._ended()

    async def _settle(self, interpreter: Interpreter, sheet: Sheet, submission: Submission) -> None:
        timers: list[asyncio.TimerHandle] = []

        def started() -> None:
            if not timers:
                loop = asyncio.get_running_loop()
                timers.append(loop.call_later(LONGEST_CHECK, interpreter.stop))

        def loading(progress: float) -> None:
            while timers:
                timers.pop().cancel()

        part = submission.part.without_advice()
        ask = partial(interpreter.ask, listener=Listener(started, loading=loading))
        files = packed(await sheet.school_class.contents(submission.files))
        request: Request = {"language": self._language, "input": submission.input, "files": files}
        request["is_one_of_many"] = True
        await asyncio.wait([task := interpreter.spawn(marked(part, submission.code, ask, request))])
        verdict = None if task.cancelled() else task.result()
        for timer in timers:
            timer.cancel()
        has_modules = any(name.endswith(".py") for name in [*files, *part.setup.get("files", {})])
        if has_modules or any(map(may_reach_out, [submission.code, *part.code])):
            interpreter.restart()
        if verdict and "alert" in verdict.report:
            self.fault = verdict.report["alert"]
        elif verdict or not self.fault:
            slow = Verdict("slow", {"state": "stopped", "message": Text("Stopped.")})
            sheet.verdicts.record(submission, verdict or slow)
