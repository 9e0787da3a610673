"""Finding out what a teacher's answer gives for each call, and whether pupils could match it."""

import ast
import re
from ast import literal_eval
from collections.abc import Sequence
from typing import Any, NamedTuple

from kvadrater.exercises import plotting
from kvadrater.exercises.cases import Check
from kvadrater.exercises.comparison import alike, plain, shown
from kvadrater.exercises.output.rule import last_number
from kvadrater.exercises.output.tokens import without_questions
from kvadrater.exercises.reading import explained
from kvadrater.runner.checks.values import decode
from kvadrater.runner.messages import Ask, Observation, Script
from kvadrater.text.words import Impossible, Text, Words, sentences

LONGEST_VALUE = 1000  # characters
ROUNDS = 20  # so that even the toss of a coin shows; a slow answer gets fewer
_QUOTES = str.maketrans("‘’“”«»−–\xa0", '\'\'""""-- ')


class Finding(NamedTuple):
    check: Check
    trouble: Words = ""
    note: Words = ""


async def probe(
    ask: Ask, answer: str, calls: Sequence[str], between: tuple[float, float] | None = None
) -> list[Finding]:
    """Raise Impossible if the answer itself does not run."""
    mended = [call if _is_call(call) else call.translate(_QUOTES) for call in calls]
    calls, ranges = zip(*map(_without_test, mended), strict=True)
    ranges = tuple(between or own for own in ranges)
    script: Script = {"acts": [("call", call) for call in calls], "errors": "explain"}
    [first] = await runs_of(ask, answer, [script])
    others: list[Script] = [{**script, "errors": "note", "seed": n} for n in range(1, ROUNDS)]
    turned, *again = await runs_of(ask, answer, [{**script, "reverses_sets": True}, *others])
    found = []
    for at, call in enumerate(calls, 1):
        seen = first[at] if at < len(first) else {"explanation": {"message": _TOO_SLOW}}
        finding = _finding(call, seen)
        if (ends := ranges[at - 1]) and not finding.trouble:
            values = [decode(run[at].get("value", "")) for run in [first, *again] if run[at:]]
            found.append(_within(call, values, ends))
            continue
        for run in again:
            finding = _compared(finding, run[at : at + 1])
        found.append(_in_any_order(finding, turned[at : at + 1]))
    return found


async def probe_output(ask: Ask, answer: str, inputs: Sequence[str]) -> list[Finding]:
    """Find what the answer prints for each input."""
    found = []
    for typed in inputs:
        scripts: list[Script] = [
            {"input": typed, "hides_prompts": True, "seed": n} for n in range(5)
        ]
        try:
            runs = await runs_of(ask, answer, scripts)
        except Impossible as error:
            has_comma = re.search(r"\d, +-?\d", typed)
            advice = Text("Put ; between the answers, and not a comma.") if has_comma else ""
            found.append(Finding(Check(input=typed), sentences([advice, error.reason])))
            continue
        output, *others = {run[0].get("printed", ""): None for run in runs}
        trouble: Words = ""
        if others:
            trouble = Text("It does not print the same each time. Check it by a range instead.")
        elif len(output) > LONGEST_VALUE:
            trouble = Text("The value is longer than {n} characters.", n=LONGEST_VALUE)
        found.append(Finding(Check("", without_questions(output), typed), trouble))
    if not any(finding.check.value.strip() or finding.trouble for finding in found):
        return [one._replace(trouble=Text("Your answer prints nothing.")) for one in found]
    return found


async def probe_plot(ask: Ask, answer: str) -> Finding:
    """The titles and labels are left to the pupil."""
    scripts: list[Script] = [{"acts": [("call", plotting.CALL)], "seed": n} for n in range(3)]
    plots = [plain(decode(run[-1].get("value", ""))) for run in await runs_of(ask, answer, scripts)]
    parts = plots[0].items() if isinstance(plots[0], dict) else ()
    plot = {kind: _rounded(values) for kind, values in parts if values and kind in plotting.DATA}
    trouble: Words = ""
    if not plot:
        trouble = Text("Your answer plots no lines, points, bars or slices.")
    elif any(other != plots[0] for other in plots):
        trouble = Text("It does not plot the same each time. Check it by a range instead.")
    return Finding(Check(plotting.CALL, repr(plot)), trouble)


def _rounded(value: Any) -> Any:
    """It keeps the link short."""
    if isinstance(value, list):
        return list(map(_rounded, value))
    return float(f"{value:.8g}") if isinstance(value, float) else value


async def probe_range(
    ask: Ask, answer: str, calls: Sequence[str], between: tuple[float, float]
) -> list[Finding]:
    """With no calls, it is the last number that the answer prints."""
    if calls:
        return await probe(ask, answer, calls, between)
    runs = await runs_of(ask, answer, [{"seed": n} for n in range(ROUNDS)])
    numbers = [last_number(run[0].get("printed", ""), answer, "") for run in runs]
    return [_within("", numbers, between)]


def _within(call: str, values: list[Any], between: tuple[float, float]) -> Finding:
    """If the teacher's own answer can miss the range, a pupil who is right can too."""
    for value in values:
        if type(value) not in (int, float) or not between[0] <= value <= between[1]:
            outside = Text(
                "One run of your answer gave {value}, which is outside.", value=shown(value)[:60]
            )
            return Finding(Check(call), outside)
    return Finding(Check(call, between=between))


def _without_test(call: str) -> tuple[str, tuple[float, float] | None]:
    """Take f(2) out of f(2) == 4 or 1 < f(2) < 5, so that no pupil is told "expected True"."""

    def text_of(node: ast.expr) -> str:
        return ast.get_source_segment(call, node) or call

    try:
        match ast.parse(call, mode="eval").body:
            case ast.Compare(ast.Call() as inner, [ast.Eq()], [right]):
                literal_eval(right)  # or it is a test of its own
                return text_of(inner), None
            case ast.Compare(low, [ast.Lt() | ast.LtE(), ast.Lt() | ast.LtE()], [inner, high]):
                return text_of(inner), (float(literal_eval(low)), float(literal_eval(high)))
            case ast.Compare(
                ast.Call(ast.Name("abs"), [ast.BinOp(inner, ast.Sub(), middle)]),
                [ast.Lt() | ast.LtE()],
                [gap],
            ):
                centre, room = float(literal_eval(middle)), float(literal_eval(gap))
                return text_of(inner), (round(centre - room, 12), round(centre + room, 12))
    except (SyntaxError, ValueError, TypeError):
        pass
    return call, None


async def runs_of(ask: Ask, answer: str, scripts: list[Script]) -> list[list[Observation]]:
    """Give what there was time for. The first script must at least start."""
    reply = await ask({"do": "check", "code": answer, "scripts": scripts})
    runs = [run for run in reply.get("observed", []) if run]
    if "alert" in reply:
        raise Impossible(Text("{fault}", fault=reply["alert"]))
    if not runs or "raised" in runs[0][0]:
        why = runs[0][0].get("explanation", {}) if runs else reply
        raise Impossible(Text("Your answer does not run. {why}", why=explained(why)))
    return runs


def _is_call(call: str) -> bool:
    try:
        return bool(compile(call, "call", "eval"))
    except (SyntaxError, ValueError):
        return False


def _finding(call: str, seen: Observation) -> Finding:
    if not _is_call(call):
        trouble = Text("Python cannot read this as a call, such as double(21).")
    elif "value" not in seen:
        trouble = Text("This call fails. {why}", why=explained(seen.get("explanation", {})))
    elif (value := decode(seen["value"])) is None and seen.get("printed"):
        trouble = Text(
            "This only prints, and gives None. Use return in the function, and no print in"
            " the call."
        )
    elif len(text := shown(value)) > LONGEST_VALUE:
        trouble = Text("The value is longer than {n} characters.", n=LONGEST_VALUE)
    elif _reads_back(text, value):
        is_noise = isinstance(value, float) and 0 < abs(value) < 1e-12
        return Finding(Check(call, text), note=_noise(call, text) if is_noise else "")
    else:
        trouble = Text(
            "This gives {value}, which cannot be written down. Check a number, a text, True or"
            " False, or a list, set or dictionary of them.",
            value=text[:60],
        )
    return Finding(Check(call), trouble)


def _noise(call: str, value: str) -> Text:
    return Text(
        "{call} gives {value}, so 0 fails. If that is a rounding error, check round({call}, 9).",
        call=call[:60],
        value=value,
    )


def _reads_back(text: str, value: Any) -> bool:
    try:
        return text != "…" and alike(value, literal_eval(text))
    except (ValueError, SyntaxError, TypeError):
        return False


def _compared(first: Finding, again: list[Observation]) -> Finding:
    if first.trouble or not again:
        return first
    value = decode(again[0].get("value", ""))
    if alike(value, literal_eval(first.check.value)):
        return first
    trouble = Text(
        "This gives something different each time: {one}, and then {other}. Check something"
        " that stays the same.",
        one=first.check.value[:60],
        other=again[0].get("raised") or shown(value)[:60],
    )
    return Finding(Check(first.check.call), trouble)


def _in_any_order(first: Finding, turned: list[Observation]) -> Finding:
    """A set has no order, so a pupil who is just as right may get another."""
    if first.trouble or not _compared(first, turned).trouble:
        return first
    one, other = literal_eval(first.check.value), decode(turned[0].get("value", ""))
    try:
        if isinstance(one, list | tuple) and sorted(one) == sorted(other):
            note = Text(
                "The order of {call} comes from a set, so any order passes.", call=first.check.call
            )
            return Finding(Check(f"sorted({first.check.call})", shown(sorted(one))), note=note)
    except TypeError:
        pass
    trouble = Text("This depends on the order in a set, which has none. Use sorted in your answer.")
    return Finding(Check(first.check.call), trouble)


_TOO_SLOW = Text("It takes too long.")
