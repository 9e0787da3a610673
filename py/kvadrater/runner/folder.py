"""A program's folder: filled before the run, and watched for what the program writes."""

import os
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import IO, Any
from weakref import WeakSet
from zlib import crc32

from kvadrater.runner import limits
from kvadrater.runner.messages import Files, Written
from kvadrater.text.typed import clipped, is_plain_name, other_spellings
from kvadrater.text.words import Text

_opened: WeakSet[IO[Any]] = WeakSet()


@wraps(open)
def watched_open(*arguments: Any, **named: Any) -> Any:
    file = open(*arguments, **named)  # noqa: PTH123, SIM115
    _opened.add(file)
    return file


def _flush() -> None:
    """A desktop does this when a program ends, so few programs close their files."""
    for file in list(_opened):
        with suppress(OSError, ValueError):
            file.flush()


def _stamp_of(path: Path) -> int:
    """A time in the 1980s. Cutting a file short, or moving another over it, leaves its time."""
    return 400_000_000 + crc32(f"{path.name}/{path.stat().st_size}".encode()) % 100_000_000


def _mark_as_seen(path: Path) -> None:
    os.utime(path, (0, _stamp_of(path)))


def _is_written(path: Path) -> bool:
    return path.stat().st_mtime != _stamp_of(path)


def written_here() -> list[tuple[str, str]]:
    """List the files that the program has written, with the text of those that are not pictures."""
    _flush()
    return [
        (path.name, "" if path.suffix in (".png", ".svg") else path.read_text("utf-8", "replace"))
        for path in sorted(Path().iterdir())
        if path.is_file() and _is_written(path.resolve())
    ]


class Folder:
    def __init__(self, path: str, files: Files, code: str = "") -> None:
        self._path = Path(path)
        self._given = {name: b64decode(text) for name, text in files.items() if is_plain_name(name)}
        self._spellings = other_spellings(self._given, code)
        self._kept: dict[str, bytes] = {}  # what the page has
        self._refused: set[str] = set()

    def fill(self) -> None:
        """Leave nothing of an earlier run."""
        _flush()
        for entry in list(self._path.iterdir()):
            if entry.is_dir() and not entry.is_symlink():
                from shutil import rmtree  # slow to import, and seldom needed

                rmtree(entry)
            else:
                entry.unlink()
        for name, content in self._given.items():
            (self._path / name).write_bytes(content)
            _mark_as_seen(self._path / name)
        for spelling, name in self._spellings.items():
            with suppress(OSError):  # a desktop may take the two for one, or have no links
                (self._path / spelling).symlink_to(name)
        self._kept = dict(self._given)

    def changes(self) -> tuple[Written, Text | None]:
        """Give what is new since the last call, and a word about what cannot be kept."""
        _flush()
        there = {entry.name: entry for entry in self._path.iterdir() if not self._is_ours(entry)}
        written: Written = dict.fromkeys(self._kept.keys() - there.keys())
        self._kept = {name: content for name, content in self._kept.items() if name in there}
        refused = set()
        for name, entry in sorted(there.items()):
            if not entry.is_file() or not is_plain_name(name):
                refused.add(name)
            elif name not in self._kept or _is_written(entry):
                if not _has_room(self._kept, name, entry.stat().st_size):
                    refused.add(name)
                    continue
                if (content := entry.read_bytes()) != self._kept.get(name):
                    self._kept[name], written[name] = content, b64encode(content).decode()
                _mark_as_seen(entry)
        news, self._refused = refused - self._refused, refused
        return written, not_kept(sorted(refused)) if news else None

    def _is_ours(self, entry: Path) -> bool:
        return entry.name in self._spellings and entry.is_symlink()


def _has_room(files: Mapping[str, bytes], name: str, size: int) -> bool:
    others = [len(content) for other, content in files.items() if other != name]
    return len(others) < limits.FILES and sum(others) + size <= limits.FILE_BYTES


def not_kept(names: list[str]) -> Text:
    return Text(
        "Not kept: {names}. A program can keep {n} files with plain names, {size} MB in all, and"
        " no folders.",
        names=[clipped(name, 60) for name in names[:5]] + ["…"] * (len(names) > 5),
        n=limits.FILES,
        size=limits.FILE_BYTES // 1_000_000,
    )
