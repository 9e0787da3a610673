"""Recognising a known mistake by how the program behaves, however it is written."""

from collections.abc import Sequence

from kvadrater.exercises.cases import Case
from kvadrater.exercises.comparison import plain
from kvadrater.exercises.output.rule import worked_out
from kvadrater.exercises.trying import Attempt, Outcome, Unfinished
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Text

_UNDEFINED = "raises", "NameError"


async def advice_for(
    ask: Ask, code: str, cases: Sequence[Case], failed: Case, mistakes: Sequence[tuple[str, str]]
) -> str:
    """Give that of the first mistake that has the same results as the code, in every case."""
    try:
        for some in [failed], cases:  # the first round rules most of them out, and is quick
            results = await _results(ask, code, some) if mistakes else []
            mistakes = [
                (mistake, advice)
                for mistake, advice in mistakes
                if _are_alike(results, await _results(ask, mistake, some))
            ]
    except Unfinished:  # the verdict stands without advice
        return ""
    return mistakes[0][1] if mistakes else ""


def _are_alike(learners: list[object], known: list[object]) -> bool:
    """A known mistake may leave out a function that it is not about."""
    pairs = [pair for pair in zip(learners, known, strict=False) if pair[1] != _UNDEFINED]
    return bool(pairs) and all(one == other for one, other in pairs)


async def _results(ask: Ask, code: str, cases: Sequence[Case]) -> list[object]:
    outcomes = await Attempt(ask, {"code": code}, goes_on=True).outcomes(cases)
    return [_result(outcome, code) for outcome in outcomes]


def _result(outcome: Outcome, code: str) -> object:
    got, run = outcome.got, outcome.case.printed
    if outcome.is_right:
        return "right"
    if "raised" in outcome.seen:
        return "raises", outcome.seen["raised"]
    if run and not run.exactly:  # the same mistake may have any wording, in any language
        counted = {text.casefold() for text in run.results or ()}
        return "prints", [token.value for token in worked_out(got, code, counted)]
    return "gives", str(got) if isinstance(got, Text) else plain(got)
