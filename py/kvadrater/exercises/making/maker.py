"""Trying a teacher's draft in the worker, which makes an exercise of it or says why not."""

import json
from collections.abc import Collection, Mapping
from string import ascii_lowercase
from typing import NamedTuple

from kvadrater.cards.program_files import read_files
from kvadrater.exercises.case_runner import Unfinished
from kvadrater.exercises.exercise import BLANK, Exercise, Part, kind_named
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
from kvadrater.exercises.reading import always_with, explained
from kvadrater.exercises.tasks.fields import drawn_by, with_parts
from kvadrater.runner.limits import CODE_CHARACTERS, TOO_LONG
from kvadrater.runner.messages import Ask, Files
from kvadrater.text.words import Impossible, Text, Words, sentences

KINDS = ("write", "predict", "trace", "number", "fill", "order", "choose", "explain")  # as the menu
_KEPT_FIGURE = "# ..."  # a link holds what the figure's code drew, and not the code


class Tried(NamedTuple):
    exercise: Exercise | None  # if no row has trouble
    made: Made
    whole: Exercise | None = None  # with the checks that are kept back
    answers: Mapping[str, str] = {}  # the teacher's own code, by the names of the parts

    def links(self) -> dict[str, str]:
        """Give the draft's fields for what is given out, which the class's table marks by."""
        assert self.exercise
        whole = payload_of(self.whole) if self.whole else ""
        return {"link": payload_of(self.exercise), "whole": whole}


def modes() -> dict[str, Text]:
    return {mode: title for name in KINDS for mode, title in kind_named(name).MODES.items()}


def form_of(draft: Draft) -> Collection[str]:
    uses = set(kind_named(_kind_of(draft)).form(draft))
    if draft.parts:
        return uses - {"start", "program", "download"} | {"question", "shared"}
    return uses | ({"question"} if draft.question else set())


def files_of(draft: Draft) -> Files:
    try:
        return read_files(json.loads(draft.files), FILE_BYTES)
    except ValueError:
        return {}


def draft_of(exercise: Exercise) -> Draft:
    """Give all that a link holds."""
    parts = []
    for part, one in zip(exercise.parts, exercise.each_part(), strict=True):
        fields = {"kind": part.kind, "part": part.id, "question": part.text, "model": one.model}
        fields |= {"hints": "\n".join(one.hints), **kind_named(part.kind).to_draft(part.setup)}
        if exercise.program and "missing" in fields:
            fields["instead_of"] = _piece_taken_out(exercise.program, fields["start"])
        parts.append(Draft(**fields))
    setup = exercise.parts[0].setup
    shared = {"start": exercise.program or parts[0].start, "link": payload_of(exercise)}
    shared |= {"files": json.dumps(setup["files"]) if "files" in setup else ""}
    shared |= {"figure": _KEPT_FIGURE if exercise.figure else ""}
    return Draft(exercise.id, exercise.title, exercise.text, **shared).with_parts(parts, 0)


def _piece_taken_out(program: str, with_blank: str) -> str:
    before, _, after = with_blank.partition(BLANK)
    return program.removeprefix(before).removesuffix(after) * (program != with_blank)


def lone_parts(draft: Draft) -> list[Draft]:
    """Give a draft for each part. Those that read the program get it with nothing missing."""
    parts = draft.each_part()
    gaps = [one for one in parts if "missing" in form_of(one) and not one.instead_of.strip()]
    whole = draft.start.replace(BLANK, gaps[0].missing.strip()) if gaps else draft.start
    return [o if o in gaps or "start" in form_of(o) else o._replace(start=whole) for o in parts]


async def try_draft(draft: Draft, language: str, ask: Ask) -> Tried:
    """Raise Impossible, with the reason, if the trouble is not with the checks that are on show."""
    title, drafts = " ".join(draft.title.split()), lone_parts(draft)
    story = within_limits(Exercise(draft.family, title, (), draft.words.strip("\n")))
    files, earlier = files_of(draft), _last_given(draft)
    asking = always_with(ask, {"language": language, "files": files})
    mades = []
    for letter, one in zip(ascii_lowercase, drafts, strict=False):
        try:
            made = await _made(one, earlier, language, asking)
            if made.setup is None and one.part != draft.part:
                raise Impossible(
                    Text("{fault}", fault=sentences(r.trouble for r in made.rows[:50]))
                )
        except Impossible as error:
            raise Impossible(_about(letter, error.reason) if drafts[1:] else error.reason) from None
        if made.setup is None:
            return Tried(None, made)
        warnings = [_about(letter, one) if drafts[1:] else one for one in made.warnings]
        mades.append(made._replace(warnings=warnings))
    is_kept = earlier and draft.figure.strip() == _KEPT_FIGURE
    figure = earlier.figure if earlier and is_kept else await drawn_by(draft.figure, asking)

    def exercise_with(is_whole: bool) -> Exercise:
        parts = [_part(*pair, is_whole) for pair in zip(drafts, mades, strict=True)]
        return _as_linked(with_parts(story._replace(figure=figure), parts, draft.start))

    exercise, made = exercise_with(False), mades[draft.place]
    whole = exercise_with(True) if any(one.whole for one in mades) else None
    notes: list[Words] = [*made.notes]
    if earlier and earlier != exercise:
        notes.append(_SAME_EXERCISE if earlier.revision == exercise.revision else _OTHER_CHECKS)
    made = made._replace(
        notes=notes, warnings=[w for m in mades for w in m.warnings], figure=figure
    )
    pairs = zip(exercise.each_part(), mades, strict=True)
    return Tried(exercise, made, whole, {part.name: m.answer for part, m in pairs if m.answer})


def _about(letter: str, words: Words) -> Text:
    return Text("Part {letter}: {words}", letter=letter, words=words)


def _part(draft: Draft, made: Made, is_whole: bool) -> Part:
    setup = {**((is_whole and made.whole) or made.setup or {}), "files": files_of(draft)}
    words = draft.question.strip("\n"), tuple(lines_in(draft.hints)), made.model
    return Part(_kind_of(draft), setup, draft.part, *words)


def _as_linked(exercise: Exercise) -> Exercise:
    """It goes through a link's own reader, so that the teacher tries what pupils get."""
    return exercise_from(content_of(exercise))


async def _made(draft: Draft, earlier: Exercise | None, language: str, ask: Ask) -> Made:
    """Try one part."""
    if max(len(draft.start), len(draft.answer), len(draft.figure)) > CODE_CHARACTERS:
        raise Impossible(TOO_LONG)
    kind, words = _kind_of(draft), "\n\n".join(filter(None, [draft.words, draft.question]))
    known = (
        (p.setup for p in earlier.parts if (p.id, p.kind) == (draft.part, kind)) if earlier else ()
    )
    try:
        made = await kind_named(kind).from_draft(
            draft._replace(words=words), next(iter(known), {}), ask
        )
    except Unfinished as unfinished:
        why = unfinished.reply.get("alert") or explained(unfinished.reply)
        raise Impossible(Text("The program does not run. {why}", why=why)) from None
    if made.setup is None:
        return made
    part, whole = (
        _as_linked(Exercise("", "…", (_part(draft, made, is_whole),))).part
        for is_whole in (False, True)
    )
    if made.answer:
        await _require_a_pass(whole, made.answer, language, ask)
    start = part.setup.get("start", "")
    if (await judge(part, start, ask, {"language": language})).state == "passed":
        made = made._replace(warnings=[_PASSES_ALREADY])
    return made._replace(rule=kind_named(kind).rule(part.setup))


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
