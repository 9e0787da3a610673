"""The pupil picks an answer, or the line that has the bug. Each choice has its own advice."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from kvadrater.cards.highlighting import numbered_line
from kvadrater.cards.markdown import inline
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, element
from kvadrater.exercises import reading
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.making.draft import CheckRow, Draft, Made, lines_in, number_in
from kvadrater.exercises.trials.versions import Version
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.validation import at_most
from kvadrater.text.words import Impossible, Text, Words, sentences

TITLE = Text("Choose")
FIELDS = {"program?": str, "input?": str, "choices?": list, "right": int, "advice": list}
IS_READ_BY_TEACHER = False
MODES = {"choose": TITLE, "bug": Text("Find the line with the bug")}
MOST_CHOICES = 30
_KEPT_WHOLE = re.compile(r"`[^`]*`|\$[^$]*\$|\([^()]*\)|\\\|")  # a bar in these is no divider


class ChooseSetup(reading.ReadingSetup):
    choices: Annotated[list[str], at_most(MOST_CHOICES)]
    right: int
    advice: Annotated[list[str], at_most(MOST_CHOICES)]


SETUP_IN_LINKS = ChooseSetup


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


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    def radio(number: int, **more: object) -> Html:
        named = {"type": "radio", "name": f"choice-{card.name}", "value": number}
        return write("input", data_reply=True, disabled=True, autocomplete="off", **named, **more)

    if setup["choices"]:
        rows = [
            write("label", radio(number), _spoken(number, words), write("span", inline(words)))
            for number, words in enumerate(setup["choices"], 1)
        ]
    else:
        rows = [
            numbered_line(line, n, radio(n), name="label") if line.strip() else numbered_line("", n)
            for n, line in enumerate(setup["program"].split("\n"), 1)
        ]
    look = "k-choices" if setup["choices"] else "k-listing"
    group = write("div", *rows, class_=look, role="radiogroup", aria_label=Text("Your answer"))
    return reading.with_program(card, write, group, is_listed=bool(setup["choices"]))


def _spoken(number: int, words: str) -> Html:
    """Not every screen reader finds a label in a formula."""
    return element("b", _letter(number), class_="k-spoken") if "$" in words else Html()


def _letter(number: int) -> str:
    return chr(ord("A") + number - 1)


def sealed(setup: Setup) -> Setup:
    return reading.program_of(setup) | {"choices": setup["choices"], "right": 0, "advice": []}


def rule(setup: Setup) -> Words:
    return ""


def shown(setup: Setup, answer: str, write: Writer) -> Html:
    known = {str(number): words for number, words in enumerate(setup["choices"], 1)}
    return write("p", known.get(answer) or Text.in_context("of code", "Line {n}", n=answer[:20]))


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    advice = dict(zip(map(str, _numbers(setup)), setup["advice"], strict=False))
    if answer not in advice:
        return reading.UNANSWERED.copy()
    if answer == str(setup["right"]):
        return {"state": "passed", "message": sentences([Text("Right!"), advice[answer]])}
    return reading.not_yet(advice[answer])


def on_paper(setup: Setup, write: Writer) -> Html:
    choices = [write("li", inline(words)) for words in setup["choices"]]
    is_short = sum(map(len, setup["choices"])) < 50
    if not choices:
        return reading.room(write, 1, Text.in_context("of code", "Line {n}", n=""))
    return write("ol", *choices, type="A", class_="k-paper-choices", data_short=is_short)


async def key(setup: Setup, ask: Ask) -> Words:
    if not setup["choices"]:
        return Text.in_context("of code", "Line {n}", n=setup["right"])
    return f"**{_letter(setup['right'])}** {setup['choices'][setup['right'] - 1]}"


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    return [Version(str(n), n == setup["right"], is_certain=True) for n in _numbers(setup)]


def form(draft: Draft) -> set[str]:
    return {"line" if draft.kind == "bug" else "choices", *reading.form(draft)}


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    fields = reading.fields_from(draft, may_be_empty=draft.kind != "bug")
    if draft.kind == "bug":
        above = len(draft.start) - len(draft.start.lstrip("\n"))  # the editor numbers those too
        advice = [""] * len(lines_in(draft.start))
        fields |= {"right": int(number_in(draft.line)) - above, "advice": advice}
    else:
        lines = lines_in(draft.choices)
        right = [n for n, line in enumerate(lines, 1) if re.match(r"\*(?!\*).|\*+ *($|\|)", line)]
        if len(right) != 1:
            raise Impossible(Text("Put a * before the one choice that is right."))
        parts = [_divided(line[n in right :]) for n, line in enumerate(lines, 1)]
        choices, advice = map(list, zip(*parts, strict=True))
        if not all(choices) or len(set(choices)) < len(choices):
            raise Impossible(Text("Each choice needs words of its own."))
        fields |= {"choices": choices, "right": right[0], "advice": advice}
    setup = await prepare(fields, ask)
    options = setup["choices"] or setup["program"].split("\n")
    rows = [
        CheckRow(
            options[n - 1],
            sentences([Text("Right!") if n == setup["right"] else Text("Not yet."), words]),
        )
        for n, words in zip(_numbers(setup), advice, strict=True)
    ]
    return Made(setup, rows)


def _divided(line: str) -> tuple[str, str]:
    """Give the choice and its advice. Bars that come in pairs, as in |x|, divide nothing."""
    bare = _KEPT_WHOLE.sub(lambda found: "_" * len(found[0]), line)
    spaced, bars = (
        [m.start() for m in re.finditer(bar, bare)] for bar in (r"(?<= )\|(?= )", r"\|")
    )
    at = (
        spaced[-1]
        if len(spaced) % 2 and len(bars) % 2
        else bars[0]
        if len(bars) == 1
        else len(line)
    )
    return line[:at].strip(), line[at + 1 :].strip()


def to_draft(setup: Setup) -> dict[str, str]:
    if not setup["choices"]:
        return reading.to_draft(setup) | {"kind": "bug", "line": str(setup["right"])}
    lines = [
        "* " * (n == setup["right"]) + choice + f" | {advice}" * bool(advice)
        for n, (choice, advice) in enumerate(
            zip(setup["choices"], setup["advice"], strict=False), 1
        )
    ]
    return reading.to_draft(setup) | {"choices": "\n".join(lines)}
