"""An author's fields on their way into a page: tried as a pupil would, and set in HTML."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from kvadrater.cards.result import Result
from kvadrater.exercises.cases import ANY
from kvadrater.exercises.exercise import Exercise, kind_named, mark
from kvadrater.exercises.kinds import write
from kvadrater.exercises.trying import Unfinished
from kvadrater.runner.local import LocalWorker, finished
from kvadrater.runner.messages import Request
from kvadrater.text.languages import translate
from kvadrater.web.build.rendering import from_markdown, listing


def prepared(name: str, fields: Mapping[str, Any], language: str, strict: bool = True) -> Exercise:
    """Raise ValueError, with the cause, if the exercise is not fit for pupils."""
    kind = kind_named(fields["kind"])
    mistakes = [pair for pair in fields.get("mistakes", []) if pair[1]]
    worker = LocalWorker(input=fields.get("input", ""), files=fields.get("files", {}))
    try:
        setup = finished(kind.prepare({**fields, "mistakes": mistakes}, worker.ask))
    except Unfinished as unfinished:
        raise ValueError(unfinished.reply.get("message", "the program does not finish")) from None
    if fields.get("files"):
        setup["files"] = fields["files"]
    if "cases" in setup:
        _require_words(setup, language if strict else "")
        wanted = "cases", "helpers", "forbidden", "play", "files"
        tried = {name: value for name, value in setup.items() if name in wanted}
        _require_a_pass(json.dumps(tried), fields.get("original", fields["answer"]))
    model = from_markdown(fields.get("model", ""))
    if fields["kind"] == "write":
        model = listing(fields["answer"])
    title = fields.get("title") or translate(kind.TITLE, language)
    task, *hints = map(from_markdown, [fields.get("task", ""), *fields.get("hints", [])])
    return Exercise(name, fields["kind"], title, setup, task, hints, model)


def _require_words(setup: dict[str, Any], language: str) -> None:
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


@cache  # each language asks
def _require_a_pass(setup_as_json: str, answer: str) -> None:
    setup = json.loads(setup_as_json)
    worker = LocalWorker(files=setup.get("files", {}))
    result = finished(mark("write", setup, answer, worker.ask, {"language": "en"}))
    if result["state"] != "passed":
        raise ValueError(f"the answer does not pass its cases: {_summary(result)}")
    presses: list[Request] = [
        {"do": "press", "button": b} for b in [("action", "solve"), ("tick", "")]
    ]
    start: Request = {"do": "play", "code": answer, "play": setup.get("play", "")}
    for request in [start, *presses] if start["play"] else []:
        if "panel" not in (reply := worker.handle(request)):
            raise ValueError(f"play cannot run with the answer: {reply.get('error') or reply}")


def _summary(result: Result) -> str:
    facts = [f"{name}: {value}" for name, value in result.get("facts", [])]
    return "; ".join([result.get("error") or str(result.get("message", "")), *facts])
