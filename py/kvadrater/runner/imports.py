"""Where a program's imports give something else than a desktop's would."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from kvadrater.runner.parts import PARTS

FILENAME = "<your code>"  # of the main file
OWN = "./"  # begins the file name of each module from a program's folder


class Ending(BaseException):
    """We end the run, and the program has no say in it."""


class Borrowed(Ending):
    """The program has used the very function of ours that the exercise asks for."""


class StandIns:
    """Gives our own modules in place of those that need a desktop, or that Pyodide leaves out."""

    def __init__(self, **makers: Callable[[], ModuleType]) -> None:
        self._makers = makers

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._makers else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self._makers[spec.name]()

    def exec_module(self, module: ModuleType) -> None: ...


def is_taken(name: str) -> bool:
    """Tell whether a module of that name exists, so that a program's file cannot be it."""
    return name in sys.stdlib_module_names or name in PARTS or name == "kvadrater"


def is_own(name: str) -> bool:
    """Tell whether that module is a file in the program's folder."""
    return not is_taken(name) and Path(f"{name}.py").is_file()


class OwnModules:
    """Imports the .py files in a program's folder."""

    def __init__(self, run: Callable[[bytes, ModuleType], object]) -> None:
        self.names: set[str] = set()
        self._run = run

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if path is not None or not is_own(name):
            return None
        self.names.add(name)
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None: ...

    def exec_module(self, module: ModuleType) -> None:
        module.__file__ = f"{OWN}{module.__name__}.py"
        self._run(Path(module.__file__).read_bytes(), module)


def is_withheld_from(module: str) -> bool:
    return module.startswith("kvadrater.") and not module.startswith("kvadrater.sketch")


class Withholding:
    """Takes the functions with some names out of our modules, however those are imported."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        for finder in sys.meta_path if self._names and is_withheld_from(name) else []:
            if finder is not self and (spec := finder.find_spec(name, path)):
                spec.loader_state, spec.loader = spec.loader, self  # type: ignore[assignment]
                return spec
        return None

    def create_module(self, spec: ModuleSpec) -> None: ...

    def exec_module(self, module: Any) -> None:
        module.__spec__.loader_state.exec_module(module)
        for name in self._names:
            if callable(vars(module).get(name)):
                setattr(module, name, _refusal(name))


def _refusal(name: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: object, **named: object) -> NoReturn:
        raise Borrowed(name)

    return refuse
