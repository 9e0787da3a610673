"""The trials of an author's exercise, and the build's report of them."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import inf
from time import monotonic
from typing import Any

from kvadrater.exercises.build.finishing import finished
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.trials.trial import Trial, TrialResult
from kvadrater.runner.build.process import builders_worker

SECONDS = 10  # for each exercise in a build


def outcomes_of(
    part: Part, fields: Mapping[str, Any], language: str, seconds: float = inf
) -> tuple[Trial, list[TrialResult], int]:
    """Also give how many versions there was no time for."""
    trial = Trial(part, fields.get("answer", ""), language, builders_worker().ask)

    async def run() -> tuple[Trial, list[TrialResult], int]:
        end, outcomes = monotonic() + seconds, []
        versions = await trial.versions(fields.get("also_right", []))
        async for outcome in trial.outcomes(versions):
            outcomes.append(outcome)
            if monotonic() > end:
                break
        return trial, outcomes, len(versions) - len(outcomes)

    return finished(run())


def report_on(part: Part, fields: Mapping[str, Any]) -> Sequence[str]:
    """List what slips through, in lines. Only an author's own checks can have gaps."""
    wanted = {name: fields[name] for name in ("answer", "also_right") if name in fields}
    return _report(json.dumps([part[:2], wanted])) if "answer" in wanted else []


@cache  # mkdocs serve builds again at each change
def _report(as_json: str) -> Sequence[str]:
    part, fields = json.loads(as_json)
    trial, outcomes, left = outcomes_of(Part(*part), fields, "en", SECONDS)
    untried = [f"{left} versions were not tried, for lack of time"] * bool(left)
    return [*faults_in(trial, outcomes), *untried]


def faults_in(trial: Trial, outcomes: Sequence[TrialResult]) -> Iterator[str]:
    for version, state, missing in outcomes:
        if state == "refused":
            yield f"this right answer would fail: {trial.summary(version)}"
        elif state == "slipped":
            field, value = missing[0]
            cure = _CURES.get(field, "").format(value)
            yield f"this wrong answer would pass: {trial.summary(version)}{cure}"


_CURES = {
    "calls": "  (add a case for {})",
    "runs": "  (add a case with the input {})",
    "others": "  (add {} to others)",
    "range": "  (narrow the range to {})",
    "chance": "  (give expect_between chance=True)",
}
