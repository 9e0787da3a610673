"""The pupil types what a program will print. The answer comes from running it."""

import re
from collections.abc import Mapping
from typing import Any

from kvadrater.cards.result import Result
from kvadrater.cards.shell import NO_HELP, Shell
from kvadrater.drawing.markup import Writer
from kvadrater.exercises import reading
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.trying import observe
from kvadrater.exercises.typed import reads_as
from kvadrater.runner.messages import Ask, Request, Script
from kvadrater.text.words import Impossible, Text, Words, sentences

TITLE = Text("What does it print?")
FIELDS = {"program": str, "input?": str}
MOST_LINES = 30


Linked = reading.Program


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    setup = reading.program_of(fields)
    lines = _lines(await reading.steady_output(ask, setup["program"]))
    if not 1 <= len(lines) <= MOST_LINES:
        raise Impossible(Text("The program must print from 1 to {n} lines.", n=MOST_LINES))
    return setup


def dress(card: Shell, setup: Setup, write: Writer) -> Shell:
    field = write("textarea", rows=2, maxlength=5000, data_reply=True, disabled=True, **NO_HELP)
    form = write("label", Text("What will it print?"), field, class_="k-reply k-as-code")
    return reading.dressed(card, write, form)._replace(replay=Text("Show me where"))


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    script: Script = {"hides_prompts": True}  # nobody would know where to type the answers
    printed = (await observe(ask, script, {"code": setup["program"]}))[0].get("printed", "")
    typed, lines = [line for _, line in _lines(answer)], _lines(printed)
    pairs = zip(typed, lines, strict=False)
    wrong = (at for at, (guess, (_, line)) in enumerate(pairs) if not reads_as(guess, line))
    right = next(wrong, min(len(typed), len(lines)))
    if right == len(typed) == len(lines):
        return {"state": "passed", "message": Text("Right! That is just what it prints.")}
    message = sentences([Text("Not yet."), _advice(typed, [line for _, line in lines], right)])
    place = lines[right][0] if right < len(lines) else len(printed)
    return {"state": "failed", "message": message, "replay": script, "parts_at": place}


def _lines(text: str) -> list[tuple[int, str]]:
    """List those that are not blank, each with where it begins."""
    return [(line.start(), line[0]) for line in re.finditer(r".*\S.*", text)]


def _advice(typed: list[str], lines: list[str], right: int) -> Words:
    if reads_as(" ".join(typed), " ".join(lines)):
        return Text("All of it is there, but not on the right lines. Each print makes a new line.")
    if right == len(typed):
        return Text("So far, so good, but it prints more.")
    if right == len(lines):
        return Text("It stops sooner than that.")
    guess, line = typed[right], lines[right]
    if reads_as(guess, re.sub(r"(?<=\d)\.0\b", "", line)):
        return Text("Nearly! It is a decimal number, and Python prints those with a point, as 5.0.")
    if reads_as(re.sub("[\"'“”«»]", "", guess), line):
        return Text("Nearly! print leaves out the quotation marks.")
    if reads_as(guess.casefold(), line.casefold()):
        return Text("Nearly! Look at the capital letters.")
    return Text("Line {n} of your answer is not what it prints.", n=right + 1) if lines[1:] else ""
