"""A question: a pattern, or one of the bank's tasks, with its numbers drawn."""

import re
from collections.abc import Container, Sequence
from random import Random
from typing import NamedTuple

from kvadrater.exercises.exercise import Exercise, Part
from kvadrater.exercises.practice.patterns import PATTERNS
from kvadrater.text.languages import translate
from kvadrater.text.words import Text

LEVELS = {1: Text("Easy"), 2: Text("Medium"), 3: Text("Hard")}
ABOUT = Text("About what does it print?")


class Question(NamedTuple):
    name: str
    seed: int

    def __str__(self) -> str:
        return f"{self.name}.{self.seed}"

    @property
    def program(self) -> str:
        return PATTERNS[self.name].template.format(*self._numbers())

    @property
    def is_exact(self) -> bool:
        return PATTERNS[self.name].about is None

    def key(self) -> str:
        """Give what it prints, or what it prints on average. The program is our own."""
        if about := PATTERNS[self.name].about:
            return str(round(about(*self._numbers())))
        lines: list[str] = []
        exec(self.program, {"print": lambda *values: lines.append(" ".join(map(str, values)))})
        return "\n".join(lines)

    def exercise(self, name: str, language: str) -> Exercise:
        title, setup = translate(PATTERNS[self.name].topic, language), {"input": ""}
        if self.is_exact:
            return Exercise(name, title, (Part("predict", setup | {"program": self.program}),))
        mean, throws = int(self.key()), int(str(self._numbers()[0]))
        others = {throws // 36, throws // 6, throws // 2, throws * 5 // 6, throws} - {mean}
        choices = sorted([mean, *Random(self.seed).sample(sorted(others), 3)])
        wrong = Text("In how many of the equally likely outcomes is the test true?")
        right = Text("That is the number of throws times the chance of a hit.")
        more = {
            "choices": list(map(str, choices)),
            "right": choices.index(mean) + 1,
            "advice": [translate(right if n == mean else wrong, language) for n in choices],
        }
        part = Part("choose", {**setup, "program": self.program, **more})
        return Exercise(name, title, (part,), translate(ABOUT, language))

    def _numbers(self) -> list[object]:
        rng, numbers = Random(self.seed), PATTERNS[self.name].numbers
        return [rng.choice(some) if isinstance(some, range) else some(rng) for some in numbers]


def read_question(text: object, names: Container[str] = PATTERNS) -> Question | None:
    found = re.fullmatch(r"([\w-]+)\.([0-9]{1,9})", str(text))
    return Question(found[1], int(found[2])) if found and found[1] in names else None


def new_question(level: int, recent: Sequence[str], rng: Random) -> Question:
    """Draw one of the patterns. Level 0 is any."""
    names = [name for name, pattern in PATTERNS.items() if level in (0, pattern.level)]
    return fresh(least_recent(names, recent, rng), rng)


def least_recent(names: Sequence[str], recent: Sequence[str], rng: Random) -> str:
    """Draw one of those that have waited longest."""
    lately = [name for name in recent if name in names][::-1][: len(names) - 1]
    return rng.choice([name for name in names if name not in lately])


def fresh(name: str, rng: Random) -> Question:
    return Question(name, rng.randrange(1_000_000))
