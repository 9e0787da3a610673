"""A teacher's own exercise, as its link holds it. The teacher's answer is never in it."""

import json
import re
from hashlib import sha256
from typing import NamedTuple, TypedDict

from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.kinds.write import defined_in
from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.saving import links
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

PREFIX = "task-"
LONGEST_TITLE = 60
LONGEST_WORDS = 10_000  # characters in the task, and in the hints together
MOST_CHECKS = 50
MOST_HINTS = 20

Check = tuple[str, str]  # a call, and its right value as Python writes it


class Task(NamedTuple):
    family: str  # drawn at random for a new exercise, and kept when it is edited
    title: str
    words: str
    start: str
    checks: tuple[Check, ...] = ()
    hints: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        """What pupils' work is saved under. It lasts when the words are mended, and changes
        with the checks, so that a tick always speaks of the same ones. With no checks, the start
        code takes their place.
        """
        essence = json.dumps([self.family, sorted(self.checks) or self.start])
        return PREFIX + sha256(essence.encode()).hexdigest()[:24]

    def setup(self) -> Setup:
        return {"start": self.start, "checks": self.checks, "forbidden": defined_in(self.start)}

    def payload(self) -> str:
        return links.wrap(self._asdict())

    def within_limits(self) -> "Task":
        """Itself, or Impossible with the reason."""
        if not self.title.strip():
            raise Impossible(Text("The exercise needs a title."))
        for what, length, limit in [
            (Text("Title"), len(self.title), LONGEST_TITLE),
            (Text("Task"), len(self.words), LONGEST_WORDS),
            (Text("Start code"), len(self.start), CODE_CHARACTERS),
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
    checks: list[tuple[str, str]]
    hints: list[str]


def read_task(payload: str) -> Task:
    """Impossible, with the reason, unless it is a whole exercise."""
    content = links.unwrap(payload)
    try:
        fields = validate(content, _Content)
        json.dumps(fields, ensure_ascii=False).encode()  # half a character cannot be saved
    except ValueError:
        raise Impossible(Text("This link holds no exercise.")) from None
    lists = {key: tuple(fields[key]) for key in ("checks", "hints")}
    return Task(**fields | lists).within_limits()


def paragraphs(words: str) -> list[list[str]]:
    """Each as pieces, of which every second one stood in backticks, and is code."""
    found = []
    for paragraph in re.split(r"\n\s*\n", words):
        if paragraph.strip():
            found.append(re.split(r"`([^`\n]+)`", paragraph.strip("\n")))
    return found
