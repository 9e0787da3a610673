"""Work that is done ahead, in a worker that checks a whole class.

Each program has its own copy of random and of our modules, and importing those is half of a check.
The spare copies go into the snapshot that each request starts from, so they are never used twice.
"""

import warnings
from collections.abc import Collection
from contextlib import suppress
from types import CodeType, ModuleType
from typing import NamedTuple

from kvadrater.runner.console import Console
from kvadrater.runner.imports import Borrowed, is_withheld_from
from kvadrater.runner.messages import Request
from kvadrater.runner.needs import needs_in
from kvadrater.runner.program import Program

# What is kept makes the snapshot larger, and so every request slower.
MOST_KINDS = 30  # of imports, and of exercises
MOST_COPIES = 6  # of each
FEWEST_CALLS = 30  # compiling fewer does not pay for a new snapshot
_SKETCH = "kvadrater.sketch.player", "kvadrater.sketch.snapshot", "kvadrater.sketch.colour_names"
# By the module that the program itself imports.
_SCREENS = {
    "turtle": ("turtle", *_SKETCH),
    "kvadrater.sketch": ("kvadrater.sketch.running", *_SKETCH),
}
Modules = dict[str, ModuleType]


class _Kind(NamedTuple):
    modules: tuple[str, ...]
    forbidden: tuple[str, ...]


class Spares:
    def __init__(self) -> None:
        self.calls: dict[str, CodeType | str] = {}  # compiled, if they can be
        self._exercises: set[tuple[str, int]] = set()  # by their first call, and how many
        self._copies: dict[_Kind, list[Modules]] = {}

    def stock(self, request: Request) -> bool:
        """Get ready for requests like this one. Tell whether anything had to be done."""
        return self._import(request) | self._compile(request)

    def take(self, request: Request) -> Modules:
        """Give none that lets through a name that the request forbids."""
        if not self._copies or request.get("files"):
            return {}
        copies = self._copies.get(kind := _kind_of(request))
        if copies and (kind.forbidden or not _has_any(copies[-1], request.get("forbidden", []))):
            return copies.pop()
        return {}

    def _import(self, request: Request) -> bool:
        kind = _kind_of(request)
        if kind not in self._copies and len(self._copies) >= MOST_KINDS:
            return False
        copies = self._copies.setdefault(kind, [])
        lacking = min(len(request.get("scripts", [])), MOST_COPIES) - len(copies)
        copies += [_imported(kind) for _ in range(lacking)]
        return lacking > 0

    def _compile(self, request: Request) -> bool:
        """Once for each exercise: most of its calls are the same for all, but not every one."""
        acts = (act for script in request.get("scripts", []) for act in script.get("acts", []))
        calls = [act[1] for act in acts if act[0] == "call"]
        if len(calls) < FEWEST_CALLS or len(self._exercises) >= MOST_KINDS:
            return False
        if (exercise := (calls[0], len(calls))) in self._exercises:
            return False
        self._exercises.add(exercise)
        with warnings.catch_warnings(action="error"):  # a warning belongs in the program's output
            self.calls |= {source: _compiled(source) for source in calls}
        return True


def _kind_of(request: Request) -> _Kind:
    imported = needs_in(request).first_imports
    screen = next((_SCREENS[name] for name in _SCREENS if name in imported), ())
    puzzles = [name for name in imported if name.startswith("kvadrater.puzzles.")]
    # It is the puzzles that have exercises' answers. Other programs share their copies' kind.
    forbidden = request.get("forbidden", []) if puzzles else []
    return _Kind(("random", *screen, *puzzles), tuple(forbidden))


def _has_any(modules: Modules, forbidden: Collection[str]) -> bool:
    ours = [module for name, module in modules.items() if is_withheld_from(name)]
    return any(name in vars(module) for module in ours for name in forbidden)


def _imported(kind: _Kind) -> Modules:
    program = Program(Console(lambda text: None, ""), kind.forbidden)
    try:
        program.run(f"import {', '.join(kind.modules)}")
    except (ImportError, Borrowed):  # the program is to be told so itself
        return {}
    return program.private_modules


def _compiled(source: str) -> CodeType | str:
    """It is a call's last line that has a value."""
    last = source.strip().rpartition("\n")[2]
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return compile(last, "<string>", "eval")
    return last
