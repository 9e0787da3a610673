"""A zip of a folder, read as a program with its files."""

import re
from collections import Counter
from pathlib import PurePosixPath
from typing import NamedTuple

from kvadrater.cards.program_files import PICTURES, require_room
from kvadrater.cards.source_file import read_source
from kvadrater.runner.limits import FILES
from kvadrater.runner.syntax import imported_by
from kvadrater.saving.zipped import content_of, open_zip
from kvadrater.text.typed import size_in_words, tidy_file_name
from kvadrater.text.words import Impossible, Text, Words, sentences

LARGEST_ZIP = 50_000_000  # bytes, packed or unpacked. Photos are made smaller as they are added
_TOOLS = ("__pycache__", "site-packages")  # folders that Python has made


class Project(NamedTuple):
    title: str
    code: str | None  # None if it has no .py file
    files: dict[str, bytes]
    note: Words  # about what is not as it was in the folder


def read_project(name: str, data: bytes) -> Project:
    """Raise Impossible with the reason."""
    contents, stated_main = _contents(data)
    title = name[:-4]
    while len(tops := {path.partition("/")[:2] for path in contents}) == 1 and min(tops)[1]:
        title = min(tops)[0]
        contents = {path.partition("/")[2]: content for path, content in contents.items()}
    main, is_certain = _main_of(contents, stated_main)
    code = read_source(main, contents[main]) if main else None
    stem = PurePosixPath(main).stem
    others = [
        content for path, content in contents.items() if path != main and path.endswith(".py")
    ]
    is_module = (
        main != stated_main
        and stem != "main"
        and any(stem in _imported_by(content) for content in others)
    )
    if not is_module:
        contents.pop(main, None)
    files = _side_by_side(contents, main)
    _require_room({name: len(content) for name, content in files.items()})
    folders = sorted({path.rpartition("/")[0] for path in contents if "/" in path})
    moved = Text(
        "A program here has no folders, so the files in {folders} now lie beside the code. Take"
        " the folder's name out of the code.",
        folders=folders,
    )
    chosen = Text("{name} is now main.py, which is the file that runs.", name=main)
    twin = Text("There is also a copy with the old name, since another file imports it.")
    notes = [moved] * bool(folders) + [chosen] * (is_module or not is_certain) + [twin] * is_module
    return Project(title, code, files, sentences(notes) if notes else "")


def _contents(data: bytes) -> tuple[dict[str, bytes], str]:
    """Give the files by their paths, and the zip's comment."""
    archive, members = open_zip(data)
    environments = tuple(path[:-10] for path, _ in members if path.endswith("/pyvenv.cfg"))
    members = [
        (path, member)
        for path, member in members
        if not path.startswith(environments)
        and not any(part in _TOOLS or re.match(r"\.[^.]", part) for part in path.split("/"))
    ]
    if not members:
        raise Impossible(Text("The zip holds no files."))
    size = sum(member.file_size for _, member in members)
    if len(members) > 2 * FILES or size > LARGEST_ZIP:
        _require_room({path: member.file_size for path, member in members}, shrinks=False)
    contents = {}
    for path, member in members:
        if (content := content_of(archive, member)) is None:
            raise Impossible(
                Text(
                    "{name} cannot be unpacked here. The zip may have a password. Unpack it, and"
                    " add the files themselves.",
                    name=path,
                )
            )
        contents[tidy_file_name(path)] = content
    return contents, archive.comment.decode(errors="replace")


def _require_room(sizes: dict[str, int], shrinks: bool = True) -> None:
    try:
        require_room(
            {n: 0 if shrinks and n.lower().endswith(PICTURES) else s for n, s in sizes.items()}
        )
    except Impossible as error:
        size = size_in_words(sum(sizes.values()))
        held = Text("The zip holds too much. Files: {n}. Size: {size}.", n=len(sizes), size=size)
        raise Impossible(sentences([held, error.reason])) from None


def _imported_by(source: bytes) -> set[str]:
    return imported_by(source.decode(errors="replace"))


def _main_of(contents: dict[str, bytes], stated: str) -> tuple[str, bool]:
    """Find the file that runs, and tell whether its name says so."""
    sources = {path: content for path, content in contents.items() if path.endswith(".py")}
    for name in stated, "main.py", "__main__.py":
        if name in sources:
            return name, True
    imports = {path: _imported_by(source) for path, source in sources.items()}
    stems = {PurePosixPath(path).stem for path in sources}

    def unlikeliness(path: str) -> tuple[object, ...]:
        stem = PurePosixPath(path).stem
        is_imported = any(stem in names for other, names in imports.items() if other != path)
        is_aside = stem.startswith(("test", "__init__", "setup"))
        own = len(imports[path] & stems)
        return is_aside, is_imported, stem != "main", path.count("/"), -own, -len(sources[path])

    return min(sources, key=unlikeliness, default=""), len(sources) <= 1


def _side_by_side(contents: dict[str, bytes], main: str) -> dict[str, bytes]:
    """Of two with one name, the one from a folder has the folder in its name."""
    counts = Counter(PurePosixPath(path).name.lower() for path in contents)
    counts["main.py"] += bool(main)
    files: dict[str, bytes] = {}
    for path in sorted(contents, key=lambda path: (path.count("/"), path)):
        name = PurePosixPath(path).name
        if "/" in path and name == "__init__.py" and not contents[path].strip():
            continue
        name = name if counts[name.lower()] == 1 else path.replace("/", "_")
        while name in files:
            name = f"_{name}"
        files[name] = contents[path]
    return files
