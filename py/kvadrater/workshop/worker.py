"""The worker's side of the workshop: a request comes in, and a reply goes back, both as JSON.

request  do (run, check, play or press), language, and as needed code, input, cases, play, button
reply    state and message, and as needed lines, error, facts, fix, panel, restart, overflowed
"""

from collections.abc import Callable
from json import dumps, loads
from typing import Any

from kvadrater.play.languages import catalogue, translate
from kvadrater.puzzles.words import Text, sentences
from kvadrater.workshop.checking import clipped, collect_cases, judge
from kvadrater.workshop.console import Console, OutOfInput
from kvadrater.workshop.explaining import explain, message_of, own_lines
from kvadrater.workshop.explanations import MISSING_RETURN
from kvadrater.workshop.owngame import OwnGame
from kvadrater.workshop.pasted import repair
from kvadrater.workshop.program import Program

Message = dict[str, Any]


class Worker:
    def __init__(self, send_output: Callable[[str], object]) -> None:
        self._send_output = send_output
        self._game: OwnGame | None = None
        self._code = ""

    def handle(self, text: str) -> str:
        request: Message = loads(text)
        if request["do"] != "press":
            self._game, self._code = None, request["code"]
            program = Program(Console(self._send_output, request.get("input", "")))
        elif self._game:
            program = self._game.program
        else:
            return '{"state": "done"}'  # the press was on its way when the game ended

        def written(reply: Message) -> str:
            reply["overflowed"] = program.console.overflowed
            return dumps(reply, default=lambda words: _say(words, request["language"]))

        facts: list[tuple[Text, Any]] = []
        try:
            return written(self._perform(request, program, facts))
        except BaseException as error:
            if isinstance(error, MemoryError):
                program.names.clear()  # there must be room to write the reply
            self._game = None
            return written({**self._describe(error, request), "facts": facts})
        finally:
            program.console.held = False
            program.console.flush()

    def _perform(
        self, request: Message, program: Program, facts: list[tuple[Text, Any]]
    ) -> Message:
        if request["do"] != "press":
            try:
                program.run(self._code)
            except SystemExit as leaving:
                if isinstance(leaving.code, str):
                    program.console.write(leaving.code + "\n")
        if request["do"] == "run":
            return {"state": "done", "message": Text("The program has finished.")}
        if request["do"] == "check":
            return _check(program, request, facts)
        with program.inside():
            if self._game:
                self._game.press(*request["button"])
            else:
                self._game = OwnGame(program, request["play"], request["language"])
            return {"state": "done", "panel": self._game.packed_panel()}

    def _describe(self, error: BaseException, request: Message) -> Message:
        numbers = own_lines(error)
        source = self._code.split("\n")
        kind = EOFError if isinstance(error, OutOfInput) else type(error)
        reply: Message = {
            "state": "error",
            "message": explain(error, self._code),
            "error": clipped(f"{kind.__name__}: {message_of(error)}".removesuffix(": ")),
            "lines": [(n, clipped("".join(source[n - 1 : n]).strip())) for n in numbers],
            "restart": isinstance(error, MemoryError),  # only a new worker gives the memory back
            "needs_input": isinstance(error, OutOfInput),
        }
        if isinstance(error, KeyboardInterrupt):
            reply.update(state="stopped", error="")
        elif isinstance(error, SyntaxError) and (mended := repair(self._code)):
            reply.update(message=mended.cause, fix=mended.code)
        elif kind.__module__ == Text.__module__:  # Impossible, from the program's copy of our rules
            reply.update(message=vars(error)["reason"].render(catalogue(request["language"])))
            reply["error"] = ""
        if not numbers and reply["state"] == "error" and request["do"] in ("play", "press"):
            unusable = Text("The game could not use what your code gave it. Try Check to see why.")
            reply["message"] = sentences([unusable, reply["message"]])
        return reply


def _check(program: Program, request: Message, facts: list[tuple[Text, Any]]) -> Message:
    """The facts are kept up to date, so that an error too can say which call it came from."""
    cases = collect_cases(request["cases"])
    program.console.flush()
    program.console.held = True  # show only what the failing case prints
    with program.inside():
        for case in cases:
            expected = case.expected.get(request["language"], case.expected["en"])
            facts[:] = [(Text("Call"), case.call.strip()), (Text("Expected"), expected)]
            if failure := judge(program, case):
                facts.append((Text("Got"), clipped(repr(failure.got))))
                advice = MISSING_RETURN if failure.got is None else ""
                message = sentences([Text("Not yet. This case goes wrong."), advice])
                return {"state": "failed", "message": message, "facts": facts}
            program.console.discard()
    return {"state": "passed", "message": Text("Well done! Every case is right.")}


def _say(words: object, language: str) -> str:
    return translate(words, language) if isinstance(words, Text) else str(words)
