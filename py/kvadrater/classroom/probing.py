"""Finding out what a teacher's answer gives for each call, and whether pupils could match it."""

from ast import literal_eval
from collections.abc import Sequence
from typing import Any, NamedTuple

from kvadrater.exercises.comparison import alike, shown
from kvadrater.exercises.reading import explained
from kvadrater.runner.messages import Ask, Observation, Script
from kvadrater.runner.values import decode
from kvadrater.text.words import Impossible, Text, Words

LONGEST_VALUE = 1000  # characters
ROUNDS = 20  # so that even the toss of a coin shows; a slow answer gets fewer
_QUOTES = str.maketrans("‘’“”«»−–\xa0", '\'\'""""-- ')


class Finding(NamedTuple):
    call: str
    value: str = ""  # as Python writes it
    trouble: Words = ""
    note: Words = ""


async def probe(ask: Ask, answer: str, calls: Sequence[str]) -> list[Finding]:
    """Raise Impossible if the answer itself does not run."""
    calls = [call if _is_call(call) else call.translate(_QUOTES) for call in calls]
    script: Script = {"acts": [("call", call) for call in calls], "errors": "explain"}
    [first] = await runs_of(ask, answer, [script])
    others: list[Script] = [{**script, "errors": "note", "seed": n} for n in range(1, ROUNDS)]
    turned, *again = await runs_of(ask, answer, [{**script, "reverses_sets": True}, *others])
    found = []
    for at, call in enumerate(calls, 1):
        seen = first[at] if at < len(first) else {"explanation": {"message": _TOO_SLOW}}
        finding = _finding(call, seen)
        for run in again:
            finding = _compared(finding, run[at : at + 1])
        found.append(_in_any_order(finding, turned[at : at + 1]))
    return found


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
        return Finding(call, text, note=_noise(call, text) if is_noise else "")
    else:
        trouble = Text(
            "This gives {value}, which cannot be written down. Check a number, a text, True or"
            " False, or a list, set or dictionary of them.",
            value=text[:60],
        )
    return Finding(call, trouble=trouble)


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
    if alike(value, literal_eval(first.value)):
        return first
    trouble = Text(
        "This gives something different each time: {one}, and then {other}. Check something"
        " that stays the same.",
        one=first.value[:60],
        other=again[0].get("raised") or shown(value)[:60],
    )
    return Finding(first.call, trouble=trouble)


def _in_any_order(first: Finding, turned: list[Observation]) -> Finding:
    """A set has no order, so a pupil who is just as right may get another."""
    if first.trouble or not _compared(first, turned).trouble:
        return first
    one, other = literal_eval(first.value), decode(turned[0].get("value", ""))
    try:
        if isinstance(one, list | tuple) and sorted(one) == sorted(other):
            note = Text(
                "The order of {call} comes from a set, so any order passes.", call=first.call
            )
            return Finding(f"sorted({first.call})", shown(sorted(one)), note=note)
    except TypeError:
        pass
    trouble = Text("This depends on the order in a set, which has none. Use sorted in your answer.")
    return Finding(first.call, trouble=trouble)


_TOO_SLOW = Text("It takes too long.")
