"""The worker's surroundings: the clock, the time limit, and the way to and from the page."""

import atexit
import json
import os
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from kvadrater.runner.libraries import algebra, installing
from kvadrater.runner.messages import Message, Note

_sleep = time.sleep  # a program's own is another
_JAVASCRIPT = ("js", "pyodide_js", "ctypes")
_FOLDER = "/home/program"
_PATHS_CHANGED = {"os.mkdir": 1, "os.remove": 1, "os.rename": 2, "os.rmdir": 1}  # how many
_LASTING = {"os.chmod", "os.symlink", "sqlite3.connect"}


class Host:
    """This one has no page, and so serves in CPython."""

    spoiled = False  # a program has changed something that only a new worker puts right
    is_timed = False  # a program is interrupted when its time is up
    can_listen = False  # messages arrive while a program waits; that takes stack switching

    @property
    def folder(self) -> str:
        """Where a program's files lie."""
        return _temporary_folder()

    def lacking(self, parts: Sequence[str]) -> list[str]:
        """List those that the page has yet to send."""
        if "numpy" in parts:
            import_module("numpy.random")  # so that it can be seeded
        if "plots" in parts:
            from kvadrater.sketch.plots import loading

            loading.load()
        if "sympy" in parts:
            algebra.load()
        return []

    def paint(self, drawing: str) -> bytes:
        """Give a figure's pixels as RGBA. With no canvas to paint on, they are blank."""
        size = json.loads(drawing)
        return bytes(4 * size["width"] * size["height"])

    def picture(self, number: int) -> tuple[int, int, bytes] | None:
        """Give the width, height and RGBA of one of the pictures that the worker asked for."""
        return None

    def now(self) -> float:
        return time.monotonic()

    def note(self, note: Note) -> None: ...

    def received(self) -> list[Message]:
        return []

    def wait(self, seconds: float) -> None:
        """It may return sooner, if a message arrives. Then the time limit starts afresh."""
        _sleep(seconds)


class BrowserHost(Host):
    """worker.js makes it, before it takes the snapshot that each run starts from."""

    is_timed = True
    folder = _FOLDER

    def __init__(self, js: Any, run_sync: Callable[[Any], object]) -> None:
        self._run_sync = run_sync
        self._installed: set[str] = set()
        # Looked up once: a proxy that is made later would not survive the return to the snapshot.
        self._now, self._note, self._received = js.now, js.note, js.received
        self._pause, self._switches = js.pause, js.switches
        self._paint, self._picture = js.paint, js.picture
        _forget_javascript()
        Path(_FOLDER).mkdir()
        os.chdir(_FOLDER)
        sys.path[:] = filter(None, sys.path)  # a program's files must not hide what we import
        sys.addaudithook(self._watch)

    @property
    def can_listen(self) -> bool:  # type: ignore[override]
        return bool(self._switches())

    def lacking(self, parts: Sequence[str]) -> list[str]:
        return [part for part in parts if part not in self._installed]

    def install(self, part: str, archive: str) -> None:
        installing.install(part, archive)
        _forget_javascript()
        self._installed.add(part)
        self.spoiled = False

    def paint(self, drawing: str) -> bytes:
        return bytes(self._paint(drawing).to_bytes())

    def picture(self, number: int) -> tuple[int, int, bytes] | None:
        found = self._picture(number)
        return (found.width, found.height, found.data.to_bytes()) if found else None

    def now(self) -> float:
        return float(self._now()) / 1000

    def note(self, note: Note) -> None:
        self._note(json.dumps(note))

    def received(self) -> list[Message]:
        messages: list[Message] = json.loads(self._received())
        return messages

    def wait(self, seconds: float) -> None:
        if promise := self._pause(seconds * 1000):
            self._run_sync(promise)

    def _watch(self, event: str, details: tuple[Any, ...]) -> None:
        """The snapshot holds Python's memory, but neither the files nor JavaScript's side."""
        if event == "import":
            self.spoiled |= details[0].partition(".")[0] in _JAVASCRIPT
        elif event == "open":
            self.spoiled |= bool(details[2] & 3) and _is_elsewhere(details[0])  # for writing
        elif event in _PATHS_CHANGED:
            self.spoiled |= any(map(_is_elsewhere, details[: _PATHS_CHANGED[event]]))
        elif event in _LASTING or (event == "os.chdir" and details[0] != _FOLDER):
            self.spoiled = True


def _is_elsewhere(path: Any) -> bool:
    """The program's own folder is emptied before each run."""
    return isinstance(path, int) or Path(_FOLDER) not in Path(os.fsdecode(path)).resolve().parents


@cache
def _temporary_folder() -> str:
    from tempfile import TemporaryDirectory  # a browser never needs it

    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    return folder.name


def _forget_javascript() -> None:
    """A program that wants one of these modules must then import it, which we notice."""
    for name in [name for name in sys.modules if name.partition(".")[0] in _JAVASCRIPT]:
        del sys.modules[name]
