"""Wrong pieces for a gap, and the values that show them up."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import monotonic

from kvadrater.exercises.case_runner import Unfinished, observe
from kvadrater.exercises.exercise import Setup
from kvadrater.exercises.gaps import (
    around,
    briefly,
    completed,
    outcome,
    prints_alike,
    run_that_types,
)
from kvadrater.exercises.output.tokens import tokens_in
from kvadrater.exercises.trials.inputs import other_inputs
from kvadrater.exercises.trials.start_values import Changes, StartValues
from kvadrater.exercises.trials.versions import SHORTEST, SLOWER, Version, wrong_versions
from kvadrater.runner.checks.telling_apart import START
from kvadrater.runner.checks.values import decode
from kvadrater.runner.messages import Ask, Observation, Script

MOST_LARGER, MOST_TYPED = 4, 8
_SEARCH = "from kvadrater.runner.checks.telling_apart import telling_values"


async def chosen_values(setup: Setup, ask: Ask) -> list[str]:
    start, right = _start_values(setup), setup["answer"]
    base, by_output = await briefly(setup, right, "", ask), dict[str, Changes]()
    for changes in start.larger(start.behind_the_answer):
        if (seen := await briefly(setup, right, start.as_run(changes), ask)) and seen != base:
            by_output.setdefault(repr(seen), changes)
    larger = [*by_output.values()][:MOST_LARGER]
    chosen = [start.as_run(changes) for changes in larger]
    # These tell < from <=, or abs(x) from x, also where they print what another run does.
    sharp = await _sharp_values(setup, start, _wrong_pieces(setup), larger, ask)
    inputs = other_inputs([setup["input"]], completed(setup, right))
    typed = [run_that_types(one) for one in inputs[:MOST_TYPED] if ";" not in one]
    for values in dict.fromkeys([*typed, *map(start.as_run, sharp)]):
        if values not in chosen and await briefly(setup, right, values, ask):
            chosen.append(values)
    return chosen


async def has_no_effect(setup: Setup, ask: Ask) -> bool:
    for values in "", *setup["others"]:
        wanted = await outcome(setup, setup["answer"], values, ask)
        for piece in "0", "1":
            got = await briefly(setup, piece, values, ask, SHORTEST)
            if not (got and prints_alike(setup, got, wanted)):
                return False
    return True


def _start_values(setup: Setup) -> StartValues:
    number, _, after = around(setup)
    code = completed(setup, setup["answer"])
    end = len(code.split("\n")[number - 1].removesuffix(after).encode())
    return StartValues(code, number, end - len(setup["answer"].encode()), end)


async def _sharp_values(
    setup: Setup, start: StartValues, wrongs: Sequence[str], plain: Sequence[Changes], ask: Ask
) -> list[Changes]:
    """Give the bounds, and special values where a wrong piece would show with no others."""
    right, bounds = setup["answer"], list(start.at_bounds())
    usual = [{}, *plain, *bounds]
    pieces = [right, *wrongs, *start.stuck(right)]
    looked_up = start.as_run({name: f"{START}[{name!r}]" for name in start.numbers})
    code, *others = (completed(setup, piece, looked_up) for piece in pieces)
    first, names = [*usual, *start.special()], start.behind_the_line
    line = around(setup)[0]
    given = code, others, line, start.numbers, first, names, start.written, setup["input"]
    script: Script = {"acts": [("call", f"[*telling_values{given!r}]")]}
    found = None
    with suppress(Unfinished):
        *_, seen = await observe(ask, script, {"code": _SEARCH})
        found = decode(seen.get("value", ""))
    return bounds + [one for one in (found if isinstance(found, list) else []) if one not in usual]


def _wrong_pieces(setup: Setup) -> list[str]:
    number, before, after = around(setup)
    changed = wrong_versions(completed(setup, setup["answer"]), setup["program"])
    lines = [one.answer.split("\n")[number - 1 : number] for one in changed]
    return [
        line.removeprefix(before).removesuffix(after)
        for [line] in filter(None, lines)
        if line.startswith(before) and line.endswith(after) and line.strip() != "pass"
    ]


async def versions(setup: Setup, answer: str, ask: Ask) -> list[Version]:
    """Small changes to the answer, and the numbers that the program prints in its place."""
    start, right, pieces = _start_values(setup), setup["answer"], _wrong_pieces(setup)
    _, before, after = around(setup)
    changes = [*await _sharp_values(setup, start, pieces, [], ask), *start.larger(start.numbers)]
    runs = dict.fromkeys(["", *map(start.as_run, changes)])
    wanted, seconds = dict[str, Observation | None](), SHORTEST
    for values in runs:
        began = monotonic()
        wanted[values] = await briefly(setup, right, values, ask)
        if wanted[values]:
            seconds = max(seconds, SLOWER * (monotonic() - began))
    printed = tokens_in((wanted[""] or {}).get("printed", ""))
    pieces += [token.text for token in printed if token.kind == "number"][-2:]
    found = [Version(right, is_right=True), Version(before + right + after, is_right=True)]
    others = completed(setup, right).split("\n")
    for piece in dict.fromkeys(
        p for p in pieces if p != right and before + p + after not in others
    ):
        found.append(
            Version(piece, differs_with=await _telling(setup, piece, wanted, ask, seconds))
        )
    return found


async def _telling(
    setup: Setup, piece: str, wanted: Mapping[str, Observation | None], ask: Ask, seconds: float
) -> str:
    """Give values with which it prints something else than the right answer does."""
    for values, right in wanted.items():
        got = right and await briefly(setup, piece, values, ask, seconds)
        if right and not (got and prints_alike(setup, got, right)):
            return values
    return ""
