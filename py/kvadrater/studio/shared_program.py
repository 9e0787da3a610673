"""A program on its way to someone else: in a link, or in an exported page."""

import re
from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from kvadrater.cards.program_files import read_files
from kvadrater.runner.limits import CODE_CHARACTERS, FILE_BYTES, TOO_LONG
from kvadrater.runner.messages import Files
from kvadrater.runner.needs import needs_in
from kvadrater.runner.parts import ALL_PARTS
from kvadrater.saving.links import LARGEST, unwrap, wrap
from kvadrater.saving.work import LONGEST_NAME
from kvadrater.text.words import Impossible, Text

# The page to export has gaps for the title, the payload, and each part of the runtime.
_GAP = re.compile(r"@@(\w+)@@")


IN_A_FILE = 2 * (FILE_BYTES + LARGEST)  # an exported page has room for any program
LINKED_BYTES = 30_000  # of files; chats and learning platforms cut a longer link


class SharedProgram(NamedTuple):
    title: str
    code: str
    files: Files = {}  # noqa: RUF012

    def payload(self, largest: int = LARGEST) -> str:
        if not self.code.strip():
            raise Impossible(Text("Write a program first."))
        content = _within_limits(self)._asdict()
        return wrap({name: value for name, value in content.items() if value != {}}, largest)

    def link_payload(self) -> str:
        """Give nothing if no link can hold all of it."""
        self.payload(IN_A_FILE)  # it raises what no file would mend either
        if sum(len(text) * 3 // 4 for text in self.files.values()) > LINKED_BYTES:
            return ""
        try:
            return self.payload()
        except Impossible:
            return ""


def read_program(payload: str, largest: int = LARGEST) -> SharedProgram:
    match unwrap(payload, largest):
        case {"title": str(title), "code": str(code), **more}:
            title, files = " ".join(title.split())[:LONGEST_NAME], read_files(more.get("files", {}))
            return _within_limits(SharedProgram(title, code, files))
    raise Impossible(Text("This link does not hold a program."))


def parts_wanted(blank_page: str, program: SharedProgram, without: list[str]) -> list[str]:
    """The large libraries go along only if the program imports them, and the site has them."""
    parts = needs_in({"code": program.code, "files": program.files, "without": without}).parts
    unwanted = {*ALL_PARTS, "formulas"} - {"turtle", *parts, *["formulas"] * ("sympy" in parts)}
    return [
        name for name in _GAP.findall(blank_page) if name not in {"title", "payload", *unwanted}
    ]


def exported(program: SharedProgram, blank_page: str, parts: Mapping[str, object]) -> list[object]:
    """The file, piece by piece, so that the megabytes of the parts need not pass through Python."""
    fillings = {"title": escape(program.title), "payload": program.payload(IN_A_FILE), **parts}
    pieces = _GAP.split(blank_page)  # every second piece names a gap
    return [fillings.get(piece, "") if place % 2 else piece for place, piece in enumerate(pieces)]


def _within_limits(program: SharedProgram) -> SharedProgram:
    if len(program.code) > CODE_CHARACTERS:
        raise Impossible(TOO_LONG)
    return program
