"""A homework, and a pupil's feedback on one, as their links hold them."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypedDict

from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import (
    LONGEST_TITLE,
    LONGEST_WORDS,
    VERSION,
    content_in,
    content_of,
    exercise_from,
)
from kvadrater.saving import links
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

MOST_EXERCISES = 30
KEY, FEEDBACK_KEY = "homework:", "feedback:"  # in a pupil's store, before the family

Item = str | Exercise  # the name of one of the site's exercises, or the teacher's own


class Homework(NamedTuple):
    family: str  # drawn at random, and kept when it is edited
    title: str
    words: str
    items: tuple[Item, ...]

    @property
    def names(self) -> list[str]:
        return [item if isinstance(item, str) else item.name for item in self.items]

    def content(self) -> dict[str, Any]:
        items = [item if isinstance(item, str) else content_of(item) for item in self.items]
        return self._asdict() | {"items": items}

    def payload(self) -> str:
        return links.wrap(self.content(), version=VERSION)


class _Content(TypedDict):
    family: str
    title: str
    words: str
    items: list[Any]


def require_limits(title: str, words: str, count: int) -> None:
    if not title.strip():
        raise Impossible(Text("The homework needs a title."))
    if not 0 < count <= MOST_EXERCISES:
        raise Impossible(Text("A homework has from 1 to {n} exercises.", n=MOST_EXERCISES))
    for what, text, limit in (
        (Text("Title"), title, LONGEST_TITLE),
        (Text("Task"), words, LONGEST_WORDS),
    ):
        if len(text) > limit:
            raise Impossible(Text("“{what}” has room for {n} characters.", what=what, n=limit))


def read_homework(payload: str) -> Homework:
    """Raise Impossible, with the reason, unless it is a whole one."""
    return homework_from(content_in(payload))


def homework_from(content: object) -> Homework:
    try:
        fields = validate(content, _Content)
    except ValueError:
        raise Impossible(Text("This link holds no homework.")) from None
    require_limits(fields["title"], fields["words"], len(fields["items"]))
    items = [item if isinstance(item, str) else exercise_from(item) for item in fields["items"]]
    unique = {item if isinstance(item, str) else item.name: item for item in items}
    return Homework(**fields | {"items": tuple(unique.values())})


class Note(NamedTuple):
    """What the teacher says of one answer."""

    state: Literal["passed", "failed", ""]
    comment: str
    answer: str  # as it was handed in


class Feedback(NamedTuple):
    name: str
    owner: str
    homework: Homework
    notes: Mapping[str, Note]  # by the exercise's name

    def payload(self) -> str:
        return links.wrap(self._asdict() | {"homework": self.homework.content()}, version=VERSION)


class _Feedback(TypedDict):
    name: str
    owner: str
    homework: Any
    notes: dict[str, Note]


def read_feedback(payload: str) -> Feedback:
    content = content_in(payload)
    try:
        fields = validate(content, _Feedback)
    except ValueError:
        raise Impossible(Text("This link holds no feedback.")) from None
    return Feedback(**fields | {"homework": homework_from(fields["homework"])})
