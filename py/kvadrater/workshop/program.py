"""Running a learner's program so that it leaves nothing behind for the next one."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from kvadrater.workshop.console import Console

FILENAME = "<your code>"


class Program:
    """It has its own variables, its own builtins and its own copy of our modules."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.module = ModuleType("__main__")
        own_builtins = ModuleType("builtins")
        vars(own_builtins).update(vars(builtins), input=console.input)
        vars(self.module)["__builtins__"] = own_builtins
        self._modules = {"__main__": self.module, "builtins": own_builtins}

    @property
    def names(self) -> dict[str, Any]:
        return vars(self.module)

    def run(self, code: str) -> None:
        with self.inside():
            exec(compile(code, FILENAME, "exec", dont_inherit=True), self.names)

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Within this, imports, print() and input() are the program's own."""
        real_builtins = vars(builtins)
        untouched = dict(real_builtins)
        streams = sys.stdin, sys.stdout, sys.stderr
        depth = sys.getrecursionlimit()
        outside = _exchange_modules(self._modules)
        sys.stdin, sys.stdout, sys.stderr = self.console.stdin, self.console, self.console
        try:
            yield
        finally:
            real_builtins.update(untouched)  # first, since every other line may need them
            for name in real_builtins.keys() - untouched.keys():
                del real_builtins[name]
            sys.setrecursionlimit(depth)
            sys.stdin, sys.stdout, sys.stderr = streams
            self._modules = _exchange_modules(outside)


def _exchange_modules(incoming: dict[str, ModuleType]) -> dict[str, ModuleType]:
    private = [
        name for name in sys.modules if name.startswith(("kvadrater", "builtins", "__main__"))
    ]
    outgoing = {name: sys.modules.pop(name) for name in private}
    sys.modules.update(incoming)
    return outgoing
