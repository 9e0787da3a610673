"""The page's side of the worker that runs a learner's code. One worker serves the whole page."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

from kvadrater.browser.page import Element
from kvadrater.text.words import Text
from kvadrater.workshop import limits

Message = dict[str, Any]


class Interpreter:
    def __init__(self) -> None:
        self._worker: Element = None
        self._turn = asyncio.Lock()
        self._listener: Callable[[str], None] = print
        self._on_output = create_proxy(lambda text: self._listener(text))

    def warm(self) -> None:
        self._worker = self._worker or window.kvadrater.openWorker()

    def restart(self) -> None:
        """End whatever runs. Requests that are under way get no reply."""
        if self._worker:
            self._worker.end()
            self._worker = window.kvadrater.openWorker()

    async def ask(
        self, request: Message, on_start: Callable[[], None], on_output: Callable[[str], None]
    ) -> Message | None:
        self.warm()
        worker = self._worker
        async with self._turn:
            if fault := await worker.ready:
                worker.end()
                self._worker = None  # the next request tries afresh
                return {"state": "failed", "alert": fault}
            if worker is not self._worker:
                return None
            on_start()
            self._listener = on_output
            asking = asyncio.ensure_future(worker.ask(json.dumps(request), self._on_output))
            await asyncio.wait([asking], timeout=limits.SECONDS + limits.PATIENCE)
            if worker is not self._worker:
                return None
            reply: Message = json.loads(asking.result()) if asking.done() else _unstoppable()
            if reply.get("broken"):
                reply = _broken()
            if reply.get("restart"):
                self.restart()
            return reply


def _unstoppable() -> Message:
    message = Text(
        "The program did not stop after {n} seconds, so Python was restarted."
        " Is there a loop that never ends?",
        n=limits.SECONDS,
    )
    return {"state": "stopped", "message": message, "restart": True}


def _broken() -> Message:
    message = Text("The program broke Python itself, so Python was restarted. Your code is safe.")
    return {"state": "error", "message": message, "restart": True}
