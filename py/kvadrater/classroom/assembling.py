"""From a homework's draft to its link."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from kvadrater.classroom.drafts import SITE, Drafts, HomeworkDraft
from kvadrater.classroom.homework import DATE, Homework, Item, read_homework, require_limits
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import content_of, exercise_from, payload_of
from kvadrater.exercises.making.draft import Draft, lines_in
from kvadrater.exercises.making.maker import Tried, try_draft
from kvadrater.exercises.practice.questions import read_question
from kvadrater.runner.messages import Ask
from kvadrater.saving.site import random_name
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text, Words, sentences

_DELETED = Text("It has been deleted. Take it out of the homework.")


class Assembled(NamedTuple):
    homework: Homework
    checks: dict[str, str]  # what each of the link's own exercises is judged by, by its name
    warnings: list[Words]


async def assemble(
    draft: HomeworkDraft,
    exercises: Drafts[Draft],
    site: Mapping[str, Exercise],
    language: str,
    ask: Ask,
) -> Assembled:
    """Try each of the teacher's own exercises, or raise Impossible."""
    title, lines = " ".join(draft.title.split()), lines_in(draft.items)
    require_limits(title, draft.words, len(lines))
    if not DATE.fullmatch(draft.deadline):
        raise Impossible(Text("The deadline is not a date."))
    items: list[Item] = []
    checks: dict[str, str] = {}
    warnings: list[Words] = []
    for number, line in enumerate(lines, 1):
        source, _, name = line.partition(":")
        try:
            item: Item = name
            whole = SITE + name
            if source == "own":
                tried = await _tried(exercises, name, language, ask)
                assert tried.exercise
                item, whole = tried.exercise, payload_of(tried.whole or tried.exercise)
                warnings += [
                    Text("Exercise {n}: {title}", n=number, title=w) for w in tried.made.warnings
                ]
            elif source == "practice" and (question := read_question(name)):
                item = question.exercise(str(question), language)._replace(is_linked=True)
                whole = payload_of(item)
            if draft.is_test:
                item = _sealed(site.get(item) if isinstance(item, str) else item, draft, language)
        except Impossible as error:
            raise Impossible(Text("Exercise {n}: {title}", n=number, title=error.reason)) from None
        items.append(item)
        if isinstance(item, Exercise):
            checks[item.name] = whole
    words, is_test = draft.words.strip("\n"), bool(draft.is_test)
    homework = Homework(draft.family, title, words, tuple(items), draft.deadline, is_test)
    return Assembled(homework._replace(edition=_edition(draft, checks)), checks, warnings)


def _edition(draft: HomeworkDraft, checks: dict[str, str]) -> str:
    """It is random, since a digest of a test's checks would give its answers away."""
    if not draft.link:
        return ""
    with suppress(Impossible, ValueError):
        before = validate(json.loads(draft.checks), dict[str, str])
        if all(before.get(name, whole) == whole for name, whole in checks.items()):
            return read_homework(draft.link).edition
    return random_name()


def _sealed(exercise: Exercise | None, draft: HomeworkDraft, language: str) -> Exercise:
    """It gets an id of its own, so that no answer from an earlier homework shows in it."""
    if not exercise:
        raise Impossible(_DELETED)
    return exercise_from(content_of(exercise.sealed(f"{draft.family}-{exercise.id}", language)))


async def _tried(exercises: Drafts[Draft], family: str, language: str, ask: Ask) -> Tried:
    if not (found := exercises.of_family(family)):
        raise Impossible(_DELETED)
    tried = await try_draft(found[1], language, ask)
    if not tried.exercise:
        troubles = sentences([row.trouble for row in tried.made.rows][:50])
        raise Impossible(Text("{fault}", fault=troubles))
    exercises.show(found[0])
    exercises.edit(**tried.links())
    return tried
