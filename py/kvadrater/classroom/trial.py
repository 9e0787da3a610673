"""Trying a teacher's draft in the worker, which makes an exercise of it or says why not."""

import json
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from kvadrater.classroom.drafts import Draft
from kvadrater.classroom.task import Check, Task, read_task
from kvadrater.runner.messages import Reply, Request, checked
from kvadrater.text.words import Impossible, Text, Words

Ask = Callable[[Request], Awaitable[tuple[Reply, str]]]  # gives the reply and the output
Row = tuple[str, str, str]  # a call, its value, and what is wrong with it


class Trial(NamedTuple):
    task: Task | None  # if every row is in order
    rows: list[Row]
    warnings: list[Words]
    notes: list[Words]


async def try_draft(draft: Draft, language: str, ask: Ask) -> Trial:
    """Impossible, with the reason, if the trouble is not with certain calls."""
    calls = draft.call_list
    draft.task([(call, "") for call in calls])  # what is over a limit is refused before any run
    earlier = _last_given(draft)
    notes: list[Words] = []
    warnings: list[Words] = []

    async def check(code: str) -> Reply:
        request: Request = {"do": "check", "language": language, "code": code}
        request["cases"] = task.setup()["cases"]
        return (await ask(request))[0]

    has_answer = bool(calls and draft.answer.strip())
    if has_answer:
        rows = await _probe(draft.answer, calls, language, ask)
    else:
        rows = _kept(calls, earlier.checks if earlier else ())
        notes.append(_FROM_THE_LINK if calls else _NO_CHECKS)
    if any(trouble for _, _, trouble in rows):
        return Trial(None, rows, [], [])
    task = draft.task([(call, value) for call, value, _ in rows])
    if has_answer and (reply := await check(draft.answer))["state"] != "passed":
        why = reply.get("message", "")
        raise Impossible(Text("Your answer does not pass when it is run again. {why}", why=why))
    if calls and (await check(draft.start))["state"] == "passed":
        warnings.append(_PASSES_ALREADY)
    elif calls and all(value == "None" for _, value in task.checks):
        warnings.append(Text("Every call gives None. Does your answer lack a return?"))
    if earlier and earlier != task:
        notes.append(_SAME_EXERCISE if earlier.name == task.name else _ANOTHER_EXERCISE)
    return Trial(task, rows, warnings, notes)


async def _probe(answer: str, calls: list[str], language: str, ask: Ask) -> list[Row]:
    code = f'from kvadrater.runner.probe import report\nreport({answer!r}, {calls}, "{language}")'
    reply, printed = await ask({"do": "run", "language": language, "code": code})
    if reply.get("overflowed"):
        raise Impossible(Text("The values are too long together. Use fewer or smaller calls."))
    try:
        fault, findings = checked(json.loads(printed), tuple[str, list[tuple[str, str]]])
    except ValueError:
        why = reply.get("message", "")
        raise Impossible(Text("Your answer does not run. {why}", why=why)) from None
    if fault:
        raise Impossible(Text("{fault}", fault=fault))
    return [(call, value, why) for call, (value, why) in zip(calls, findings, strict=False)]


def _kept(calls: list[str], known: tuple[Check, ...]) -> list[Row]:
    """Without the answer, the values of the last link still serve."""
    values = dict(known)
    for call in calls:
        if call not in values:
            raise Impossible(
                Text("Write your answer, so that we can work out {call}.", call=call[:60])
            )
    return [(call, values[call], "") for call in calls]


def _last_given(draft: Draft) -> Task | None:
    try:
        return read_task(draft.link)
    except Impossible:
        return None


_NO_CHECKS = Text("There are no calls to check, so pupils get no Check button and no tick.")
_FROM_THE_LINK = Text("There is no answer here, so the values are those of the last link.")
_PASSES_ALREADY = Text(
    "The start code passes already, so pupils get the tick for nothing. Take the answer out of"
    " it, or add a call that it gets wrong."
)
_SAME_EXERCISE = Text(
    "The link is new, but pupils who began with the last one keep their code and their tick."
)
_ANOTHER_EXERCISE = Text(
    "More than the words has changed, so this counts as a new exercise. If you have given out"
    " the last link, work on that one gets a column of its own."
)
