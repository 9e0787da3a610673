"""A question: one pattern with its numbers drawn."""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from kvadrater.exercises.exercise import Exercise, Part
from kvadrater.exercises.practice.patterns import PATTERNS
from kvadrater.text.languages import translate
from kvadrater.text.words import Text

LEVELS = {1: Text("Easy"), 2: Text("Medium"), 3: Text("Hard")}
PRINTS, ABOUT = Text("What does it print?"), Text("About what does it print?")


class Question(NamedTuple):
    pattern: str
    seed: int

    def __str__(self) -> str:
        return f"{self.pattern}.{self.seed}"

    @property
    def program(self) -> str:
        return PATTERNS[self.pattern].template.format(*self._numbers())

    @property
    def is_exact(self) -> bool:
        return PATTERNS[self.pattern].about is None

    def key(self) -> str:
        """Give what it prints, or what it prints on average. The program is our own."""
        if about := PATTERNS[self.pattern].about:
            return str(round(about(*self._numbers())))
        lines: list[str] = []
        exec(self.program, {"print": lambda *values: lines.append(" ".join(map(str, values)))})
        return "\n".join(lines)

    def exercise(self, name: str, language: str) -> Exercise:
        title, setup = translate(PATTERNS[self.pattern].topic, language), {"input": ""}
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
        rng, numbers = Random(self.seed), PATTERNS[self.pattern].numbers
        return [rng.choice(some) if isinstance(some, range) else some(rng) for some in numbers]


def read_question(text: object) -> Question | None:
    found = re.fullmatch(r"([a-z-]+)\.([0-9]{1,6})", str(text))
    return Question(found[1], int(found[2])) if found and found[1] in PATTERNS else None


def new_question(level: int, recent: Sequence[str], rng: Random) -> Question:
    """Draw one of the patterns that have waited longest. Level 0 is any."""
    names = [name for name, pattern in PATTERNS.items() if level in (0, pattern.level)]
    return of_pattern(rng.choice([n for n in names if n not in recent[1 - len(names) :]]), rng)


def of_pattern(name: str, rng: Random) -> Question:
    return Question(name, rng.randrange(1_000_000))
