"""The page's side of the worker that runs a learner's code. It runs one program at a time."""

import asyncio
import json
from collections.abc import Callable, Coroutine, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from kvadrater.runner import limits
from kvadrater.runner.messages import Message, Note, Reply, Request, read_note, read_reply
from kvadrater.runner.parts import ALL_PARTS
from kvadrater.text.words import Text
from kvadrater.web.dom import create_proxy, document, to_js, window
from kvadrater.web.page import Element, spawn

T = TypeVar("T")
STOP_SECONDS = 0.3  # for a program to end when it is asked to, which spares a new worker


@cache
def absent_parts() -> list[str]:
    """List those of the libraries that the site's author has not asked for."""
    there = json.loads(document.getElementById("k-page").textContent)["parts"]
    return [part for part in ALL_PARTS if part not in there]


class Listener(NamedTuple):
    started: Callable[[], object] = lambda: None
    output: Callable[[str], object] = lambda text: None
    note: Callable[[Note], object] = lambda note: None
    loading: Callable[[float], object] = lambda progress: None


_NOBODY = Listener()


class Interpreter:
    def __init__(self) -> None:
        self._worker: Element = None
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._listener: Listener | None = None  # while an answer is wanted
        self._is_asking = self._is_spoiled = False
        self._seconds: float = limits.SECONDS
        self._timer = 0
        self._on_output = create_proxy(self._output)
        self._on_note = create_proxy(self._note)
        self._on_loading = create_proxy(self._loading)
        self._on_timeout = create_proxy(self._give_up)

    def warm(self) -> None:
        self._worker = self._worker or window.kvadrater.openWorker()

    def restart(self) -> None:
        if self._worker:
            self._worker.end()
        self._worker, self._is_spoiled = window.kvadrater.openWorker(), False

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Begin work that asks this interpreter, and that stop() cancels."""
        task = spawn(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def stop(self) -> None:
        while self._tasks:
            self._tasks.pop().cancel()
        if self._listener and self._is_asking:
            self.tell({"stop": True})
            self._allow(STOP_SECONDS)
        elif self._is_spoiled and not self._is_asking:
            self.restart()
        self._listener = None

    def tell(self, message: Message) -> None:
        if self._worker:
            self._worker.tell(json.dumps(message))
        if "answer" in message:
            self._allow(self._seconds + limits.PATIENCE)

    async def ask(self, request: Request, listener: Listener = _NOBODY) -> Reply:
        async with self._turn:
            if "code" not in request:  # it goes to the program that is there
                return await self._exchange(request, listener)
            request = {**request, "without": absent_parts()}
            self._seconds = request.get("seconds", limits.SECONDS)
            reply: Reply = {"state": "done"}
            for _ in range(2):  # once more if the worker lacks a part
                if fault := await self._prepare(reply.get("lacks", []), listener):
                    return {"state": "error", "alert": fault}
                listener.started()
                if "lacks" not in (reply := await self._exchange(request, listener)):
                    break
            return reply

    async def _prepare(self, lacking: Sequence[str], listener: Listener) -> str:
        """Why the program cannot start, or nothing."""
        # A start in the background may have failed on a network that is back by now. And on a
        # slow page, we may have given up on a worker whose reply was just about to be read.
        if self._is_spoiled or not self._worker or self._worker.isOver():
            self.restart()
        worker = self._worker
        fault: str = await worker.ready
        if lacking and not fault:
            self._listener, adding = listener, worker.add(to_js(lacking), self._on_loading)
            try:
                await asyncio.shield(adding)
            finally:  # the worker does one thing at a time, so a cancelled task keeps its turn
                fault, self._listener = await adding, None
        if fault:
            worker.end()
            self._worker = None  # the next request tries afresh
        return fault

    async def _exchange(self, request: Request, listener: Listener) -> Reply:
        self._listener, self._is_asking = listener, True
        self._allow(self._seconds + limits.PATIENCE)
        outcome = self._worker.ask(json.dumps(request), self._on_output, self._on_note)
        try:
            await asyncio.shield(outcome)
        finally:  # likewise until a stopped program has ended
            reply = self._read(str(await outcome), request["do"])
            self._listener, self._is_asking = None, False
            window.clearTimeout(self._timer)
            self._is_spoiled |= reply.get("restart", False)
            if self._is_spoiled and reply["state"] != "live" and "panel" not in reply:
                self.restart()
        return reply

    def _allow(self, seconds: float) -> None:
        """Until the next sign of life."""
        window.clearTimeout(self._timer)
        self._timer = window.setTimeout(self._on_timeout, seconds * 1000)

    def _give_up(self) -> None:
        self._worker.end()

    def _loading(self, progress: float) -> bool:
        """Tell whether the parts are still wanted."""
        if self._listener:
            self._listener.loading(progress)
        return bool(self._listener)

    def _output(self, text: str) -> None:
        if self._listener:
            self._listener.output(text)

    def _note(self, text: str) -> None:
        if not self._listener:
            return
        try:
            note = read_note(text)
        except (ValueError, RecursionError):
            return
        self._allow(self._seconds + limits.PATIENCE)
        if note.get("asks"):
            window.clearTimeout(self._timer)  # a person may take all day
        self._listener.note(note)

    def _read(self, outcome: str, action: str) -> Reply:
        if not outcome:
            message = Text(
                "The program did not stop after {n} seconds, so Python was restarted."
                " Is there a loop that never ends?",
                n=self._seconds,
            )
            return {"state": "stopped", "message": message, "restart": True, "timed_out": True}
        try:
            return read_reply(outcome, action)
        except (ValueError, RecursionError):
            return {"state": "error", "message": _BROKEN.get(outcome, _CRASH), "restart": True}


_CRASH = Text("The program broke Python itself, so Python was restarted. Your code is safe.")
_BROKEN = {
    "flood": Text("The program sent more than the page can show, so it was stopped."),
    "recursion": Text(
        "The calls inside calls went deeper than a browser allows. Does a function call itself"
        " without end? If it does end, use a loop, or work up from smaller numbers."
    ),
}
