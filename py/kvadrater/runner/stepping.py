"""Recording a run line by line, so that the page can go through it in both directions."""

import ast
import reprlib
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from types import BuiltinFunctionType, FrameType, FunctionType, ModuleType
from typing import Any

from kvadrater.runner.display import changes_of
from kvadrater.runner.imports import FILENAME, OWN, Ending, is_own
from kvadrater.runner.limits import STEPS
from kvadrater.runner.messages import Trace
from kvadrater.runner.program import Program
from kvadrater.runner.syntax import parse
from kvadrater.runner.terminal import change_between

MOST_VARIABLES = 40  # in one function
MOST_FRAMES = 12  # the top level, and the innermost calls
MOST_MODULES = 8  # whose variables are shown at once
LONGEST_VALUE = 200
_NOT_DATA = (ModuleType, type, FunctionType, BuiltinFunctionType)


class Enough(Ending):
    """The limit on steps is reached."""


def _imports_in(code: str) -> list[tuple[str, str]]:
    """List each library with a name that is taken from it, or *."""
    imports = []
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # the run will say
        for node in ast.walk(parse(code)):
            if isinstance(node, ast.ImportFrom) and node.module:
                imports += [(node.module, alias.name) for alias in node.names]
    return imports


class Recorder:
    def __init__(self, program: Program, code: str, goes_on: bool = False) -> None:
        """Unless it goes on, the program ends at the limit on steps."""
        self.goes_on = goes_on
        self.trace: Trace = {"steps": [], "frames": [], "cut": False}
        self._program = program
        self._places: dict[object, int] = {}
        self._failing = False
        self._printed = ""
        self._imports = {FILENAME: _imports_in(code)}  # by file

    @contextmanager
    def recording(self) -> Iterator[None]:
        earlier = sys.gettrace()
        sys.settrace(self._follow)
        try:
            yield
        finally:
            sys.settrace(earlier)

    def finish(self) -> Trace:
        if self.goes_on or not self.trace["cut"]:
            self._add("end", 0, [self._globals(FILENAME, self._program.names_in_use)], "")
        return self.trace

    def _follow(self, frame: FrameType, event: str, detail: Any) -> Any:
        code = frame.f_code
        if not _is_learners(frame) or code.co_name.startswith("__annotate"):
            return None
        if len(self.trace["steps"]) >= STEPS:
            self.trace["cut"] = True
            if not self.goes_on:
                raise Enough
            sys.settrace(None)
            return None
        is_function = bool(code.co_flags & 1) and code.co_name not in _COMPREHENSIONS
        if event == "line":
            self._note("line", frame, "")
        elif event == "exception" and not isinstance(detail[1], StopIteration):
            self._note("error", frame, type(detail[1]).__name__)
        elif event == "call" and is_function:
            names = code.co_varnames[: code.co_argcount]
            given = [shown(frame.f_locals.get(name)) for name in names if name != "self"]
            self._note("call", frame, f"{code.co_name}({', '.join(given)})")
        elif event == "return" and is_function and not self._failing:
            self._note("return", frame, shown(detail))
        self._failing = event == "exception"
        return self._follow

    def _note(self, kind: Any, frame: FrameType, value: str) -> None:
        calls: list[int] = []
        modules: dict[str, Mapping[str, object]] = {}  # that the calls under way are in
        line = 0  # of the main file
        caller: FrameType | None = frame
        while caller and (len(calls) < MOST_FRAMES - 1 or not line):
            name, file = caller.f_code.co_name, caller.f_code.co_filename
            if file == FILENAME:
                line = line or caller.f_lineno or 0
            elif file.startswith(OWN) and len(modules) < MOST_MODULES:
                modules.setdefault(file.removeprefix(OWN), caller.f_globals)
            if _is_learners(caller) and name != "<module>" and len(calls) < MOST_FRAMES - 1:
                calls.append(self._place(name, caller.f_locals))
            caller = caller.f_back
        files = {FILENAME: self._program.names_in_use} | dict(reversed(modules.items()))
        frames = [self._globals(file, names) for file, names in files.items()]
        self._add(kind, line, [*frames, *reversed(calls)], value)
        if (file := frame.f_code.co_filename) != FILENAME:
            self.trace["steps"][-1]["in_module"] = file.removeprefix(OWN), frame.f_lineno or 0

    def _imports_of(self, file: str) -> list[tuple[str, str]]:
        if file not in self._imports:
            code = Path(file).read_text("utf-8-sig", "replace") if Path(file).is_file() else ""
            self._imports[file] = _imports_in(code)
        return self._imports[file]

    def _globals(self, file: str, names: Mapping[str, object]) -> int:
        """What the code has taken from a library is left out."""
        modules, taken = self._program.modules, dict[str, object]()
        for module, name in self._imports_of(file):
            if module in modules and not is_own(module):
                library = vars(modules[module])
                taken |= library if name == "*" else {name: library.get(name)}
        own = {k: v for k, v in list(names.items()) if k not in taken or taken[k] is not v}
        return self._place("" if file == FILENAME else file, own)

    def _add(self, kind: Any, line: int, frames: list[int], value: str) -> None:
        screen = self._program.screen
        before, self._printed = self._printed, self._program.console.text
        self.trace["steps"].append(
            {
                "kind": kind,
                "line": line,
                "frames": frames,
                "value": value,
                "printed": change_between(before, self._printed),
                "drawing": changes_of(screen) if screen and screen.has_changed else "",
            }
        )

    def _place(self, function: str, names: Any) -> int:
        """Most steps leave most frames as they were, so each is sent once."""
        data = (
            (name, shown(value))
            for name, value in list(names.items())
            if str(name).isidentifier() and name[:2] != "__" and not isinstance(value, _NOT_DATA)
        )
        variables = list(islice(data, MOST_VARIABLES))
        key = function, *variables
        if key not in self._places:
            self._places[key] = len(self._places)
            self.trace["frames"].append((function, variables))
        return self._places[key]


def _is_learners(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith((FILENAME, OWN))


_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


class _Short(reprlib.Repr):
    """It never calls the learner's own __repr__, which could print, fail or never end."""

    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 3
        self.maxlist = self.maxtuple = self.maxset = self.maxdict = 25
        self.maxstring = self.maxother = self.maxlong = 80

    def repr_int(self, x: int, level: int) -> str:
        return super().repr_int(x, level) if x.bit_length() < 10_000 else "..."  # Python refuses

    def repr_dict(self, x: dict[Any, Any], level: int) -> str:
        pairs = islice(x.items(), self.maxdict if level else 0)  # in their own order
        items = [f"{self.repr1(k, level - 1)}: {self.repr1(v, level - 1)}" for k, v in pairs]
        return "{" + ", ".join(items + ["..."] * (len(x) > len(items))) + "}"

    def repr_instance(self, x: Any, level: int) -> str:
        kind = type(x)
        if kind.__module__ == "numpy" and hasattr(x, "ndim"):
            return self._array(x, level)
        if kind.__module__ != "__main__" and not is_own(kind.__module__):
            text = super().repr_instance(x, level)
            return f"<{kind.__name__}>" if " at 0x" in text else text
        fields = islice(getattr(x, "__dict__", {}).items(), self.maxdict)
        inside = ", ".join(f"{k}={self.repr1(v, level - 1)}" for k, v in fields) if level else "..."
        return f"{kind.__name__}({inside})"

    def _array(self, x: Any, level: int) -> str:
        """Show the ends of a long array, to five digits, and then its size."""

        def rows(part: Any, room: int) -> str:
            if not getattr(part, "ndim", 0):
                value = part.item() if type(part).__module__ == "numpy" else part
                is_rounded = x.ndim and isinstance(value, float)
                return self.repr1(float(f"{value:.5g}") if is_rounded else value, level)
            if len(part) <= room:
                return f"[{', '.join(rows(item, room) for item in part)}]"
            first = ", ".join(rows(item, room) for item in part[: room // 3 + 1])
            return f"[{first}, ..., {rows(part[-1], room)}]"

        if not x.ndim:
            return rows(x, 0)
        room = 10 if x.ndim == 1 else 4 if x.ndim == 2 else 2
        size = f" ({' × '.join(map(str, x.shape))})" if max(x.shape) > room else ""
        return f"array{size} {rows(x.__array__(), room)}"


_SHORT = _Short()


def shown(value: object) -> str:
    text = _SHORT.repr(value)
    return text if len(text) <= LONGEST_VALUE else text[:LONGEST_VALUE] + "..."
