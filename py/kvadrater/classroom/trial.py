"""Trying a teacher's draft in the worker, which makes an exercise of it or says why not."""

import re
from collections.abc import Awaitable
from typing import Any, NamedTuple

from kvadrater.cards.result import Result
from kvadrater.classroom.drafts import Draft, lines_in
from kvadrater.classroom.probing import Finding, probe, probe_output, probe_plot, probe_range
from kvadrater.classroom.task import Task, read_task, task_from
from kvadrater.exercises.exercise import kind_named, mark
from kvadrater.exercises.kinds import choose
from kvadrater.exercises.reading import explained
from kvadrater.exercises.trying import Unfinished
from kvadrater.runner.messages import Ask, Reply, Request
from kvadrater.text.words import Impossible, Text, Words


class Trial(NamedTuple):
    task: Task | None  # if every row is in order
    rows: list[Finding]
    warnings: list[Words]
    notes: list[Words]
    whole: Task | None = None  # with the checks that are kept back


async def try_draft(draft: Draft, language: str, ask: Ask) -> Trial:
    """Raise Impossible, with the reason, if the trouble is not with certain checks."""
    title, hints = " ".join(draft.title.split()), tuple(lines_in(draft.hints))
    task = Task(draft.family, title, draft.words.strip("\n"), draft.start, (), hints)
    lines = lines_in(draft.calls if draft.by == "calls" else draft.runs) + lines_in(draft.kept)
    task._replace(checks=(("", ""),) * len(lines)).within_limits()  # before anything is run

    files = draft.given()

    def asking(more: Request) -> Awaitable[Reply]:
        return ask({**more, "language": language, "files": files})

    if draft.kind == "write":
        trial = await _writing(draft, task, language, asking)
    else:
        trial = Trial((await _reading(draft, task, asking)).with_files(files), [], [], [])
    earlier = _last_given(draft)
    if earlier and trial.task and earlier != trial.task:
        trial.notes.append(_SAME_EXERCISE if earlier.name == trial.task.name else _OTHER_CHECKS)
    return trial


async def _writing(draft: Draft, task: Task, language: str, ask: Ask) -> Trial:
    async def check(task: Task, code: str) -> Result:
        return await mark("write", task.setup(), code, ask, {"language": language})

    has_answer = bool(draft.answer.strip())
    visible, kept = await _findings(draft, ask) if has_answer else (_as_last_time(draft), [])
    rows = [*visible, *(row._replace(is_kept=True) for row in kept)]
    if any(row.trouble for row in rows):
        return Trial(None, rows, [], [])
    notes, warnings = [row.note for row in rows if row.note], list[Words]()
    notes += [_NO_CHECKS] if not visible else [] if has_answer else [_FROM_THE_LINK]
    options = {
        "within": draft.by in ("calls", "output")
        and draft.within.strip()
        and abs(_number(draft.within)),
        "exactly": draft.by == "output" and bool(draft.exactly),
    }
    task = task._replace(more={name: value for name, value in options.items() if value and rows})
    task = task.with_files(draft.given())
    task, whole = (task._replace(checks=tuple(r.check for r in some)) for some in (visible, rows))
    if has_answer and rows and (reply := await check(whole, draft.answer))["state"] != "passed":
        why = reply.get("message", "")
        raise Impossible(Text("Your answer does not pass when it is run again. {why}", why=why))
    if visible and (await check(task, draft.start))["state"] == "passed":
        warnings.append(_PASSES_ALREADY)
    elif visible and all(row.value == "None" for row in visible):
        warnings.append(Text("Every call gives None. Does your answer lack a return?"))
    return Trial(task.within_limits(), rows, warnings, notes, whole if kept else None)


async def _findings(draft: Draft, ask: Ask) -> tuple[list[Finding], list[Finding]]:
    """Give those that pupils get, and those that are kept back."""
    calls, kept = lines_in(draft.calls), lines_in(draft.kept)
    if draft.by == "plot":
        return [await probe_plot(ask, draft.answer)], []
    if draft.by == "range":
        between = _number(draft.low), _number(draft.high)
        return await probe_range(ask, draft.answer, calls, (min(between), max(between))), []
    if draft.by == "output":
        runs = [re.sub(" *; *", "\n", run) for run in [*(lines_in(draft.runs) or [""]), *kept]]
        rows = await probe_output(ask, draft.answer, runs)
    else:
        rows = await probe(ask, draft.answer, calls + kept) if calls + kept else []
    return rows[: len(rows) - len(kept)], rows[len(rows) - len(kept) :]


def _as_last_time(draft: Draft) -> list[Finding]:
    """Without the answer, the values of the last link still serve."""
    earlier = _last_given(draft)
    known = [Finding.of(check) for check in earlier.checks] if earlier else []
    calls = {row.call: row for row in known}
    is_the_same = lines_in(draft.runs.replace(";", "\n")) == lines_in(
        "\n".join(r.input for r in known)
    )
    if draft.by != "calls" and known and is_the_same and not lines_in(draft.kept):
        return known
    for call in [*lines_in(draft.calls), *lines_in(draft.kept)] if draft.by == "calls" else ["…"]:
        if call not in calls:
            raise Impossible(
                Text("Write your answer, so that we can work out {call}.", call=call[:60])
            )
    return [calls[call] for call in lines_in(draft.calls)]


async def _reading(draft: Draft, task: Task, ask: Ask) -> Task:
    fields: dict[str, Any] = {"program": draft.start, "answer": draft.answer}
    fields["input"] = re.sub(" *; *", "\n", draft.runs.strip())
    if draft.kind == "choose":
        choices = [line.partition("|") for line in lines_in(draft.choices)]
        right = [n for n, (words, _, _) in enumerate(choices, 1) if re.match(r"\*\s*[^*\s]", words)]
        if len(right) != 1:
            raise Impossible(Text("Put a * before the one choice that is right."))
        fields["choices"] = [
            words.removeprefix("*" * (n in right)).strip()
            for n, (words, _, _) in enumerate(choices, 1)
        ]
        fields |= {"right": right[0], "advice": [advice.strip() for _, _, advice in choices]}
    elif draft.kind == "bug":
        lines = lines_in(draft.start)[: choose.MOST_CHOICES]
        fields |= {"right": int(_number(draft.line)), "advice": [""] * len(lines)}
    elif not (draft.answer if draft.kind == "order" else draft.start).strip():
        raise Impossible(Text("Write a program first."))
    kind = "choose" if draft.kind == "bug" else draft.kind
    try:
        setup = await kind_named(kind).prepare(fields, ask)
    except Unfinished as unfinished:
        why = unfinished.reply.get("alert") or explained(unfinished.reply)
        raise Impossible(Text("The program does not run. {why}", why=why)) from None
    model = draft.model.strip() if kind == "explain" else ""
    return task_from(task._replace(start="", kind=kind, more=setup, model=model).content())


def _number(typed: str) -> float:
    text = "".join(typed.split()).replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"-?(\d{1,12}\.?\d*|\.\d+)(e-\d+)?", text):
        raise Impossible(Text("“{text}” is not a number.", text=typed[:20]))
    return float(text)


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
_OTHER_CHECKS = Text(
    "More than the words has changed. Pupils who began with the last link keep their code, and"
    " must check it again."
)
