"""An exercise's cases, and what one of them makes of a program."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from kvadrater.runner.playing import fresh_player
from kvadrater.runner.program import Program
from kvadrater.sketch.player import Player
from kvadrater.text.words import Text, Words

ByLanguage = Mapping[str, Words]


class Playing(NamedTuple):
    """A case that plays the program, where others call it."""

    test: Callable[[Player], object]  # gives True, or else what it saw
    steps: ByLanguage


class Case(NamedTuple):
    call: str  # an expression, or a few lines of code that end in one
    accepts: Callable[[Any], object]
    expected: ByLanguage
    in_words: bool = False  # if not, "en" holds a value that serves every language
    is_refusal: bool = False  # then expected says why an answer does not count
    playing: Playing | None = None


class Failure(NamedTuple):
    case: Case
    got: object


def collect_cases(script: str) -> list[Case]:
    """Run an exercise's cases script. The manual describes the four functions that it has."""
    cases = []

    def expect(call: str, *right_answers: object) -> None:
        wanted = [plain(answer) for answer in right_answers]
        shown: Words = repr(right_answers[0])
        for other in right_answers[1:]:
            shown = Text("{one} or {other}", one=shown, other=repr(other))
        cases.append(Case(call, lambda got: got in wanted, {"en": shown}))

    def require(call: str, accepts: Callable[[Any], object], **expected: str) -> None:
        cases.append(Case(call, accepts, expected, in_words=True))

    def refuse(call: str, is_refused: Callable[[Any], object], **reason: str) -> None:
        cases.append(Case(call, lambda got: not is_refused(got), reason, True, is_refusal=True))

    def try_out(test: Callable[[Player], object], **words: tuple[str, str]) -> None:
        if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in words.values()):
            raise TypeError("try_out takes two texts a language: the steps, and what is expected")
        steps, expected = ({code: pair[part] for code, pair in words.items()} for part in (0, 1))
        playing = Playing(test, steps)
        cases.append(Case(test.__name__, lambda got: got is True, expected, True, playing=playing))

    exec(script, {"expect": expect, "require": require, "refuse": refuse, "try_out": try_out})
    return cases


def judge(program: Program, case: Case, code: str = "") -> Failure | None:
    """Call inside the program. An error in the learner's function is passed on.

    A case that plays the program needs its code, to run it afresh.
    """
    if case.playing:
        got = case.playing.test(fresh_player(code, program.console, seed=0))
    else:
        *steps, last = case.call.strip().split("\n")
        names = dict(program.names)
        exec("\n".join(steps), names)
        got = eval(last, names)
    if isinstance(got, Iterator):
        got = list(got)
    try:
        return None if case.accepts(plain(got)) else Failure(case, got)
    except Exception:  # the value has a form that the case cannot even look into
        return Failure(case, got)


def plain(value: object) -> object:
    """A tuple or a range is as good as a list, and a rounding error is no fault."""
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    return round(value, 9) if isinstance(value, float) else value
