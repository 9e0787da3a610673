"""The pupil puts lines in order and indents them. Any order that works passes."""

import json
from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Any, TypedDict
from zlib import crc32

from kvadrater.cards import shell
from kvadrater.cards.highlighting import highlighted
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Writer
from kvadrater.exercises import arrangement, printing
from kvadrater.exercises.checking import failure
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.kinds import write as writing
from kvadrater.exercises.reading import CHECK, UNANSWERED, run_through, steady_output
from kvadrater.exercises.trying import observe
from kvadrater.runner.messages import Ask, Request, Script
from kvadrater.text.typed import clipped
from kvadrater.text.validation import at_most
from kvadrater.text.words import Impossible, Text

TITLE = Text("Put the lines in order")
FIELDS = {"answer": str, "wrong?": list, "cases?": str, "input?": str}
WRONG = "# wrong"  # at the end of a line of the answer, in place of the field
_LOOKING: Script = {"acts": [("look",)]}


class Linked(TypedDict):
    lines: Annotated[list[str], at_most(arrangement.MOST_LINES)]
    input: str
    output: str
    drawing: int


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    written = fields["answer"].strip("\n").split("\n")
    right = [line for line in written if not line.rstrip().endswith(WRONG)]
    wrong = [line.rstrip().removesuffix(WRONG) for line in written if line not in right]
    lines = arrangement.shuffled(right, [*wrong, *fields.get("wrong", [])])
    if not 2 <= len(lines) <= arrangement.MOST_LINES:
        raise Impossible(Text("There must be from 2 to {n} lines.", n=arrangement.MOST_LINES))
    setup = {"lines": lines, "input": fields.get("input", "")}
    if "cases" in fields:
        return setup | {"cases": fields["cases"], "helpers": fields.get("helpers", {})}
    output = await steady_output(ask, "\n".join(right))
    drawing = _drawing((await run_through(ask, "\n".join(right), _LOOKING))[1].get("screen", ""))
    if not output.strip() and not drawing:
        raise Impossible(Text("The program must print or draw something."))
    return setup | {"output": output, "drawing": drawing}


def dress(card: Shell, setup: Setup, write: Writer) -> Shell:
    spare = [write("button", highlighted(line), type="button") for line in setup["lines"]]
    form = arrangement.form(write, spare=spare)
    actions = shell.RUN | CHECK | shell.STEP | shell.STOP
    return card._replace(code=None, form=form, actions=actions)


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    code = arrangement.Arrangement(setup, answer).code  # a file may bring any other lines too
    if not code:
        return UNANSWERED.copy()
    if "cases" in setup:
        return await writing.mark(setup, code, ask, request)
    start, *looked = await observe(ask, _LOOKING, {"code": code})
    printed = start.get("printed", "")
    if not looked:
        return {**failure(start), "printed": printed}
    result: Result = {
        "state": "passed",
        "message": Text("Well done! It works."),
        "printed": printed,
    }
    if printing.lines_of(printed) != printing.lines_of(setup["output"]):
        got = clipped(printed.rstrip()) or Text("nothing was printed")
        facts = [(Text("Expected"), setup["output"].rstrip()), (Text("Got"), got)]
        result = {"state": "failed", "facts": facts, "replay": {}}  # type: ignore[typeddict-item]
        result["message"] = Text("Not yet. It runs, but prints something else.")
    elif _drawing(looked[0].get("screen", "")) != setup["drawing"]:
        result = {"state": "failed", "message": Text("Not yet. It draws something else.")}
    if request.get("shows") and setup["drawing"]:
        reply = await ask({"do": "check", "code": code, "scripts": [{}], "shows": True})
        if "display" in reply:
            result["display"] = reply["display"]
    return result


def _drawing(snapshot: str) -> int:
    """Sum up the lines on a screen and their colours, in whatever order they were drawn."""
    if not snapshot:
        return 0
    from kvadrater.sketch.pixels import corners
    from kvadrater.sketch.snapshot import screen_from

    pieces = set()
    marks: list[Any] = list(screen_from(snapshot).marks.values())
    for mark in marks:
        if type(mark).__name__ == "Line":
            points = corners([round(n + 1e-6) for n in mark.points])
            pieces |= {
                (*sorted(ends), mark.stroke) for ends in pairwise(points) if ends[0] != ends[1]
            }
    return crc32(json.dumps(sorted(pieces)).encode()) if pieces else 0
