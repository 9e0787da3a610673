"""Working through a class's answers, in workers that do nothing else."""

import asyncio
from collections.abc import Callable

from kvadrater.cards.files import packed
from kvadrater.cards.page.interpreter import Interpreter, Listener
from kvadrater.classroom.marking.answers import Column, Queue, Submission
from kvadrater.classroom.marking.isolation import may_reach_out
from kvadrater.exercises.judge import Verdict
from kvadrater.exercises.page.marking import marked
from kvadrater.runner import limits
from kvadrater.runner.messages import Request
from kvadrater.text.words import Text
from kvadrater.web.page import spawn

WORKERS = 2  # so that one endless loop does not hold up the rest
LONGEST_CHECK = 4 * limits.SECONDS  # also for a program that keeps giving signs of life


class Checker:
    def __init__(self, language: str, row_changed: Callable[[int], object]) -> None:
        self.fault = ""  # why no worker could start
        self._language = language
        self._row_changed = row_changed
        self._queue = Queue()
        self._idle = [Interpreter() for _ in range(WORKERS)]

    @property
    def is_busy(self) -> bool:
        return len(self._idle) < WORKERS

    def start(self, queue: Queue) -> None:
        """This queue takes the place of any other."""
        self._queue, self.fault = queue, ""
        while self._idle:
            spawn(self._work(self._idle.pop()))

    async def _work(self, interpreter: Interpreter) -> None:
        try:
            while not self.fault and (taken := (queue := self._queue).take()):
                verdict = await self._check(interpreter, *taken)
                if "alert" in verdict.report:
                    self.fault = verdict.report["alert"]
                    queue.put_back(taken[0])
                else:
                    for answer in queue.record(taken[0], verdict):
                        self._row_changed(answer.row)
        finally:
            self._idle.append(interpreter)

    async def _check(
        self, interpreter: Interpreter, submission: Submission, column: Column
    ) -> Verdict:
        timers: list[asyncio.TimerHandle] = []

        def started() -> None:
            if not timers:
                loop = asyncio.get_running_loop()
                timers.append(loop.call_later(LONGEST_CHECK, interpreter.stop))

        def loading(progress: float) -> None:
            while timers:
                timers.pop().cancel()

        part = column.part.without_advice()
        ask = interpreter.asking(Listener(started, loading=loading))
        files = packed(dict(submission.files))
        request: Request = {"language": self._language, "input": submission.input, "files": files}
        verdict = await marked(part, submission.code, ask, request)
        for timer in timers:
            timer.cancel()
        has_modules = any(name.endswith(".py") for name in [*files, *part.setup.get("files", {})])
        if has_modules or any(map(may_reach_out, [submission.code, *part.code])):
            interpreter.restart()
        return verdict or Verdict("slow", {"state": "stopped", "message": Text("Stopped.")})
