"""The file that carries a pupil's work to another computer, or to the teacher."""

# json.loads asks for these by name, so the build cannot see them.
import encodings.utf_8_sig
import encodings.utf_16
import encodings.utf_16_be
import encodings.utf_16_le  # noqa: F401
import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any, NamedTuple

from kvadrater.saving.blobs import digest_of
from kvadrater.saving.camera_data import cleaned
from kvadrater.saving.work import LONGEST_NAME, File, Work, restore_work
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

FORMAT = "kvadrater-work"
VERSION = 4  # only where there are files. Others stay at 3, for a teacher with an older copy
LARGEST_FILE = 60_000_000  # bytes. A full storage and 20 MB of files come to less
NOT_OURS = Text("This is not a file of work from Kvadrater.")
_TEACHERS = Text("This is a teacher's file. Open it on one of the pages for teachers.")
_IN_LINES = ("code", "solution", "start")


class WorkFile(NamedTuple):
    work: Mapping[str, Work]  # by the name of the exercise or program
    name: str = ""  # the pupil's
    challenges: Mapping[str, Any] = {}  # saved records, by their keys in storage
    page: str = ""  # where it was downloaded
    records: Mapping[str, Any] = {}  # all others, such as games and homework
    changed: Mapping[str, int] = {}  # by the keys in storage
    blobs: Mapping[str, bytes] = {}
    owner: str = ""  # it tells two pupils of one name apart
    time: int = 0  # of the download

    def without_camera_data(self) -> "WorkFile":
        """A picture that an earlier release took in may still have some."""
        clean = {digest: cleaned(content) for digest, content in self.blobs.items()}
        digests = {digest: digest_of(content) for digest, content in clean.items()}

        def renewed(file: File) -> File:
            name, digest, size, original = file
            size = len(clean[digest]) if digests.get(digest, digest) != digest else size
            original = original and digests.get(original, original)
            return File(name, digests.get(digest, digest), size, original)

        work = {n: w._replace(files=tuple(map(renewed, w.files))) for n, w in self.work.items()}
        return self._replace(work=work, blobs={digests[old]: clean[old] for old in clean})

    def lost_files(self) -> list[str]:
        files = (file for work in self.work.values() for file in work.files)
        return sorted({file.name for file in files if file.digest not in self.blobs})

    def written(self) -> str:
        """The code stands line by line, so that a teacher can read the file as it is."""
        file = {
            "format": FORMAT,
            "version": VERSION if any(work.files for work in self.work.values()) else 3,
            "name": self.name,
            "owner": self.owner,
            "time": self.time,
            "page": self.page,
            "exercises": {name: _entry(work) for name, work in self.work.items()},
            "challenges": self.challenges,
            "records": self.records,
            "changed": self.changed,
            "blobs": [b64encode(content).decode() for content in self.blobs.values()],
        }
        return json.dumps(file, indent=1, ensure_ascii=False)


def _entry(work: Work) -> dict[str, Any]:
    """In a file, "passed" speaks of the code beside it. A solution is earlier code that passed."""
    record = work._replace(passed=work.passed and not work.solution).record()
    return {key: value.split("\n") if key in _IN_LINES else value for key, value in record.items()}


def _read_entry(entry: dict[str, Any]) -> Work:
    joined = {k: "\n".join(validate(entry[k], list[str])) for k in _IN_LINES if k in entry}
    work = restore_work(entry | joined)
    if work is None:
        raise TypeError("an entry has code")
    return work._replace(passed=work.passed or bool(work.solution))


def read_json(content: str | bytes, form: str, version: int, otherwise: Text) -> dict[str, Any]:
    """Read a file of ours, of that format. Raise Impossible with the reason."""
    start = content[:400].encode(errors="replace") if isinstance(content, str) else content[:400]
    looks_right = f'"{form}"'.encode() in start.replace(b"\0", b"")
    try:
        file: dict[str, Any] = json.loads(content)
        is_ours, is_newer = file["format"] == form, file["version"] > version
    except UnicodeDecodeError:
        resaved = Text("The file is not UTF-8 text. Use it just as it was downloaded.")
        raise Impossible(resaved if looks_right else otherwise) from None
    except (ValueError, TypeError, LookupError, RecursionError):
        raise Impossible(DAMAGED if looks_right else otherwise) from None
    if not is_ours:
        raise Impossible(otherwise)
    if is_newer:
        raise Impossible(Text("This file is from a newer Kvadrater. Open it there."))
    return file


def read_work_file(content: str | bytes) -> WorkFile:
    """Give all that is in a file of any version, or raise Impossible. Never a part of it."""
    is_teachers = isinstance(content, bytes) and b'"kvadrater-teacher"' in content[:400]
    file = read_json(content, FORMAT, VERSION, _TEACHERS if is_teachers else NOT_OURS)
    try:
        blobs = [b64decode(text, validate=True) for text in file.get("blobs", [])]
        return WorkFile(
            {name: _read_entry(entry) for name, entry in file["exercises"].items()},
            tidy_name(file.get("name", "")),
            dict(file.get("challenges", {})),
            str(file["page"]),
            dict(file.get("records", {})),
            validate(file.get("changed", {}), dict[str, float]),
            {digest_of(blob): blob for blob in blobs},
            validate(file.get("owner", ""), str),
            validate(file.get("time", 0), float),
        )
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Impossible(DAMAGED) from None


def tidy_name(name: str) -> str:
    return " ".join(name.split())[:LONGEST_NAME]


DAMAGED = Text("This file is damaged or cut short. Download it again.")
