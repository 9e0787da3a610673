"""A teacher's own exercise, as its link holds it. The teacher's answer is never in it."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple, NotRequired, TypedDict

from kvadrater.cards.files import read_files
from kvadrater.drawing.rich_text import rich
from kvadrater.exercises.exercise import Exercise, Setup, kind_named, kind_names
from kvadrater.exercises.kinds.write import defined_in
from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.runner.messages import Files
from kvadrater.saving import links
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

PREFIX = "task-"
LONGEST_TITLE = 60
LONGEST_WORDS = 10_000  # characters in the task, and in the hints together
MOST_CHECKS = 50
MOST_HINTS = 20
FILE_BYTES = 100_000  # they go in a link

# A call and its right value as Python writes it, or all the fields of write.Check.
Check = tuple[str, str] | tuple[str, str, str, tuple[float, float] | None]


class Task(NamedTuple):
    family: str  # drawn at random for a new exercise, and kept when it is edited
    title: str
    words: str
    start: str
    checks: tuple[Check, ...] = ()
    hints: tuple[str, ...] = ()
    kind: str = "write"
    more: Mapping[str, Any] = {}  # the rest of its setup
    model: str = ""  # an explanation, which the pupil gets after giving their own

    @property
    def name(self) -> str:
        """Give what pupils' work is saved under.

        It lasts when the words are mended, and changes with the checks, so that a tick always
        speaks of the same ones. With no checks, the start code takes their place.
        """
        checks = sorted(self.checks, key=lambda check: (*check[:2], repr(check)))
        more = [{key: value for key, value in self.more.items() if key != "advice"}]
        essence = json.dumps([self.family, checks or self.start, *(more if self.more else [])])
        return PREFIX + sha256(essence.encode()).hexdigest()[:24]

    def setup(self) -> Setup:
        if self.kind != "write":
            return dict(self.more)
        forbidden = defined_in(self.start)
        return {"start": self.start, "checks": self.checks, "forbidden": forbidden, **self.more}

    def with_files(self, files: Files) -> "Task":
        return self._replace(more={**self.more, "files": files}) if files else self

    def exercise(self) -> Exercise:
        words, model, *hints = map(rich, [self.words, self.model, *self.hints])
        return Exercise(self.name, self.kind, self.title, self.setup(), words, hints, model)

    def content(self) -> dict[str, Any]:
        usual = {name: Task._field_defaults[name] for name in ("kind", "more", "model")}
        return {name: value for name, value in self._asdict().items() if usual.get(name) != value}

    def payload(self) -> str:
        return links.wrap(self.content())

    def within_limits(self) -> "Task":
        """Give itself, or raise Impossible with the reason."""
        if not self.title.strip():
            raise Impossible(Text("The exercise needs a title."))
        code = self.start + self.more.get("program", "")
        for what, length, limit in [
            (Text("Title"), len(self.title), LONGEST_TITLE),
            (Text("Task"), len(self.words + self.model), LONGEST_WORDS),
            (Text("Start code"), len(code), CODE_CHARACTERS),
            (Text("Hints"), sum(map(len, self.hints)), LONGEST_WORDS),
        ]:
            if length > limit:
                raise Impossible(Text("“{what}” has room for {n} characters.", what=what, n=limit))
        for what, length, limit in [
            (Text("Calls to check"), len(self.checks), MOST_CHECKS),
            (Text("Hints"), len(self.hints), MOST_HINTS),
        ]:
            if length > limit:
                raise Impossible(Text("“{what}” has room for {n} lines.", what=what, n=limit))
        return self


class _Content(TypedDict):
    family: str
    title: str
    words: str
    start: str
    checks: tuple[Check, ...]
    hints: tuple[str, ...]
    kind: NotRequired[str]
    more: NotRequired[dict[str, Any]]
    model: NotRequired[str]


def read_task(payload: str) -> Task:
    """Raise Impossible, with the reason, unless it is a whole exercise."""
    return task_from(links.unwrap(payload))


def task_from(content: object) -> Task:
    try:
        task = Task(**validate(content, _Content))
        json.dumps(task, ensure_ascii=False).encode()  # half a character cannot be saved
        if task.kind not in kind_names():
            raise ValueError
        files = read_files(task.more.get("files", {}), FILE_BYTES)
        task = task._replace(more=validate(task.more, kind_named(task.kind).Linked)).with_files(
            files
        )
    except ValueError:
        raise Impossible(Text("This link holds no exercise.")) from None
    return task.within_limits()
