"""The pupil fills in the variables, round by round. The table comes from the stepper."""

import ast
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Annotated, Any, NotRequired

from kvadrater.cards.markdown import as_code
from kvadrater.cards.result import Result
from kvadrater.cards.shell import NO_HELP, Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises import reading
from kvadrater.exercises.case_runner import Unfinished
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.making.draft import CheckRow, Draft, Made, number_in
from kvadrater.exercises.trials.versions import Version
from kvadrater.exercises.typed import DECIMALS, as_typed, is_the_value, shortened, slip_in
from kvadrater.runner.messages import Ask, Request, Script, Trace
from kvadrater.text.validation import at_most
from kvadrater.text.words import Impossible, Text, Words, sentences

TITLE = Text("Follow the variables")
FIELDS = {"program": str, "variables?": list, "input?": str, "rounds?": int, "right?": str}
IS_READ_BY_TEACHER = False
MODES = {"trace": TITLE}
MOST_ROWS, MOST_COLUMNS = 12, 5
Moment = tuple[int, dict[str, str]]  # the round or the line, and the variables after it


class TraceSetup(reading.ReadingSetup):
    loop: NotRequired[tuple[int, int, int]]
    rounds: NotRequired[int]  # if only the first are asked for
    rounds_off: NotRequired[bool]  # a value has more decimals than a pupil need write
    columns: Annotated[list[str], at_most(MOST_COLUMNS)]
    rows: Annotated[list[tuple[int, list[bool]]], at_most(MOST_ROWS)]


SETUP_IN_LINKS = TraceSetup


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    setup = reading.program_of(fields)
    ask = reading.with_input(ask, setup["input"])
    if fields.get("is_proved") and {"rounds", "variables"} <= fields.keys():  # the shape is known
        cells = [[n + 1, [True] * len(fields["variables"])] for n in range(fields["rounds"])]
        return _with_loop(setup, fields) | {"columns": fields["variables"], "rows": cells}
    await reading.run_through(ask, setup["program"])
    setup = _with_loop(setup, fields)
    rows = await _rows(setup, ask, {})
    if rows != await _rows(setup, ask, {"seed": 1, "reverses_sets": True}):
        raise Impossible(Text("The variables do not get the same values each time."))
    names = list(dict.fromkeys(name for _, values in rows for name in values))
    changing = [name for name in names if len({values.get(name) for _, values in rows}) > 1]
    columns = fields.get("variables") or (changing if "loop" in setup else names) or names
    if unknown := [name for name in columns if name not in names]:
        raise Impossible(Text("The program has no variable {name}.", name=unknown[0]))
    if not (0 < len(rows) <= MOST_ROWS and 0 < len(columns) <= MOST_COLUMNS):
        limit = Text(
            "The table must have from 1 to {rows} rounds, and from 1 to {columns} variables.",
            rows=MOST_ROWS,
            columns=MOST_COLUMNS,
        )
        raise Impossible(limit)
    if any(re.search(r"\.\d{3}", values.get(name, "")) for _, values in rows for name in columns):
        setup["rounds_off"] = True
    cells = [[number, [name in values for name in columns]] for number, values in rows]
    return setup | {"columns": columns, "rows": cells}


def _with_loop(setup: Setup, fields: Mapping[str, Any]) -> Setup:
    """Add the lines of the first loop, and how many of its rounds are asked for."""
    loops = [n for n in ast.walk(ast.parse(setup["program"])) if isinstance(n, ast.For | ast.While)]
    if loop := min(loops, key=lambda node: node.lineno, default=None):
        setup = setup | {"loop": [loop.lineno, loop.body[0].lineno, loop.body[-1].end_lineno]}
    return setup | ({"rounds": fields["rounds"]} if fields.get("rounds") else {})


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    def field(number: int, name: str) -> Html:
        label = Text("{row}: {name}", row=_title(setup, number), name=name)
        return write(
            "input", aria_label=label, maxlength=200, data_reply=True, disabled=True, **NO_HELP
        )

    table = _table(setup, write, field)
    return reading.with_program(card, write, table)._replace(replay=Text("Step through it"))


def _table(setup: Setup, write: Writer, cell: Callable[[int, str], str]) -> Html:
    def row(number: int, has: list[bool]) -> Html:
        pairs = zip(setup["columns"], has, strict=False)
        cells = [write("td", cell(number, name) if is_there else "–") for name, is_there in pairs]
        return write("tr", write("th", _title(setup, number), scope="row"), *cells)

    names = [write("th", write("code", name), scope="col") for name in setup["columns"]]
    head = write("thead", write("tr", write("td"), *names))
    body = write("tbody", *(row(*cells) for cells in setup["rows"]))
    return write("table", head, body, class_="k-trace")


def on_paper(setup: Setup, write: Writer) -> Html:
    return _table(setup, write, lambda number, name: "")


async def key(setup: Setup, ask: Ask) -> Words:
    rows = await _rows(setup, reading.with_input(ask, setup["input"]), {})
    columns = {n: [values.get(n, "–") for _, values in rows] for n in setup["columns"]}
    return as_code(
        "\n".join(f"{n}: {'  '.join(map(shortened, some))}" for n, some in columns.items())
    )


async def table_of_values(program: str, typed: str, ask: Ask, write: Writer) -> Html:
    """Write the variables that change, in the first and the last rounds of a program."""
    setup = _with_loop({"program": program}, {})
    request: Request = {"do": "step", "code": program, "scripts": [{"input": typed}]}
    reply = await ask({**request, "language": write.language})
    trace = reply.get("trace")
    if not trace or not (rows := dict(_moments(setup, trace))):
        return write("p", reply.get("alert") or Text("This program has no variables to follow."))
    names = dict.fromkeys(name for values in rows.values() for name in values)
    changing = [name for name in names if len({values.get(name) for values in rows.values()}) > 1]
    columns, numbers = (changing or [*names])[:MOST_COLUMNS], [*rows]
    is_long = len(numbers) > MOST_ROWS
    if is_long:
        numbers = numbers[:5] + ([] if trace["cut"] else numbers[-3:])
    setup |= {"columns": columns, "rows": [(n, [c in rows[n] for c in columns]) for n in numbers]}
    table = _table(setup, write, lambda number, name: shortened(rows[number][name]))
    note = Text("Not all the rounds are shown.") if is_long or trace["cut"] else ""
    return write("div", table, write("p", note, class_="k-note"))


def _title(setup: Setup, number: int) -> Text:
    after_line = Text("After line {n}", n=number)
    return Text("After round {n}", n=number) if "loop" in setup else after_line


def sealed(setup: Setup) -> Setup:
    return setup  # its values come from running the program


def rule(setup: Setup) -> Words:
    return Text("{n} decimals are enough.", n=DECIMALS) if setup.get("rounds_off") else ""


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    key = await _key(setup, ask)
    cells = list(zip(answer.split("\n") + [""] * len(key), key, strict=False))
    marks = [is_the_value(guess, value, name) for guess, (name, value) in cells]
    if marks and all(marks):
        return {"state": "passed", "message": Text("Right, all the way!"), "marks": marks}
    score = Text("{n} of {count} are right.", n=sum(marks), count=len(marks))
    causes = [
        _cause(guess, value) for (guess, (_, value)), ok in zip(cells, marks, strict=True) if not ok
    ]
    first = Text("Start with the first that has a ✗.")
    message = sentences([Text("Not yet."), score, first, *causes[:1]])
    return {"state": "failed", "message": message, "marks": marks, "replay": {}}


def _cause(typed: str, written: str) -> Words:
    typed = as_typed(typed).strip()
    if re.fullmatch(r"[\w. ()]+[-+*/%][-+*/%\w. ()]+", typed) and written[0] not in "'\"":
        return Text("Work it out, and write only the value.")
    with suppress(ValueError, OverflowError):
        decimals = len(re.split("[.,]", typed + ".")[1])
        if "." in written and abs(float(typed.replace(",", ".")) - float(written)) < 10**-decimals:
            return Text("It is close. Write more decimals, and round the last one.")
    if typed.strip("'\"") == written:
        return Text("It is not a text, so it has no quotation marks.")
    is_spelled = written[0] in "'\"" and slip_in(typed.strip("'\""), written[1:-1])
    return Text("Look at each letter and space of the text.") if is_spelled else ""


def shown(setup: Setup, answer: str, write: Writer) -> Html:
    return reading.as_text(setup, answer.replace("\n", " · "), write)


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    """Other spellings of all the values, and then each with another's value or a digit more."""
    key = await _key(setup, ask)
    values = [value for _, value in key]
    rights = [values, [f"{name} = {value}" for name, value in key]]
    rights.append(
        [f" {v.replace('.', ',')} " if re.fullmatch(r"[-\d.]+", v) else v for v in values]
    )
    wrong = [
        [*values[:at], other, *values[at + 1 :]]
        for at, value in enumerate(values)
        for other in ("", f"1{value.lstrip('-')}")
    ]
    return [Version("\n".join(one), one in rights, is_certain=True) for one in [*rights, *wrong]]


def form(draft: Draft) -> set[str]:
    return {"rounds", *reading.form(draft)}


def to_draft(setup: Setup) -> dict[str, str]:
    return reading.to_draft(setup) | {"rounds": str(setup.get("rounds", ""))}


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    rounds = max(0, int(number_in(draft.rounds))) if draft.rounds.strip() else 0
    setup = await prepare(reading.fields_from(draft) | {"rounds": rounds}, ask)
    rows = [
        CheckRow(
            _title(setup, n),
            ", ".join(f"{c} = {values[c]}" for c in setup["columns"] if c in values),
        )
        for n, values in await _rows(setup, reading.with_input(ask, setup["input"]), {})
    ]
    return Made(setup, rows)


async def _key(setup: Setup, ask: Ask) -> list[tuple[str, str]]:
    """Give each cell's variable and value."""
    rows = await _rows(setup, ask, {})
    return [
        (name, values[name]) for _, values in rows for name in setup["columns"] if name in values
    ]


async def _rows(setup: Setup, ask: Ask, script: Script) -> list[Moment]:
    reply = await ask({"do": "step", "code": setup["program"], "scripts": [script]})
    if "trace" not in reply or reply["state"] != "done":
        raise Unfinished(reply)
    return _moments(setup, reply["trace"])[: setup.get("rounds")]


def _moments(setup: Setup, trace: Trace) -> list[Moment]:
    return _rounds(trace, *setup["loop"]) if "loop" in setup else _lines(trace)


def _rounds(trace: Trace, heading: int, first: int, last: int) -> list[Moment]:
    """A round ends at the first step of the loop's own function that is outside its body."""
    rows: list[Moment] = []
    depth = 0  # of the calls, while a round is under way
    for step in trace["steps"]:
        frames, is_inside = step["frames"], first <= step["line"] <= last != heading
        if depth and len(frames) <= depth and (not is_inside or step["kind"] == "return"):
            rows.append((len(rows) + 1, dict(trace["frames"][frames[-1]][1])))
            depth = 0
        elif not depth and is_inside and step["kind"] == "line":
            depth = len(frames)
    return rows


def _lines(trace: Trace) -> list[Moment]:
    """Take each line of the top level that changes a variable."""
    steps = [step for step in trace["steps"] if len(step["frames"]) == 1]
    return [
        (step["line"], dict(trace["frames"][after["frames"][0]][1]))
        for step, after in pairwise(steps)
        if step["frames"] != after["frames"]
    ]
