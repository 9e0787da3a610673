"""Python that arrives after the page has started."""

import sys
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

from kvadrater.web.page import Element

_added: set[str] = set()


def add_zip(name: str, content: Element) -> None:
    """Make the modules in a part of the runtime importable, unless they are already."""
    path = f"/lib/{name}.zip"
    if name not in _added:
        _added.add(name)
        with open(path, "wb") as file:  # noqa: PTH123 - pathlib would slow down every start
            content._into_file(file)  # the file shares it, since a copy holds the page up
        sys.meta_path.append(_ZipFinder(path))


class _ZipFinder:
    """Finds a module even when its package came from another zip."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._importers: dict[str, zipimporter] = {}  # making one asks the file system, slowly

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        folder = "/".join([self._path, *name.split(".")[:-1]])
        if folder not in self._importers:
            self._importers[folder] = zipimporter(folder)
        return self._importers[folder].find_spec(name)
