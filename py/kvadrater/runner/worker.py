"""The worker's side: a request comes in, and a reply goes back."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from json import dumps, loads
from typing import Any

from kvadrater.runner import limits
from kvadrater.runner.checking import check, collect_cases, judge
from kvadrater.runner.console import Console
from kvadrater.runner.display import display_of
from kvadrater.runner.errors.causes.pygame_zero import refuse_pygame_zero
from kvadrater.runner.errors.report import describe
from kvadrater.runner.host import Host
from kvadrater.runner.messages import Reply, Request
from kvadrater.runner.needs import needs_of
from kvadrater.runner.pauses import Pauses, Stopped, Unanswered
from kvadrater.runner.program import Program
from kvadrater.runner.stepping import Recorder
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, sentences


class Worker:
    def __init__(self, send_output: Callable[[str], object], host: Host | None = None) -> None:
        self._send_output = send_output
        self._host = host or Host()
        self._run: _Run | None = None

    def may_wait(self, text: str) -> bool:
        """Should this request be handled with stack switching?"""
        request: Request = loads(text)
        return request["do"] in ("run", "step") and needs_of(request["code"]).waiting

    def handle(self, text: str) -> str:
        request: Request = loads(text)
        if request["do"] not in ("press", "tick"):
            if needs_of(request["code"]).turtle and not self._host.provide_turtle():
                return '{"state": "done", "lacks": "turtle"}'
            console = Console(self._send_output, request.get("input", ""), self._host.now)
            self._run = _Run(self._host, Program(console), request)
        if self._run is None:
            return '{"state": "done"}'  # it was on its way when the program ended
        run = self._run
        reply = run.take(request)
        if reply["state"] != "live" and "panel" not in reply:
            self._run = None
        return dumps(reply, default=lambda words: _say(words, run.language))


class _Run:
    """One program, from its first line until its game or its screen takes no more."""

    def __init__(self, host: Host, program: Program, request: Request) -> None:
        self.language = request["language"]
        self._host = host
        self._program = program
        self._first = request
        self._pauses = Pauses(host, program, request)
        self._game: Any = None
        self._recorder = Recorder(program, request["code"]) if request["do"] == "step" else None

    def take(self, request: Request) -> Reply:
        console = self._program.console
        progress: Reply = {"state": "error"}
        sleep, time.sleep = time.sleep, self._pauses.sleep  # type: ignore[assignment]
        system, os.system = os.system, console.system  # type: ignore[assignment]
        tracer = sys.gettrace()
        try:
            reply = self._perform(request, progress)
        except BaseException as error:
            if isinstance(error, MemoryError):
                self._program.names.clear()  # there must be room to write the reply
            reply = {**progress, **self._failure(error)}
        finally:
            time.sleep, os.system = sleep, system
            sys.settrace(tracer)
        match self._pauses.ending:
            case Unanswered(args=(digest, question)):
                reply = {"state": "waiting", "digest": digest, "asks": question}
            case Stopped():
                reply = {"state": "stopped"}
            case _ if self._recorder:
                reply = self._with_trace(reply, self._recorder)
        self._pauses.catch_up()
        console.held = False
        console.send_now()
        if (screen := self._program.screen) and self._first["do"] != "play":
            reply["display"] = display_of(screen)
        reply["overflowed"] = console.overflowed
        is_spoiled = self._host.spoiled or needs_of(self._first["code"]).restart
        reply["restart"] = reply.get("restart") or is_spoiled
        return reply

    def _perform(self, request: Request, progress: Reply) -> Reply:
        program, action = self._program, request["do"]
        if action == "tick":
            return self._tick()
        is_judged = action == "check" or "case" in request
        cases = (
            collect_cases(request["cases"]) if is_judged else []
        )  # before the program can meddle
        if action != "press":
            recorder = None if "case" in request else self._recorder
            with recorder.recording() if recorder else nullcontext():
                self._run_to_the_end()
        if action == "check":
            return check(program, cases, request, progress)
        if action in ("play", "press"):
            return self._play(request)
        if self._recorder and "case" in request:
            with program.inside(), self._recorder.recording():
                judge(program, cases[request["case"]])
        self._pauses.started = True
        return self._outcome()

    def _run_to_the_end(self) -> None:
        try:
            self._program.run(self._first["code"])
            self._program.start_screen()
            if self._first["do"] == "run" and not self._program.screen:
                refuse_pygame_zero(self._first["code"], self._program.names)
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                self._program.console.write(leaving.code + "\n")

    def _tick(self) -> Reply:
        self._pauses.collect()
        try:
            with self._program.inside():
                if screen := self._program.screen:
                    screen.work()
        except SystemExit:
            return {"state": "done", "message": Text("The program has finished.")}
        return self._outcome()

    def _outcome(self) -> Reply:
        screen = self._program.screen
        if not screen or not screen.is_live or self._recorder:
            return {"state": "done", "message": Text("The program has finished.")}
        wait = screen.wait
        return {"state": "live"} if wait is None else {"state": "live", "wait": wait}

    def _play(self, request: Request) -> Reply:
        with self._program.inside():
            if self._game:
                self._game.press(*request["button"])
            else:
                self._game = self._host.new_game(self._program, request["play"], self.language)
            return {"state": "done", "panel": self._game.packed_panel()}

    def _failure(self, error: BaseException) -> Reply:
        seconds = self._first.get("seconds", limits.SECONDS)
        reply = describe(error, self._first["code"], self.language, seconds)
        reply["timed_out"] = isinstance(error, KeyboardInterrupt)
        if not reply["lines"] and reply["state"] == "error" and self._first["do"] == "play":
            unusable = Text("The game could not use what your code gave it. Try Check to see why.")
            reply["message"] = sentences([unusable, reply["message"]])
        return reply

    def _with_trace(self, reply: Reply, recorder: Recorder) -> Reply:
        if reply["state"] != "done" and not recorder.trace["steps"]:
            return reply  # such as a syntax error: there is nothing to go through
        if recorder.trace["cut"]:
            reply = {"state": "done"}
        return {**reply, "trace": recorder.finish()}


def _say(words: object, language: str) -> str:
    return translate(words, language) if isinstance(words, Text) else str(words)
