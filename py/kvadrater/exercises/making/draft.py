"""What a teacher types into the maker, and what a kind of exercise makes of it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kvadrater.exercises.tasks.figures import TaskFigure
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text, Words

_SHARED = ("family", "title", "words", "start", "link", "whole", "files", "figure", "removed")


class Draft(NamedTuple):
    """An exercise's fields, as they were typed. Those that are not shared are one part's."""

    family: str = ""  # the exercise's id
    title: str = ""
    words: str = ""
    start: str = ""  # or the program to read
    answer: str = ""
    calls: str = ""  # one on each line, like the hints
    hints: str = ""
    link: str = ""  # the payload that it last gave, or that it was opened from
    kind: str = "write"  # one of a kind's MODES
    by: str = "calls"  # how code is checked: or "output", "range" or "plot"
    runs: str = ""  # what is typed into the program, one run on each line
    kept: str = ""  # more calls or runs, which pupils never get
    within: str = ""
    exactly: str = ""
    low: str = ""
    high: str = ""
    choices: str = ""
    line: str = ""  # with the bug
    model: str = ""
    whole: str = ""  # the link's payload with the checks that are kept back
    files: str = ""  # as JSON
    flipped: str = ""  # the roles of output/results.py that the teacher has pressed, one a line
    any_way: str = ""  # a number in the range passes although it comes from no simulation
    right: str = ""  # a number
    unit: str = ""
    missing: str = ""  # in the program
    instead_of: str = ""  # the piece of the program that is taken out, if it has no ___
    others: str = ""  # values of its variables, one run on each line
    rounds: str = ""  # of a trace
    figure: str = ""  # code
    question: str = ""  # of this part, if there are several
    part: str = ""  # the id of the one on show
    parts: str = ""  # JSON: the fields of each, as they were when another was last shown
    removed: str = ""  # likewise, for those that can be brought back

    def each_part(self) -> list["Draft"]:
        """Give a draft for each, with the shared fields and no other parts."""
        own = self._replace(parts="")
        return [own if one.part == self.part else one for one in self._read(self.parts)] or [own]

    @property
    def place(self) -> int:
        """That of the part on show."""
        return [one.part for one in self.each_part()].index(self.part)

    def with_parts(self, parts: Sequence["Draft"], shown: int) -> "Draft":
        shared = {name: getattr(self, name) for name in _SHARED}
        return parts[shown]._replace(**shared, parts=_written(parts) * (len(parts) > 1))

    def with_new_part(self, id: str) -> "Draft":
        return self.with_parts([*self.each_part(), Draft(kind="number", part=id)], -1)

    def without_part(self) -> "Draft":
        parts = self.each_part()
        removed = _written([*self._read(self.removed), parts.pop(self.place)])
        return self._replace(removed=removed).with_parts(parts, max(self.place - 1, 0))

    def with_part_back(self) -> "Draft":
        *removed, last = self._read(self.removed)
        rest = self._replace(removed=_written(removed) * bool(removed))
        return rest.with_parts([*self.each_part(), last], -1)

    def _read(self, parts: str) -> list["Draft"]:
        shared = {name: getattr(self, name) for name in _SHARED}
        try:
            return [one._replace(**shared) for one in validate(json.loads(parts), list[Draft])]
        except ValueError:
            return []

    def with_role_flipped(self, role: str) -> "Draft":
        return self._replace(flipped="\n".join(sorted({*lines_in(self.flipped)} ^ {role})))


def _written(parts: Sequence[Draft]) -> str:
    pairs = (one._asdict().items() for one in parts)
    return json.dumps(
        [{k: text for k, text in some if text and k not in _SHARED} for some in pairs]
    )


class OutputPiece(NamedTuple):
    """Of an output. One with a role can be pressed, to make it count or not."""

    text: str
    role: str = ""
    counts: bool = False


class CheckRow(NamedTuple):
    """A check, as the teacher is shown it."""

    tried: Words
    expected: Words = ""
    trouble: Words = ""
    pieces: Sequence[OutputPiece] = ()  # of what is expected


class Made(NamedTuple):
    setup: dict[str, Any] | None  # if no row has trouble
    rows: Sequence[CheckRow] = ()
    notes: Sequence[Words] = ()
    warnings: Sequence[Words] = ()
    whole: dict[str, Any] | None = None  # with the checks that are kept back
    answer: str = ""  # a right one, if the teacher has written it
    model: str = ""
    examples: Sequence[tuple[str, bool]] = ()  # of what a leniency lets pass, and what not
    switches: Mapping[str, tuple[Words, bool]] = {}  # more roles to flip
    rule: Words = ""  # as pupils read it
    figure: TaskFigure | None = None


def lines_in(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def require_lines(field: Text, count: int, most: int) -> None:
    if count > most:
        raise Impossible(Text("“{what}” has room for {n} lines.", what=field, n=most))


def inputs_in(runs: str) -> list[str]:
    """Give what is typed in each run, with a line for each answer."""
    return [re.sub(" *; *", "\n", run) for run in lines_in(runs)]


def as_run(typed: str) -> str:
    return typed.replace("\n", "; ")


def number_in(typed: str) -> float:
    text = "".join(typed.split()).replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"-?(\d{1,12}\.?\d*|\.\d+)(e-\d+)?", text):
        raise Impossible(Text("“{text}” is not a number.", text=typed[:20]))
    return float(text)
