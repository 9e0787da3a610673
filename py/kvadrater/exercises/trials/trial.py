"""Running an exercise's checks on the versions of its answer."""

from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Collection, Sequence
from time import monotonic
from typing import Literal, NamedTuple

from kvadrater.exercises.exercise import Part, kind_named
from kvadrater.exercises.judge import judge
from kvadrater.exercises.kinds.write import cases_of, is_checked
from kvadrater.exercises.making.draft import Draft, as_run, lines_in
from kvadrater.exercises.trials.differences import Differences, Missing, Wording
from kvadrater.exercises.trials.inputs import other_inputs
from kvadrater.exercises.trials.versions import SHORTEST, SLOWER, Version
from kvadrater.runner import limits
from kvadrater.runner.messages import Ask, Reply, Request
from kvadrater.text.words import Impossible, Text


class TrialResult(NamedTuple):
    """A wrong version is caught, is alike or slips through. A right one passes or is refused."""

    version: Version
    state: Literal["caught", "alike", "slipped", "passed", "refused"]
    missing: Sequence[Missing] = ()  # any one of these would catch it


class Trial:
    def __init__(
        self,
        part: Part,
        answer: str,
        language: str,
        ask: Ask,
        wording: Wording = Wording(),  # noqa: B008
    ) -> None:
        self._part = part.without_advice()
        self._answer, self._language, self._wording = answer, language, wording
        self._ask = ask

    def _asking(self, seconds: float = limits.SECONDS) -> Ask:
        setup = self._part.setup
        common: Request = {"language": self._language, "seconds": seconds}
        common |= {"files": setup.get("files", {}), "input": setup.get("input", "")}

        def ask(request: Request) -> Awaitable[Reply]:
            return self._ask(common | request)

        return ask

    async def versions(self, also_right: Collection[str] = ()) -> list[Version]:
        """The author may name the changed lines of versions that the task allows."""
        kind = kind_named(self._part.kind)
        versions = await kind.versions(self._part.setup, self._answer, self._asking())
        allowed = {" ".join(text.split()) for text in also_right}
        return [
            one._replace(is_right=True) if allowed and self.summary(one) in allowed else one
            for one in versions
        ]

    def summary(self, version: Version) -> str:
        """Say in one line what has changed."""
        gone, come = (" ".join(text.split()) for text in version.change_from(self._answer))
        return f"without {gone}" if come in ("", "pass") else come

    async def outcomes(self, versions: Sequence[Version]) -> AsyncIterator[TrialResult]:
        began, right = monotonic(), next((v.answer for v in versions if v.is_right), self._answer)
        await self._passes(right, limits.SECONDS)
        seconds = min(max(SHORTEST, SLOWER * (monotonic() - began)), limits.SECONDS)
        cases = cases_of(self._part.setup, self._answer) if is_checked(self._part.setup) else []
        differences = Differences(cases, self._answer, self._asking(5 * seconds), self._wording)
        for version in versions:
            passes = await self._passes(
                version.answer, limits.SECONDS if version.is_right else seconds
            )
            if version.is_right:
                yield TrialResult(version, "passed" if passes else "refused")
            elif not passes:
                yield TrialResult(version, "caught")
            else:
                missing = await (
                    differences.of(version.answer) if cases else self._unlike(version, right)
                )
                if version.differs_with:
                    missing = [Missing("others", version.differs_with)]
                missing = missing or [Missing()] * version.is_certain
                yield TrialResult(version, "slipped" if missing else "alike", missing)

    async def _passes(self, answer: str, seconds: float) -> bool:
        request: Request = {"language": self._language, "seconds": seconds}
        verdict = await judge(self._part, answer, self._ask, request)
        if fault := verdict.report.get("alert"):  # no worker could start, so nothing was tried
            raise Impossible(Text("{fault}", fault=fault))
        return verdict.state == "passed"

    async def _unlike(self, version: Version, right: str) -> list[Missing]:
        """With no cases, two programs are held to the same behaviour on other input too."""
        own = [typed for typed, _ in self._part.setup.get("runs", [])]
        inputs = other_inputs(own, self._answer)
        if not inputs:
            return []
        ask, outputs = self._asking(1), []
        for code in right, version.answer:
            reply = await ask(
                {"do": "check", "code": code, "scripts": [{"input": t} for t in inputs]}
            )
            outputs.append([run[0] for run in reply.get("observed", []) if run])
        return [
            Missing("runs", as_run(typed))
            for typed, wanted, got in zip(inputs, *outputs, strict=False)
            if "raised" not in wanted and got != wanted
        ]


def fewest_checks(slips: Sequence[TrialResult]) -> list[tuple[TrialResult, Missing]]:
    """Choose checks that catch them all, each with one version that shows the need of it."""
    left, chosen = list(slips), []
    while left:
        [(best, _)] = Counter(missing for slip in left for missing in slip.missing).most_common(1)
        chosen.append((next(slip for slip in left if best in slip.missing), best))
        left = [slip for slip in left if best not in slip.missing]
    return chosen


def with_checks(draft: Draft, checks: Sequence[Missing], others: Sequence[str] = ()) -> Draft:
    """others are a fill's present runs, which would no longer be chosen once one is typed."""
    for field, value in checks:
        if field == "others" and not draft.others.strip():
            draft = draft._replace(others="\n".join(others))
        if field == "range":
            low, high = value.split()
            draft = draft._replace(low=low, high=high)
        elif field:
            draft = draft._replace(**{field: "\n".join([*lines_in(getattr(draft, field)), value])})
    return draft
