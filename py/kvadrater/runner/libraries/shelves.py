"""What shelve needs of dbm, which Pyodide leaves out.

The file is the SQLite table that Python makes from 3.13 on. Each change is written at once, since
few programs close a shelf, and none is closed for them here.
"""

import os
import sqlite3
from collections.abc import Iterator, MutableMapping
from contextlib import AbstractContextManager
from pathlib import Path

Key = str | bytes


class Database(MutableMapping[Key, Key], AbstractContextManager["Database"]):
    def __init__(self, file: str | os.PathLike[str], flag: str = "r", mode: int = 0o666) -> None:
        if flag not in ("r", "w", "c", "n"):
            raise ValueError("Flag must be one of 'r', 'w', 'c', or 'n'")
        if flag in "rw":
            Path(file).stat()  # it must be there
        elif flag == "n":
            Path(file).unlink(missing_ok=True)
        self._run = (connection := sqlite3.connect(file, isolation_level=None)).execute
        self.close = connection.close
        self._run("PRAGMA locking_mode = EXCLUSIVE")  # or a desktop's file would need shared memory
        self._run("PRAGMA journal_mode = MEMORY")
        self._run("PRAGMA locking_mode = NORMAL")
        self._run("CREATE TABLE IF NOT EXISTS Dict (key BLOB UNIQUE NOT NULL, value BLOB NOT NULL)")
        self._run(f"PRAGMA query_only = {flag == 'r'}")

    def __getitem__(self, key: Key) -> bytes:
        for (value,) in self._run("SELECT value FROM Dict WHERE key = CAST(? AS BLOB)", [key]):
            return bytes(value)
        raise KeyError(key)

    def __setitem__(self, key: Key, value: Key) -> None:
        self._run("REPLACE INTO Dict VALUES (CAST(? AS BLOB), CAST(? AS BLOB))", [key, value])

    def __delitem__(self, key: Key) -> None:
        if not self._run("DELETE FROM Dict WHERE key = CAST(? AS BLOB)", [key]).rowcount:
            raise KeyError(key)

    def __iter__(self) -> Iterator[Key]:
        return iter([key for (key,) in self._run("SELECT key FROM Dict")])

    def __len__(self) -> int:
        return len([*self._run("SELECT 1 FROM Dict")])

    def __exit__(self, *error: object) -> None:
        self.close()
