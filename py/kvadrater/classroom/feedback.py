"""A teacher's feedback, as its link holds it: one pupil's, or a whole class's under lock."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple, NotRequired, Protocol, TypedDict

from kvadrater.classroom.homework import Homework, homework_from
from kvadrater.exercises.links import VERSION, content_in
from kvadrater.saving import links
from kvadrater.saving.work import checksum_of
from kvadrater.text.validation import validate
from kvadrater.text.words import Impossible, Text

BETWEEN_COMMENTS = "\n\n"
_BLOCK = 96  # bytes. A part is filled up to whole blocks, so that its length says little


class FeedbackNote(NamedTuple):
    """What the teacher says of one answer."""

    state: Literal["passed", "failed", ""]
    comment: str
    answer: str = ""  # as it was handed in. Whoever has the key to a class's feedback has that too
    of: int = 0  # its checksum
    points: tuple[float, float] | None = None  # and the most that there are
    passes_check: bool = False  # the pupil's own, although the teacher has not passed it
    name: str = ""  # of the work, if it says which numbers the pupil had


Notes = Mapping[str, FeedbackNote]  # by the exercise's id, or in version 1 by its name


class Feedback(NamedTuple):
    name: str
    owner: str
    homework: Homework
    notes: Notes
    time: float = 0

    def payload(self) -> str:
        content = {"homework": self.homework.content(), "notes": notes_content(self.notes)}
        return links.wrap(self._asdict() | content, version=VERSION)


class Cipher(Protocol):
    async def lock(self, key: str, content: bytes) -> bytes: ...

    async def unlock(self, key: str, locked: bytes) -> bytes | None:
        """Give None if it is not that key's."""


class ClassFeedback(NamedTuple):
    family: str
    title: str
    time: float
    parts: list[str]  # locked, in an order that says nothing

    def payload(self) -> str:
        return links.wrap(self._asdict(), version=VERSION)

    async def notes_for(self, keys: Iterable[str], cipher: Cipher) -> Notes | None:
        for key in keys:
            for part in self.parts:
                with suppress(ValueError, zlib.error):
                    if content := await cipher.unlock(key, b64decode(part)):
                        text = zlib.decompressobj().decompress(content, links.LARGEST)
                        return notes_from(json.loads(text))
        return None


async def locked_parts(notes: Mapping[str, Notes], cipher: Cipher) -> list[str]:
    """The notes go by their keys."""
    parts = []
    for key, some in notes.items():
        brief = {id: note._replace(answer="") for id, note in some.items()}
        packed = zlib.compress(json.dumps(notes_content(brief)).encode(), 9)
        parts.append(
            b64encode(await cipher.lock(key, packed + bytes(-len(packed) % _BLOCK))).decode()
        )
    return sorted(parts)


def notes_content(notes: Notes) -> dict[str, dict[str, Any]]:
    return {
        id: {k: value for k, value in note._asdict().items() if value or k in ("state", "comment")}
        for id, note in notes.items()
    }


def notes_from(content: object) -> Notes:
    """Raise ValueError unless they are notes. Version 1 has a list for each."""
    found = {}
    for id, fields in validate(content, dict[str, Any]).items():
        is_list = isinstance(fields, list)
        note = validate(
            dict(zip(FeedbackNote._fields, fields, strict=False)) if is_list else fields,
            FeedbackNote,
        )
        found[id] = note._replace(of=note.of or checksum_of(note.answer))
    return found


class _Feedback(TypedDict):
    name: str
    owner: str
    homework: Any
    notes: Any
    time: NotRequired[float]


def read_feedback(payload: str) -> Feedback | ClassFeedback:
    content = content_in(payload)
    try:
        if isinstance(content, dict) and "parts" in content:
            whole: ClassFeedback = validate(content, ClassFeedback)
            return whole
        fields = validate(content, _Feedback)
        fields["notes"] = notes_from(fields["notes"])
    except ValueError:
        raise Impossible(Text("This link holds no feedback.")) from None
    return Feedback(**fields | {"homework": homework_from(fields["homework"])})
