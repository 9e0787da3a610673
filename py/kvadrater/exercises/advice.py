"""Recognising a known mistake by how the program behaves, however it is written."""

from collections.abc import Sequence

from kvadrater.exercises.cases import Case
from kvadrater.exercises.comparison import plain
from kvadrater.exercises.trying import Trial, Unfinished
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
    return [
        "right"
        if outcome.is_right
        else ("raises", outcome.seen["raised"])
        if "raised" in outcome.seen
        else ("gives", str(outcome.got) if isinstance(outcome.got, Text) else plain(outcome.got))
        for outcome in await Trial(ask, {"code": code}, goes_on=True).outcomes(cases)
    ]
