"""The pupil answers with one number, which may be off by as much as the task says."""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired

from kvadrater.cards.result import Result
from kvadrater.cards.shell import NO_HELP, Shell
from kvadrater.drawing.markup import Html, Writer
from kvadrater.exercises import reading
from kvadrater.exercises.comparison import alike
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.making.draft import CheckRow, Draft, Made
from kvadrater.exercises.trials.versions import Version
from kvadrater.exercises.typed import is_other_unit, numbers_meant
from kvadrater.runner.messages import Ask, Request
from kvadrater.text.validation import LARGEST_NUMBER, at_most
from kvadrater.text.words import Impossible, Text, Words, decimal

TITLE = Text("Give a number")
FIELDS = {
    "program?": str,
    "input?": str,
    "right": object,
    "within?": object,
    "unit?": str,
    "mistakes?": list,
}
IS_READ_BY_TEACHER = False
MODES = {"number": TITLE}
LONGEST_UNIT = 20
shown = reading.as_text


class NumberSetup(reading.ReadingSetup):
    right: float
    within: float
    unit: Annotated[str, at_most(LONGEST_UNIT)]
    is_share: NotRequired[bool]  # the key was in percent, with no unit, so 0.25 is as good as 25
    mistakes: NotRequired[reading.Mistakes]


SETUP_IN_LINKS = NumberSetup


async def prepare(fields: Mapping[str, Any], ask: Ask) -> Setup:
    unit, right = fields.get("unit", "").strip()[:LONGEST_UNIT], str(fields["right"])
    within = str(fields.get("within", "")).strip() or "0"
    if "%" in within and "%" not in right + unit:
        raise Impossible(Text("Give the tolerance as a number, and not in percent."))
    setup = reading.program_of(fields) | reading.mistakes_of(fields)
    if "%" in right and not unit:
        unit, setup["is_share"] = "%", True
    numbers = {"right": _one_number(right, unit), "within": abs(_one_number(within, unit))}
    return setup | numbers | {"unit": unit}


def _one_number(text: str, unit: str) -> float:
    """In a key, a lone comma or point is always the decimal sign."""
    meant = numbers_meant(text, unit == "%")
    if not meant or abs(meant[0]) >= LARGEST_NUMBER:
        raise Impossible(Text("“{text}” is not a number.", text=text[:20]))
    return float(f"{meant[0]:.15g}")


def with_form(card: Shell, setup: Setup, write: Writer) -> Shell:
    field = write("input", maxlength=60, data_reply=True, disabled=True, **NO_HELP)
    parts = write("span", Text("Your answer")), field, write("span", setup["unit"])
    return reading.with_program(card, write, write("label", *parts, class_="k-number"))


def sealed(setup: Setup) -> Setup:
    return reading.program_of(setup) | {
        "right": 0,
        "within": setup["within"],
        "unit": setup["unit"],
    }


def rule(setup: Setup) -> Words:
    if not setup["within"]:
        return ""
    return Text("Your answer may be off by {n}.", n=decimal(setup["within"], 12))


def _passes(setup: Setup, meant: list[float], wanted: float) -> bool:
    return any(alike(number, wanted, setup["within"]) for number in meant)


async def mark(setup: Setup, answer: str, ask: Ask, request: Request) -> Result:
    if not answer.strip():
        return reading.UNANSWERED.copy()
    right, is_percent = setup["right"], setup["unit"] == "%"
    if not (meant := numbers_meant(answer, is_percent)):
        how = Text("Work it out, and write one number, such as 12, 2.5, 1/4 or 30 %.")
        return {"state": "stopped", "message": how, "is_unreadable": any(map(str.isdigit, answer))}
    if is_other_unit(answer, setup["unit"]):
        own = Text("Give the answer in {unit}.", unit=setup["unit"])
        return {"state": "stopped", "message": own, "is_unreadable": True}
    if setup.get("is_share") and not {"%", "/"} & set(answer):
        meant += [100 * number for number in meant if abs(number) <= 1]
    if _passes(setup, meant, right):
        exact = Text("Right! More exactly, it is {n}.", n=decimal(right, 6))
        is_exact = any(alike(number, right, 1e-6) for number in meant)
        return {"state": "passed", "message": Text("Right!") if is_exact else exact}
    for mistake, advice in setup.get("mistakes", []):
        if any(_passes(setup, meant, known) for known in numbers_meant(mistake, is_percent)[:1]):
            return reading.not_yet(advice)
    cause: Words = ""
    if is_percent and _passes(setup, [100 * number for number in meant], right):
        cause = Text("Give it in percent.")
    elif 0 < abs(right) < 1 and _passes(setup, [number / 100 for number in meant], right):
        cause = Text("If you mean percent, write the sign %.")
    elif any(alike(number, right, abs(right) / 100) for number in meant) and right % 1:
        cause = Text("It is close. Write more decimals, and round the last one.")
    return reading.not_yet(cause)


def on_paper(setup: Setup, write: Writer) -> Html:
    return reading.room(write, 1, write("span", setup["unit"]))


async def key(setup: Setup, ask: Ask) -> Words:
    number = Text("{parts: }", parts=[decimal(setup["right"], 6), setup["unit"]])
    within = decimal(setup["within"], 12)
    return Text("{value}, give or take {n}", value=number, n=within) if setup["within"] else number


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    right, within = setup["right"], setup["within"]
    beyond = 1.5 * within or max(abs(right), 1) / 100
    rights = [f"{right:.12g}", f"{right:.12g} {setup['unit']}".replace(".", ",", 1)]
    wrong = [f"{right + sign * beyond:.12g}" for sign in (1, -1)]
    return [Version(text, text in rights, is_certain=True) for text in [*rights, *wrong]]


def form(draft: Draft) -> set[str]:
    return {"right", "within", "model", *reading.form(draft)}


async def from_draft(draft: Draft, earlier: Setup, ask: Ask) -> Made:
    if not draft.right.strip():
        raise Impossible(Text("Write the right answer first."))
    fields = {"right": draft.right, "within": draft.within, "unit": draft.unit}
    setup = await prepare(reading.fields_from(draft, may_be_empty=True) | fields, ask)
    needs_room = not setup["within"] and round(setup["right"], 4) != setup["right"]
    many = Text(
        "A result has many decimals, so pupils who round will fail. To let them pass, say how far"
        " off a number may be."
    )
    rows = [CheckRow(Text("Right answer"), await key(setup, ask))]
    wide = Text("The tolerance is so large that 0 passes.")
    warnings = [many] * needs_room + [wide] * (0 < abs(setup["right"]) <= setup["within"])
    return Made(setup, rows, warnings=warnings, model=draft.model.strip())


def to_draft(setup: Setup) -> dict[str, str]:
    within = f"{setup['within']:.15g}" if setup["within"] else ""
    numbers = {"right": f"{setup['right']:.15g}", "within": within, "unit": setup["unit"]}
    numbers |= {"right": f"{numbers['right']} %", "unit": ""} if setup.get("is_share") else {}
    return reading.to_draft(setup) | numbers
