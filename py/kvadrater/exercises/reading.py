"""What the kinds share in which a pupil reads a program, and answers in a form."""

from collections.abc import Mapping
from typing import Any, TypedDict

from kvadrater.cards import shell
from kvadrater.cards.highlighting import numbered
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.trying import observe
from kvadrater.runner.messages import Ask, Explanation, Observation, Script
from kvadrater.text.words import Impossible, Text, Words, sentences

CHECK = {"check": Text("Check")}
UNANSWERED: Result = {"state": "stopped", "message": Text("Give your answer first.")}


class Program(TypedDict):
    program: str
    input: str


def program_of(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {"program": fields.get("program", "").strip("\n"), "input": fields.get("input", "")}


def dressed(card: Shell, write: Writer, *form: Html, is_listed: bool = True) -> Shell:
    """Run and Step would give the answer away, so they come after the first try."""
    program, typed = str(card.setup["program"]), str(card.setup["input"]).splitlines()
    above = [numbered(program)] if program and is_listed else []
    if typed:
        above.append(write("p", Text("The player types {answers}.", answers=typed)))
    return card._replace(
        code=None,
        form=joined([*above, *form]),
        actions=CHECK,
        offers=shell.RUN | shell.STEP if program else {},
    )


async def run_through(ask: Ask, code: str, script: Script | None = None) -> list[Observation]:
    """Run an author's program. Impossible, with the reason, if it fails."""
    observed = await observe(ask, script or {}, {"code": code})
    if why := observed[-1].get("explanation"):
        raise Impossible(Text("The program does not run. {why}", why=explained(why)))
    return observed


def explained(why: Explanation) -> Words:
    """Put an error into one paragraph, for an author."""
    if why.get("needs_input"):
        return Text("It uses input(), and nobody answers during a check.")
    places = [Text("See line {n}.", n=n) for n, _ in why.get("lines", [])[-1:]]
    own_words = f"({why['error']})" if why.get("error") else ""
    return sentences([why.get("message", ""), *places, own_words])


async def steady_output(ask: Ask, code: str) -> str:
    """Give what a program prints. Impossible if no reader could know that."""
    scripts: list[Script] = [{}, {"seed": 1, "reverses_sets": True}, {"seed": 2}, {"seed": 3}]
    runs = [await run_through(ask, code, script) for script in scripts]
    if len(outputs := {run[0].get("printed", "") for run in runs}) > 1:
        raise Impossible(Text("The program does not print the same each time."))
    return outputs.pop()
