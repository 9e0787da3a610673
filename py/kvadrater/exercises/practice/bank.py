"""All that can be practised: the site's tasks, by course and topic, and our short programs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.practice.numbers import with_numbers
from kvadrater.exercises.practice.patterns import PATTERNS
from kvadrater.exercises.practice.questions import LEVELS, Question
from kvadrater.exercises.tasks.fields import exercise_of
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Text, Words

SHORT = "short"  # the course that the patterns make up. Its topics are their levels


class BankEntry(NamedTuple):
    name: str
    title: Words
    course: str
    topic: str


class Bank:
    def __init__(self, content: Mapping[str, Any], language: str) -> None:
        """The content is what build/bank.py reads from the site's files, if it has any."""
        self.language = language
        self.tasks: Mapping[str, Any] = content.get("tasks", {})
        self.courses: dict[str, Words] = {SHORT: Text("Short programs")}
        self.courses |= content.get("courses", {})
        self._topics: dict[str, Words] = {str(level): words for level, words in LEVELS.items()}
        self._topics |= content.get("topics", {})
        entries = [BankEntry(n, one.topic, SHORT, str(one.level)) for n, one in PATTERNS.items()]
        entries += [
            BankEntry(n, f["title"], f["course"], f["topic"]) for n, f in self.tasks.items()
        ]
        courses, topics = [*self.courses], [*self._topics]
        entries.sort(key=lambda entry: (courses.index(entry.course), topics.index(entry.topic)))
        self.entries = {entry.name: entry for entry in entries}

    def of(self, course: str, topic: str = "") -> list[BankEntry]:
        return [e for e in self.entries.values() if e.course == course and topic in ("", e.topic)]

    def topics(self, course: str) -> dict[str, Words]:
        used = {entry.topic for entry in self.of(course)}
        return {topic: words for topic, words in self._topics.items() if topic in used}

    async def exercise(self, question: Question, name: str, ask: Ask) -> Exercise:
        """Few tasks need the worker for this, since the build has tried them."""
        if question.name not in self.tasks:
            return question.exercise(name, self.language)
        fields = with_numbers(self.tasks[question.name], question.seed, self.language)
        return await exercise_of(name, fields | {"is_proved": True}, self.language, ask)
