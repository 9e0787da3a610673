"""The worker's side of the workshop: a request comes in, and a reply goes back."""

from collections.abc import Callable
from json import dumps, loads

from kvadrater.text.languages import translate
from kvadrater.text.words import Text, sentences
from kvadrater.workshop.checking import check
from kvadrater.workshop.console import Console
from kvadrater.workshop.errors.report import describe
from kvadrater.workshop.messages import Reply, Request
from kvadrater.workshop.own_game import OwnGame
from kvadrater.workshop.program import Program

Message = Request | Reply


class Worker:
    def __init__(self, send_output: Callable[[str], object]) -> None:
        self._send_output = send_output
        self._game: OwnGame | None = None
        self._code = ""

    def handle(self, text: str) -> str:
        request: Request = loads(text)
        if request["do"] != "press":
            self._game, self._code = None, request["code"]
            program = Program(Console(self._send_output, request.get("input", "")))
        elif self._game:
            program = self._game.program
        else:
            return '{"state": "done"}'  # the press was on its way when the game ended

        def written(reply: Reply) -> str:
            reply["overflowed"] = program.console.overflowed
            return dumps(reply, default=lambda words: _say(words, request["language"]))

        progress: Reply = {"state": "error"}
        try:
            return written(self._perform(request, program, progress))
        except BaseException as error:
            if isinstance(error, MemoryError):
                program.names.clear()  # there must be room to write the reply
            self._game = None
            return written({**progress, **self._failure(error, request)})
        finally:
            program.console.held = False
            program.console.flush()

    def _perform(self, request: Request, program: Program, progress: Reply) -> Reply:
        if request["do"] != "press":
            try:
                program.run(self._code)
            except SystemExit as leaving:
                if isinstance(leaving.code, str):
                    program.console.write(leaving.code + "\n")
        if request["do"] == "run":
            return {"state": "done", "message": Text("The program has finished.")}
        if request["do"] == "check":
            return check(program, request, progress)
        with program.inside():
            if self._game:
                self._game.press(*request["button"])
            else:
                self._game = OwnGame(program, request["play"], request["language"])
            return {"state": "done", "panel": self._game.packed_panel()}

    def _failure(self, error: BaseException, request: Request) -> Reply:
        reply = describe(error, self._code, request["language"])
        if not reply["lines"] and reply["state"] == "error" and request["do"] in ("play", "press"):
            unusable = Text("The game could not use what your code gave it. Try Check to see why.")
            reply["message"] = sentences([unusable, reply["message"]])
        return reply


def _say(words: object, language: str) -> str:
    return translate(words, language) if isinstance(words, Text) else str(words)
