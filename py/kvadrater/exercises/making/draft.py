"""What a teacher types into the maker, and what a kind of exercise makes of it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from kvadrater.text.words import Impossible, Text, Words


class Draft(NamedTuple):
    """An exercise's fields, as they were typed."""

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

    def with_role_flipped(self, role: str) -> "Draft":
        return self._replace(flipped="\n".join(sorted({*lines_in(self.flipped)} ^ {role})))


class Piece(NamedTuple):
    """Of an output. One with a role can be pressed, to make it count or not."""

    text: str
    role: str = ""
    counts: bool = False


class Row(NamedTuple):
    """A check, as the teacher is shown it."""

    tried: Words
    expected: Words = ""
    trouble: Words = ""
    pieces: Sequence[Piece] = ()  # of what is expected


class Made(NamedTuple):
    setup: dict[str, Any] | None  # if no row has trouble
    rows: Sequence[Row] = ()
    notes: Sequence[Words] = ()
    warnings: Sequence[Words] = ()
    whole: dict[str, Any] | None = None  # with the checks that are kept back
    answer: str = ""  # a right one, if the teacher has written it
    model: str = ""
    examples: Sequence[tuple[str, bool]] = ()  # of what a leniency lets pass, and what not
    switches: Mapping[str, tuple[Words, bool]] = {}  # more roles to flip
    rule: Words = ""  # as pupils read it


def lines_in(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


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
