"""Trying a program on cases: the worker observes it, and what it saw is judged here."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from kvadrater.exercises.cases import Case
from kvadrater.exercises.output import rule
from kvadrater.runner.checks.values import decode
from kvadrater.runner.messages import Act, Ask, Observation, Reply, Request, Script

MOST_ROUNDS = 200  # with the worker, for the cases that play the program


class CaseResult(NamedTuple):
    case: Case
    is_right: bool
    got: Any
    seen: Observation  # the last, or the one with the error
    printed: str  # by the program's start, and by this case
    script: Script  # that leads to it
    acts: int  # of those in the script


class Unfinished(Exception):
    """The program ran out of time or memory, or no worker could start."""

    def __init__(self, reply: Reply, replay: Script | None = None) -> None:
        self.reply = reply
        self.replay = replay  # what leads to the place, for Step
        self.case: Case | None = None


async def observe(ask: Ask, script: Script, request: Request | None = None) -> list[Observation]:
    """Run one script, to its end or its first error."""
    reply = await ask({**(request or {}), "do": "check", "scripts": [script]})
    observed = [*reply.get("observed", []), []][0]
    if reply["state"] != "done" or not observed:
        raise Unfinished(reply, None if observed else {**script, "acts": []})
    return observed


class CaseRunner:
    """One program on some cases."""

    def __init__(self, ask: Ask, request: Request, goes_on: bool = False) -> None:
        """Unless it goes on, the cases after the first that is wrong may be left out."""
        self._ask = ask
        self._request: Request = {**request, "do": "check"}
        self._base: Script = {"errors": "note"} if goes_on else {}
        self._goes_on = goes_on

    async def outcomes(self, cases: Sequence[Case]) -> list[CaseResult]:
        """Give them in the order of the cases. Unfinished only if none is wrong before that."""
        found: dict[int, CaseResult] = {}
        try:
            await self._try_calls_and_input(cases, found)
            await self._try_playing(cases, found)
        except Unfinished as unfinished:
            if self._goes_on or all(outcome.is_right for outcome in found.values()):
                unfinished.case = next((c for at, c in enumerate(cases) if at not in found), None)
                raise
        return [found[at] for at in sorted(found)]

    async def _try_calls_and_input(
        self, cases: Sequence[Case], found: dict[int, CaseResult]
    ) -> None:
        calls = [at for at, case in enumerate(cases) if case.call]
        typed = [at for at, case in enumerate(cases) if case.input is not None]
        scripts: list[Script] = [{**self._base, "acts": [("call", cases[at].call) for at in calls]}]
        scripts = scripts * bool(calls)
        scripts += [{"input": cases[at].input or "", "hides_prompts": True} for at in typed]
        if not scripts:
            return
        reply = await self._ask({**self._request, "scripts": scripts})
        code = self._request["code"]
        groups = [calls] * bool(calls) + [[at] for at in typed]
        for script, group, observed in zip(
            scripts, groups, reply.get("observed", []), strict=False
        ):
            if not observed:
                continue
            start, *later = observed
            is_called = "acts" in script and "raised" not in start
            for count, (at, seen) in enumerate(
                zip(group, later if is_called else [start] * len(group), strict=False), 1
            ):
                printed = start.get("printed", "") + seen.get("printed", "") * is_called
                got = decode(seen.get("value", "")) if is_called else printed
                found[at] = _judged(cases[at], got, seen, printed, script, count * is_called, code)
        _judge_the_outputs(cases, found, code)
        has_raised = any("raised" in outcome.seen for outcome in found.values())
        if reply["state"] != "done" or (len(found) < len(calls + typed) and not has_raised):
            raise Unfinished(reply, _up_to_the_end(scripts, reply))

    async def _try_playing(self, cases: Sequence[Case], found: dict[int, CaseResult]) -> None:
        waiting = {at: case.plays for at, case in enumerate(cases) if case.plays}
        if not waiting:
            return
        from kvadrater.exercises.distant_player import (
            DistantPlayer,
            Moment,
        )  # it brings all of sketch

        first, *looked = await observe(self._ask, {"acts": [("look",)]}, self._request)
        start = Moment(first)
        start.learn([("look",)], looked)
        for _ in range(MOST_ROUNDS):
            wanted: list[list[Act]] = []
            for at, test in list(waiting.items()):
                player = DistantPlayer(start)
                got = player.play(test)
                if not player.guesses:
                    printed = "".join(seen.get("printed", "") for seen in player.observed)
                    script: Script = {"acts": player.acts}
                    last = player.observed[-1]
                    found[at] = _judged(cases[at], got, last, printed, script, len(player.acts), "")
                    del waiting[at]
                    if not found[at].is_right and not self._goes_on:
                        waiting = {other: waiting[other] for other in waiting if other < at}
                        break
                elif player.acts not in wanted:
                    wanted.append(player.acts)
            if not waiting:
                return
            reply = await self._ask({**self._request, "scripts": [{"acts": a} for a in wanted]})
            runs = reply.get("observed", [])
            if reply["state"] != "done" or not _are_whole(wanted, runs):
                raise Unfinished(reply)
            for acts, observed in zip(wanted, runs, strict=True):
                start.learn(acts, observed[1:] or observed)
        raise Unfinished({"state": "stopped", "timed_out": True})


def _are_whole(scripts: list[list[Act]], runs: list[list[Observation]]) -> bool:
    return len(runs) == len(scripts) and all(
        len(observed) > len(acts) or (observed and "raised" in observed[-1])
        for acts, observed in zip(scripts, runs, strict=True)
    )


def _up_to_the_end(scripts: list[Script], reply: Reply) -> Script | None:
    """Give the first script that did not finish, as far as it came."""
    for script, observed in zip_longest(scripts, reply.get("observed", [])[: len(scripts)]):
        acts = script.get("acts", [])
        if len(observed or []) <= len(acts):
            return {**script, "acts": acts[: len(observed or [])], "hides_prompts": False}
    return None


def _judged(
    case: Case, got: Any, seen: Observation, printed: str, script: Script, acts: int, code: str
) -> CaseResult:
    try:
        is_in_print = case.between and case.input is not None
        value = rule.last_number(got, code, case.input or "") if is_in_print else got
        is_right = "raised" not in seen and bool(case.printed or case.accepts(value))
    except Exception:  # the value has a form that the case cannot even look into
        is_right = False
    return CaseResult(case, is_right, got, seen, printed, script, acts)


def _judge_the_outputs(cases: Sequence[Case], found: dict[int, CaseResult], code: str) -> None:
    """They are judged together, so that a piece of wording has one role in all of them."""
    runs = {at: case.printed for at, case in enumerate(cases) if case.printed}
    ran = [at for at in runs if at in found and found[at].is_right]
    if ran:
        expected = [runs[at] for at in [*ran, *(at for at in runs if at not in ran)]]
        verdicts = rule.verdicts(expected, [found[at].got for at in ran], code)
        for at, is_right in zip(ran, verdicts, strict=True):
            found[at] = found[at]._replace(is_right=is_right)
