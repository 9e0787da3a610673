"""Doing to a program what a script says, and noting what comes of it. Nothing is judged here."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import count
from typing import Any

from kvadrater.runner.checks.spares import Spares
from kvadrater.runner.checks.values import encode
from kvadrater.runner.console import Console
from kvadrater.runner.errors.report import describe
from kvadrater.runner.folder import written_here
from kvadrater.runner.imports import Borrowed
from kvadrater.runner.libraries.arrays import seed_numpy
from kvadrater.runner.messages import Act, Observation, Request, Script
from kvadrater.runner.program import Program


class Observer:
    def __init__(
        self,
        request: Request,
        script: Script,
        send: Callable[[str], object],
        spares: Spares | None = None,
    ) -> None:
        """send gets the output, once the console is no longer held."""
        spares = spares or Spares()
        console = Console(send, script.get("input", request.get("input", "")))
        console.held, console.hides_prompts = True, script.get("hides_prompts", False)
        self.program = Program(console, request.get("forbidden", []), spares.take(request))
        self.observed: list[Observation] = []
        self.plotted: Callable[[], object] = dict  # a call can ask what the figures hold
        self._request = request
        self._script = script
        self._compiled = spares.calls
        self._player: Any = None

    def steps(self) -> list[Callable[[], Observation]]:
        """List the start, and then each act."""
        return [self._start, *(partial(self._do, act) for act in self._script.get("acts", []))]

    def observe(self, is_late: Callable[[], bool]) -> None:
        """Raise KeyboardInterrupt when the time is up, even if the program has caught that."""
        start, *acts = self.steps()
        if self._note(start, is_late):
            with self.program.inside():  # once for all, since it takes longer than most calls
                for act in acts:
                    if not self._note(act, is_late) and "errors" not in self._script:
                        break

    def _note(self, step: Callable[[], Observation], is_late: Callable[[], bool]) -> bool:
        try:
            seen = step()
        except Borrowed as borrowed:
            seen = {"raised": "Borrowed", "borrowed": str(borrowed)}
        except (MemoryError, KeyboardInterrupt):
            raise
        except BaseException as error:
            seen = {"raised": type(error).__name__}
            if self._script.get("errors") != "note":
                with self.program.outside():
                    code, language = self._request["code"], self._request["language"]
                    seen["explanation"] = describe(error, code, language)
        if is_late():
            raise KeyboardInterrupt
        if printed := self.program.console.text:
            seen["printed"] = printed
            self.program.console.discard()
        self.observed.append(seen)
        return "raised" not in seen

    def _start(self) -> Observation:
        script, program = self._script, self.program
        with program.inside():
            _fix_random_numbers(script.get("seed", 0))
            if any(act[0] in ("events", "wait") for act in script.get("acts", [])):
                from kvadrater.sketch.player import Player  # the program's own copies
                from kvadrater.sketch.screen import SCREEN

                self._player = Player(SCREEN)
        with suppress(SystemExit):  # its functions and its drawing are there all the same
            program.run(self._request["code"], script.get("reverses_sets", False))
        program.start_screen()
        return {}

    def _do(self, act: Act) -> Observation:
        """Call this inside the program."""
        match act:
            case "call", source:
                return {"value": self._call(source)}
            case "events", events:
                self._player.send(*events)
            case "wait", milliseconds:
                self._player.wait(milliseconds)
            case ("files",):
                return {"value": encode(written_here())}
            case _ if screen := self.program.screen:
                from kvadrater.sketch.snapshot import snapshot_of

                return {"screen": snapshot_of(screen)}
        return {}

    def _call(self, source: str) -> str:
        """The source is an expression, or a few lines that end in one."""
        *steps, last = source.strip().split("\n")
        names = {**self.program.names, "__plotted__": self.plotted}
        for name in re.findall(r"^(\w+) = (?!.*\b\1\b)", source.strip()) if steps else ():
            names.pop(name, None)  # or Step would first show the program's own of that name
        self.program.case_names = names if steps else None
        try:
            if steps:
                exec("\n".join(steps), names)
            return encode(eval(self._compiled.get(source, last), names))
        except SystemExit as leaving:
            if not hasattr(leaving, "stays_live"):  # as turtle's done() has
                raise
            return encode(None)


def _fix_random_numbers(seed: int) -> None:
    """Also those of a program that asks for a fresh seed. Each program has its own random."""
    random: Any = import_module("random")
    seeds, reseed = count(seed * 1000), random.Random.seed

    def seed_in_turn(self: object, a: object = None, version: int = 2) -> None:
        reseed(self, next(seeds) if a is None else a, version)

    random.Random.seed = seed_in_turn
    random.seed = random._inst.seed
    random.seed()
    seed_numpy(seed)
