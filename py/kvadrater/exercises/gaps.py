"""Running a program with a gap, with a piece in the gap and with other values."""

import re
from contextlib import suppress
from typing import Any

from kvadrater.exercises.case_runner import Unfinished, observe
from kvadrater.exercises.comparison import alike
from kvadrater.exercises.exercise import BLANK, Setup
from kvadrater.exercises.output.tokens import tokens_in
from kvadrater.runner.messages import Act, Ask, Observation, Request, Script
from kvadrater.text.words import Impossible, Text

SETTING = re.compile(r" *(\w+) *= *([^;]+)")
CALL = re.compile(r" *(\w+)\(.*\) *")
TYPED = re.compile(r" *input\(\) *= *(.*?) *")
BRIEF = 2  # seconds, for a program of our own making, which may never end


def completed(setup: Setup, answer: str, values: str = "") -> str:
    """Give the program with the answer in its place, these values first and these calls last."""
    code: str = setup["program"]
    for setting in filter(str.strip, values.split(";")):
        if TYPED.fullmatch(setting):
            continue
        if _is_call(setup, setting):
            code += f"\nprint({setting.strip()})"
            continue
        found = SETTING.fullmatch(setting)
        line = found and re.search(rf"(?m)^{found[1]} *=(?!=).*", code)
        if not found or not line or BLANK in line[0]:
            raise Impossible(
                Text("The program has no line that “{text}” could replace.", text=setting)
            )
        code = code[: line.start()] + setting.strip() + code[line.end() :]
    if own := re.match(r"(\w+) *(?:[-+*/%]|//|\*\*)?=(?!=)", answer):  # x *= 2 for x = ___
        code = re.sub(rf"(?m)^( *){own[1]} *\S?= *{BLANK} *$", rf"\1{BLANK}", code)
    return code.replace(BLANK, answer)


def _is_call(setup: Setup, setting: str) -> bool:
    call = CALL.fullmatch(setting)
    return bool(call and f"def {call[1]}(" in setup["program"])


def run_that_types(typed: str) -> str:
    return "; ".join(f"input() = {answer}" for answer in typed.split("\n"))


def input_of(values: str) -> Script:
    answers = [found[1] for found in map(TYPED.fullmatch, values.split(";")) if found]
    return {"input": "\n".join(answers)} if answers else {}


def around(setup: Setup) -> tuple[int, str, str]:
    """Give the number of the line with the gap, and what stands before and after it."""
    above, _, below = setup["program"].partition(BLANK)
    return above.count("\n") + 1, above.rpartition("\n")[2], below.partition("\n")[0]


async def outcome(setup: Setup, piece: str, values: str, ask: Ask, **more: Any) -> Observation:
    """With calls, it is their output that counts. The program's own may be the task's result."""
    calls = [one.strip() for one in values.split(";") if _is_call(setup, one)]
    settings = ";".join(one for one in values.split(";") if one.strip() not in calls)
    request: Request = {"code": completed(setup, piece, settings), **more}  # type: ignore[typeddict-item]
    acts: list[Act] = [("call", f"print({call})") for call in calls]
    observed = await observe(ask, {"hides_prompts": True, "acts": acts} | input_of(values), request)
    if not calls or "raised" in observed[-1]:
        return observed[-1]
    return {"printed": "".join(seen.get("printed", "") for seen in observed[1:])}


async def briefly(
    setup: Setup, piece: str, values: str, ask: Ask, seconds: float = BRIEF
) -> Observation | None:
    """Give None unless it ends well, and soon."""
    with suppress(Unfinished):
        seen = await outcome(setup, piece, values, ask, seconds=seconds)
        return None if "raised" in seen else {"printed": seen.get("printed", "")}
    return None


def prints_alike(setup: Setup, got: Observation, wanted: Observation) -> bool:
    """A number counts by its value, since two right formulas may differ in the last digit."""
    one, other = (
        [t.value if t.kind == "number" else t.text for t in tokens_in(seen.get("printed", ""))]
        for seen in (got, wanted)
    )
    return alike(one, other, setup.get("within", 0))
