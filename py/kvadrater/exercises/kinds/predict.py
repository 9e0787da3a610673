"""The pupil types what a program will print. The answer comes from running it."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NotRequired

from kvadrater.cards.markdown import as_code
from kvadrater.cards.result import Result
from kvadrater.cards.shell import NO_HELP, Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises import reading
from kvadrater.exercises.case_runner import observe
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.making.draft import CheckRow, Draft, Made
from kvadrater.exercises.trials.versions import Version, wrong_versions
from kvadrater.exercises.typed import as_typed, slip_in
from kvadrater.runner.messages import ASKED, Ask, Request, Script
from kvadrater.text.words import Impossible, Text, Words, sentences

TITLE = Text("What does it print?")
FIELDS = {"program": str, "input?": str, "right?": str, "mistakes?": list}
IS_READ_BY_TEACHER = False
MODES = {"predict": TITLE}
MOST_LINES = 30
shown, form, to_draft = reading.as_text, reading.form, reading.to_draft
MOST_CHANGED = 8  # programs, in the trials
_SLIPS = [(r"(?<=\S) (?=\S)", ""), (r"(?<=\S) (?=\S)", ", "), (r"\.0\b", ""), (r"(?<=\d)$", ".0")]
_SCRIPT: Script = {"hides_prompts": True}  # nobody would know where to type the answers


class PredictSetup(reading.ReadingSetup):
    mistakes: NotRequired[reading.Mistakes]


SETUP_IN_LINKS = PredictSetup


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    setup = reading.program_of(fields) | reading.mistakes_of(fields)
    if fields.get("is_proved"):
        return setup
    output = await reading.steady_output(reading.with_input(ask, setup["input"]), setup["program"])
    if not 1 <= len([line for _, line in _lines(output) if line]) <= MOST_LINES:
        raise Impossible(Text("The program must print from 1 to {n} lines.", n=MOST_LINES))
    return setup


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    field = write("textarea", rows=2, maxlength=5000, data_reply=True, disabled=True, **NO_HELP)
    words = Text("Your answer") if "is_listed" in card.setup else Text("What will it print?")
    label = write("label", words, field, class_="k-reply k-as-code")
    return reading.with_program(card, write, label)._replace(replay=Text("Show me where"))


def sealed(setup: Setup) -> Setup:
    return reading.program_of(setup)


def rule(setup: Setup) -> Words:
    questions = Text("Leave out the questions, and what the player types.")
    return questions if setup["input"] else ""


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    printed = await _printed(setup["program"], ask)
    typed, lines = ([line for _, line in _lines(text)] for text in (answer, printed))
    if not any(line[:1].isspace() for line in lines):  # so a space in front says nothing
        typed = [line.lstrip() for line in typed]
    if typed == lines:
        return {"state": "passed", "message": Text("Right! That is just what it prints.")}
    right = sum(1 for _ in takewhile(bool, map(str.__eq__, typed, lines)))
    place = _lines(printed)[right][0] if right < len(lines) else len(printed)
    known = (words for one, words in setup.get("mistakes", []) if one.split() == answer.split())
    result = reading.not_yet(next(known, "") or _advice(typed, lines, right))
    return {**result, "replay": _SCRIPT, "parts_at": place}


def on_paper(setup: Setup, write: Writer) -> Html:
    is_in_a_loop = re.search(r"(?m)^ +print", setup["program"])
    return reading.room(write, 3 if is_in_a_loop else setup["program"].count("print") or 1)


async def key(setup: Setup, ask: Ask) -> Words:
    printed = await _printed(setup["program"], reading.with_input(ask, setup["input"]))
    return as_code("\n".join(line for _, line in _lines(printed)))


async def _printed(code: str, ask: Ask) -> str:
    return (await observe(ask, _SCRIPT, {"code": code}))[0].get("printed", "")


def _lines(text: str) -> list[tuple[int, str]]:
    """List them from the first that is not blank to the last, each with where it begins."""
    found = (line for line in re.finditer("(?m)^.*$", text) if line[0] != ASKED)
    lines = [(line.start(), as_typed(line[0]).rstrip()) for line in found]
    used = [at for at, (_, line) in enumerate(lines) if line]
    return lines[used[0] : used[-1] + 1] if used else []


def _advice(typed: list[str], lines: list[str], right: int) -> Words:
    if list(filter(None, typed)) == list(filter(None, lines)):
        return Text("Nearly! Look at the empty lines.")
    if len(typed) != len(lines) and _pieces_of(typed) == _pieces_of(lines):
        return Text("All of it is there, but not on the right lines. Each print makes a new line.")
    if right == len(typed):
        return Text("So far, so good, but it prints more.")
    if right == len(lines):
        return Text("It stops sooner than that.")
    where = Text("Line {n} of your answer is not what it prints.", n=right + 1) if lines[1:] else ""
    return sentences([where, slip_in(typed[right], lines[right])])


def _pieces_of(lines: list[str]) -> list[str]:
    return re.sub("[,;] ", " ", " ".join(lines)).split()


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    """Slips of the pen, and what the program would print if it were a little different."""
    lines = [line for _, line in _lines(await _printed(setup["program"], ask))]
    right = "\n".join(lines)
    wrong = [re.sub(*slip, right, count=1) for slip in _SLIPS]
    wrong += ["\n".join(some) for some in (lines[:-1], lines[::-1], [*lines, lines[-1]])]
    for version in wrong_versions(setup["program"])[:MOST_CHANGED]:
        reply = await ask(
            {"do": "check", "code": version.answer, "scripts": [_SCRIPT], "seconds": 0.3}
        )
        printed = [seen.get("printed", "") for run in reply.get("observed", []) for seen in run]
        wrong += ["\n".join(line for _, line in _lines(text)) for text in printed]
    rights = [right, right.replace("\n", "  \n") + " \n"]
    others = [text for text in dict.fromkeys(wrong) if text.split() and text != right]
    return [Version(text, text in rights, is_certain=True) for text in [*rights, *others]]


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    setup = await prepare(reading.fields_from(draft), ask)
    printed = await _printed(setup["program"], reading.with_input(ask, setup["input"]))
    return Made(setup, [CheckRow(Text("a run"), "\n".join(line for _, line in _lines(printed)))])
