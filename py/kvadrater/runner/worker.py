"""The worker's side: a request comes in, and a reply goes back."""

import gc
import os
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, chdir, nullcontext
from json import dumps, loads
from typing import Any

from kvadrater.runner import limits
from kvadrater.runner.checks.observing import Observer
from kvadrater.runner.checks.spares import Spares
from kvadrater.runner.console import Console
from kvadrater.runner.display import display_of
from kvadrater.runner.errors.causes.pygame_zero import refuse_pygame_zero
from kvadrater.runner.errors.report import describe
from kvadrater.runner.folder import Folder
from kvadrater.runner.host import Host
from kvadrater.runner.libraries.algebra import seed_sympy
from kvadrater.runner.libraries.arrays import seed_numpy
from kvadrater.runner.libraries.figures import FigureSender, picture_files
from kvadrater.runner.messages import Figure, Reply, Request
from kvadrater.runner.needs import needs_in, needs_of
from kvadrater.runner.pauses import Pauses, Stopped, Unanswered
from kvadrater.runner.program import Program
from kvadrater.runner.stepping import Recorder
from kvadrater.runner.syntax import nodes_of
from kvadrater.text.languages import translate
from kvadrater.text.words import Text, sentences


class Worker:
    def __init__(self, send_output: Callable[[str], object], host: Host | None = None) -> None:
        self._send_output = send_output
        self._host = host or Host()
        self._run: _Run | None = None
        self._spares = Spares()

    def prepare(self, text: str) -> str:
        """Tell worker.js whether to switch stacks or renew its snapshot, and what to decode."""
        request: Request = loads(text)
        needs = needs_in(request)
        pictures = picture_files(request.get("files", {})) if needs.pictures else []
        waiting = request["do"] in ("run", "step") and needs.waiting
        may_stock = request.get("is_one_of_many") and not self._host.lacking(needs.parts)
        is_stocked = may_stock and not request.get("files") and self._stock(request)
        return dumps({"waiting": waiting, "pictures": pictures, "snapshot": bool(is_stocked)})

    def _stock(self, request: Request) -> bool:
        with chdir(self._host.folder):
            Folder(self._host.folder, {}).fill()  # the last program's files must not be imported
            is_new = self._spares.stock(request)
        if is_new:  # the snapshot must hold nothing of this program
            needs_of.cache_clear()
            nodes_of.cache_clear()
            gc.freeze()
        return is_new

    def handle(self, text: str) -> str:
        request: Request = loads(text)
        if request["do"] not in ("press", "tick"):
            if lacking := self._host.lacking(needs_in(request).parts):
                return dumps({"state": "done", "lacks": lacking})
            with chdir(self._host.folder):
                self._run = _Run(self._host, request, self._send_output, self._spares)
        if self._run is None:
            return '{"state": "done"}'  # it was on its way when the program ended
        run = self._run
        with chdir(self._host.folder):
            reply = run.take(request)
        if reply["state"] != "live" and "panel" not in reply:
            self._run = None
        return dumps(reply, default=lambda words: _say(words, run.language))


class _Run:
    """One program, from its first line until its game or its screen takes no more."""

    def __init__(
        self, host: Host, request: Request, send: Callable[[str], object], spares: Spares
    ) -> None:
        self._needs = needs_in(request)
        self._observers = [
            Observer(request, script, send, spares) for script in request.get("scripts", [])
        ]
        if self._observers:
            program = self._observers[-1].program
        else:
            program = Program(Console(send, request.get("input", ""), host.now))
        self.language = request["language"]
        self._host = host
        self._program = program
        self._first = request
        files = request.get("files", {})
        self._folder = Folder(host.folder, files, request["code"])
        self._pauses = Pauses(host, program, self._folder, request)
        self._game: Any = None
        self._recorder = Recorder(program, request["code"]) if request["do"] == "step" else None
        self._figures: FigureSender | None = None
        if "plots" in self._needs.parts:
            is_seen = request.get("shows", request["do"] in ("run", "step"))
            show = self._show_figure if is_seen else None
            self._figures = FigureSender(host, self.language, files, show)
            for observer in self._observers:
                observer.plotted = self._figures.plotted
        if request["do"] != "check":
            self._prepare()
            seed_numpy(None)
            seed_sympy()

    def _prepare(self) -> None:
        """Each script of a check starts from the same files, and with no figures."""
        os.chdir(self._host.folder)
        self._folder.fill()
        if self._figures:
            self._figures.begin()

    def _show_figure(self, figure: Figure) -> None:
        figure["step"] = len(self._recorder.trace["steps"]) if self._recorder else 0
        self._pauses.show_figure(figure)

    def take(self, request: Request) -> Reply:
        console = self._program.console
        sleep, time.sleep = time.sleep, self._pauses.sleep  # type: ignore[assignment]
        system, os.system = os.system, console.system  # type: ignore[assignment]
        tracer = sys.gettrace()
        try:
            reply = self._perform(request)
        except BaseException as error:
            if isinstance(error, MemoryError):
                for program in self._program, *(one.program for one in self._observers):
                    program.names.clear()  # there must be room to write the reply
            reply = self._failure(error)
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
        action = self._first["do"]
        if action == "check":
            reply["observed"] = [observer.observed for observer in self._observers]
        else:
            self._pauses.catch_up()
            console.held = False
            console.send_now()
        if (screen := self._program.screen) and self._first.get("shows", action in ("run", "step")):
            reply["display"] = display_of(screen)
        is_cut_short = self._recorder and self._recorder.trace["cut"] and not self._recorder.goes_on
        if action in ("run", "step") and not self._observers and not is_cut_short:
            reply.update(self._pauses.news())  # type: ignore[typeddict-item]
        reply["overflowed"] = console.overflowed
        is_spoiled = self._host.spoiled or self._needs.restart
        reply["restart"] = reply.get("restart") or is_spoiled
        return reply

    def _perform(self, request: Request) -> Reply:
        action = request["do"]
        if action == "tick":
            return self._tick(request)
        if action == "check":
            return self._observe()
        if self._observers and self._recorder:
            self._replay(self._observers[-1], self._recorder)
        elif action != "press":
            with self._recording():
                self._run_to_the_end()
        if action in ("play", "press"):
            return self._play(request)
        self._pauses.started = True
        return self._outcome()

    def _recording(self) -> AbstractContextManager[None]:
        return self._recorder.recording() if self._recorder else nullcontext()

    def _observe(self) -> Reply:
        end = self._host.now() + self._first.get("seconds", limits.SECONDS)
        for observer in self._observers:
            self._prepare()
            observer.program.console.held = True
            system, os.system = os.system, observer.program.console.system  # type: ignore[assignment]
            observer.observe(lambda: self._host.is_timed and self._host.now() > end)
            os.system = system
        return {"state": "done"}

    def _replay(self, observer: Observer, recorder: Recorder) -> None:
        """Do all that the check did, and record only the last of it."""
        start, *acts = observer.steps()
        if acts:
            start()
        with self._program.inside() if acts else nullcontext():
            for act in acts[:-1]:
                act()
            self._program.console.held = True
            self._program.console.discard()
            with recorder.recording():
                [start, *acts][-1]()

    def _run_to_the_end(self) -> None:
        try:
            self._program.run(self._first["code"])
            self._program.start_screen()
            if self._figures:
                with self._program.inside():
                    self._figures.finish()
            if self._first["do"] == "run" and not self._program.screen:
                refuse_pygame_zero(self._first["code"], self._program.names)
        except SystemExit as leaving:
            if isinstance(leaving.code, str):
                self._program.console.write(leaving.code + "\n")

    def _tick(self, request: Request) -> Reply:
        self._pauses.collect()
        screen, was_paused = self._program.screen, self._recorder
        assert screen
        self._recorder = None
        if request.get("paused"):
            self._recorder = Recorder(self._program, self._first["code"], goes_on=True)
            screen.stop_clock(at_next_timer=request.get("onward", False))
        elif was_paused:
            screen.start_clock()
        if self._recorder or was_paused:
            screen.show_all()  # the page may have gone back to an earlier step
        self._pauses.is_watched = not self._recorder
        try:
            with self._program.inside(), self._recording():
                screen.work()
        except SystemExit:
            return {"state": "done", "message": Text("The program has finished.")}
        return self._outcome()

    def _outcome(self) -> Reply:
        screen = self._program.screen
        if not screen or not screen.is_live or self._observers:
            return {"state": "done", "message": Text("The program has finished.")}
        if self._recorder:
            screen.stop_clock()
            return {"state": "live"}
        wait = screen.wait
        return {"state": "live"} if wait is None else {"state": "live", "wait": wait}

    def _play(self, request: Request) -> Reply:
        with self._program.inside():
            from kvadrater.play.own_game import OwnGame  # the program's own copy

            if self._game:
                self._game.press(*request["button"])
            else:
                self._game = OwnGame(self._program.module, request["play"], self.language)
            return {"state": "done", "panel": self._game.packed_panel()}

    def _failure(self, error: BaseException) -> Reply:
        seconds = self._first.get("seconds", limits.SECONDS)
        timed_out = isinstance(error, KeyboardInterrupt)
        reply: Reply = {"state": "stopped" if timed_out else "error", "timed_out": timed_out}
        reply["restart"] = isinstance(error, MemoryError)  # only a new worker gives the memory back
        reply.update(describe(error, self._first["code"], self.language, seconds))  # type: ignore[typeddict-item]
        if not reply["lines"] and reply["state"] == "error" and self._first["do"] == "play":
            unusable = Text("The game could not use what your code gave it. Try Check to see why.")
            reply["message"] = sentences([unusable, reply["message"]])
        return reply

    def _with_trace(self, reply: Reply, recorder: Recorder) -> Reply:
        if reply["state"] not in ("done", "live") and not recorder.trace["steps"]:
            return reply  # such as a syntax error: there is nothing to go through
        if recorder.trace["cut"] and not recorder.goes_on:
            reply = {"state": "done"}
        return {**reply, "trace": recorder.finish()}


def _say(words: object, language: str) -> str:
    return translate(words, language) if isinstance(words, Text) else str(words)
