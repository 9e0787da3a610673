"""A teacher's exercise as its link holds it. The teacher's own code is never in it."""

import json
from typing import Any, NotRequired, TypedDict

from kvadrater.cards.files import read_files
from kvadrater.exercises.exercise import Exercise, Part, kind_named, kind_names
from kvadrater.exercises.kinds.write import defined_in
from kvadrater.saving import links
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

VERSION = 2
LONGEST_TITLE = 60
LONGEST_WORDS = 10_000  # characters in the task, and in the hints together
MOST_HINTS = 20
FILE_BYTES = 100_000  # they go in a link


class _Content(TypedDict):
    id: str
    title: str
    parts: tuple[tuple[str, dict[str, Any]]]
    text: NotRequired[str]
    hints: NotRequired[tuple[str, ...]]
    model: NotRequired[str]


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
    fields = exercise._replace(is_linked=False)._asdict()
    return {name: value for name, value in fields.items() if value or name == "id"}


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
    except ValueError:
        raise Impossible(Text("This link holds no exercise.")) from None
    return within_limits(Exercise(**fields, is_linked=True))


def within_limits(exercise: Exercise) -> Exercise:
    """Give it back, or raise Impossible with the reason."""
    if not exercise.title.strip():
        raise Impossible(Text("The exercise needs a title."))
    for what, length, limit in [
        (Text("Title"), len(exercise.title), LONGEST_TITLE),
        (Text("Task"), len(exercise.text + exercise.model), LONGEST_WORDS),
        (Text("Hints"), sum(map(len, exercise.hints)), LONGEST_WORDS),
    ]:
        if length > limit:
            raise Impossible(Text("“{what}” has room for {n} characters.", what=what, n=limit))
    if len(exercise.hints) > MOST_HINTS:
        raise Impossible(Text("“{what}” has room for {n} lines.", what=Text("Hints"), n=MOST_HINTS))
    return exercise


def _part(kind: str, setup: dict[str, Any]) -> Part:
    if kind not in kind_names():
        raise ValueError(kind)
    files = read_files(setup.get("files", {}), FILE_BYTES)
    return Part(
        kind, validate(setup, kind_named(kind).Linked) | ({"files": files} if files else {})
    )


def _migrated(content: object) -> dict[str, Any]:
    old: dict[str, Any] = validate(content, _Version1)
    kind, setup = old.get("kind", "write"), old.get("more", {})
    if kind == "write":
        setup |= {"start": old["start"], "checks": old["checks"]}
        setup["forbidden"] = defined_in(old["start"])
    return old | {"id": old["family"], "text": old["words"], "parts": [(kind, setup)]}
