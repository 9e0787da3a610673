"""The pupil writes code, and cases try it."""

import re
from collections.abc import Awaitable, Mapping
from typing import Annotated, Any, NotRequired, TypedDict, cast

from kvadrater.cards import shell
from kvadrater.cards.highlighting import numbered
from kvadrater.cards.result import Result
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises import arrangement, plotting, reading
from kvadrater.exercises.advice import advice_for
from kvadrater.exercises.cases import Case, Cases, Check, collect_cases, said, value_of
from kvadrater.exercises.checking import check
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.making.draft import Draft, Made
from kvadrater.exercises.trials.versions import Version, right_versions, wrong_versions
from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.validation import at_most
from kvadrater.text.words import Text, Words, decimal, sentences

TITLE = Text("Write the code")
FIELDS = {
    "start": str,
    "answer": str,
    "instead_of?": str,
    "cases?": str,
    "checks?": dict,
    "within?": float,
    "play?": str,
    "mistakes?": list,
    "forbidden?": list,
    "advice?": str,
    "also_right?": list,
}
IS_READ_BY_TEACHER = False
MODES = {"write": TITLE}
MOST_CHECKS = 50
shown = reading.as_text
_FORMS = {  # by how it is checked
    "calls": ["calls", "within", "kept"],
    "output": ["runs", "within", "kept", "exactly"],
    "range": ["calls", "range"],
}
_Between = tuple[float, float] | None
_Check = (
    tuple[str, str]
    | tuple[str, str, str, _Between]
    | tuple[str, str, str, _Between, tuple[str, ...]]
)


class WriteSetup(TypedDict):
    start: Annotated[str, at_most(CODE_CHARACTERS)]
    checks: Annotated[list[_Check], at_most(MOST_CHECKS)]
    forbidden: list[str]
    within: NotRequired[float]
    exactly: NotRequired[bool]
    capitals: NotRequired[bool]
    chance: NotRequired[bool]
    mistakes: NotRequired[reading.Mistakes]


SETUP_IN_LINKS = WriteSetup


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    setup = {name: fields.get(name) for name in ("start", "cases", "helpers", "play", "mistakes")}
    setup["forbidden"] = fields.get("forbidden", defined_in(fields["start"]))
    if "checks" in fields:  # as data, so that a link can hold them
        setup |= {"checks": list(fields["checks"].items()), "within": fields.get("within")}
        return {"forbidden": []} | {name: value for name, value in setup.items() if value}
    setup["help"] = arrangement.as_help(fields["start"], fields["answer"])
    return {name: value for name, value in setup.items() if value}


def leniencies_of(cases: list[Case]) -> Setup:
    """Give what rule() must know of an author's cases, so that no page runs them for that."""
    runs = [case.printed for case in cases if case.printed]
    found = {"within": max((case.within or 0 for case in cases), default=0)}
    found |= {"prints": bool(runs), "exactly": any(run.exactly for run in runs)}
    found |= {"capitals": any(run.capitals for run in runs)}
    return {name: value for name, value in found.items() if value}


def defined_in(code: str) -> list[str]:
    """List its functions and classes. Start code need not be whole, so it is not parsed."""
    return re.findall(r"(?m)^(?:def|class) +(\w+)", code)


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    checks = reading.CHECK if is_checked(setup) else {}
    plays = {"play": Text("Play with my code")} if "play" in setup else {}
    return card._replace(
        code=setup.get("start", ""),
        setup={name: value for name, value in setup.items() if name != "start"},
        form=arrangement.form(write, hidden=True) if "help" in setup else shell.NOTHING,
        actions=shell.RUN | checks | plays | shell.STEP | shell.STOP,
    )


def sealed(setup: Setup) -> Setup:
    return {"start": setup.get("start", ""), "checks": [], "forbidden": []}


def rule(setup: Setup) -> Words:
    checks = [Check(*fields) for fields in setup.get("checks", [])]
    parts: list[Words] = []
    if setup.get("exactly"):
        parts.append(Text("The wording must be just as in the task, apart from the questions."))
    elif setup.get("prints") or any(not check.call and not check.between for check in checks):
        parts.append(
            Text(
                "Word the questions and labels as you like. Print the results in order, and no"
                " others."
            )
        )
        parts += [Text("Capital letters count.")] * setup.get("capitals", False)
    elif any(not check.call for check in checks):
        parts.append(Text("What counts is the last number that you work out and print."))
    elif any(check.call == plotting.CALL for check in checks):
        parts.append(Text("Choose the plot's colours and labels as you like."))
    if within := setup.get("within"):
        parts.append(Text("A number may be off by {n}.", n=decimal(within, 12)))
    parts += [Text("It must come from a simulation.")] * setup.get("chance", False)
    return sentences(parts) if parts else ""


def is_checked(setup: Setup) -> bool:
    return bool(setup.get("cases") or setup.get("checks"))


def cases_of(setup: Setup, code: str) -> list[Case]:
    if "cases" in setup:
        return collect_cases(setup["cases"], tuple(setup.get("helpers", {}).items())).for_code(code)
    cases, within = Cases(), setup.get("within", 0)
    exactly, capitals, chance = (setup.get(n, False) for n in ("exactly", "capitals", "chance"))
    for call, value, typed, between, results in (Check(*fields) for fields in setup["checks"]):
        if between:
            cases.expect_between(*between, call, typed, chance)
        elif call == plotting.CALL:
            cases.expect_plot(**plot_of(value))
        elif call:
            cases.expect(call, value_of(value), within=within)
        else:
            cases.expect_output(value, typed, exactly, within, results, capitals)
    return cases.for_code(code)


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

    def advice() -> Awaitable[str]:
        known = setup.get("mistakes", []), setup.get("fingerprints", [])
        return advice_for(ask, answer, cases_of(setup, "") if known[0] else [], *known)

    return await check(ask, tried, cases_of(setup, answer), advice)


def on_paper(setup: Setup, write: Writer) -> Html:
    start = setup.get("start", "")
    listing = [numbered(start)] if start.strip() and "is_listed" not in setup else []
    return joined([*listing, reading.room(write, 3 if "is_listed" in setup else 4)])


async def key(setup: Setup, ask: Ask) -> Words:
    return ""


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    if not (answer and is_checked(setup)):
        return []
    cases = cases_of(setup, answer)
    runs = [case.printed for case in cases if case.printed]
    is_free = bool(runs) and not any(run.exactly for run in runs)
    results = [text for run in runs for text in run.results or ()] if is_free else None
    known = re.findall(r"\w+", " ".join([setup.get("cases", ""), *(case.call for case in cases)]))
    is_game = any(case.plays for case in cases)
    wrong = wrong_versions(answer, setup.get("start", ""), is_game)
    is_allowed = cases[0].between and not cases[0].needs_chance and "checks" in setup
    lazy = [] if is_allowed else _with_no_work(cases, answer)
    return [*lazy, *wrong, *right_versions(answer, known, results)]


def _with_no_work(cases: list[Case], answer: str) -> list[Version]:
    """Give the first check's value whatever is asked, and the input as it came."""
    case, told = cases[0], str(said(cases[0].expected, ""))
    value = f"{sum(case.between) / 2:.4g}" if case.between else told.partition(", give or take")[0]
    if case.printed:
        echo = "print(input())\n" * len(case.printed.input.splitlines())
        constant = f"print({case.printed.output.rstrip()!r})"
        return [Version(constant, is_certain=True), *[Version(echo)] * bool(echo)]
    if not case.call:
        return [Version(f"print({value})")] if case.between else []
    name = case.call.partition("(")[0]
    is_plain = name in defined_in(answer) and type(value_of(value)) is not object
    others = f"{answer}\n" * (len(defined_in(answer)) > 1 and not case.between)
    return [Version(f"{others}def {name}(*values):\n    return {value}")] * is_plain


def form(draft: Draft) -> set[str]:
    return {"start", "answer", "by", "download", *_FORMS.get(draft.by, [])}


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    from kvadrater.exercises.making.writing import made_from  # only the maker needs it

    made = await made_from(draft, earlier, ask, MOST_CHECKS)
    start = {"start": draft.start, "forbidden": defined_in(draft.start)}
    return made._replace(
        setup=made.setup and start | made.setup, whole=made.whole and start | made.whole
    )


def to_draft(setup: Setup) -> dict[str, str]:
    from kvadrater.exercises.making.writing import fields_of

    return fields_of(setup)
