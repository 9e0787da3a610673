"""Judging a program by what it does, never by how it is written."""

import re
from types import FunctionType

from kvadrater.runner.advice import advice_for
from kvadrater.runner.cases import Case, Failure, collect_cases, judge, plain
from kvadrater.runner.errors.causes.values import MISSING_RETURN
from kvadrater.runner.messages import Fact, Reply, Request
from kvadrater.runner.program import Program
from kvadrater.text.words import Text, Words, sentences

__all__ = ["Case", "Failure", "check", "clipped", "collect_cases", "judge", "plain"]

LONGEST_SHOWN = 300
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")


def clipped(text: str) -> str:
    return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"


def check(program: Program, cases: list[Case], request: Request, progress: Reply) -> Reply:
    """progress is kept up to date, so that an error too can say which case it came from."""
    program.console.send_now()
    program.console.held = True  # show only what the failing case prints
    case = None
    try:
        with program.inside():
            for index, case in enumerate(cases):
                progress["facts"] = _told(case, request["language"])
                if case.playing:
                    progress.pop("case", None)  # there is no one call to step through
                else:
                    progress["case"] = index
                if failure := judge(program, case, request["code"]):
                    progress["facts"] += _seen(failure, request["language"])
                    break
                program.console.discard()
            else:
                return _all_right(program, cases)
        return _verdict(failure, cases, request, progress)
    except Exception as error:
        is_explained = isinstance(error, MemoryError | EOFError)
        if case and not is_explained and (advice := _advice(case, cases, request)):
            progress["facts"].append((Text("Advice"), advice))
        raise


def _all_right(program: Program, cases: list[Case]) -> Reply:
    """It does not count if the cases have called nothing but functions of ours."""
    mentioned = _NAME.findall(" ".join(case.call for case in cases))
    called = {name: program.names[name] for name in mentioned if name in program.names}
    if called and all(map(_is_ours, called.values())) and not any(case.playing for case in cases):
        message = Text(
            "That {name} is ours, so of course it works! The exercise is to write your own, "
            "below any import.",
            name=next(iter(called)),
        )
        return {"state": "failed", "message": message}
    return {"state": "passed", "message": Text("Well done! Every case is right.")}


def _is_ours(value: object) -> bool:
    return isinstance(value, FunctionType | type) and str(value.__module__).startswith("kvadrater.")


def _told(case: Case, language: str) -> list[Fact]:
    expected = Text("Expected"), case.expected[language if case.in_words else "en"]
    if case.playing:
        return [(Text("We tried"), case.playing.steps[language]), expected]
    call = Text("Call"), case.call.strip()
    return [call] if case.is_refusal else [call, expected]


def _seen(failure: Failure, language: str) -> list[Fact]:
    got = failure.got
    if not failure.case.playing:
        return [(Text("Got"), clipped(repr(got)))]
    words = got.get(language) if isinstance(got, dict) else got
    return [(Text("Got"), words)] if words and isinstance(words, Text | str) else []


def _verdict(failure: Failure, cases: list[Case], request: Request, progress: Reply) -> Reply:
    case = failure.case
    if case.is_refusal:
        return {**progress, "state": "failed", "message": case.expected[request["language"]]}
    advice: Words = _advice(case, cases, request)
    if not advice and failure.got is None and not case.playing:
        advice = MISSING_RETURN
    message = sentences([Text("Not yet. This case goes wrong."), advice])
    return {**progress, "state": "failed", "message": message}


def _advice(failed: Case, cases: list[Case], request: Request) -> str:
    return advice_for(request["code"], cases, failed, request.get("mistakes", []))
