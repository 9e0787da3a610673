"""Working through a class's answers, in workers that do nothing else."""

import asyncio
from collections.abc import Callable

from kvadrater.cards.page.interpreter import Interpreter, Listener
from kvadrater.classroom.marking.answers import Queue, Trial
from kvadrater.classroom.marking.isolation import may_reach_out
from kvadrater.runner import limits
from kvadrater.runner.messages import Reply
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
            while not self.fault and (trial := (queue := self._queue).take()):
                printed: list[str] = []
                reply = await self._check(interpreter, trial, printed.append)
                if "alert" in reply:
                    self.fault = reply["alert"]
                    queue.put_back(trial)
                else:
                    for answer in queue.record(trial, reply, "".join(printed)):
                        self._row_changed(answer.row)
        finally:
            self._idle.append(interpreter)

    async def _check(
        self, interpreter: Interpreter, trial: Trial, output: Callable[[str], object]
    ) -> Reply:
        timers: list[asyncio.TimerHandle] = []

        def started() -> None:
            timers.append(asyncio.get_running_loop().call_later(LONGEST_CHECK, interpreter.stop))

        reply = await interpreter.ask(trial.request(self._language), Listener(started, output))
        reply = reply or {"state": "stopped", "message": Text("Stopped.")}
        for timer in timers:
            timer.cancel()
            reply.pop("alert", None)  # the worker did start, so a program has made this up
        if may_reach_out(trial.code) or may_reach_out(trial.calls):
            interpreter.restart()
        return reply
