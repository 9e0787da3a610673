"""Trying a teacher's draft in the worker, which makes an exercise of it or says why not."""

from typing import NamedTuple

from kvadrater.cards.result import Result
from kvadrater.classroom.drafts import Draft
from kvadrater.classroom.probing import Finding, probe
from kvadrater.classroom.task import Check, Task, read_task
from kvadrater.exercises.exercise import mark
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Impossible, Text, Words


class Trial(NamedTuple):
    task: Task | None  # if every row is in order
    rows: list[Finding]
    warnings: list[Words]
    notes: list[Words]


async def try_draft(draft: Draft, language: str, ask: Ask) -> Trial:
    """Impossible, with the reason, if the trouble is not with certain calls."""
    calls = draft.call_list
    draft.task([(call, "") for call in calls])  # what is over a limit is refused before any run
    earlier = _last_given(draft)
    notes: list[Words] = []
    warnings: list[Words] = []

    async def check(code: str) -> Result:
        return await mark("write", task.setup(), code, ask, {"language": language})

    has_answer = bool(calls and draft.answer.strip())
    if has_answer:
        rows = await probe(lambda more: ask({**more, "language": language}), draft.answer, calls)
        notes += [row.note for row in rows if row.note]
    else:
        rows = _kept(calls, earlier.checks if earlier else ())
        notes.append(_FROM_THE_LINK if calls else _NO_CHECKS)
    if any(row.trouble for row in rows):
        return Trial(None, rows, [], [])
    task = draft.task([(row.call, row.value) for row in rows])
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


def _kept(calls: list[str], known: tuple[Check, ...]) -> list[Finding]:
    """Without the answer, the values of the last link still serve."""
    values = dict(known)
    for call in calls:
        if call not in values:
            raise Impossible(
                Text("Write your answer, so that we can work out {call}.", call=call[:60])
            )
    return [Finding(call, values[call]) for call in calls]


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
