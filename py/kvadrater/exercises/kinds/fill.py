"""The pupil writes the line or the expression that is missing. Whatever does the same passes."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic
from typing import Annotated, Any, NotRequired

from kvadrater.cards.highlighting import highlighted, numbered_line
from kvadrater.cards.markdown import as_code
from kvadrater.cards.result import Fact, Result
from kvadrater.cards.shell import NO_HELP, Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises import reading
from kvadrater.exercises.case_runner import Unfinished, observe
from kvadrater.exercises.cases import uses_chance
from kvadrater.exercises.checking import failure
from kvadrater.exercises.comparison import alike
from kvadrater.exercises.exercise import BLANK, Setup
from kvadrater.exercises.making.draft import (
    CheckRow,
    Draft,
    Made,
    lines_in,
    number_in,
    require_lines,
)
from kvadrater.exercises.output.tokens import tokens_in, without_questions
from kvadrater.exercises.trials.start_values import Changes, StartValues
from kvadrater.exercises.trials.versions import Version, wrong_versions
from kvadrater.exercises.typed import as_typed, shortened
from kvadrater.runner.checks.telling_apart import START
from kvadrater.runner.checks.values import decode
from kvadrater.runner.messages import Act, Ask, Observation, Request, Script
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
MOST_CHOSEN, MOST_LARGER = 16, 4  # the teacher must have room to add some
BRIEF = 2  # seconds, for a program of our own making, which may never end
shown = reading.as_text
_SETTING = re.compile(r" *(\w+) *= *([^;]+)")
_CALL = re.compile(r" *(\w+)\(.*\) *")
_CHANCE = Text(
    "What is missing draws random numbers, so other right answers would print other results."
    " Say how much a number may be off, or leave out another piece."
)
_SEARCH = "from kvadrater.runner.checks.telling_apart import telling_values"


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
    require_lines(Text("Other values to try"), len(setup["others"]), MOST_OTHERS)
    if fields.get("is_proved") and "others" in fields:
        return setup
    ask = reading.with_input(ask, setup["input"])
    for values in "", *setup["others"]:
        [seen] = await reading.run_through(ask, completed(setup, setup["answer"], values))
        if not seen.get("printed", "").strip():
            raise Impossible(Text("The program must print something."))
    if "others" not in fields:  # or the very number would pass in place of the formula
        setup["others"] = await _chosen_values(setup, ask)
    return setup


async def _chosen_values(setup: Setup, ask: Ask) -> list[str]:
    start, right = _start_values(setup), setup["answer"]
    base, by_output = await _briefly(setup, right, "", ask), dict[str, Changes]()
    for changes in start.larger(start.behind_the_answer):
        if (seen := await _briefly(setup, right, start.as_run(changes), ask)) and seen != base:
            by_output.setdefault(repr(seen), changes)
    larger = [*by_output.values()][:MOST_LARGER]
    chosen = [start.as_run(changes) for changes in larger]
    # These tell < from <=, or abs(x) from x, also where they print what another run does.
    sharp = await _sharp_values(setup, _wrong_pieces(setup), larger, ask)
    for values in dict.fromkeys(map(start.as_run, sharp)):
        if values not in chosen and await _briefly(setup, right, values, ask):
            chosen.append(values)
    return chosen[:MOST_CHOSEN]


def _start_values(setup: Setup) -> StartValues:
    number, _, after = _around(setup)
    code = completed(setup, setup["answer"])
    end = len(code.split("\n")[number - 1].removesuffix(after).encode())
    return StartValues(code, number, end - len(setup["answer"].encode()), end)


async def _sharp_values(
    setup: Setup, wrongs: Sequence[str], plain: Sequence[Changes], ask: Ask
) -> list[Changes]:
    """Give the bounds, and special values where a wrong piece would show with no others."""
    start, right = _start_values(setup), setup["answer"]
    bounds = list(start.at_bounds())
    usual = [{}, *plain, *bounds]
    pieces = [right, *wrongs, *start.stuck(right)]
    looked_up = start.as_run({name: f"{START}[{name!r}]" for name in start.numbers})
    code, *others = (completed(setup, piece, looked_up) for piece in pieces)
    first, names = [*usual, *start.special()], start.behind_the_line
    line = _around(setup)[0]
    given = code, others, line, start.numbers, first, names, start.written, setup["input"]
    script: Script = {"acts": [("call", f"[*telling_values{given!r}]")]}
    found = None
    with suppress(Unfinished):
        *_, seen = await observe(ask, script, {"code": _SEARCH})
        found = decode(seen.get("value", ""))
    return bounds + [one for one in (found if isinstance(found, list) else []) if one not in usual]


def _wrong_pieces(setup: Setup) -> list[str]:
    number, before, after = _around(setup)
    changed = wrong_versions(completed(setup, setup["answer"]), setup["program"])
    lines = [one.answer.split("\n")[number - 1 : number] for one in changed]
    return [
        line.removeprefix(before).removesuffix(after)
        for [line] in filter(None, lines)
        if line.startswith(before) and line.endswith(after) and line.strip() != "pass"
    ]


def completed(setup: Setup, answer: str, values: str = "") -> str:
    """Give the program with the answer in its place, these values first and these calls last."""
    code: str = setup["program"]
    for setting in filter(str.strip, values.split(";")):
        if _is_call(setup, setting):
            code += f"\nprint({setting.strip()})"
            continue
        found = _SETTING.fullmatch(setting)
        line = found and re.search(rf"(?m)^{found[1]} *=(?!=).*", code)
        if not found or not line or BLANK in line[0]:
            raise Impossible(
                Text("The program has no line that “{text}” could replace.", text=setting)
            )
        code = code[: line.start()] + setting.strip() + code[line.end() :]
    if own := re.match(r"(\w+) *(?:[-+*/%]|//|\*\*)?=(?!=)", answer):  # x *= 2 for x = ___
        code = re.sub(rf"(?m)^( *){own[1]} *\S?= *{BLANK} *$", rf"\1{BLANK}", code)
    return code.replace(BLANK, answer)


def _is_call(setup: Setup, setting: str) -> bool:
    call = _CALL.fullmatch(setting)
    return bool(call and f"def {call[1]}(" in setup["program"])


def _around(setup: Setup) -> tuple[int, str, str]:
    """Give the number of the line with the gap, and what stands before and after it."""
    above, _, below = setup["program"].partition(BLANK)
    return above.count("\n") + 1, above.rpartition("\n")[2], below.partition("\n")[0]


def _piece(setup: Setup, answer: str) -> str:
    """Those who write the whole line mean the piece of it that is missing."""
    _, before, after = _around(setup)
    piece = as_typed(answer).strip().partition("\n")[0].replace("·", "*").replace("×", "*")
    start, end = (r"\s*".join(map(re.escape, "".join(side.split()))) for side in (before, after))
    ending = ":?" if end == ":" else end
    apart = r"\b" * before.rstrip()[-1:].isalnum() + "(?!=)"
    whole = re.fullmatch(rf"{start}{apart}\s*(.+?)\s*{ending}", piece)
    if whole:
        return whole[1]
    return piece.removesuffix(":") if end == ":" else piece


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    label = Text("What is missing in line {n}", n=_around(setup)[0])
    field = write(
        "input", aria_label=label, maxlength=LONGEST, data_reply=True, disabled=True, **NO_HELP
    )
    listing = _listing(setup, write, field, "is_listed" not in card.setup)
    return reading.with_program(card, write, listing, is_listed=False)._replace(offers={})


def _listing(setup: Setup, write: Writer, gap: Html, is_whole: bool) -> Html:
    number, before, after = _around(setup)
    sides = [write("span", highlighted(side)) for side in (before, after)]
    own = write("span", sides[0], gap, sides[1], class_="k-code-line k-fill", data_line=number)
    lines = enumerate(setup["program"].split("\n") if is_whole else [], 1)
    rows = [own if n == number else numbered_line(line, n) for n, line in lines]
    return write("div", *(rows or [own]), class_="k-listing")


def sealed(setup: Setup) -> Setup:
    return reading.program_of(setup) | {"answer": "", "others": []}


def rule(setup: Setup) -> Words:
    settings = [one for values in setup["others"] for one in values.split(";")]
    names, functions = (
        list(dict.fromkeys(found[1] for found in map(pattern.match, settings) if found))
        for pattern in (_SETTING, _CALL)
    )
    parts: list[Words] = []
    if names:
        one = Text("It must also work when the variable {names} has another value.", names=names)
        many = Text("It must also work when the variables {names} have other values.", names=names)
        parts.append(many if names[1:] else one)
    if functions:
        parts.append(Text("We also call {names} with other values.", names=functions))
    if within := setup.get("within"):
        parts.append(Text("A number may be off by {n}.", n=decimal(within, 12)))
    return sentences(parts) if parts else ""


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    piece = _piece(setup, answer)
    for values in *setup["others"], "":  # the task's own come last: their result may be asked for
        try:
            got, wanted = [await _run(setup, one, values, ask) for one in (piece, setup["answer"])]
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
        if not _prints_alike(setup, got, wanted):
            facts += [(Text("Expected"), _output(wanted))] * bool(values)
            facts.append((Text("Got"), _output(got) or Text("nothing was printed")))
            advice = await _advice(setup, piece, ask)
            otherwise = habit or Text("It runs, but prints something else.")
            return {
                **reading.not_yet(advice or otherwise),
                "facts": [] if habit else facts,
            }
    return {"state": "passed", "message": Text("Well done! It works."), "printed": _output(got)}


async def _run(setup: Setup, piece: str, values: str, ask: Ask, **more: Any) -> Observation:
    """With calls, it is their output that counts. The program's own may be the task's result."""
    calls = [one.strip() for one in values.split(";") if _is_call(setup, one)]
    settings = ";".join(one for one in values.split(";") if one.strip() not in calls)
    request: Request = {"code": completed(setup, piece, settings), **more}  # type: ignore[typeddict-item]
    acts: list[Act] = [("call", f"print({call})") for call in calls]
    observed = await observe(ask, {"hides_prompts": True, "acts": acts}, request)
    if not calls or "raised" in observed[-1]:
        return observed[-1]
    return {"printed": "".join(seen.get("printed", "") for seen in observed[1:])}


async def _briefly(
    setup: Setup, piece: str, values: str, ask: Ask, seconds: float = BRIEF
) -> Observation | None:
    """Give None unless it ends well, and soon."""
    with suppress(Unfinished):
        seen = await _run(setup, piece, values, ask, seconds=seconds)
        return None if "raised" in seen else {"printed": seen.get("printed", "")}
    return None


def _output(seen: Observation) -> str:
    return clipped(shortened(without_questions(seen.get("printed", "")).rstrip()), 1000)


def _prints_alike(setup: Setup, got: Observation, wanted: Observation) -> bool:
    """A number counts by its value, since two right formulas may differ in the last digit."""
    one, other = (
        [t.value if t.kind == "number" else t.text for t in tokens_in(seen.get("printed", ""))]
        for seen in (got, wanted)
    )
    return alike(one, other, setup.get("within", 0))


async def _advice(setup: Setup, piece: str, ask: Ask) -> str:
    """Give that of the first known mistake that prints the same, in the first and the last run."""
    runs = list(dict.fromkeys([*setup["others"][:1], ""])) if setup.get("mistakes") else []
    own = [await _briefly(setup, piece, values, ask) for values in runs]
    for mistake, advice in setup.get("mistakes", []):
        for values, got in zip(runs, own, strict=True):
            known = got and await _briefly(setup, mistake, values, ask)
            if not (got and known and _prints_alike(setup, got, known)):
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


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    """Small changes to the answer, and the numbers that the program prints in its place."""
    start, right, pieces = _start_values(setup), setup["answer"], _wrong_pieces(setup)
    _, before, after = _around(setup)
    changes = [*await _sharp_values(setup, pieces, [], ask), *start.larger(start.numbers)]
    runs = dict.fromkeys(["", *map(start.as_run, changes)])
    wanted, seconds = dict[str, Observation | None](), 0.3  # for a piece, which may never end
    for values in runs:
        began = monotonic()
        wanted[values] = await _briefly(setup, right, values, ask)
        if wanted[values]:
            seconds = max(seconds, 4 * (monotonic() - began))
    printed = tokens_in((wanted[""] or {}).get("printed", ""))
    pieces += [token.text for token in printed if token.kind == "number"][-2:]
    found = [Version(right, is_right=True), Version(before + right + after, is_right=True)]
    others = completed(setup, right).split("\n")
    for piece in dict.fromkeys(
        p for p in pieces if p != right and before + p + after not in others
    ):
        found.append(
            Version(piece, differs_with=await _telling(setup, piece, wanted, ask, seconds))
        )
    return found


async def _telling(
    setup: Setup, piece: str, wanted: Mapping[str, Observation | None], ask: Ask, seconds: float
) -> str:
    """Give values with which it prints something else than the right answer does."""
    for values, right in wanted.items():
        got = right and await _briefly(setup, piece, values, ask, seconds)
        if right and not (got and _prints_alike(setup, got, right)):
            return values
    return ""


def form(draft: Draft) -> set[str]:
    return {"missing", "within", "model", *reading.form(draft)}


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    fields = reading.fields_from(draft) | {"answer": draft.missing, "instead_of": draft.instead_of}
    fields |= {"others": lines_in(draft.others)} if draft.others.strip() else {}
    fields |= {"within": number_in(draft.within)} if draft.within.strip() else {}
    setup = await prepare(fields, ask)
    ask = reading.with_input(ask, setup["input"])
    rows = [
        CheckRow(values or Text("a run"), _output(await _run(setup, setup["answer"], values, ask)))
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
