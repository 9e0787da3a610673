"""The pupil puts lines in order and indents them. Any order that works passes."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import pairwise
from typing import Annotated, Any, NotRequired, TypedDict

from kvadrater.cards import shell
from kvadrater.cards.highlighting import highlighted
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises import arrangement, reading
from kvadrater.exercises.case_runner import observe
from kvadrater.exercises.checking import failure
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.kinds import write as writing
from kvadrater.exercises.making.draft import CheckRow, Draft, Made, as_run, inputs_in, require_lines
from kvadrater.exercises.trials.versions import Version
from kvadrater.runner.messages import ASKED, Ask, Request, Script
from kvadrater.text.typed import clipped
from kvadrater.text.validation import at_most
from kvadrater.text.words import Impossible, Text, Words

TITLE = Text("Put the lines in order")
FIELDS = {"answer": str, "wrong?": list, "cases?": str, "input?": str, "also_right?": list}
WRONG = "# wrong"  # at the end of a line of the answer, in place of the field
IS_READ_BY_TEACHER = False
MODES = {"order": TITLE}
MOST_RUNS = 20
shown = reading.as_text
_ANY_INPUT = "7\n3\n12\n5\n2\n9\n4\n6\n1\n0"  # it serves as numbers and as words
_OTHERWISE = {
    "drawing": Text("Not yet. It draws something else."),
    "plots": Text("Not yet. It plots something else."),
    "files": Text("Not yet. It leaves something else in its files."),
}


class OrderSetup(TypedDict):
    lines: Annotated[list[str], at_most(arrangement.MOST_LINES)]
    input: str
    runs: NotRequired[Annotated[list[tuple[str, tuple[str, int, int, int]]], at_most(MOST_RUNS)]]
    output: NotRequired[str]  # version 1 has these two in place of the runs
    drawing: NotRequired[int]


SETUP_IN_LINKS = OrderSetup


def _parted(answer: str) -> tuple[list[str], list[str]]:
    """Give the program's lines, and the decoys."""
    written = answer.strip("\n").split("\n")
    right = [line for line in written if not line.rstrip().endswith(WRONG)]
    return right, [line.rstrip().removesuffix(WRONG) for line in written if line not in right]


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    from kvadrater.exercises.behaviour import ACTS, behaviour_of  # it brings all of sketch

    right, wrong = _parted(fields["answer"])
    lines = arrangement.shuffled(right, [*wrong, *fields.get("wrong", [])])
    if not 2 <= len(lines) <= arrangement.MOST_LINES:
        raise Impossible(Text("There must be from 2 to {n} lines.", n=arrangement.MOST_LINES))
    inputs = fields.get("runs") or [fields.get("input", "")]
    setup = {"lines": lines, "input": inputs[0]}
    if "cases" in fields:
        return setup | {"cases": fields["cases"], "helpers": fields.get("helpers", {})}
    runs = []
    for typed in inputs:
        scripts: list[Script] = [{**one, "acts": ACTS, "input": typed} for one in reading.CHANCES]
        does = {behaviour_of(await reading.run_through(ask, "\n".join(right), s)) for s in scripts}
        if len(does) > 1:
            raise Impossible(Text("The program does not do the same each time."))
        runs.append((typed, does.pop()))
    if not any(any(does) for _, does in runs):
        raise Impossible(Text("The program must print, draw or plot something, or write a file."))
    return setup | {"runs": runs}


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    spare = [write("button", highlighted(line), type="button") for line in setup["lines"]]
    lines = arrangement.form(write, spare=spare)
    actions = shell.RUN | reading.CHECK | shell.STEP | shell.STOP
    return card._replace(code=None, form=lines, actions=actions)


def sealed(setup: Setup) -> Setup:
    return {"lines": setup["lines"], "input": setup["input"]}


def rule(setup: Setup) -> Words:
    return ""


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    from kvadrater.exercises.behaviour import ACTS, behaviour_of, strokes_of, tidied

    code = arrangement.Arrangement(setup, answer).code  # a file may bring any other lines too
    if not code:
        return reading.UNANSWERED.copy()
    if "cases" in setup:
        return await writing.mark(setup, code, ask, request)
    old = tidied(setup.get("output", "")), setup.get("drawing", -1)
    result: Result = {"state": "passed", "message": Text("Well done! It works.")}
    for typed, wanted in setup.get("runs") or [(setup["input"], old)]:
        observed = await observe(ask, {"acts": ACTS, "input": typed}, {"code": code})
        printed = observed[0].get("printed", "")
        facts: list[tuple[Words, Words]] = [(Text("We typed"), typed)] if typed else []
        if len(observed) <= len(ACTS) or "raised" in observed[-1]:
            return {**failure(observed[-1]), "printed": printed, "facts": facts}
        does = behaviour_of(observed)
        does = does if "runs" in setup else does._replace(drawing=strokes_of(observed))
        other = [
            name for name, one, goal in zip(does._fields, does, wanted, strict=False) if one != goal
        ]
        result.setdefault("printed", printed)
        if other:
            result = {"state": "failed", "facts": facts, "replay": {"input": typed}}
            result["message"] = _OTHERWISE.get(
                other[0], Text("Not yet. It runs, but prints something else.")
            )
            if other[0] == "text":
                nothing = Text("nothing was printed")
                facts += [
                    (Text("Expected"), wanted[0] or nothing),
                    (Text("Got"), clipped(does.text) or nothing),
                ]
            break
    if request.get("shows") and (does.drawing or does.plots or wanted[1]):
        reply = await ask(
            {"do": "check", "code": code, "scripts": [{"input": typed}], "shows": True}
        )
        if "display" in reply:
            result["display"] = reply["display"]
    return result


def on_paper(setup: Setup, write: Writer) -> Html:
    lines = [write("li", write("code", line)) for line in setup["lines"]]
    listed = write("ol", *lines, type="A", class_="k-paper-choices")
    return joined([listed, reading.room(write, len(lines))])


async def key(setup: Setup, ask: Ask) -> Words:
    return ""


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    """Each line left out, moved, indented otherwise, and traded for each decoy."""
    if not answer:
        return []
    right = arrangement.Arrangement(setup, right_answer(answer))
    lines = right.code.splitlines()
    changed = [[*lines[:at], b, a, *lines[at + 2 :]] for at, (a, b) in enumerate(pairwise(lines))]
    for at, line in enumerate(lines):
        indent = line.removesuffix(line.lstrip())
        others = [[], ["    " + line], *[[line[4:]]] * bool(indent)]
        others += [[indent + decoy] for decoy in right.spare]
        changed += [[*lines[:at], *other, *lines[at + 1 :]] for other in others]
        ends = (n for n in range(at + 1, len(lines)) if not lines[n].startswith(indent + " "))
        changed.append([*lines[:at], *lines[next(ends, len(lines)) :]])  # with what is under it
    codes = dict.fromkeys("\n".join(some) + "\n" for some in changed if some != lines)
    return [Version(right.code, is_right=True), *map(Version, codes)]


def right_answer(answer: str) -> str:
    """Give the program without its decoys, and indented as a pupil would."""
    lines = [line.expandtabs(4) for line in _parted(answer)[0] if line.strip()]
    stack: list[int] = []
    placed = []
    for line in lines:
        indent = len(line) - len(line.lstrip())
        stack = [*(depth for depth in stack if depth < indent), indent]
        placed.append("    " * (len(stack) - 1) + line.strip() + "\n")
    return "".join(placed)


def form(draft: Draft) -> set[str]:
    return {"lines", *["runs"] * ("input" in draft.answer)}


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    if not draft.answer.strip():
        if earlier:  # a link holds no answer, but its words can be mended
            return Made({name: value for name, value in earlier.items() if name != "files"})
        raise Impossible(Text("Write a program first."))
    answer, inputs = right_answer(draft.answer), inputs_in(draft.runs)
    if "runs" not in form(draft):
        inputs = []
    elif not inputs:
        with suppress(Impossible):
            [seen] = await reading.run_through(
                ask, answer, {"input": _ANY_INPUT, "hides_prompts": True}
            )
            inputs = ["\n".join(_ANY_INPUT.split("\n")[: seen.get("printed", "").count(ASKED)])]
    require_lines(Text("What is typed in"), len(inputs), MOST_RUNS)
    setup = await prepare({"answer": draft.answer, "runs": inputs}, ask)
    rows = [CheckRow(as_run(typed) or Text("a run"), _told(*does)) for typed, does in setup["runs"]]
    return Made(setup, rows, answer=answer)


def _told(text: str, *others: int) -> Words:
    names = Text("the same drawing"), Text("the same plots"), Text("the same files")
    parts = [text] * bool(text) + [name for name, one in zip(names, others, strict=True) if one]
    return Text("{parts:; }", parts=parts)


def to_draft(setup: Setup) -> dict[str, str]:
    inputs = [typed for typed, _ in setup.get("runs", [])] or [setup["input"]]
    return {"runs": "\n".join(map(as_run, inputs)).strip()}
