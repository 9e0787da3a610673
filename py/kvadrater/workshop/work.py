"""A pupil's work on one exercise, and the file that carries a page's work elsewhere."""

import json
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from kvadrater.text.words import Impossible, Text

FILE_FORMAT = "kvadrater-work"
FILE_VERSION = 1
KEPT_VERSIONS = 10
LARGEST_FILE = 5_000_000  # bytes


class Work(NamedTuple):
    code: str
    passed: bool = False
    replaced: tuple[str, ...] = ()  # the code that Reset or a file wrote over, newest first

    def overwritten(self, code: str, start: str) -> "Work":
        """With other code. The old is kept, unless it is only the start code."""
        kept = dict.fromkeys(old for old in (self.code, *self.replaced) if old not in (code, start))
        return self._replace(code=code, replaced=tuple(kept)[:KEPT_VERSIONS])

    def brought_back(self, start: str) -> "Work":
        """The present code goes last in the queue, so that every version comes round in turn."""
        code, *others = *self.replaced, self.code
        return self._replace(code=code, replaced=tuple(old for old in others if old != start))


def restore_work(record: Any) -> Work | None:
    if not isinstance(record, dict) or not isinstance(record.get("code"), str):
        return None
    replaced = record.get("replaced")
    versions = replaced if isinstance(replaced, list) else []
    kept = tuple(old for old in versions if isinstance(old, str))
    return Work(record["code"], record.get("passed") is True, kept)


def write_file(page: str, work: Mapping[str, Work]) -> str:
    """The code stands line by line, so that a teacher can read the file as it is."""
    exercises = {
        name: {"passed": item.passed, "code": item.code.split("\n")} for name, item in work.items()
    }
    file = {"format": FILE_FORMAT, "version": FILE_VERSION, "page": page, "exercises": exercises}
    return json.dumps(file, indent=1, ensure_ascii=False)


def read_file(text: str, page: str, names: Collection[str]) -> dict[str, Work]:
    """All of the work in a file, or Impossible with the reason. Never a part of it."""
    not_ours = Impossible(Text("This is not a file of work from Kvadrater."))
    try:
        file = json.loads(text.removeprefix("\ufeff"))
        if file["format"] != FILE_FORMAT:
            raise not_ours
        if file["version"] > FILE_VERSION:
            raise Impossible(Text("This file is from a newer Kvadrater. Open it there."))
        work = {
            name: Work("\n".join(_lines(item["code"])), item["passed"] is True)
            for name, item in file["exercises"].items()
            if name in names
        }
        if file["page"] != page or not work:
            other = f"{file['page']}.html"[:60]
            raise Impossible(Text("This file belongs to another page: {page}.", page=other))
    except Impossible:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise not_ours from None
    return work


def _lines(code: object) -> list[str]:
    if not isinstance(code, list):
        raise TypeError("code is a list of lines")
    return code
