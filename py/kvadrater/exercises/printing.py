"""Comparing what a program prints with what it should, where the labels are the pupil's own."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kvadrater.exercises.comparison import alike
from kvadrater.runner.messages import ASKED

_NUMBER = re.compile(r"(?:(?<![\w)])-)?(?<![^\W\d])\d{1,300}(?:\.\d+)?(?:e[-+]\d+)?")
_WORD = re.compile(r"[^\W\d_]+")


class Wanted(NamedTuple):
    """What matters in one right output."""

    numbers: list[str]  # in this order, as they were printed
    words: list[str]
    other_words: set[str]  # those that belong to other input
    labels: list[float]  # numbers that are only a part of the wording
    given: list[float]


def without_questions(output: str) -> str:
    return output.replace(ASKED + "\n", "")


def lines_of(output: str) -> list[str]:
    return [line.rstrip() for line in without_questions(output).split("\n") if line.strip()]


def last_number(output: str) -> float | None:
    return next(reversed(_values(output)), None)


def what_matters(given: str, output: str, outputs: Sequence[str]) -> Wanted | None:
    """Set the result apart from the wording, which stays the same in the outputs of every input.

    None if it has neither numbers nor words, as a pattern of stars.
    """
    others = [other for other in outputs if other != output]
    typed = _values(given)
    is_fixed = [n for n in _values(output) if others and all(n in _values(o) for o in others)]
    numbers: list[str] = []
    labels: list[float] = []
    for line in lines_of(output):
        found = _NUMBER.findall(line)
        if _WORD.search(line):
            results = [n for n in _without_echo(found, typed) if float(n) not in is_fixed]
            is_fixed_line = bool(others) and all(line in lines_of(other) for other in others)
            if results or is_fixed_line:
                labels += [float(n) for n in found if n not in results]
                found = results
        numbers += found
    own, theirs = _words(output), list(map(_words, others))
    words = [word for word in own if not all(word in other for other in theirs)]
    other_words = {word for other in theirs for word in other} - {*own, *_words(given)}
    if not numbers and not words and not other_words:
        numbers, words = _NUMBER.findall(output), [] if _NUMBER.search(output) else own
    if not numbers and not words and not other_words:
        return None
    return Wanted(numbers, list(dict.fromkeys(words)), other_words, labels, typed)


def has_it(output: str, wanted: Wanted, tolerance: float = 0) -> bool:
    words = set(_words(output))
    if not words >= set(wanted.words) or words & wanted.other_words:
        return False
    readings = output, re.sub(r"(?<=\d),(?=\d)", ".", output)  # a comma may be a decimal comma
    return any(_has_the_numbers(reading, wanted, tolerance) for reading in readings)


def _has_the_numbers(output: str, wanted: Wanted, tolerance: float) -> bool:
    """They must come in order. Any other number must be a part of the wording."""
    left = list(wanted.numbers)
    picks = any(float(number) in wanted.given for number in left)  # as the largest of two does
    is_early = ASKED in output
    for part, line in enumerate(lines := output.split("\n")):
        is_early = is_early and ASKED in "".join(lines[part:])
        found, is_worded = _NUMBER.findall(line), bool(_WORD.search(line))
        for number in _without_echo(found, wanted.given) if is_worded else found:
            spare = wanted.labels if picks else wanted.labels + wanted.given
            if left and _is_right(number, left[0], tolerance):
                del left[0]
            elif not is_worded or not (is_early or float(number) in spare):
                return False
    return not left


def _is_right(got: str, wanted: str, tolerance: float) -> bool:
    """A number that was rounded may be given with more decimals."""
    number, goal = (float(n) if set(n) & set(".e") else int(n) for n in (got, wanted))
    decimals = len(wanted.partition(".")[2])
    is_rounded = "e" not in wanted and goal != round(goal)
    return alike(number, goal, tolerance) or (is_rounded and round(number, decimals) == goal)


def _without_echo(numbers: list[str], given: list[float]) -> list[str]:
    """Leave out the input from a line such as "3 and 4 make 7"."""
    left = list(numbers)
    for typed in given:
        echo = next((number for number in left if float(number) == typed), None)
        if echo is None:
            return numbers
        left.remove(echo)
    return left or numbers


def _values(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))


def _words(text: str) -> list[str]:
    return _WORD.findall(_NUMBER.sub(" ", text).casefold())
