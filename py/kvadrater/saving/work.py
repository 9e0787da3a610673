"""A pupil's work on one exercise or program."""

import json
import re
from contextlib import suppress
from typing import Any, NamedTuple
from zlib import crc32

from kvadrater.text.validation import validate

KEPT_VERSIONS = 10
KEPT_FILES = 60  # all those of a program on two computers, which may give way in one merge
LONGEST_NAME = 60
_OPENED_TO_WRITE = r"""open\(\s*(["'])(.{1,60}?)\1\s*,\s*(?:mode\s*=\s*)?["'][wax]"""
# Version 1 did not say which code was only the start code. These are the CRC-32s of its own.
_VERSION_1_STARTS = (
    "cff8396e 1ca08558 9fc39477 168c2c49 806c7243 56613463 91275353 d49c3734"
    " 13786543 c7a18ce0 8426ba21 fd678a27 48539ae0 c55c72ec de5c8af9 7e1bf994"
)


class File(NamedTuple):
    """One of a program's own files. Its content is among the blobs."""

    name: str
    digest: str
    size: int
    # Once the program has written it: the digest of what the pupil put there, or "" if nothing.
    original: str | None = None

    @property
    def digests(self) -> set[str]:
        return {self.digest, self.original or self.digest}

    @property
    def shared(self) -> str:
        """Give the digest of what a friend gets, or nothing if it is only a record."""
        return self.digest if self.original is None else self.original


class Work(NamedTuple):
    code: str  # or an answer that is not code
    passed: bool = False
    replaced: tuple[str, ...] = ()  # code that was written over, newest first
    solution: str = ""  # the code that earned the tick, when that is not the present code
    untouched: bool = False  # the code is only the start code, in one language or another
    input: str = ""  # lines for input(), typed beforehand
    hints: int = 0  # how many were shown
    saw_answer: bool = False  # before passing
    fails: int = 0  # checks before passing
    first: str = ""  # the answer that failed first
    ordered: bool = False  # the answer's lines were given, to put in order
    title: str = ""  # of a program in the playground
    start: str = ""  # what Reset gives there
    deleted: int = 0  # its place among the deleted programs, which Undo can bring back
    task: str = ""  # a teacher's own exercise, as its link holds it
    files: tuple[File, ...] = ()

    def shared_files(self) -> dict[str, str]:
        """Give the digests of what a friend gets: no records, but all that the code only reads."""
        has_modules = any(file.name.endswith(".py") for file in self.files)  # they may write it
        found = {
            f.name: f.digest if not has_modules and _only_reads(self.code, f.name) else f.shared
            for f in self.files
        }
        return {name: digest for name, digest in found.items() if digest}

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

    def failed(self, answer: str) -> "Work":
        if self.passed:
            return self
        return self._replace(fails=self.fails + 1, first=self.first if self.fails else answer)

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


def checksum_of(answer: str) -> int:
    return crc32(answer.encode(errors="replace"))


def _only_reads(code: str, name: str) -> bool:
    quoted = rf"""["']{re.escape(name)}["']"""
    reading = rf"""(?<!shelve\.)\b(?:open|\w*(?:load|read|image|sound)\w*)\(\s*{quoted}"""
    reads = re.findall(rf"""{reading}(?![^\n)]*["'](?:[wax]|r\+|rb\+)[bt+]*["'])""", code)
    return 0 < len(reads) == len(re.findall(quoted, code))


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
    with suppress(ValueError):
        fields["files"] = validate(_with_originals(record), tuple[File, ...])
    work = Work(record["code"], **fields)
    if f"{checksum_of(work.code):08x}" not in _VERSION_1_STARTS:
        return work
    if work.passed and not work.solution and work.replaced:  # passed, and then Reset
        work = work._replace(solution=work.replaced[0])
    return work._replace(untouched=True)


def _with_originals(record: dict[str, Any]) -> list[Any]:
    """Version 3 did not say which files the program wrote, so its code must tell."""
    files: list[list[Any]] = validate(record.get("files", ()), list[list[Any]])
    if all(len(file) != 3 for file in files):
        return files
    names = [name for _, name in re.findall(_OPENED_TO_WRITE, record["code"])]
    return [[*file[:3], "" if file and file[0] in names else None] for file in files]


def salvaged(text: str) -> tuple[str, ...]:
    """Give the code in a record that is damaged, or else its very text."""
    found = []
    for string in re.findall(r'"(?:code|solution)":"((?:[^"\\]|\\u\w{4}|\\[^u])*)', text):
        with suppress(ValueError):
            found.append(json.loads(f'"{string}"', strict=False))
    return (*filter(None, found), text)


def merged(newer: Work, older: Work) -> Work:
    """Join one pupil's work from two computers. The older code can be brought back."""
    if newer.untouched and not older.untouched:
        newer, older = older, newer
    work = newer.passed_with(older.earning_code) if older.passed and not newer.passed else newer
    others = [older.solution] if older.untouched else [older.code, older.solution]
    kept = [code for code in others if code not in (work.solution, *newer.replaced)]
    work = work.keeping(*kept, *newer.replaced, *older.replaced, start="")
    files = {file.name: file for file in (*older.files, *newer.files)}
    return work._replace(
        files=tuple(sorted(files.values())),
        deleted=older.deleted and newer.deleted,
        first=older.first or newer.first,
        **{f: max(getattr(newer, f), getattr(older, f)) for f in _HELP},
        **{f: getattr(newer, f) or getattr(older, f) for f in ("title", "task", "start", "input")},
    )


_HELP = ("hints", "saw_answer", "fails", "ordered")  # once used, it stays used
