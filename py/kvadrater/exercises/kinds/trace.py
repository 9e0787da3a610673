"""The pupil fills in the variables, round by round. The table comes from the stepper."""

import ast
from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Any, NotRequired

from kvadrater.cards.result import Result
from kvadrater.cards.shell import NO_HELP, Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises import reading
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.trying import Unfinished
from kvadrater.exercises.typed import is_the_value
from kvadrater.runner.messages import Ask, Request, Script, Trace
from kvadrater.text.validation import at_most
from kvadrater.text.words import Impossible, Text, sentences

TITLE = Text("Follow the variables")
FIELDS = {"program": str, "variables?": list, "input?": str}
MOST_ROWS, MOST_COLUMNS = 12, 5
Row = tuple[int, dict[str, str]]  # the round or the line, and the variables after it


class Linked(reading.Program):
    loop: NotRequired[tuple[int, int, int]]
    columns: Annotated[list[str], at_most(MOST_COLUMNS)]
    rows: Annotated[list[tuple[int, list[bool]]], at_most(MOST_ROWS)]


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    setup = reading.program_of(fields)
    await reading.run_through(ask, setup["program"])
    loops = [n for n in ast.walk(ast.parse(setup["program"])) if isinstance(n, ast.For | ast.While)]
    if loop := min(loops, key=lambda node: node.lineno, default=None):
        setup["loop"] = [loop.lineno, loop.body[0].lineno, loop.body[-1].end_lineno]
    rows = await _rows(setup, ask, {})
    if rows != await _rows(setup, ask, {"seed": 1, "reverses_sets": True}):
        raise Impossible(Text("The variables do not get the same values each time."))
    names = list(dict.fromkeys(name for _, values in rows for name in values))
    changing = [name for name in names if len({values.get(name) for _, values in rows}) > 1]
    columns = fields.get("variables") or (changing if loop else names) or names
    if unknown := [name for name in columns if name not in names]:
        raise Impossible(Text("The program has no variable {name}.", name=unknown[0]))
    if not (0 < len(rows) <= MOST_ROWS and 0 < len(columns) <= MOST_COLUMNS):
        limit = Text(
            "The table must have from 1 to {rows} rounds, and from 1 to {columns} variables.",
            rows=MOST_ROWS,
            columns=MOST_COLUMNS,
        )
        raise Impossible(limit)
    cells = [[number, [name in values for name in columns]] for number, values in rows]
    return setup | {"columns": columns, "rows": cells}


def dress(card: Shell, setup: Setup, write: Writer) -> Shell:
    def title(number: int) -> Text:
        after_line = Text("After line {n}", n=number)
        return Text("After round {n}", n=number) if "loop" in setup else after_line

    def row(number: int, has: list[bool]) -> Html:
        cells = [write("th", title(number), scope="row")]
        for name, is_there in zip(setup["columns"], has, strict=False):
            label = Text("{row}: {name}", row=title(number), name=name)
            field = write(
                "input", aria_label=label, maxlength=200, data_reply=True, disabled=True, **NO_HELP
            )
            cells.append(write("td", field if is_there else "–"))
        return write("tr", *cells)

    names = [write("th", write("code", name), scope="col") for name in setup["columns"]]
    head = write("thead", write("tr", write("td"), *names))
    body = write("tbody", *(row(*cells) for cells in setup["rows"]))
    form = write("table", head, body, class_="k-trace")
    return reading.dressed(card, write, form)._replace(replay=Text("Step through it"))


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    rows = await _rows(setup, ask, {})
    key = [values[name] for _, values in rows for name in setup["columns"] if name in values]
    typed = answer.split("\n") + [""] * len(key)
    marks = [is_the_value(guess, value) for guess, value in zip(typed, key, strict=False)]
    if marks and all(marks):
        return {"state": "passed", "message": Text("Right, all the way!"), "marks": marks}
    score = Text("{n} of {count} are right.", n=sum(marks), count=len(marks))
    message = sentences([Text("Not yet."), score, Text("Start with the first that has a ✗.")])
    return {"state": "failed", "message": message, "marks": marks, "replay": {}}


async def _rows(setup: Setup, ask: Ask, script: Script) -> list[Row]:
    reply = await ask({"do": "step", "code": setup["program"], "scripts": [script]})
    if "trace" not in reply or reply["state"] != "done":
        raise Unfinished(reply)
    return _rounds(reply["trace"], *setup["loop"]) if "loop" in setup else _lines(reply["trace"])


def _rounds(trace: Trace, heading: int, first: int, last: int) -> list[Row]:
    """A round ends at the first step of the loop's own function that is outside its body."""
    rows: list[Row] = []
    depth = 0  # of the calls, while a round is under way
    for step in trace["steps"]:
        frames, is_inside = step["frames"], first <= step["line"] <= last != heading
        if depth and len(frames) <= depth and (not is_inside or step["kind"] == "return"):
            rows.append((len(rows) + 1, dict(trace["frames"][frames[-1]][1])))
            depth = 0
        elif not depth and is_inside and step["kind"] == "line":
            depth = len(frames)
    return rows


def _lines(trace: Trace) -> list[Row]:
    """Take each line of the top level that changes a variable."""
    steps = [step for step in trace["steps"] if len(step["frames"]) == 1]
    return [
        (step["line"], dict(trace["frames"][after["frames"][0]][1]))
        for step, after in pairwise(steps)
        if step["frames"] != after["frames"]
    ]
