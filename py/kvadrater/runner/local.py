"""A worker in this very Python, with no time limit."""

import json
from collections.abc import Awaitable
from typing import TypeVar

from kvadrater.runner.messages import Reply, Request, read_reply
from kvadrater.runner.terminal import with_change
from kvadrater.runner.worker import Worker

T = TypeVar("T")


class LocalWorker:
    def __init__(self, **defaults: object) -> None:
        """The defaults go into each request."""
        self.printed = ""  # since the last request
        self._defaults = {"language": "en", **defaults}
        self._worker = Worker(self._write)

    def _write(self, change: str) -> None:
        self.printed = with_change(self.printed, change)

    def handle(self, request: Request) -> Reply:
        self.printed = ""
        reply = self._worker.handle(json.dumps({**self._defaults, **request}))
        return read_reply(reply, request["do"])

    async def ask(self, request: Request) -> Reply:
        return self.handle(request)


def finished(work: Awaitable[T]) -> T:
    """Give the result of work that asks only a worker outside a page, and so never waits."""
    try:
        next(work.__await__())
    except StopIteration as end:
        result: T = end.value
        return result
    raise RuntimeError("it waited for something else")
