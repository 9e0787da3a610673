"""Modules that are imported ahead, for a worker that checks a whole class.

Each program has its own copy of random, sketch and turtle, and importing those is half of a check.
The spare copies go into the snapshot that each request starts from, so they are never used twice.
"""

from collections.abc import Collection
from types import ModuleType

from kvadrater.runner.console import Console
from kvadrater.runner.program import Program

COPIES = 3  # few checks run a program more often
_SKETCH = "import kvadrater.sketch.player, kvadrater.sketch.snapshot"
# By the module that the program itself imports.
_IMPORTS = {
    "turtle": f"import random, turtle\n{_SKETCH}",
    "kvadrater.sketch": f"import random, kvadrater.sketch.running\n{_SKETCH}",
    "": "import random",
}
Modules = dict[str, ModuleType]


class Spares:
    def __init__(self) -> None:
        self._copies: dict[str, list[Modules]] = {}

    def stock(self, imported: Collection[str]) -> bool:
        """Import ahead for a program that imports these. Tell whether that had to be done."""
        if (kind := _kind_of(imported)) in self._copies:
            return False
        self._copies[kind] = [_imported(_IMPORTS[kind]) for _ in range(COPIES)]
        return True

    def take(self, imported: Collection[str], forbidden: Collection[str]) -> Modules:
        """Give none that would have to withhold a name."""
        copies = self._copies.get(_kind_of(imported), [])
        ours = [
            module
            for name, module in (copies[-1] if copies else {}).items()
            if name.startswith("kvadrater.") and not name.startswith("kvadrater.sketch")
        ]
        is_fit = copies and not any(name in vars(module) for module in ours for name in forbidden)
        return copies.pop() if is_fit else {}


def _kind_of(imported: Collection[str]) -> str:
    return next(name for name in _IMPORTS if not name or name in imported)


def _imported(code: str) -> Modules:
    program = Program(Console(lambda text: None, ""))
    program.run(code)
    return program.private_modules
