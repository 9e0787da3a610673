"""A pupil's work on one exercise or program, and the file that carries work elsewhere."""

import json
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from kvadrater.text.words import Impossible, Text

FILE_FORMAT = "kvadrater-work"
FILE_VERSION = 2
KEPT_VERSIONS = 10
LARGEST_FILE = 5_000_000  # bytes
LONGEST_NAME = 60
# Version 1 did not say which code was only the start code. These are the CRC-32s of its own.
_VERSION_1_STARTS = (
    "cff8396e 1ca08558 9fc39477 168c2c49 806c7243 56613463 91275353 d49c3734"
    " 13786543 c7a18ce0 8426ba21 fd678a27 48539ae0 c55c72ec de5c8af9 7e1bf994"
)


class Work(NamedTuple):
    code: str
    passed: bool = False
    replaced: tuple[str, ...] = ()  # code that was written over, newest first
    solution: str = ""  # the code that earned the tick, when that is not the present code
    untouched: bool = False  # the code is only the start code, in one language or another
    input: str = ""  # lines for input(), typed beforehand
    hints: int = 0  # how many were shown
    saw_answer: bool = False  # before passing
    fails: int = 0  # checks before passing
    ordered: bool = False  # the answer's lines were given, to put in order
    title: str = ""  # of a program in the playground
    start: str = ""  # what Reset gives there
    deleted: int = 0  # its place among the deleted programs, which Undo can bring back
    task: str = ""  # a teacher's own exercise, as its link holds it

    @property
    def earning_code(self) -> str:
        return self.solution or (self.code if self.passed else "")

    def edited(self, code: str) -> "Work":
        earned = self.earning_code
        untouched = self.untouched and code == self.code
        return self._replace(
            code=code, solution="" if earned == code else earned, untouched=untouched
        )

    def passed_with(self, code: str) -> "Work":
        return self._replace(passed=True, solution="" if code == self.code else code)

    def failed(self) -> "Work":
        return self._replace(fails=self.fails + (not self.passed))

    def keeping(self, *versions: str, start: str) -> "Work":
        """With these at the front of the queue, apart from the start code and the present code."""
        older = (old for old in (*versions, *self.replaced) if old not in (self.code, start, ""))
        return self._replace(replaced=tuple(dict.fromkeys(older))[:KEPT_VERSIONS])

    def overwritten(self, code: str, start: str) -> "Work":
        """With other code. The old is kept, unless it is only the start code."""
        return self.edited(code).keeping(self.code, start=start)

    def brought_back(self, start: str) -> "Work":
        """The present code goes last in the queue, so that every version comes round in turn."""
        code, *others = *self.replaced, self.code
        return self.edited(code)._replace(replaced=tuple(old for old in others if old != start))

    def record(self) -> dict[str, Any]:
        """The fields that hold something."""
        always = ("code", "passed")
        return {key: value for key, value in self._asdict().items() if value or key in always}


def restore_work(record: Any) -> Work | None:
    if not isinstance(record, dict) or not isinstance(record.get("code"), str):
        return None
    fields = {
        name: record[name]
        for name, default in Work._field_defaults.items()
        if type(record.get(name)) is type(default)
    }
    versions = record.get("replaced")
    if isinstance(versions, list):
        fields["replaced"] = tuple(old for old in versions if isinstance(old, str))
    work = Work(record["code"], **fields)
    if f"{crc32(work.code.encode(errors='replace')):08x}" not in _VERSION_1_STARTS:
        return work
    if work.passed and not work.solution and work.replaced:  # passed, and then Reset
        work = work._replace(solution=work.replaced[0])
    return work._replace(untouched=True)


class WorkFile(NamedTuple):
    work: Mapping[str, Work]  # by the name of the exercise or program
    name: str = ""  # the pupil's
    challenges: Mapping[str, Any] = {}  # saved records, by their keys in storage
    page: str = ""  # where it was downloaded

    def written(self) -> str:
        """The code stands line by line, so that a teacher can read the file as it is."""
        file = {
            "format": FILE_FORMAT,
            "version": FILE_VERSION,
            "name": self.name,
            "page": self.page,
            "exercises": {name: _entry(work) for name, work in self.work.items()},
            "challenges": self.challenges,
        }
        return json.dumps(file, indent=1, ensure_ascii=False)


_IN_LINES = ("code", "solution", "start")


def _entry(work: Work) -> dict[str, Any]:
    """In a file, "passed" speaks of the code beside it. A solution is earlier code that passed."""
    record = work._replace(replaced=(), passed=work.passed and not work.solution).record()
    return {key: value.split("\n") if key in _IN_LINES else value for key, value in record.items()}


def _read_entry(entry: dict[str, Any]) -> Work:
    joined = {key: "\n".join(_lines(entry[key])) for key in _IN_LINES if key in entry}
    work = restore_work(entry | joined)
    if work is None:
        raise TypeError("an entry has code")
    return work._replace(passed=work.passed or bool(work.solution))


def _lines(code: object) -> list[str]:
    if not isinstance(code, list):
        raise TypeError("code is a list of lines")
    return code


def read_work_file(text: str) -> WorkFile:
    """All that is in a file of any version, or Impossible with the reason. Never a part of it."""
    not_ours = Impossible(Text("This is not a file of work from Kvadrater."))
    try:
        file = json.loads(text.removeprefix("\ufeff"))
        if file["format"] != FILE_FORMAT:
            raise not_ours
        if file["version"] > FILE_VERSION:
            raise Impossible(Text("This file is from a newer Kvadrater. Open it there."))
        work = {name: _read_entry(entry) for name, entry in file["exercises"].items()}
        name = " ".join(file.get("name", "").split())[:LONGEST_NAME]
        return WorkFile(work, name, dict(file.get("challenges", {})), str(file["page"]))
    except Impossible:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        if FILE_FORMAT in text[:100]:
            damaged = Text("This file of work is damaged or cut short. Download it again.")
            raise Impossible(damaged) from None
        raise not_ours from None


def write_file(page: str, work: Mapping[str, Work]) -> str:
    return WorkFile(work, page=page).written()


def read_file(text: str, page: str, names: Collection[str]) -> dict[str, Work]:
    """One page's work in a file."""
    file = read_work_file(text)
    work = {name: item for name, item in file.work.items() if name in names}
    if file.page != page or not work:
        other = f"{file.page}.html"[:60]
        raise Impossible(Text("This file belongs to another page: {page}.", page=other))
    return work
