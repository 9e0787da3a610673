"""Finding out whether a version that passes behaves as the right answer does."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, NamedTuple

from kvadrater.exercises import plotting
from kvadrater.exercises.cases import Case, uses_chance
from kvadrater.exercises.comparison import alike, plain
from kvadrater.exercises.making.draft import as_run
from kvadrater.exercises.output import rule
from kvadrater.exercises.output.results import proposed
from kvadrater.exercises.output.tokens import without_questions
from kvadrater.exercises.trials.inputs import other_calls, other_inputs
from kvadrater.runner.checks.values import decode
from kvadrater.runner.messages import Act, Ask, Observation, Script

SEEDS = 8
MOST_MISSING = 8  # runs that are listed for one version
SPREADS = 6  # standard deviations that a right simulation stays within
LONGEST = 1000  # characters that a check may expect
# Play seldom reaches the corners of a game. This gives its variables any values, and calls it.
_IN_ANY_STATE = """
import __main__ as game, random
rng, seen = random.Random(0), []
start = {k: v for k, v in sorted(vars(game).items()) if k.islower() and k[0] != "_"}
own = [f for f in start.values() if getattr(f, "__module__", "") == "__main__"]
for _ in range(600):
    for name, value in start.items():
        if type(value) in (int, float):
            near = rng.choice([rng.randint(-20, 60), rng.randint(0, 2 * abs(int(value)))])
            setattr(game, name, near if abs(value) >= 10 else value * rng.choice([1, -1]))
        elif type(value) is list and value and type(value[0]) is list:
            lit = rng.randrange(len(value)), rng.randrange(len(value))
            value[:] = [[(r, c) == lit for c in range(len(row))] for r, row in enumerate(value)]
    for function in own:
        if function.__name__ != "setup" and not function.__code__.co_argcount:
            given = function()
            state = [vars(game)[k] for k in start if type(start[k]) in (int, float, list)]
            seen.append(repr([given, state]))
__import__("zlib").crc32(repr(seen).encode())
"""
_KEYS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")


class Missing(NamedTuple):
    """A check that would catch a version, as the maker's field for it, if we know of one."""

    field: str = ""
    value: str = ""


class Wording(NamedTuple):
    """What decides which tokens of a new run count."""

    task: str = ""
    flipped: Collection[str] = ()


class Differences:
    def __init__(self, cases: Sequence[Case], answer: str, ask: Ask, wording: Wording) -> None:
        self._cases, self._answer, self._ask, self._wording = cases, answer, ask, wording
        self._runs = [case.printed for case in cases if case.printed]
        self._within = max((case.within or 0 for case in cases), default=0)
        self._known: dict[str, Any] = {}  # what the answer gives, once a version has needed it

    async def of(self, code: str) -> list[Missing]:
        """List what would tell it from the answer. With nothing, we have seen them behave alike."""
        return (
            await self._in_calls(code)
            or await self._in_output(code)
            or await self._in_range(code)
            or await self._in_what_is_open(code)
        )

    async def _run(self, code: str, scripts: list[Script]) -> list[list[Observation]]:
        """What did not finish has fewer observations, or none."""
        reply = await self._ask({"do": "check", "code": code, "scripts": scripts})
        return [*reply.get("observed", []), *[[]] * len(scripts)][: len(scripts)]

    async def _values(self, code: str, calls: Collection[str], seed: int = 0) -> dict[str, Any]:
        """Give those of the calls that ended. One that raised has an Ellipsis."""
        acts: list[Act] = [("call", call) for call in calls]
        [observed] = await self._run(code, [{"acts": acts, "errors": "note", "seed": seed}])
        values = (decode(seen["value"]) if "value" in seen else ... for seen in observed[1:])
        return dict(zip(calls, values, strict=False))

    async def _in_calls(self, code: str) -> list[Missing]:
        if "calls" not in self._known:
            known = [case.call for case in self._cases if case.call and case.within is not None]
            calls = other_calls(known, self._answer)
            first, again = [
                await self._values(self._answer, calls, n) if calls else {} for n in (0, 1)
            ]
            self._known["calls"] = {
                call: value
                for call, value in first.items()
                if value not in (..., None) and alike(again.get(call), value)
                if len(repr(value)) < LONGEST
            }
        wanted = self._known["calls"]
        got = await self._values(code, wanted) if wanted else {}
        tried = list(wanted)[: len(got) + 1]  # the last may be one that never ended
        wrong = (c for c in tried if not alike(got.get(c, ...), wanted[c], self._within))
        return [Missing("calls", call) for call in wrong]

    async def _outputs(self, code: str, inputs: Collection[str]) -> dict[str, str | None]:
        """None stands for an error, and the first run that never ended is the last."""
        scripts: list[Script] = [
            {"input": t, "hides_prompts": True, "errors": "note"} for t in inputs
        ]
        found: dict[str, str | None] = {}
        for typed, observed in zip(
            inputs, await self._run(code, scripts) if scripts else [], strict=True
        ):
            has_ended = bool(observed) and "raised" not in observed[0]
            found[typed] = observed[0].get("printed", "") if has_ended else None
            if not observed:
                break
        return found

    async def _in_output(self, code: str) -> list[Missing]:
        own = [run.input for run in self._runs]
        if "runs" not in self._known:
            outputs = await self._outputs(self._answer, other_inputs(own, self._answer))
            fair = {t: text for t, text in outputs.items() if text and len(text) < LONGEST}
            self._known["runs"] = {} if uses_chance(self._answer) else fair
        wanted = self._known["runs"]
        got = await self._outputs(code, [*own, *wanted]) if wanted else {}
        missing = []
        for typed in (typed for typed in wanted if typed in got and got[typed] != wanted[typed]):
            new = self._runs[0]._replace(input=typed, output=without_questions(wanted[typed]))
            proposals = proposed(
                [*self._runs, new], self._wording.task, self._answer, self._wording.flipped
            )
            printed = [got[text] or "" for text in [*own, typed]]
            if not all(rule.verdicts([one.run for one in proposals], printed, code)):
                missing.append(Missing("runs", as_run(typed)))
            if len(missing) == MOST_MISSING:
                break
        return missing

    async def _numbers(self, code: str, case: Case, seeds: int) -> list[float]:
        acts: list[Act] = [("call", case.call)] * bool(case.call)
        scripts: list[Script] = [
            {"acts": acts, "seed": n, "input": case.input or ""} for n in range(seeds)
        ]
        found = [
            decode(seen.get("value", ""))
            if case.call
            else rule.last_number(seen.get("printed", ""), code, "")
            for observed in await self._run(code, scripts)
            for seen in observed[-1:]
        ]
        return [number for number in found if isinstance(number, int | float)]

    async def _in_range(self, code: str) -> list[Missing]:
        """A simulation may differ from the answer as much as that differs from itself."""
        case = next((case for case in self._cases if case.between), None)
        if not case or not uses_chance(self._answer):
            return []
        if not uses_chance(code):
            return [Missing("chance", "on")]
        if "range" not in self._known:
            self._known["range"] = await self._numbers(self._answer, case, SEEDS)
        numbers = self._known["range"]
        if len(numbers) < SEEDS or min(numbers) == max(numbers):
            return []
        middle, got = sum(numbers) / SEEDS, await self._numbers(code, case, 1)
        room = SPREADS * (sum((number - middle) ** 2 for number in numbers) / (SEEDS - 1)) ** 0.5
        if not got or abs(got[0] - middle) < 1.5 * room:
            return []
        is_alone = sum(bool(case.between) for case in self._cases) == 1
        return [
            Missing("range", f"{middle - room:.4g} {middle + room:.4g}") if is_alone else Missing()
        ]

    async def _in_what_is_open(self, code: str) -> list[Missing]:
        """An author's own test lets many answers pass, so compare the two, and play them."""
        is_open = [case for case in self._cases if case.within is None and not case.between]
        calls = list(dict.fromkeys(case.call for case in is_open if case.call))
        acts: list[Act] = [("call", call) for call in calls]
        acts += (
            [*_random_play(), ("call", _IN_ANY_STATE)]
            if any(case.plays for case in is_open)
            else []
        )
        if not acts:
            return []
        if "open" not in self._known:
            self._known["open"] = await self._run(self._answer, [{"acts": acts, "errors": "note"}])
        [wanted], [got] = (
            self._known["open"],
            await self._run(code, [{"acts": acts, "errors": "note"}]),
        )
        is_alike = len(got) == len(wanted) and all(map(_is_alike, acts, got[1:], wanted[1:]))
        return [] if is_alike else [Missing()]


def _is_alike(act: Act, got: Observation, wanted: Observation) -> bool:
    if act == ("call", plotting.CALL):
        one, other = (plain(decode(seen.get("value", ""))) for seen in (got, wanted))
        data = {kind: other[kind] for kind in plotting.DATA if other[kind]}
        return plotting.has_all(one, data) if data else one == other  # type: ignore[arg-type]
    return all(got.get(name) == wanted.get(name) for name in ("value", "screen", "raised"))


def _random_play() -> list[Act]:
    rng = Random(0)
    acts: list[Act] = [("look",)]
    for turn in range(40):
        x, y, key = rng.randrange(300), rng.randrange(300), rng.choice(_KEYS[: 2 + turn % 3])
        clicks = [("press", x, y, ""), ("release", x, y, ""), ("key", 0, 0, key)]
        clicks += [("button", 0, 0, "0")] * (turn % 10 == 9)
        waiting = ("wait", rng.choice([100, 300, 1200]))
        acts += [("events", clicks), waiting, ("events", [("key_up", 0, 0, key)]), ("look",)]
    return acts
