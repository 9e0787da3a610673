"""Recognising a known mistake by how the program behaves, however it is written."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from zlib import crc32

from kvadrater.exercises.case_runner import CaseResult, CaseRunner, Unfinished
from kvadrater.exercises.cases import Case
from kvadrater.exercises.comparison import plain, shown
from kvadrater.exercises.output.rule import worked_out
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Words

Fingerprint = list[int]  # of the result in each case
_UNDEFINED = 0  # the case names something that the program lacks


def split_advice(advice: Words) -> tuple[Words, str]:
    """An author's advice may end in [[name]], for the card that teaches it."""
    found = isinstance(advice, str) and re.fullmatch(r"(?s)(.*?) *\[\[([a-z-]+)\]\]", advice)
    return (found[1], found[2]) if found else (advice, "")


async def advice_for(
    ask: Ask,
    code: str,
    cases: Sequence[Case],
    mistakes: Sequence[tuple[str, str]],
    known: Sequence[Fingerprint] = (),
) -> str:
    """Give that of the first mistake that has the same results as the code, in every case.

    The build has run a lesson's mistakes, and gives their fingerprints. Others are run here.
    """
    own = await fingerprint_of(ask, code, cases) if mistakes else []
    for at, (mistake, advice) in enumerate(mistakes if own else ()):
        theirs = known[at] if known else await fingerprint_of(ask, mistake, cases)
        # A known mistake may leave out a function that it is not about.
        pairs = [pair for pair in zip(own, theirs, strict=False) if pair[1] != _UNDEFINED]
        if pairs and all(one == other for one, other in pairs):
            return advice
    return ""


async def fingerprint_of(ask: Ask, code: str, cases: Sequence[Case]) -> Fingerprint:
    """A program that does not finish has none, and its verdict stands without advice."""
    with suppress(Unfinished):
        outcomes = await CaseRunner(ask, {"code": code}, goes_on=True).outcomes(cases)
        return [_digest(outcome, code) for outcome in outcomes]
    return []


def _digest(outcome: CaseResult, code: str) -> int:
    got, run = outcome.got, outcome.case.printed
    result: object
    if outcome.is_right:
        result = "right"
    elif raised := outcome.seen.get("raised"):
        if raised == "NameError":
            return _UNDEFINED
        result = "raises", raised
    elif run and not run.exactly:  # the same mistake may have any wording, in any language
        counted = {text.casefold() for text in run.results or ()}
        result = "prints", [token.value for token in worked_out(got, code, counted)]
    else:
        result = "gives", plain(got)
    return 1 + crc32(json.dumps(_spelled(result)).encode())


def _spelled(value: Any) -> Any:
    """Write equal values alike, in the build's Python and in the browser's."""
    if isinstance(value, list | tuple):
        return list(map(_spelled, value))
    if isinstance(value, set | frozenset | dict):
        items = value.items() if isinstance(value, dict) else value
        return sorted(json.dumps(_spelled(item)) for item in items)
    if isinstance(value, int | float):
        return shown(int(value) if value % 1 == 0 else value)
    return [str(value)]
