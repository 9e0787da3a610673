"""What the teacher says of one homework's answers. It goes by sender and by exercise's id."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from kvadrater.classroom.term.ledger import Section
from kvadrater.saving.site import random_name

LONGEST_COMMENT = 2000


class Mark(NamedTuple):
    state: str = ""  # in place of the check's
    of: int = 0  # the checksum of the answer that the teacher saw
    points: float | None = None


_UNMARKED = Mark()


class Comment(NamedTuple):
    text: str
    replaces: Mapping[str, int] = {}  # the version that was edited, as it stood at that time


class TeachersMarks:
    """An edited comment is a new version, so two that were written apart both stay."""

    def __init__(self, section: Section) -> None:
        self._section = section
        self._own: set[str] = set()  # the versions that were begun here, which typing goes on with
        self._indexed: tuple[object, dict[tuple[str, str], dict[str, str]]] = None, {}

    def mark(self, senders: Collection[str], exercise: str) -> Mark:
        """Give the latest."""
        marks = self._section.all("mark:", Mark)
        keys = marks and [key for sender in senders if (key := f"{sender}:{exercise}") in marks]
        return marks[max(keys, key=lambda key: (self._time(key), key))] if keys else _UNMARKED

    def set_mark(self, senders: Collection[str], sender: str, exercise: str, mark: Mark) -> None:
        self._section.put(key := f"mark:{sender}:{exercise}", mark)
        latest = max(self._time(f"{other}:{exercise}") for other in senders)
        self._section.put(key, mark, latest + 1)

    def _time(self, key: str) -> int:
        return self._section.time(f"mark:{key}")

    def comments(self, senders: Collection[str], exercise: str) -> dict[str, str]:
        """Give their texts by their keys, with the earliest first."""
        every = self._section.all("comment:", Comment)
        if not every:
            return {}
        if self._indexed[0] is not every:
            self._indexed = every, self._index(every)
        found = {k: t for s in senders for k, t in self._indexed[1].get((s, exercise), {}).items()}
        return dict(
            sorted(found.items(), key=lambda pair: self._section.time(f"comment:{pair[0]}"))
        )

    def _index(self, every: Mapping[str, Comment]) -> dict[tuple[str, str], dict[str, str]]:
        replaced = {pair for comment in every.values() for pair in comment.replaces.items()}
        gone = {key for key, time in replaced if time >= self._section.time(f"comment:{key}")}
        found: dict[tuple[str, str], dict[str, str]] = {}
        for key, comment in every.items():
            sender, _, exercise = key.partition(":")[2].partition(":")
            if comment.text.strip() and key not in gone:
                found.setdefault((sender, exercise), {})[key] = comment.text
        return found

    def write(self, sender: str, exercise: str, text: str, instead_of: str = "") -> str:
        """Add a comment, or edit the one with that key. Give the key that it has now."""
        key, replaces = instead_of, {}
        if key in self._own:
            replaces = self._section.get(f"comment:{key}", Comment).replaces
        else:
            replaces = {key: self._section.time(f"comment:{key}")} if key else {}
            key = f"{random_name()}:{key.partition(':')[2] or f'{sender}:{exercise}'}"
            self._own.add(key)
        self._section.put(f"comment:{key}", Comment(text[:LONGEST_COMMENT], replaces))
        return key

    def restore(
        self, sender: str, exercise: str, mark: Mark, version: str, comment: Comment, time: int
    ) -> None:
        """Take in what was said at that time, in an earlier format."""
        self._section.put(f"mark:{sender}:{exercise}", mark, time)
        self._section.put(f"comment:{version}:{sender}:{exercise}", comment, time)
