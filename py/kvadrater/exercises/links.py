"""A teacher's exercise as its link holds it. The teacher's own code is never in it."""

import json
from collections.abc import Sequence
from typing import Annotated, Any, NotRequired, TypedDict

from kvadrater.cards.program_files import read_files
from kvadrater.exercises.exercise import Exercise, Part, kind_named, kind_names
from kvadrater.exercises.kinds.write import defined_in
from kvadrater.exercises.tasks import draws
from kvadrater.exercises.tasks.figures import TaskFigure
from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.saving import links
from kvadrater.text.validation import at_most, validate, where
from kvadrater.text.words import Impossible, Text

VERSION = 3
LONGEST_TITLE = 60
LONGEST_WORDS = 10_000  # characters in the task, and in the hints together
MOST_HINTS = 20
MOST_PARTS = 8
FILE_BYTES = 100_000  # they go in a link
_NO_EXERCISE = Text("This link holds no exercise.")


class _Words(TypedDict, total=False):
    id: Annotated[str, where(str.isalnum)]
    text: str
    hints: tuple[str, ...]
    model: str


_Part = tuple[str, dict[str, Any]] | tuple[str, dict[str, Any], _Words]


class _Content(TypedDict):
    id: str
    title: str
    parts: Annotated[list[_Part], where(lambda parts: 0 < len(parts) <= MOST_PARTS)]
    text: NotRequired[str]
    hints: NotRequired[tuple[str, ...]]
    model: NotRequired[str]
    program: NotRequired[Annotated[str, at_most(CODE_CHARACTERS)]]
    figure: NotRequired[TaskFigure]
    draws: NotRequired[draws.Folded]


class _Version1(TypedDict):
    family: str
    title: str
    words: str
    start: str
    checks: Any
    hints: Any
    kind: NotRequired[str]
    more: NotRequired[dict[str, Any]]
    model: NotRequired[str]


def content_of(exercise: Exercise) -> dict[str, Any]:
    fields = exercise._replace(is_linked=False, saved_as="")._asdict()
    fields["parts"] = list(map(_content_of_part, exercise.parts))
    return {name: value for name, value in fields.items() if value or name == "id"}


def _content_of_part(part: Part) -> list[object]:
    words = {name: value for name, value in list(part._asdict().items())[2:] if value}
    return [part.kind, part.setup, *[words] * bool(words)]


def with_draws(exercises: Sequence[Exercise]) -> Exercise:
    """Give one exercise that holds them all. They differ only in their numbers."""
    contents = [content_of(exercise) for exercise in exercises]
    return exercise_from(contents[0] | ({"draws": draws.folded(contents)} if contents[1:] else {}))


def each_draw(exercise: Exercise) -> list[Exercise]:
    return [drawn(exercise, draw) for draw in range(exercise.draw_count)]


def drawn(exercise: Exercise, draw: int | None) -> Exercise:
    """Give it with that draw's numbers, if it has draws. Impossible if it lacks that one."""
    if draw is None or not exercise.draws:
        return exercise
    try:
        one = exercise_from(draws.unfolded(exercise.draws, draw))
    except (LookupError, TypeError, RecursionError):
        raise Impossible(_NO_EXERCISE) from None
    return one._replace(id=exercise.id, draws=None, saved_as=f"{exercise.name}@{draw}")


def payload_of(exercise: Exercise) -> str:
    """Give what follows exercise= in its link."""
    return links.wrap(content_of(exercise), version=VERSION)


def content_in(payload: str) -> Any:
    """Give the untrusted content of any link that may hold exercises."""
    return links.unwrap(payload, version=VERSION)


def read_exercise(payload: str) -> Exercise:
    """Raise Impossible, with the reason, unless it is a whole exercise."""
    return exercise_from(content_in(payload))


def exercise_from(content: object) -> Exercise:
    try:
        is_old = isinstance(content, dict) and "family" in content
        fields = validate(_migrated(content) if is_old else content, _Content)
        json.dumps(fields, ensure_ascii=False).encode()  # half a character cannot be saved
        fields["parts"] = tuple(_part(*part) for part in fields["parts"])
        if len({part.id for part in fields["parts"]}) < len(fields["parts"]):
            raise ValueError("two parts would share their work")
    except ValueError:
        raise Impossible(_NO_EXERCISE) from None
    return within_limits(Exercise(**fields, is_linked=True))


def within_limits(exercise: Exercise) -> Exercise:
    """Give it back, or raise Impossible with the reason."""
    if not exercise.title.strip():
        raise Impossible(Text("The exercise needs a title."))
    worded: list[Exercise | Part] = [exercise, *exercise.parts]
    for what, length, limit in [
        (Text("Title"), len(exercise.title), LONGEST_TITLE),
        (Text("Task"), max(len(one.text + one.model) for one in worded), LONGEST_WORDS),
        (Text("Hints"), max(sum(map(len, one.hints)) for one in worded), LONGEST_WORDS),
    ]:
        if length > limit:
            raise Impossible(Text("“{what}” has room for {n} characters.", what=what, n=limit))
    if max(len(one.hints) for one in worded) > MOST_HINTS:
        raise Impossible(Text("“{what}” has room for {n} lines.", what=Text("Hints"), n=MOST_HINTS))
    return exercise


def _part(kind: str, setup: dict[str, Any], words: _Words = {}) -> Part:  # noqa: B006
    if kind not in kind_names():
        raise ValueError(kind)
    files = read_files(setup.get("files", {}), FILE_BYTES)
    setup = validate(setup, kind_named(kind).SETUP_IN_LINKS) | ({"files": files} if files else {})
    return Part(kind, setup, **words)


def _migrated(content: object) -> dict[str, Any]:
    old: dict[str, Any] = validate(content, _Version1)
    kind, setup = old.get("kind", "write"), old.get("more", {})
    if kind == "write":
        setup |= {"start": old["start"], "checks": old["checks"]}
        setup["forbidden"] = defined_in(old["start"])
    return old | {"id": old["family"], "text": old["words"], "parts": [(kind, setup)]}
