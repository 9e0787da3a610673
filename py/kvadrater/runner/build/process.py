"""A worker in a process of its own, so that no program can hold up the build for ever."""

import atexit
import json
import os
import signal
import subprocess
import sys
from _thread import interrupt_main
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from queue import Empty, SimpleQueue
from threading import Thread, Timer

from kvadrater.runner import limits
from kvadrater.runner.host import Host
from kvadrater.runner.messages import Reply, Request, read_reply
from kvadrater.runner.needs import needs_in
from kvadrater.runner.parts import LIBRARIES
from kvadrater.runner.worker import Worker
from kvadrater.text.words import Text

SECONDS = 4 * limits.SECONDS  # unless a request says otherwise. The builder may be busy
START_SECONDS = 120  # for Python and the libraries
MEMORY = 4 * 2**30
_BEGUN = "begun\n"


class WorkerProcess:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        atexit.register(self._end)

    def handle(self, request: Request) -> Reply:
        request = {"language": "en", "seconds": SECONDS, **request}
        if missing := _not_installed(request):
            message = Text(
                'The build needs {name} to run it: pip install "kvadrater[{name}]"',
                name=missing,
            )
            return {"state": "error", "message": message}
        process = self._process or self._start()
        assert process.stdin
        reply: Reply = {"state": "error", "message": Text("The program broke Python itself.")}
        reply["restart"] = True  # also if the wait is interrupted
        try:
            print(json.dumps(request), file=process.stdin, flush=True)
            if self._lines.get(timeout=START_SECONDS) == _BEGUN:
                line = self._lines.get(timeout=request["seconds"] + limits.PATIENCE)
                reply = read_reply(line, request["do"])
        except Empty:
            message = Text("It had not finished after {n} seconds.", n=request["seconds"])
            reply |= {"state": "stopped", "timed_out": True, "message": message}
        except (OSError, ValueError):
            pass
        finally:
            if reply.get("restart"):
                self._end()
        return reply

    async def ask(self, request: Request) -> Reply:
        return self.handle(request)

    def _start(self) -> "subprocess.Popen[str]":
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "PYTHONHASHSEED": "0"}
        environment["OPENBLAS_NUM_THREADS"] = "1"  # each would take its share of MEMORY
        command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)
        lines: SimpleQueue[str] = SimpleQueue()

        def read() -> None:
            for line in process.stdout or ():
                lines.put(line)
            process.wait()
            lines.put("")

        Thread(target=read, daemon=True).start()
        self._process, self._lines = process, lines
        return process

    def _end(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
        self._process = None


def _not_installed(request: Request) -> str:
    parts = needs_in(request).parts if "code" in request else ()
    return next((name for name in parts[::-1] if name in LIBRARIES and not find_spec(name)), "")


@cache
def builders_worker() -> WorkerProcess:
    return WorkerProcess()


class _TimedHost(Host):
    is_timed = True


def _serve() -> None:
    """The program's own standard streams lead nowhere, so it cannot garble ours."""
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    for stream in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    host = _TimedHost()
    worker = Worker(lambda output: None, host)
    for line in requests:
        request = json.loads(line)
        if "code" in request:
            host.lacking(needs_in(request).parts)  # outside the time limit, as in a browser
        print(_BEGUN, end="", file=replies, flush=True)
        timer = Timer(request["seconds"], interrupt_main)
        try:
            timer.start()
            reply = worker.handle(line)
            timer.cancel()
            timer.join()
        except KeyboardInterrupt:  # it struck while the reply was being written
            reply = json.dumps({"state": "stopped", "timed_out": True, "restart": True})
        print(reply, file=replies, flush=True)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        _serve()
