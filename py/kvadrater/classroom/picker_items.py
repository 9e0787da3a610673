"""All that a teacher can put in a homework, and finding it by course, topic and words."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from kvadrater.classroom.homework_builder import Sources
from kvadrater.exercises.exercise import Exercise, kind_named
from kvadrater.exercises.practice.bank import SHORT
from kvadrater.exercises.practice.patterns import PATTERNS
from kvadrater.exercises.practice.questions import fresh
from kvadrater.text.languages import translate
from kvadrater.text.typed import told_apart
from kvadrater.text.words import Text, Words

OWN, LESSONS = ":own", ":lessons"  # beside the bank's courses


class Lesson(NamedTuple):
    label: str
    url: str  # from the site's root
    exercises: list[Exercise]
    answers: dict[str, str]  # to the parts that have no model answer, by their names


class PickerItem(NamedTuple):
    item: str  # as a homework's draft lists it
    title: str
    course: str
    topic: str
    about: str  # where it belongs
    text: str  # that a search looks in, too


def key_of(item: str) -> str:
    """It is the same whichever numbers are drawn."""
    return item.rpartition(".")[0] if item.startswith("practice:") else item


class PickerItems:
    def __init__(self, sources: Sources, lessons: Sequence[Lesson], rng: Random) -> None:
        self._sources, self._lessons = sources, lessons
        self._lasting: list[PickerItem] = []
        bank = sources.bank
        for name, title, course, topic in bank.entries.values():
            about = [bank.courses[course], bank.topics(course)[topic]]
            fields = bank.tasks.get(name, {})
            texts = [one.get("task", "") for one in (fields, *fields.get("parts", []))]
            code = PATTERNS[name].template if name in PATTERNS else fields.get("program", "")
            item = f"practice:{fresh(name, rng)}"
            self._lasting.append(self._choice(item, title, course, topic, about, [*texts, code]))
        for lesson in lessons:
            for one in lesson.exercises:
                about = [lesson.label, kind_named(one.parts[0].kind).TITLE]
                place = LESSONS, lesson.label
                self._lasting.append(
                    self._choice(f"site:{one.name}", one.title, *place, about, one.markdown[:1])
                )

    def _choice(
        self, item: str, title: Words, course: str, topic: str, about: list[Words], texts: list[str]
    ) -> PickerItem:
        title, *places = (translate(one, self._sources.bank.language) for one in (title, *about))
        return PickerItem(item, title, course, topic, " · ".join(places), " ".join(texts))

    def all(self) -> list[PickerItem]:
        drafts = {draft.family: draft for draft in self._sources.own.all().values()}
        nameless = translate(Text("No title yet"), self._sources.bank.language)
        titles = told_apart([draft.title.strip() or nameless for draft in drafts.values()])
        own = [
            self._choice(f"own:{one.family}", title, OWN, "", [Text("Your own")], [one.words])
            for one, title in zip(drafts.values(), titles, strict=True)
        ]
        return [*own, *sorted(self._lasting, key=lambda one: one.course == SHORT)]

    def courses(self) -> dict[str, Words]:
        """The short programs come after the bank's own."""
        short, *others = self._sources.bank.courses.items()
        every = {
            **dict([*others, short]),
            LESSONS: Text("The lessons"),
            OWN: Text("Your exercises"),
        }
        used = {choice.course for choice in self.all()}
        return {course: words for course, words in every.items() if course in used}

    def topics(self, course: str) -> dict[str, Words]:
        if course == LESSONS:
            return {lesson.label: lesson.label for lesson in self._lessons}
        return self._sources.bank.topics(course)

    def find(self, course: str, topic: str, words: str) -> list[PickerItem]:
        """An empty course or topic is any. Those with the words in their titles come first."""
        wanted = words.casefold().split()

        def has_all(*texts: str) -> bool:
            return all(word in " ".join(texts).casefold() for word in wanted)

        found = [
            one
            for one in self.all()
            if course in ("", one.course) and topic in ("", one.topic)
            if has_all(one.title, one.about, one.text)
        ]
        return sorted(found, key=lambda one: not has_all(one.title, one.about))
