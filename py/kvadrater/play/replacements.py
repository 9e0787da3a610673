"""What a play script has replaced in our modules, so that it can be put back for a moment.

A learner's turn_needed may call ours. It must then reach ours, and not itself.
"""

import builtins
import sys
from collections.abc import Callable
from typing import Any


class Replacements:
    def __init__(self) -> None:
        self._before: dict[object, dict[str, object]] = {}  # each module and class, as it came
        self._found: list[tuple[object, str, object, object]] | None = None

    def run(self, script: str, names: dict[str, Any]) -> None:
        def noting_import(*arguments: Any, **more: Any) -> object:
            module = builtins.__import__(*arguments, **more)
            self._note_modules()
            return module

        self._note_modules()
        names["__builtins__"] = {**vars(builtins), "__import__": noting_import}
        exec(script, names)
        self._found = self._compare()

    def call_without(self, function: Callable[..., object], *arguments: object) -> object:
        found = self._compare() if self._found is None else self._found
        for owner, name, old, _ in found:
            setattr(owner, name, old)
        try:
            return function(*arguments)
        finally:
            for owner, name, _, new in found:
                setattr(owner, name, new)

    def _note_modules(self) -> None:
        for path, module in list(sys.modules.items()):
            if path.startswith("kvadrater.") and module not in self._before:
                classes = [value for value in vars(module).values() if isinstance(value, type)]
                for owner in [module, *(c for c in classes if c.__module__ == module.__name__)]:
                    self._before[owner] = dict(vars(owner))

    def _compare(self) -> list[tuple[object, str, object, object]]:
        return [
            (owner, name, old, new)
            for owner, before in self._before.items()
            for name, old in before.items()
            if callable(old) and (new := vars(owner).get(name, old)) is not old
        ]
