"""Judging a program by what its functions return, never by how they are written."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from kvadrater.text.words import Text, Words, sentences
from kvadrater.workshop.errors.known import MISSING_RETURN
from kvadrater.workshop.messages import Reply, Request
from kvadrater.workshop.program import Program

LONGEST_SHOWN = 300


class Case(NamedTuple):
    call: str  # an expression, or a few lines of code that end in one
    accepts: Callable[[Any], object]
    expected: Mapping[str, Words]  # by language
    in_words: bool = False  # if not, "en" holds a value that serves every language


class Failure(NamedTuple):
    case: Case
    got: object


def collect_cases(script: str) -> list[Case]:
    """Run an exercise's cases script, which lists its cases with expect() and require()."""
    cases = []

    def expect(call: str, *right_answers: object) -> None:
        wanted = [plain(answer) for answer in right_answers]
        shown: Words = repr(right_answers[0])
        for other in right_answers[1:]:
            shown = Text("{one} or {other}", one=shown, other=repr(other))
        cases.append(Case(call, lambda got: got in wanted, {"en": shown}))

    def require(call: str, accepts: Callable[[Any], object], **expected: str) -> None:
        cases.append(Case(call, accepts, expected, in_words=True))

    exec(script, {"expect": expect, "require": require})
    return cases


def judge(program: Program, case: Case) -> Failure | None:
    """Call inside the program. An error in the learner's function is passed on."""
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


def clipped(text: str) -> str:
    return text if len(text) <= LONGEST_SHOWN else text[:LONGEST_SHOWN] + "…"


def check(program: Program, request: Request, progress: Reply) -> Reply:
    """progress is kept up to date, so that an error too can say which call it came from."""
    cases = collect_cases(request["cases"])
    program.console.flush()
    program.console.held = True  # show only what the failing case prints
    with program.inside():
        for index, case in enumerate(cases):
            expected = case.expected[request["language"] if case.in_words else "en"]
            progress["case"] = index
            progress["facts"] = [(Text("Call"), case.call.strip()), (Text("Expected"), expected)]
            if failure := judge(program, case):
                progress["facts"].append((Text("Got"), clipped(repr(failure.got))))
                advice = MISSING_RETURN if failure.got is None else ""
                message = sentences([Text("Not yet. This case goes wrong."), advice])
                return {**progress, "state": "failed", "message": message}
            program.console.discard()
    return {"state": "passed", "message": Text("Well done! Every case is right.")}
