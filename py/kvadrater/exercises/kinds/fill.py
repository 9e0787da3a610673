"""The pupil writes the line or the expression that is missing. Whatever does the same passes."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, NotRequired

from kvadrater.cards.highlighting import highlighted, numbered_line
from kvadrater.cards.markdown import as_code
from kvadrater.cards.result import Fact, Result
from kvadrater.cards.shell import NO_HELP, Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises import reading
from kvadrater.exercises.cases import uses_chance
from kvadrater.exercises.checking import failure
from kvadrater.exercises.exercise import BLANK, Setup
from kvadrater.exercises.gaps import (
    CALL,
    SETTING,
    TYPED,
    around,
    briefly,
    completed,
    input_of,
    outcome,
    prints_alike,
    run_that_types,
)
from kvadrater.exercises.making.draft import (
    CheckRow,
    Draft,
    Made,
    inputs_in,
    lines_in,
    number_in,
    require_lines,
)
from kvadrater.exercises.output.tokens import without_questions
from kvadrater.exercises.trials import gap_values
from kvadrater.exercises.typed import as_typed, shortened
from kvadrater.runner.messages import Ask, Observation, Request
from kvadrater.text.typed import clipped
from kvadrater.text.validation import at_most, where
from kvadrater.text.words import Impossible, Text, Words, decimal, sentences

TITLE = Text("Fill in what is missing")
FIELDS = {
    "program": str,
    "answer": str,
    "instead_of?": str,
    "others?": list,
    "within?": float,
    "input?": str,
    "mistakes?": list,
    "also_right?": list,
}
IS_READ_BY_TEACHER = False
MODES = {"fill": TITLE}
MOST_OTHERS, LONGEST = 20, 200
MOST_CHOSEN = 16  # the teacher must have room to add some
shown = reading.as_text
versions = gap_values.versions
_NO_EFFECT = Text(
    "What is missing makes no difference to what the program prints, so any answer would pass."
    " Print its result, or give other values that reach its line."
)
_CHANCE = Text(
    "What is missing draws random numbers, so other right answers would print other results."
    " Say how much a number may be off, or leave out another piece."
)


class FillSetup(reading.ReadingSetup):
    program: Annotated[str, where(lambda code: code.count(BLANK) == 1)]
    answer: Annotated[str, at_most(LONGEST)]
    others: Annotated[list[str], at_most(MOST_OTHERS)]  # runs, such as "price = 80; rate = 2"
    within: NotRequired[float]
    mistakes: NotRequired[reading.Mistakes]


SETUP_IN_LINKS = FillSetup


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    setup = reading.program_of(fields) | reading.mistakes_of(fields)
    piece = fields.get("instead_of", "").strip() or BLANK
    program = re.sub(r"(?<!\w)_{3,}(?!\w)", BLANK, setup["program"])
    if program.count(piece) != 1 or program.replace(piece, BLANK).count(BLANK) != 1:
        raise Impossible(Text("“{text}” must stand in the program exactly once.", text=piece))
    setup["program"] = program.replace(piece, BLANK)
    setup |= {"within": abs(fields["within"])} if fields.get("within") else {}
    setup["answer"] = _piece(setup, fields["answer"])
    if not 0 < len(setup["answer"]) <= LONGEST or "\n" in fields["answer"].strip():
        raise Impossible(Text("Write what is missing, on one line."))
    if uses_chance(setup["answer"]) and "within" not in setup:
        raise Impossible(_CHANCE)
    setup["others"] = list(fields.get("others", []))
    first, *more = fields.get("inputs") or [""]  # a run each, unless the program needs them all
    if more and await briefly(setup, setup["answer"], run_that_types(first), ask):
        setup["input"] = first
        setup["others"] = list(dict.fromkeys([*setup["others"], *map(run_that_types, more)]))
    require_lines(Text("Other values to try"), len(setup["others"]), MOST_OTHERS)
    if fields.get("is_proved") and "others" in fields:
        return setup
    ask = reading.with_input(ask, setup["input"])
    for values in "", *setup["others"]:
        code = completed(setup, setup["answer"], values)
        [seen] = await reading.run_through(ask, code, input_of(values))
        if not seen.get("printed", "").strip():
            raise Impossible(Text("The program must print something."))
    if "others" not in fields:  # or the very number would pass in place of the formula
        chosen = dict.fromkeys([*setup["others"], *await gap_values.chosen_values(setup, ask)])
        setup["others"] = [*chosen][: max(MOST_CHOSEN, len(setup["others"]))]
    if await gap_values.has_no_effect(setup, ask):
        raise Impossible(_NO_EFFECT)
    return setup


def _piece(setup: Setup, answer: str) -> str:
    """Those who write the whole line mean the piece of it that is missing."""
    _, before, after = around(setup)
    piece = as_typed(answer).strip().partition("\n")[0].replace("·", "*").replace("×", "*")
    start, end = (r"\s*".join(map(re.escape, "".join(side.split()))) for side in (before, after))
    ending = ":?" if end == ":" else end
    apart = r"\b" * before.rstrip()[-1:].isalnum() + "(?!=)"
    whole = re.fullmatch(rf"{start}{apart}\s*(.+?)\s*{ending}", piece)
    if whole:
        return whole[1]
    return piece.removesuffix(":") if end == ":" else piece


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    label = Text("What is missing in line {n}", n=around(setup)[0])
    field = write(
        "input", aria_label=label, maxlength=LONGEST, data_reply=True, disabled=True, **NO_HELP
    )
    listing = _listing(setup, write, field, "is_listed" not in card.setup)
    return reading.with_program(card, write, listing, is_listed=False)._replace(offers={})


def _listing(setup: Setup, write: Writer, gap: Html, is_whole: bool) -> Html:
    number, before, after = around(setup)
    sides = [write("span", highlighted(side)) for side in (before, after)]
    own = write("span", sides[0], gap, sides[1], class_="k-code-line k-fill", data_line=number)
    lines = enumerate(setup["program"].split("\n") if is_whole else [], 1)
    rows = [own if n == number else numbered_line(line, n) for n, line in lines]
    return write("div", *(rows or [own]), class_="k-listing")


def sealed(setup: Setup) -> Setup:
    return reading.program_of(setup) | {"answer": "", "others": []}


def rule(setup: Setup) -> Words:
    given = [one for values in setup["others"] for one in values.split(";")]
    settings = [one for one in given if not TYPED.fullmatch(one)]
    names, functions = (
        list(dict.fromkeys(found[1] for found in map(pattern.match, settings) if found))
        for pattern in (SETTING, CALL)
    )
    parts: list[Words] = []
    if names:
        one = Text("It must also work when the variable {names} has another value.", names=names)
        many = Text("It must also work when the variables {names} have other values.", names=names)
        parts.append(many if names[1:] else one)
    if functions:
        parts.append(Text("We also call {names} with other values.", names=functions))
    if settings != given:
        parts.append(Text("It must also work when the player types something else."))
    if within := setup.get("within"):
        parts.append(Text("A number may be off by {n}.", n=decimal(within, 12)))
    return sentences(parts) if parts else ""


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    piece = _piece(setup, answer)
    for values in *setup["others"], "":  # the task's own come last: their result may be asked for
        try:
            got, wanted = [
                await outcome(setup, one, values, ask) for one in (piece, setup["answer"])
            ]
        except Impossible as error:
            return {"state": "stopped", "message": error.reason}
        facts: list[Fact] = [(Text("We tried"), values)] if values else []
        habit = _habit_in(piece, setup["answer"])
        if "raised" in got:
            result = failure(got)
            result.pop("fix", None)  # it would take the answer's place
            if habit:
                result["message"] = habit
            return {**result, "facts": facts}
        if not prints_alike(setup, got, wanted):
            facts += [(Text("Expected"), _output(wanted))] * bool(values)
            facts.append((Text("Got"), _output(got) or Text("nothing was printed")))
            advice = await _advice(setup, piece, ask)
            otherwise = habit or Text("It runs, but prints something else.")
            return {
                **reading.not_yet(advice or otherwise),
                "facts": [] if habit else facts,
            }
    return {"state": "passed", "message": Text("Well done! It works."), "printed": _output(got)}


def _output(seen: Observation) -> str:
    return clipped(shortened(without_questions(seen.get("printed", "")).rstrip()), 1000)


async def _advice(setup: Setup, piece: str, ask: Ask) -> str:
    """Give that of the first known mistake that prints the same, in the first and the last run."""
    runs = list(dict.fromkeys([*setup["others"][:1], ""])) if setup.get("mistakes") else []
    own = [await briefly(setup, piece, values, ask) for values in runs]
    for mistake, advice in setup.get("mistakes", []):
        for values, got in zip(runs, own, strict=True):
            known = got and await briefly(setup, mistake, values, ask)
            if not (got and known and prints_alike(setup, got, known)):
                break
        else:
            return str(advice)
    return ""


def _habit_in(piece: str, right: str) -> Words:
    """Name a habit from mathematics that Python reads otherwise."""
    if re.search("[\\^²³]", piece) and "^" not in right:
        return Text("In Python, a power is written with **, as in x ** 2.")
    if re.search(r"\d,\d", piece) and "," not in right:
        return Text("Python writes decimals with a point, not a comma.")
    if re.search(r"(?<![\w.])[\d.]+(?!e[-\d]) ?(?!and|or|if|else|in\b)[a-z(]|\) ?\(", piece):
        return Text("Python needs a * wherever you multiply, as in 2 * x.")
    return ""


def on_paper(setup: Setup, write: Writer) -> Html:
    return _listing(setup, write, write("span", class_="k-blank"), is_whole=False)


async def key(setup: Setup, ask: Ask) -> Words:
    return as_code(setup["answer"])


def form(draft: Draft) -> set[str]:
    return {"missing", "within", "model", *reading.form(draft)}


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    fields = reading.fields_from(draft) | {"answer": draft.missing, "instead_of": draft.instead_of}
    fields |= {"others": lines_in(draft.others)} if draft.others.strip() else {}
    fields |= {"within": number_in(draft.within)} if draft.within.strip() else {}
    setup = await prepare(fields | {"inputs": inputs_in(draft.runs) * bool(fields["input"])}, ask)
    ask = reading.with_input(ask, setup["input"])
    rows = [
        CheckRow(
            values or Text("a run"), _output(await outcome(setup, setup["answer"], values, ask))
        )
        for values in ["", *setup["others"]]
    ]
    should_vary = rows[1:] or re.search(r"[^\W\d]", setup["answer"])
    is_weak = should_vary and len({str(row.expected) for row in rows}) == 1
    same = Text("Every run prints the same, so a wrong answer may pass. Try other values.")
    made = Made(setup, rows, warnings=[same] * bool(is_weak), answer=setup["answer"])
    return made._replace(model=draft.model.strip())


def to_draft(setup: Setup) -> dict[str, str]:
    fields = {"missing": setup["answer"], "others": "\n".join(setup["others"])}
    return reading.to_draft(setup) | fields | {"within": str(setup.get("within", ""))}
