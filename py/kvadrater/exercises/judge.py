"""The one judge, for the pupil's card, the class's table and the trials."""

from collections.abc import Awaitable
from typing import Literal, NamedTuple, cast

from kvadrater.cards.program_files import for_check
from kvadrater.cards.result import Result
from kvadrater.exercises.case_runner import Unfinished
from kvadrater.exercises.checking import told
from kvadrater.exercises.exercise import Part, kind_named
from kvadrater.runner import limits
from kvadrater.runner.messages import Ask, Reply, Request
from kvadrater.text.words import Text, Words, sentences

VERSION = 2  # count it up when a rule changes, so that the verdicts that classes keep are made anew
State = Literal["passed", "failed", "slow", "unchecked"]


class Verdict(NamedTuple):
    state: State  # a faster computer might pass one that is slow, and a teacher reads an unchecked
    report: Result  # what the card shows

    @staticmethod
    def of(report: Result) -> "Verdict":
        if report["state"] == "passed":
            return Verdict("passed", report)
        if report.get("is_handed_in") or report.get("is_unreadable"):
            return Verdict("unchecked", report)
        return Verdict("slow" if report.get("timed_out") else "failed", report)

    @property
    def fault(self) -> list[Words]:
        """The first check that failed, what was expected and what came."""
        facts = [Text("{name}: {value}", name=n, value=v) for n, v in self.report.get("facts", [])]
        return [*facts, *filter(None, [self.report.get("error")])]


async def judge(part: Part, answer: str, ask: Ask, request: Request) -> Verdict:
    """The request has the language, and may have input, files and a time limit."""
    if len(answer) > limits.CODE_CHARACTERS:
        return Verdict.of({"state": "error", "message": limits.TOO_LONG})
    common: Request = {**request, "input": part.setup.get("input") or request.get("input", "")}
    common.pop("shows", None)
    common["files"] = for_check(request.get("files", {}), part.setup.get("files", {}))
    request = request.copy()
    left_out = sorted(request.pop("files", {}).keys() - common["files"].keys())

    def ask_with(more: Request) -> Awaitable[Reply]:
        return ask(common | more)

    try:
        report = await kind_named(part.kind).mark(part.setup, answer, ask_with, request)
    except Unfinished as unfinished:
        return Verdict.of(_cut_short(unfinished, request))
    if report.get("needs_files") and left_out:
        why = Text("Check does not use {names}, only the exercise's own data.", names=left_out)
        report["message"] = sentences([report["message"], why])
    return Verdict.of(report)


def _cut_short(unfinished: Unfinished, request: Request) -> Result:
    report = cast(Result, {k: v for k, v in unfinished.reply.items() if k != "observed"})
    report["facts"] = told(unfinished.case, request["language"]) if unfinished.case else []
    if not report.get("timed_out"):
        report.setdefault("message", Text("The program kept us from seeing what it did."))
        return {**report, "state": "error"}
    slow = Text(
        "This is too slow to check here: it had not finished after {n} seconds. Is there a"
        " loop that never ends?",
        n=request.get("seconds", limits.SECONDS),
    )
    if unfinished.replay is not None:
        report["replay"] = unfinished.replay
    return {**report, "state": "stopped", "message": slow}
