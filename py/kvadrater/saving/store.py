"""Saved values. Each is JSON of the form {"version": 2, "data": ...}.

Data of version 1 is handed over as it is, and its reader knows it by its fields.
"""

import json
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from typing import Any, Protocol

PREFIX = "kvadrater:"
VERSION = 2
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


class Store:
    """Never raises: a game goes on whatever state the storage is in."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.removals: Counter[str] = Counter()  # by this tab, also of what could never be saved

    def load(self, name: str) -> Any:
        try:
            version, data = unwrap(self._storage.get(PREFIX + name))
        except OSError:
            return None
        return data if 1 <= version <= VERSION else None

    def save(self, name: str, data: Any) -> bool:
        """False if it could not be saved, or if a newer release has saved here."""
        try:
            present = self._storage.get(PREFIX + name)
            if present and not present.startswith(_OURS) and unwrap(present)[0] > VERSION:
                return False
            text = json.dumps({"version": VERSION, "data": data}, separators=(",", ":"))
            self._storage.put(PREFIX + name, text)
        except OSError:
            return False
        return True

    def remove(self, name: str) -> bool:
        self.removals[name] += 1
        try:
            self._storage.remove(PREFIX + name)
        except OSError:
            return False
        return True

    def names(self, beginning: str) -> list[str]:
        try:
            keys = sorted(self._storage.keys())
        except OSError:
            return []
        return [key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX + beginning)]

    def text(self, name: str) -> str | None:
        try:
            return self._storage.get(PREFIX + name)
        except OSError:
            return None


class Saving(Enum):
    DONE = "done"
    FAILED = "failed"  # the storage is full or blocked, and the reader must be told
    OUTDATED = "outdated"  # another tab has saved here since this one read


class Slot:
    """One saved value as one tab sees it. It never writes over what it has not read."""

    def __init__(self, store: Store, name: str) -> None:
        self.name = name
        self._store = store
        self._seen: str | None = None

    @property
    def outdated(self) -> bool:
        return self._store.text(self.name) != self._seen

    def read(self) -> Any:
        self._seen = self._store.text(self.name)
        return self._store.load(self.name)

    def save(self, data: Any) -> Saving:
        if self.outdated:
            return Saving.OUTDATED
        if not self._store.save(self.name, data):
            return Saving.FAILED
        self._seen = self._store.text(self.name)
        return Saving.DONE


def unwrap(text: str | None) -> tuple[int, Any]:
    """The version and the data, or version 0 if the text is damaged."""
    try:
        value = json.loads(text or "")
        return int(value["version"]), value.get("data")
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        return 0, None
