"""A homework, as its link holds it."""

import json
import re
from hashlib import sha256
from typing import Annotated, Any, NamedTuple, NotRequired, TypedDict

from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import (
    LONGEST_TITLE,
    LONGEST_WORDS,
    VERSION,
    content_in,
    content_of,
    exercise_from,
)
from kvadrater.saving import feedback_keys, links
from kvadrater.text.validation import validate, where
from kvadrater.text.words import Impossible, Text

MOST_EXERCISES = 30
COMMENTS = "comments"  # the family of feedback on work that was no homework
KEY = feedback_keys.HOMEWORK
DATE = re.compile(r"(\d{4}-\d\d-\d\d)?")

Item = str | Exercise  # the name of one of the site's exercises, or the teacher's own


def id_of(item: Item) -> str:
    return item if isinstance(item, str) else item.id


def name_of(item: Item) -> str:
    return item if isinstance(item, str) else item.name


class Homework(NamedTuple):
    family: str  # drawn at random, and kept when it is edited
    title: str
    words: str
    items: tuple[Item, ...]
    deadline: str = ""  # the last day, such as 2027-01-15
    is_test: bool = False  # its exercises hold no answers, and nothing can be tried
    edition: str = ""  # drawn anew when checks that the link does not hold have changed

    @property
    def revision(self) -> str:
        return sha256(json.dumps(self.content(), sort_keys=True).encode()).hexdigest()[:16]

    @property
    def names(self) -> list[str]:
        return list(map(name_of, self.items))

    def content(self) -> dict[str, Any]:
        items = [item if isinstance(item, str) else content_of(item) for item in self.items]
        fields = self._asdict() | {"items": items}
        return {k: value for k, value in fields.items() if value or k not in self._field_defaults}

    def payload(self) -> str:
        return links.wrap(self.content(), version=VERSION)


class _Content(TypedDict):
    family: str
    title: str
    words: str
    items: list[Any]
    deadline: NotRequired[Annotated[str, where(DATE.fullmatch)]]
    is_test: NotRequired[bool]
    edition: NotRequired[str]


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
    unique = {name_of(item): item for item in items}
    return Homework(**fields | {"items": tuple(unique.values())})
