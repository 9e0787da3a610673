"""Running a learner's program so that it leaves nothing behind for the next one."""

import ast
import builtins
import os
import sys
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any

from kvadrater.runner.console import Console
from kvadrater.runner.folder import watched_open
from kvadrater.runner.imports import FILENAME, Ending, OwnModules, StandIns, Withholding
from kvadrater.runner.syntax import no_warnings, nodes_of, parse

if TYPE_CHECKING:
    from kvadrater.sketch.screen import Screen

# Each program has its own copy of these modules.
_PRIVATE = ("kvadrater", "builtins", "__main__", "random", "turtle", "getpass", "dbm")
_shared: set[str] = set()  # the others seen so far, since each run goes through them all


class Program:
    """It has its own variables, its own builtins and its own copy of our modules."""

    def __init__(
        self,
        console: Console,
        forbidden: Sequence[str] = (),
        imported: Mapping[str, ModuleType] = {},
    ) -> None:
        """forbidden names functions of ours that it may not use. What is imported is its own."""
        self.console = console
        self.module = ModuleType("__main__")
        self.case_names: dict[str, Any] | None = None  # a case of several lines has its own
        own_builtins = ModuleType("builtins")
        vars(own_builtins).update(
            vars(builtins), input=console.input, open=watched_open, __ending__=Ending
        )
        vars(self.module).update(__builtins__=own_builtins, __file__="program.py")
        self._builtins = own_builtins
        self._own_modules = OwnModules(self._run_module)
        self._modules = {**imported, "__main__": self.module, "builtins": own_builtins}
        self._streams: tuple[Any, Any, Any] = console.stdin, console, console
        self._is_inside = False
        self._code = ""
        self._finders: list[Any] = [
            StandIns(turtle=_turtle, getpass=self._getpass, dbm=_dbm),
            self._own_modules,
            Withholding(forbidden),
        ]
        self._outside: dict[str, ModuleType] = {}  # our own modules, while the program's are in use

    @property
    def names(self) -> dict[str, Any]:
        return vars(self.module)

    @property
    def names_in_use(self) -> dict[str, Any]:
        """Those that Step shows."""
        return self.names if self.case_names is None else self.case_names

    @property
    def modules(self) -> Mapping[str, ModuleType]:
        """sys.modules as the program sees it."""
        return sys.modules if self._is_inside else ChainMap(self._modules, sys.modules)

    @property
    def private_modules(self) -> dict[str, ModuleType]:
        """Between runs: those of which it has a copy of its own."""
        return self._modules

    @property
    def screen(self) -> "Screen | None":
        """Once the program has opened one."""
        screen = self.any_screen
        return screen if screen and screen.view else None

    @property
    def any_screen(self) -> "Screen | None":
        """Also one that has only played sounds."""
        modules = sys.modules if self._is_inside else self._modules
        return getattr(modules.get("kvadrater.sketch.screen"), "SCREEN", None)

    def start_screen(self) -> None:
        """After the last line, a sketch starts by itself, and turtle shows what it has drawn."""
        if not {"turtle", "kvadrater.sketch"} & self._modules.keys():
            return
        with self.inside():
            from kvadrater.sketch.screen import SCREEN  # the program's own copy

            if "turtle" in sys.modules:
                SCREEN.after_event()
            else:
                from kvadrater.sketch.running import start

                start(self.names, self._code, nodes_of(self._code))
                SCREEN.stays_open = "draw" in self.names

    def run(self, code: str, reverses_sets: bool = False) -> None:
        self._code = code
        tree = parse(code) if reverses_sets or "except" in code else None
        if tree and reverses_sets:
            from kvadrater.runner.checks.reversed_sets import CallingSet, ReversedSet

            self.names["__builtins__"].set = ReversedSet
            CallingSet().visit(tree)
        with self.inside():
            try:
                exec(_compiled(code, tree), self.names)
            except SystemExit as leaving:
                if not hasattr(leaving, "stays_live"):  # turtle's done() skips the lines after it
                    raise

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Within this, imports, print() and input() are the program's own."""
        real_builtins = vars(builtins)
        untouched = dict(real_builtins)
        streams = sys.stdin, sys.stdout, sys.stderr
        depth = sys.getrecursionlimit()
        self._outside = self._exchange_modules(self._modules)
        sys.stdin, sys.stdout, sys.stderr = self._streams
        finders, sys.meta_path = sys.meta_path, [*self._finders, *sys.meta_path]
        self._is_inside = True
        try:
            yield
        finally:
            real_builtins.update(untouched)  # first, since every other line may need them
            for name in real_builtins.keys() - untouched.keys():
                del real_builtins[name]
            self._is_inside = False
            sys.meta_path = finders
            sys.setrecursionlimit(depth)
            self._streams = sys.stdin, sys.stdout, sys.stderr
            sys.stdin, sys.stdout, sys.stderr = streams
            self._modules = self._exchange_modules(self._outside)

    @contextmanager
    def outside(self) -> Iterator[None]:
        """Within this, imports are ours again, even in the middle of inside()."""
        if not self._is_inside:
            yield
            return
        finders, own = sys.meta_path, self._exchange_modules(self._outside)
        sys.meta_path = [finder for finder in finders if finder not in self._finders]
        try:
            yield
        finally:
            sys.meta_path, self._outside = finders, self._exchange_modules(own)

    def _exchange_modules(self, incoming: dict[str, ModuleType]) -> dict[str, ModuleType]:
        own = sys.modules.keys() & self._own_modules.names
        private = dict.fromkeys([*_private_names(), *own])
        outgoing = {name: sys.modules.pop(name) for name in private}
        sys.modules.update(incoming)
        return outgoing

    def _run_module(self, source: bytes, module: ModuleType) -> None:
        file = str(module.__file__)
        vars(module)["__builtins__"] = self._builtins
        exec(_compiled("", parse(source, file), file), vars(module))

    def _getpass(self) -> ModuleType:
        module = ModuleType("getpass")
        vars(module).update(getpass=self.console.getpass, getuser=lambda: os.environ["USER"])
        return module


def _private_names() -> list[str]:
    unsorted = sys.modules.keys() - _shared
    _shared.update(name for name in unsorted if not name.startswith(_PRIVATE))
    return sorted(unsorted - _shared)


def _turtle() -> ModuleType:
    from kvadrater.sketch.turtle_window import load

    return load()


def _dbm() -> ModuleType:
    from kvadrater.runner.libraries import shelves

    module = ModuleType("dbm")
    vars(module).update(open=shelves.Database, error=(OSError,))
    return module


def _compiled(code: str, tree: ast.Module | None, file: str = FILENAME) -> CodeType:
    """Each `try` first lets an Ending through, so that a bare `except:` cannot hold it."""
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.Try) and node.handlers:
            through = ast.ExceptHandler(ast.Name("__ending__", ast.Load()), None, [ast.Raise()])
            ast.fix_missing_locations(ast.copy_location(through, node.handlers[0]))
            node.handlers.insert(0, through)
    with no_warnings():
        return compile(tree or code, file, "exec", dont_inherit=True)
