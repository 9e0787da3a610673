"""Drawing a task's numbers, and putting them wherever its fields have <<an expression>>.

The script and the expressions come from the site's own files, and never from a link.
"""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import Any

from kvadrater.exercises.tasks.fields import Fields, parts_of
from kvadrater.text.languages import translate
from kvadrater.text.words import decimal

MOST_TRIES = 2000
WORDS = ("title", "task", "model", "hints", "choices", "advice", "unit")  # the rest is code
_HOLE = re.compile(r"<<(?!<)(.+?)>>")
_CODE_OR_FORMULA = re.compile(r"(?s)(```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$]*\$)")


class _Unfit(Exception):
    """These numbers would not make sense in the story."""


def _require(*conditions: object) -> None:
    if not all(conditions):
        raise _Unfit


def _lines(*values: Any) -> str:
    return "\n".join(
        _lines(*one) if isinstance(one, list | tuple) else _as_code(one) for one in values
    )


def _signed(number: float) -> str:
    return f"{'-' if number < 0 else '+'} {_as_code(abs(number))}"


_NAMES = {**vars(math), "pow": pow, "require": _require, "lines": _lines, "signed": _signed}


def with_numbers(fields: Fields, seed: int, language: str) -> dict[str, Any]:
    """The seed gives the same numbers in every language. Raise ValueError if none will do."""
    rng = Random(seed)

    def pick(*choices: Any) -> Any:
        return rng.choice(choices if len(choices) > 1 else choices[0])

    for _ in range(MOST_TRIES):
        names = {**_NAMES, "rng": rng, "pick": pick}
        with suppress(_Unfit):
            exec(_compiled(fields.get("numbers", ""), "exec"), names)
            filled = _Filler(names, language).fields(fields)
            for part in parts_of(filled) if "numbers" in fields else ():
                _require(_are_apart(part))
                _shuffle(part, rng)
            return filled
    raise ValueError(f"none of {MOST_TRIES} draws met its conditions, and had distinct answers")


def _are_apart(part: Fields) -> bool:
    """No misreading may give the right answer by luck, or get the advice for another."""
    answers = part.get("choices", [])
    if isinstance(part.get("right"), str):
        answers = [part["right"], *(answer for answer, _ in part.get("mistakes", []))]
    if part["kind"] == "number":
        gaps = (abs(float(one) - float(other)) for one, other in combinations(answers, 2))
        return all(gap > 2 * float(part.get("within", 0)) for gap in gaps) if answers[1:] else True
    return len(set(answers)) == len(answers)


def _shuffle(part: Any, rng: Random) -> None:
    if count := len(part.get("choices", [])):
        order = rng.sample(range(count), count)
        part["right"] = order.index(part["right"] - 1) + 1
        for name in "choices", "advice":
            part[name] = [part[name][at] for at in order]


@lru_cache(maxsize=2000)
def _compiled(source: str, mode: str) -> Any:
    return compile(source, "numbers", mode)


class _Filler:
    def __init__(self, names: dict[str, Any], language: str) -> None:
        self._names = names
        self._language = language

    def fields(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        pairs = (pair for pair in fields.items() if pair[0] != "numbers")
        return {self._code(name): self._field(name, value) for name, value in pairs}

    def _field(self, name: str, value: Any) -> Any:
        if name == "mistakes":
            return [(self._code(answer), self._words(advice)) for answer, advice in value]
        if isinstance(value, list) and name != "figure":
            return [self._field(name, item) for item in value]
        if isinstance(value, dict):
            return self.fields(value)
        if isinstance(value, str) and "<<" in value:
            return self._words(value) if name in WORDS else self._code(value)
        return value

    def _value(self, hole: re.Match[str]) -> Any:
        return eval(_compiled(hole[1].strip(), "eval"), self._names)

    def _code(self, text: str) -> str:
        return _HOLE.sub(lambda hole: _as_code(self._value(hole)), text)

    def _words(self, text: str) -> str:
        def in_formula(hole: re.Match[str]) -> str:
            return self._written(self._value(hole), r"\,").replace("−", "-")

        def in_prose(hole: re.Match[str]) -> str:
            return self._written(self._value(hole), "\u00a0")

        pieces = _CODE_OR_FORMULA.split(text)
        for at, piece in enumerate(pieces):
            if at % 2 and piece[0] == "`":
                pieces[at] = self._code(piece)
            else:
                pieces[at] = _HOLE.sub(in_formula if at % 2 else in_prose, piece)
        return "".join(pieces)

    def _written(self, value: Any, space: str) -> str:
        """Write a number, or a list of them, as the reader's language does."""
        if isinstance(value, list):
            return ", ".join(self._written(item, space) for item in value)
        if not isinstance(value, int | float):
            return str(value)
        text = translate(decimal(value, 6), self._language)
        return re.sub(
            r"^−?\d{5,}", lambda m: re.sub(r"(?<=\d)(?=(\d{3})+$)", lambda _: space, m[0]), text
        )


def _as_code(value: Any) -> str:
    """A float loses its rounding error, and its point if it is whole."""
    if not isinstance(value, float):
        return str(value)
    return (
        f"{round(value, 9) + 0:.9f}".rstrip("0").rstrip(".")
        if abs(value) < 1e3
        else f"{value:.12g}"
    )
