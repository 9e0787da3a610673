"""A program on its way to someone else: in a link, or in an exported page."""

import re
from collections.abc import Mapping
from html import escape
from typing import NamedTuple, get_args

from kvadrater.runner.limits import CODE_CHARACTERS
from kvadrater.runner.parts import Part, parts_for
from kvadrater.saving.links import unwrap, wrap
from kvadrater.saving.work import LONGEST_NAME
from kvadrater.text.words import Impossible, Text

# The page to export has gaps for the title, the payload, and each part of the runtime.
_GAP = re.compile(r"@@(\w+)@@")


class SharedProgram(NamedTuple):
    title: str
    code: str

    def payload(self) -> str:
        if not self.code.strip():
            raise Impossible(Text("Write a program first."))
        return wrap(_within_limits(self)._asdict())


def read_program(payload: str) -> SharedProgram:
    match unwrap(payload):
        case {"title": str(title), "code": str(code)}:
            return _within_limits(SharedProgram(" ".join(title.split())[:LONGEST_NAME], code))
    raise Impossible(Text("This link does not hold a program."))


def parts_wanted(blank_page: str, program: SharedProgram) -> list[str]:
    """The large libraries go along only if the program names them."""
    unwanted = {*get_args(Part)} - {*parts_for(["turtle", *re.findall(r"\w+", program.code)])}
    return [
        name for name in _GAP.findall(blank_page) if name not in {"title", "payload", *unwanted}
    ]


def exported(program: SharedProgram, blank_page: str, parts: Mapping[str, object]) -> list[object]:
    """The file, piece by piece, so that the megabytes of the parts need not pass through Python."""
    fillings = {"title": escape(program.title), "payload": program.payload(), **parts}
    pieces = _GAP.split(blank_page)  # every second piece names a gap
    return [fillings.get(piece, "") if place % 2 else piece for place, piece in enumerate(pieces)]


def _within_limits(program: SharedProgram) -> SharedProgram:
    if len(program.code) > CODE_CHARACTERS:
        raise Impossible(Text("The code is longer than {n} characters.", n=CODE_CHARACTERS))
    return program
