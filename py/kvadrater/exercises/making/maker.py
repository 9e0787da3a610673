"""Trying a teacher's draft in the worker, which makes an exercise of it or says why not."""

import json
from collections.abc import Awaitable, Collection
from typing import NamedTuple

from kvadrater.cards.files import read_files
from kvadrater.exercises.exercise import Exercise, Part, Setup, kind_named
from kvadrater.exercises.judge import judge
from kvadrater.exercises.links import (
    FILE_BYTES,
    content_of,
    exercise_from,
    payload_of,
    read_exercise,
    within_limits,
)
from kvadrater.exercises.making.draft import Draft, Made, lines_in
from kvadrater.exercises.reading import explained
from kvadrater.exercises.trying import Unfinished
from kvadrater.runner.limits import CODE_CHARACTERS, TOO_LONG
from kvadrater.runner.messages import Ask, Files, Reply, Request
from kvadrater.text.words import Impossible, Text, Words

KINDS = ("write", "predict", "trace", "order", "choose", "explain")  # in the order of the menu


class Tried(NamedTuple):
    exercise: Exercise | None  # if no row has trouble
    made: Made
    whole: Exercise | None = None  # with the checks that are kept back

    def links(self) -> dict[str, str]:
        """Give the draft's fields for what is given out, which the class's table marks by."""
        assert self.exercise
        whole = payload_of(self.whole) if self.whole else ""
        return {"link": payload_of(self.exercise), "whole": whole}


def modes() -> dict[str, Text]:
    return {mode: title for name in KINDS for mode, title in kind_named(name).MODES.items()}


def form_of(draft: Draft) -> Collection[str]:
    return kind_named(_kind_of(draft)).form(draft)


def files_of(draft: Draft) -> Files:
    try:
        return read_files(json.loads(draft.files), FILE_BYTES)
    except ValueError:
        return {}


def draft_of(exercise: Exercise) -> Draft:
    """Give all that a link holds."""
    kind, setup = exercise.part
    fields = {"kind": kind, "model": exercise.model, **kind_named(kind).to_draft(setup)}
    files = json.dumps(setup["files"]) if "files" in setup else ""
    hints, link = "\n".join(exercise.hints), payload_of(exercise)
    return Draft(
        exercise.id, exercise.title, exercise.text, hints=hints, link=link, files=files, **fields
    )


async def try_draft(draft: Draft, language: str, ask: Ask) -> Tried:
    """Raise Impossible, with the reason, if the trouble is not with certain checks."""
    title, hints = " ".join(draft.title.split()), tuple(lines_in(draft.hints))
    words = within_limits(Exercise(draft.family, title, (), draft.words.strip("\n"), hints))
    if max(len(draft.start), len(draft.answer)) > CODE_CHARACTERS:
        raise Impossible(TOO_LONG)
    kind, files, earlier = _kind_of(draft), files_of(draft), _last_given(draft)

    def asking(more: Request) -> Awaitable[Reply]:
        return ask({**more, "language": language, "files": files})

    def exercise_with(setup: Setup) -> Exercise:
        """It goes through a link's own reader, so that the teacher tries what pupils get."""
        parts = (Part(kind, {**setup, "files": files}),)
        return exercise_from(content_of(words._replace(parts=parts, model=made.model)))

    before = earlier.part.setup if earlier and earlier.part.kind == kind else {}
    try:
        made = await kind_named(kind).from_draft(draft, before, asking)
    except Unfinished as unfinished:
        why = unfinished.reply.get("alert") or explained(unfinished.reply)
        raise Impossible(Text("The program does not run. {why}", why=why)) from None
    if made.setup is None:
        return Tried(None, made)
    exercise = exercise_with(made.setup)
    whole = exercise_with(made.whole) if made.whole else None
    warnings = [*made.warnings]
    if made.answer:
        await _require_a_pass((whole or exercise).part, made.answer, language, ask)
    if (await judge(exercise.part, exercise.start, ask, {"language": language})).state == "passed":
        warnings = [_PASSES_ALREADY]
    notes: list[Words] = [*made.notes]
    if earlier and earlier != exercise:
        notes.append(_SAME_EXERCISE if earlier.revision == exercise.revision else _OTHER_CHECKS)
    rule = kind_named(kind).rule(exercise.part.setup)
    return Tried(exercise, made._replace(notes=notes, warnings=warnings, rule=rule), whole)


async def _require_a_pass(part: Part, answer: str, language: str, ask: Ask) -> None:
    verdict = await judge(part, answer, ask, {"language": language})
    if verdict.state != "passed":
        why = verdict.report.get("alert") or verdict.report.get("message", "")
        raise Impossible(Text("Your answer does not pass when it is run again. {why}", why=why))


def _kind_of(draft: Draft) -> str:
    return next((name for name in KINDS if draft.kind in kind_named(name).MODES), KINDS[0])


def _last_given(draft: Draft) -> Exercise | None:
    try:
        return read_exercise(draft.link)
    except Impossible:
        return None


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
