"""What the kinds share in which a pupil reads a program, and answers in a form."""

from collections.abc import Mapping
from typing import Annotated, Any, TypedDict

from kvadrater.cards import shell
from kvadrater.cards.highlighting import numbered
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.advice import split_advice
from kvadrater.exercises.case_runner import observe
from kvadrater.exercises.making.draft import Draft, as_run, inputs_in
from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.runner.messages import Ask, Explanation, Observation, Request, Script
from kvadrater.text.typed import clipped
from kvadrater.text.validation import at_most
from kvadrater.text.words import Impossible, Text, Words, sentences

CHECK = {"check": Text("Check")}
CHANCES: list[Script] = [{}, {"seed": 1, "reverses_sets": True}, {"seed": 2}, {"seed": 3}]
UNANSWERED: Result = {"state": "stopped", "message": Text("Give your answer first.")}
Mistakes = Annotated[list[tuple[str, str]], at_most(10)]  # known wrong answers, and their advice


class ReadingSetup(TypedDict):
    program: Annotated[str, at_most(CODE_CHARACTERS)]
    input: str


def program_of(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {"program": fields.get("program", "").strip("\n"), "input": fields.get("input", "")}


def mistakes_of(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {"mistakes": list(fields["mistakes"])} if fields.get("mistakes") else {}


def not_yet(advice: Words = "") -> Result:
    words, card = split_advice(advice)
    result: Result = {"state": "failed", "message": sentences([Text("Not yet."), words])}
    return {**result, "see": card} if card else result


def room(write: Writer, lines: int = 1, *words: Words) -> Html:
    """Write lines to answer on, on paper."""
    return joined(write("p", *words, class_="k-blank") for _ in range(lines))


def as_text(setup: Mapping[str, Any], answer: str, write: Writer) -> Html:
    return write("pre", clipped(answer.strip("\n"), 2000))


def form(draft: Draft) -> set[str]:
    return {"program", *["runs"] * ("input" in draft.start)}


def fields_from(draft: Draft, may_be_empty: bool = False) -> dict[str, Any]:
    if not (draft.start.strip() or may_be_empty):
        raise Impossible(Text("Write a program first."))
    typed = "\n".join(inputs_in(draft.runs)) if "runs" in form(draft) else ""
    return {"program": draft.start, "input": typed}


def to_draft(setup: Mapping[str, Any]) -> dict[str, str]:
    return {"start": setup["program"], "runs": as_run(setup["input"])}


def with_program(card: Shell, write: Writer, *form: Html, is_listed: bool = True) -> Shell:
    """Run and Step would give the answer away, so they come after the first try."""
    program, typed = str(card.setup["program"]), str(card.setup["input"]).splitlines()
    above = [numbered(program)] if program and is_listed and "is_listed" not in card.setup else []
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
        return Text("It uses input() more times than there are answers in what is typed in.")
    places = [Text("See line {n}.", n=n) for n, _ in why.get("lines", [])[-1:]]
    own_words = f"({why['error']})" if why.get("error") else ""
    return sentences([why.get("message", ""), *places, own_words])


def always_with(ask: Ask, common: Request) -> Ask:
    return lambda request: ask(request | common)


def with_input(ask: Ask, typed: str) -> Ask:
    return always_with(ask, {"input": typed})


async def steady_output(ask: Ask, code: str) -> str:
    """Give what a program prints. Impossible if no reader could know that."""
    runs = [await run_through(ask, code, {**chance, "hides_prompts": True}) for chance in CHANCES]
    if len(outputs := {run[0].get("printed", "") for run in runs}) > 1:
        raise Impossible(Text("The program does not print the same each time."))
    return outputs.pop()
