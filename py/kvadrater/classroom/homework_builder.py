"""From a homework's draft to its link, or to the exercises of a sheet of paper."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from random import Random
from typing import NamedTuple

from kvadrater.cards.markdown import as_code
from kvadrater.classroom.drafts import SITE, Drafts, HomeworkDraft
from kvadrater.classroom.homework import DATE, Homework, Item, read_homework, require_limits
from kvadrater.exercises import links
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.making.draft import Draft, lines_in
from kvadrater.exercises.making.maker import Tried, try_draft
from kvadrater.exercises.practice.bank import Bank
from kvadrater.exercises.practice.questions import Question, fresh
from kvadrater.exercises.tasks.paper import Key, key_of
from kvadrater.runner.messages import Ask
from kvadrater.saving.site import random_name
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text, Words, sentences

DRAWS = 32  # of a task in which each pupil gets numbers of their own. Each makes the link longer
_OTHER_NUMBERS = Text(
    "Pupils who have begun with the last link get other numbers with this one. What they hand in"
    " from the last link still counts."
)
_DELETED = Text("It has been deleted. Take it out of the homework.")


class Sources(NamedTuple):
    """Where a homework's exercises come from."""

    own: Drafts[Draft]
    site: Mapping[str, Exercise]
    bank: Bank
    answers: Mapping[str, str] = {}  # to those of the site's parts that have no model answer


class Assembled(NamedTuple):
    payload: str
    checks: dict[str, str]  # what each of the link's own exercises is judged by, by its name
    warnings: list[Words]


async def assemble(draft: HomeworkDraft, sources: Sources, ask: Ask) -> Assembled:
    """Try each of the teacher's own exercises, or raise Impossible."""
    title, lines = " ".join(draft.title.split()), lines_in(draft.items)
    require_limits(title, draft.words, len(lines))
    if not DATE.fullmatch(draft.deadline):
        raise Impossible(Text("The deadline is not a date."))
    items: list[Item] = []
    checks: dict[str, str] = {}
    warnings: list[Words] = []
    last, is_redrawn = _last_given(draft), False
    for number, line in enumerate(lines, 1):
        source, _, name = line.partition(":")
        with _blaming(number):
            item: Item = name
            whole = SITE + name
            if source == "own":
                tried = await _tried(sources, name, ask)
                assert tried.exercise
                item, whole = tried.exercise, links.payload_of(tried.whole or tried.exercise)
                warnings += [
                    Text("Exercise {n}: {title}", n=number, title=w) for w in tried.made.warnings
                ]
            elif source == "practice":
                item = await _drawn(name, DRAWS if draft.own_numbers else 1, last, sources, ask)
                whole = links.payload_of(item)
                is_redrawn |= name in last and bool(last[name].draws) != bool(item.draws)
            if draft.is_test:
                known = sources.site.get(item) if isinstance(item, str) else item
                item = _sealed(known, draft, sources.bank.language)
        items.append(item)
        if isinstance(item, Exercise):
            checks[item.name] = whole
    warnings += [_OTHER_NUMBERS] * is_redrawn
    words, is_test = draft.words.strip("\n"), bool(draft.is_test)
    homework = Homework(draft.family, title, words, tuple(items), draft.deadline, is_test)
    try:
        payload = homework._replace(edition=_edition(draft, checks)).payload()
    except Impossible as error:
        less = Text("Take some exercises out, or give all pupils the same numbers.")
        raise Impossible(sentences([error.reason, less if draft.own_numbers else ""])) from None
    return Assembled(payload, checks, warnings)


async def for_paper(
    draft: HomeworkDraft, versions: int, sources: Sources, ask: Ask
) -> list[tuple[list[Exercise], Key]]:
    """Give the exercises and the key of each version. They differ in the numbers that are drawn."""
    lines = lines_in(draft.items)
    require_limits(draft.title or "…", draft.words, len(lines))
    exercises: list[list[Exercise]] = []  # each in every version
    answers, last = dict(sources.answers), _last_given(draft)
    for number, line in enumerate(lines, 1):
        source, _, name = line.partition(":")
        with _blaming(number):
            exercise = sources.site.get(name)
            if source == "own":
                tried = await _tried(sources, name, ask)
                exercise, answers = tried.exercise, {**answers, **tried.answers}
            elif source == "practice":
                exercise = await _drawn(name, versions, last, sources, ask)
            if not exercise:
                raise Impossible(_DELETED)
            exercises.append((links.each_draw(exercise) * versions)[:versions])
    models = {name: as_code(code) for name, code in answers.items()}
    return [([*some], await key_of(some, models, ask)) for some in zip(*exercises, strict=True)]


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except Impossible as error:
        raise Impossible(Text("Exercise {n}: {title}", n=number, title=error.reason)) from None


async def _drawn(
    id: str, count: int, last: Mapping[str, Exercise], sources: Sources, ask: Ask
) -> Exercise:
    """Give it with so many draws. One that has been given stays so, whatever the bank has now."""
    given = last.get(id)
    name, _, seed = id.partition(".")
    is_in_bank = name in sources.bank.entries and seed.isdigit()
    if given and (count == 1 or given.draws or not is_in_bank):
        return given if count > 1 else given._replace(draws=None)
    if not is_in_bank:
        raise Impossible(_DELETED)
    first = given or await sources.bank.exercise(Question(name, int(seed)), id, ask)
    draws, rng = {_numbers_in(first): first}, Random(seed)
    for _ in range(2 * count + 8 if count > 1 else 0):
        other = await sources.bank.exercise(fresh(name, rng), id, ask)
        draws.setdefault(_numbers_in(other), other)
    times: Counter[str] = Counter()

    def repeats(exercise: Exercise) -> int:
        times[program := exercise.program or _numbers_in(exercise)] += 1
        return times[program]

    return links.with_draws(sorted(draws.values(), key=repeats)[:count])  # new programs first


def _numbers_in(exercise: Exercise) -> str:
    """Two draws are the same if only their choices are in another order."""
    programs = [part.setup.get("program") for part in exercise.parts]
    return repr([exercise.text, programs, [part.text for part in exercise.parts]])


def _checks_of(draft: HomeworkDraft) -> dict[str, str]:
    """Give those of its last link, or raise ValueError."""
    checks: dict[str, str] = validate(json.loads(draft.checks), dict[str, str])
    return checks


def _last_given(draft: HomeworkDraft) -> dict[str, Exercise]:
    """Give the exercises of its last link, with their checks, by their ids."""
    try:
        wholes = [one for one in _checks_of(draft).values() if not one.startswith(SITE)]
        return {one.id: one for one in map(links.read_exercise, wholes if draft.link else ())}
    except ValueError:
        return {}


def _edition(draft: HomeworkDraft, checks: dict[str, str]) -> str:
    """It is random, since a digest of a test's checks would give its answers away."""
    if not draft.link:
        return ""
    with suppress(ValueError):
        before = _checks_of(draft)
        if all(before.get(name, whole) == whole for name, whole in checks.items()):
            return read_homework(draft.link).edition
    return random_name()


def _sealed(exercise: Exercise | None, draft: HomeworkDraft, language: str) -> Exercise:
    """It gets an id of its own, so that no answer from an earlier homework shows in it."""
    if not exercise:
        raise Impossible(_DELETED)
    id = f"{draft.family}-{exercise.id}"
    return links.with_draws([one.sealed(id, language) for one in links.each_draw(exercise)])


async def _tried(sources: Sources, family: str, ask: Ask) -> Tried:
    if not (found := sources.own.of_family(family)):
        raise Impossible(_DELETED)
    tried = await try_draft(found[1], sources.bank.language, ask)
    if not tried.exercise:
        troubles = sentences([row.trouble for row in tried.made.rows][:50])
        raise Impossible(Text("{fault}", fault=troubles))
    sources.own.show(found[0])
    sources.own.edit(**tried.links())
    return tried
