"""An author's fields on their way into a page, tried as a pupil would."""

import ctypes
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from threading import Timer, get_ident
from typing import Any

from kvadrater.exercises.advice import Fingerprint, fingerprint_of
from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.case_runner import Unfinished
from kvadrater.exercises.cases import ANY
from kvadrater.exercises.exercise import Exercise, Part
from kvadrater.exercises.judge import judge
from kvadrater.exercises.kinds import write
from kvadrater.exercises.reading import always_with
from kvadrater.exercises.tasks.fields import exercise_of, parts_of
from kvadrater.runner.build import process
from kvadrater.runner.build.process import builders_worker
from kvadrater.runner.messages import Request


def prepared(name: str, fields: Mapping[str, Any], language: str, strict: bool = True) -> Exercise:
    """Raise ValueError, with the cause, if the exercise is not fit for pupils."""
    try:
        exercise = finished(exercise_of(name, fields, language, builders_worker().ask))
    except Unfinished as unfinished:
        raise ValueError(unfinished.reply.get("message", "the program does not finish")) from None
    for (kind, setup, *_), own in zip(exercise.parts, parts_of(fields), strict=True):
        if "cases" in setup:
            wanted = "cases", "helpers", "forbidden", "play", "files"
            tried = {name: value for name, value in setup.items() if name in wanted}
            with _time_limit():
                setup |= _tried_cases(setup, language if strict else "")
                _require_a_pass("write", json.dumps(tried), own.get("original", own["answer"]))
                if mistakes := setup.get("mistakes"):
                    setup["fingerprints"] = [
                        _fingerprint(json.dumps(tried), m) for m, _ in mistakes
                    ]
        elif "checks" in setup:
            _require_a_pass(kind, json.dumps(setup), own["answer"])
        elif kind in ("predict", "trace") and "right" in own:
            _require_a_pass(kind, json.dumps(setup), own["right"].strip("\n"))
    return exercise


def require_proof(exercise: Exercise, fields: Mapping[str, Any]) -> None:
    """Run the program, and then the lines that hold its variables to the script's formulas."""
    code = f"{exercise.whole_program}\n{fields.get('proof', '')}"
    typed = "".join([part.get("input", "") for part in parts_of(fields)][:1])
    reply = builders_worker().handle({"do": "check", "code": code, "scripts": [{"input": typed}]})
    seen = [one for run in reply.get("observed", []) for one in run]
    if not seen or "raised" in seen[0]:
        why = seen[0]["explanation"] if seen else reply
        raise ValueError(f"its program or proof fails: {why.get('lines') or why.get('message')}")


class _Late(BaseException):
    """The judge takes any Exception in a case for a wrong answer."""


@contextmanager
def _time_limit() -> Iterator[None]:
    """The cases run in the build itself, which need not be in the main thread."""
    seconds = 3 * process.SECONDS
    interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
    timer = Timer(seconds, interrupt, [ctypes.c_ulong(get_ident()), ctypes.py_object(_Late)])
    timer.start()
    try:
        yield
    except _Late:
        raise ValueError(f"cases had not finished after {seconds} seconds") from None
    finally:
        timer.cancel()


def _tried_cases(setup: dict[str, Any], language: str) -> dict[str, Any]:
    try:
        cases = write.cases_of(setup, "")
    except Exception as error:
        raise ValueError(f"cases cannot run: {type(error).__name__}: {error}") from None
    if not cases:
        raise ValueError("cases lists no case")
    for case in cases:
        if language and not {language, ANY} & case.expected.keys():
            maker = "try_out" if case.plays else "refuse" if case.is_refusal else "require"
            raise ValueError(f"{maker}({case.call or '…'!r}) lacks {language}=")
    return write.leniencies_of(cases)


@cache
def _fingerprint(setup_as_json: str, mistake: str) -> Fingerprint:
    setup = json.loads(setup_as_json)
    ask = always_with(builders_worker().ask, {"files": setup.get("files", {})})
    return finished(fingerprint_of(ask, mistake, write.cases_of(setup, "")))


@cache  # each language asks
def _require_a_pass(kind: str, setup_as_json: str, answer: str) -> None:
    setup, worker = json.loads(setup_as_json), builders_worker()
    request: Request = {"language": "en", "seconds": process.SECONDS}
    verdict = finished(judge(Part(kind, setup), answer, worker.ask, request))
    if verdict.state != "passed":
        why = [verdict.report.get("error") or verdict.report.get("message", ""), *verdict.fault]
        raise ValueError(
            f"the answer does not pass its cases: {'; '.join(dict.fromkeys(map(str, why)))}"
        )
    presses: list[Request] = [
        {"do": "press", "button": b} for b in [("action", "solve"), ("tick", "")]
    ]
    start: Request = {"do": "play", "code": answer, "play": setup.get("play", "")}
    for request in [start | {"files": setup.get("files", {})}, *presses] if start["play"] else []:
        if "panel" not in (reply := worker.handle(request)):
            raise ValueError(f"play cannot run with the answer: {reply.get('error') or reply}")
