"""The pupil picks an answer, or the line that has the bug. Each choice has its own advice."""

from collections.abc import Mapping
from typing import Annotated, Any

from kvadrater.cards.highlighting import numbered_line
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.drawing.rich_text import inline
from kvadrater.exercises import reading
from kvadrater.exercises.exercise import Setup
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.validation import at_most
from kvadrater.text.words import Impossible, Text, sentences

TITLE = Text("Choose")
FIELDS = {"program?": str, "input?": str, "choices?": list, "right": int, "advice": list}
MOST_CHOICES = 30


class Linked(reading.Program):
    choices: Annotated[list[str], at_most(MOST_CHOICES)]
    right: int
    advice: Annotated[list[str], at_most(MOST_CHOICES)]


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    setup = reading.program_of(fields) | {"choices": fields.get("choices", [])}
    numbers, advice = _numbers(setup), fields["advice"]
    if not 2 <= len(numbers) <= MOST_CHOICES:
        raise Impossible(Text("There must be from 2 to {n} choices.", n=MOST_CHOICES))
    if fields["right"] not in numbers:
        raise Impossible(Text("The right choice must be one of {numbers}.", numbers=numbers))
    if len(advice) != len(numbers):
        raise Impossible(Text("Each of the {n} choices needs its own advice.", n=len(numbers)))
    return setup | {"right": fields["right"], "advice": advice}


def _numbers(setup: Setup) -> list[int]:
    """Without choices, the program's lines are the choices."""
    options = setup["choices"] or setup["program"].split("\n")
    return [number for number, option in enumerate(options, 1) if option.strip()]


def dress(card: Shell, setup: Setup, write: Writer) -> Shell:
    def radio(number: int, **more: object) -> Html:
        named = {"type": "radio", "name": f"choice-{card.name}", "value": number}
        return write("input", data_reply=True, disabled=True, autocomplete="off", **named, **more)

    if setup["choices"]:
        rows = [
            write("label", radio(number), write("span", inline(words)))
            for number, words in enumerate(setup["choices"], 1)
        ]
    else:
        rows = [
            numbered_line(line, n, radio(n), name="label") if line.strip() else numbered_line("", n)
            for n, line in enumerate(setup["program"].split("\n"), 1)
        ]
    look = "k-choices" if setup["choices"] else "k-listing"
    form = write("div", *rows, class_=look, role="radiogroup", aria_label=Text("Your answer"))
    return reading.dressed(card, write, form, is_listed=bool(setup["choices"]))


def in_words(setup: Setup, answer: str) -> Text:
    known = dict(enumerate(setup["choices"], 1))
    words = known.get(int(answer)) if answer.isdecimal() and len(answer) < 4 else None
    return (
        Text("{words}", words=words) if words else Text.in_context("of code", "Line {n}", n=answer)
    )


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    advice = dict(zip(map(str, _numbers(setup)), setup["advice"], strict=False))
    if answer not in advice:
        return reading.UNANSWERED.copy()
    if answer == str(setup["right"]):
        return {"state": "passed", "message": sentences([Text("Right!"), advice[answer]])}
    return {"state": "failed", "message": sentences([Text("Not yet."), advice[answer]])}
