"""Verdicts, kept so that nothing is checked twice. Equal answers share one."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple, cast

from kvadrater.cards.program_files import counts_in_checks
from kvadrater.cards.result import Result
from kvadrater.classroom.term.ledger import Section
from kvadrater.exercises import judge
from kvadrater.exercises.exercise import Part
from kvadrater.exercises.judge import State, Verdict
from kvadrater.runner.messages import Explanation
from kvadrater.saving.work import File, Work
from kvadrater.text.languages import translate

KEPT_OUTPUT = 2000  # characters for each check


class Submission(NamedTuple):
    """All that decides how a check comes out. The key stands for it."""

    key: str
    part: Part
    code: str
    input: str
    files: tuple[File, ...]


class _Report(Explanation, total=False):
    """What a card shows of it. A teacher's file may hold anything."""

    state: str
    facts: list[tuple[str, str]]
    printed: str
    marks: list[bool]


class Verdicts:
    def __init__(self, section: Section, language: str) -> None:
        self._section = section
        self._language = language
        self._digests: dict[int, tuple[Part, str]] = {}

    @property
    def is_erased(self) -> bool:
        """The section has the hand-ins too, so it is empty only once the class has been erased."""
        return not self._section.facts

    def submission(self, part: Part, code: str, work: Work) -> Submission:
        if id(part) not in self._digests:  # the part is kept too, so that its id is not used again
            self._digests[id(part)] = part, _digest([judge.VERSION, self._language, part[:2]])
        files = tuple(file for file in work.files if counts_in_checks(file.name))
        key = _digest([self._digests[id(part)][1], code, work.input, [file[:2] for file in files]])
        return Submission(key, part, code, work.input, files)

    def state(self, submission: Submission) -> State | None:
        state: State | None = self._section.get(f"state:{submission.key}", State)
        return state

    def verdict(self, submission: Submission) -> Verdict | None:
        state, report = (
            self.state(submission),
            self._section.get(f"report:{submission.key}", _Report),
        )
        return Verdict(state, cast(Result, {"state": "done"} | (report or {}))) if state else None

    def record(self, submission: Submission, verdict: Verdict) -> None:
        if self.is_erased:  # while the check was under way
            return
        report: Mapping[str, Any] = verdict.report
        kept = {name: report[name] for name in _Report.__annotations__ if name in report}
        kept["printed"] = kept.get("printed", "")[:KEPT_OUTPUT]
        said = json.loads(json.dumps(kept, default=lambda words: translate(words, self._language)))
        self._section.put(f"report:{submission.key}", said)
        self._section.put(f"state:{submission.key}", verdict.state)


def _digest(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:20]
