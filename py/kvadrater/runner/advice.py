"""Recognising a known mistake by how the program behaves, however it is written."""

from collections.abc import Sequence
from importlib import import_module

from kvadrater.runner.cases import Case, judge, plain
from kvadrater.runner.console import Console
from kvadrater.runner.program import Program
from kvadrater.text.words import Text

_RIGHT = "right"
_UNDEFINED = "raises", "NameError"


def advice_for(
    code: str, cases: Sequence[Case], failed: Case, mistakes: Sequence[tuple[str, str]]
) -> str:
    """That of the first mistake that gives the same results as the code, in every case."""
    # Each round costs a run of every program that is left. The first rules most of them out.
    rounds = [[failed], [case for case in cases if not case.playing]]
    rounds += [[case] for case in reversed(cases) if case.playing and case is not failed]
    try:
        for some_cases in filter(None, rounds):
            results = _results(code, some_cases) if mistakes else []
            mistakes = [
                (mistake, advice)
                for mistake, advice in mistakes
                if _are_alike(results, _results(mistake, some_cases))
            ]
    except (Exception, KeyboardInterrupt, SystemExit):  # the verdict stands without advice
        return ""
    return mistakes[0][1] if mistakes else ""


def _are_alike(learners: list[object], known: list[object]) -> bool:
    """A known mistake may leave out a function that it is not about."""
    pairs = [pair for pair in zip(learners, known, strict=True) if pair[1] != _UNDEFINED]
    return bool(pairs) and all(one == other for one, other in pairs)


def _results(code: str, cases: Sequence[Case]) -> list[object]:
    program = Program(Console(lambda output: None, ""))
    try:
        if not all(case.playing for case in cases):
            program.run(code)
    except Exception as error:
        return [("raises", type(error).__name__)] * len(cases)
    with program.inside():
        import_module("random").seed(0)
        return [_result(program, case, code) for case in cases]


def _result(program: Program, case: Case, code: str) -> object:
    try:
        failure = judge(program, case, code)
    except Exception as error:
        return "raises", type(error).__name__
    if not failure:
        return _RIGHT
    return "gives", str(failure.got) if isinstance(failure.got, Text) else plain(failure.got)
