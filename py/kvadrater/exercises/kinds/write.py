"""The pupil writes code, and cases try it."""

import re
from ast import literal_eval
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple, TypedDict, cast

from kvadrater.cards import shell
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Writer
from kvadrater.exercises import arrangement, plotting
from kvadrater.exercises.cases import Case, Cases, collect_cases
from kvadrater.exercises.checking import check
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.reading import CHECK
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.words import Text

TITLE = Text("Write the code")
FIELDS = {
    "start": str,
    "answer": str,
    "cases": str,
    "play?": str,
    "mistakes?": list,
    "forbidden?": list,
    "advice?": str,
}


class Check(NamedTuple):
    """A case as data, which a link can bring."""

    call: str = ""  # with none, the program gets the input and its output counts
    value: str = ""  # as Python writes it, or the output
    input: str = ""
    between: tuple[float, float] | None = None  # in place of the value


class Linked(TypedDict, total=False):
    within: float
    exactly: bool


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    setup = {name: fields.get(name) for name in ("start", "cases", "helpers", "play", "mistakes")}
    setup["forbidden"] = fields.get("forbidden", defined_in(fields["start"]))
    setup["help"] = arrangement.as_help(fields["start"], fields["answer"])
    return {name: value for name, value in setup.items() if value}


def defined_in(code: str) -> list[str]:
    """List its functions and classes. Start code need not be whole, so it is not parsed."""
    return re.findall(r"(?m)^(?:def|class) +(\w+)", code)


def dress(card: Shell, setup: Setup, write: Writer) -> Shell:
    checks = CHECK if is_checked(setup) else {}
    plays = {"play": Text("Play with my code")} if "play" in setup else {}
    return card._replace(
        code=setup.get("start", ""),
        setup={name: value for name, value in setup.items() if name != "start"},
        form=arrangement.form(write, hidden=True) if "help" in setup else shell.NOTHING,
        actions=shell.RUN | checks | plays | shell.STEP | shell.STOP,
    )


def is_checked(setup: Setup) -> bool:
    return bool(setup.get("cases") or setup.get("checks"))


def cases_of(setup: Setup, code: str) -> list[Case]:
    if "cases" in setup:
        return collect_cases(setup["cases"], tuple(setup.get("helpers", {}).items())).for_code(code)
    cases, within = Cases(), setup.get("within", 0)
    for call, value, typed, between in (Check(*fields) for fields in setup["checks"]):
        if between:
            cases.expect_between(*between, call, typed)
        elif call == plotting.CALL:
            cases.expect_plot(**plot_of(value))
        elif call:
            cases.expect(call, value_of(value), within=within)
        else:
            cases.expect_output(value, typed, setup.get("exactly", False), within)
    return cases.fixed


def value_of(literal: str) -> object:
    """Read a value without running it. One that cannot be read is equal to nothing."""
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return literal_eval(literal)
    return object()


def plot_of(literal: str) -> dict[str, Any]:
    """One that cannot be read matches no plot."""
    value = value_of(literal)
    is_known = (
        isinstance(value, dict) and value and value.keys() <= plotting.Plotted.__optional_keys__
    )
    return cast(dict[str, Any], value) if is_known else {"bars": None}


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not is_checked(setup):
        return {"state": "done", "is_handed_in": True}
    tried: Request = {**request, "code": answer, "forbidden": setup.get("forbidden", [])}
    return await check(ask, tried, cases_of(setup, answer), setup.get("mistakes", []))
