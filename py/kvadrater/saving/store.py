"""Saved values. Each is JSON of the form {"version": 5, "changed": MILLISECONDS, "data": ...}.

Data of an earlier version is handed over as it is, and its reader knows it by its fields.
"""

import json
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from time import time
from typing import Any, NamedTuple, Protocol

PREFIX = "kvadrater:"
VERSION = 5
_OURS = f'{{"version":{VERSION},'


class Storage(Protocol):
    """Somewhere to keep text. Any call may raise OSError."""

    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> Iterable[str]: ...


class MemoryStorage(dict[str, str]):
    """Storage that is gone with the page."""

    def put(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)


class Value(NamedTuple):
    version: int = 0  # 0 if the text is damaged
    data: Any = None
    changed: int = 0  # 0 if it was saved before we kept the time


def now() -> int:
    return round(time() * 1000)


class Store:
    """One pupil's values. It never raises: a game goes on whatever state the storage is in."""

    def __init__(self, storage: Storage, prefix: str = PREFIX) -> None:
        self.prefix = prefix
        self.removals: Counter[str] = Counter()  # by this tab, also of what could never be saved
        self._storage = storage

    def load(self, name: str) -> Any:
        version, data, _ = unwrap(self.text(name))
        return data if 1 <= version <= VERSION else None

    def changed(self, name: str) -> int:
        return unwrap(self.text(name)).changed

    def save(self, name: str, data: Any, changed: int | None = None) -> bool:
        """Give False if it could not be saved, or if a newer release has saved here."""
        present = self.text(name)
        if present and not present.startswith(_OURS) and unwrap(present).version > VERSION:
            return False
        value = {"version": VERSION, "changed": now() if changed is None else changed, "data": data}
        text = json.dumps(value, separators=(",", ":"))
        return self.put(name, text) or self._put_in_place_of_deleted(name, text)

    def put(self, name: str, text: str) -> bool:
        try:
            self._storage.put(self.prefix + name, text)
        except OSError:
            return False
        return True

    def remove(self, name: str) -> bool:
        self.removals[name] += 1
        try:
            self._storage.remove(self.prefix + name)
        except OSError:
            return False
        return True

    def names(self, beginning: str = "") -> list[str]:
        try:
            keys = sorted(self._storage.keys())
        except OSError:
            return []
        start = self.prefix + beginning
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(start)]

    def text(self, name: str) -> str | None:
        try:
            return self._storage.get(self.prefix + name)
        except OSError:
            return None

    def _put_in_place_of_deleted(self, name: str, text: str) -> bool:
        """What was deleted is kept for Undo while there is room, or if its room would not do."""
        texts = {other: self.text(other) or "" for other in self.names() if other != name}
        marked = [other for other in texts if '"deleted":' in texts[other]]
        removed = []
        for other in sorted(marked, key=self.changed):
            data = self.load(other)
            # Writing it again first shows that it could be put back.
            if isinstance(data, dict) and data.get("deleted") and self.put(other, texts[other]):
                self.remove(other)
                removed.append(other)
                if self.put(name, text):
                    return True
        for other in removed:
            self.put(other, texts[other])
        return False


class Saving(Enum):
    DONE = "done"
    FAILED = "failed"  # the storage is full or blocked, and the reader must be told
    OUTDATED = "outdated"  # another tab has saved here since this one read


class Slot:
    """One saved value as one tab sees it. It never writes over what it has not read."""

    def __init__(self, store: Store, name: str) -> None:
        self.name = name
        self.seen: str | None = None
        self._store = store

    @property
    def outdated(self) -> bool:
        return self._store.text(self.name) != self.seen

    def read(self) -> Any:
        self.seen = self._store.text(self.name)
        return self._store.load(self.name)

    def save(self, data: Any, changed: int | None = None) -> Saving:
        if self.outdated:
            return Saving.OUTDATED
        if not self._store.save(self.name, data, changed):
            return Saving.FAILED
        self.seen = self._store.text(self.name)
        return Saving.DONE


def unwrap(text: str | None) -> Value:
    try:
        value = json.loads(text or "")
        return Value(int(value["version"]), value.get("data"), int(value.get("changed", 0)))
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return Value()
