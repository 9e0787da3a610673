"""Pulling a piece of the running source into a page, by its dotted name."""

import ast
from itertools import accumulate, pairwise
from pathlib import Path
from textwrap import dedent

SOURCE_ROOT = Path(__file__).resolve().parents[3]


def excerpt(dotted: str) -> tuple[str, str]:
    """The file's name and the source of a module, function, class, method or constant."""
    module, source, names = locate(dotted)
    file = module.partition(".")[2].replace(".", "/") + ".py"
    body, piece = ast.parse(source).body, "\n".join(source.splitlines())
    for name in names:
        node = next((node for node in body if name_of(node) == name), None)
        if node is None:
            raise ValueError(f"{Path(file).name} has no {name}")
        piece, body = source_of(node, source), getattr(node, "body", [])
    return file, piece


def locate(dotted: str) -> tuple[str, str, list[str]]:
    """The module, its source, and the names that lead on inside it."""
    parts = dotted.split(".")
    for split in range(len(parts), 0, -1):
        path = SOURCE_ROOT.joinpath(*parts[:split]).with_suffix(".py")
        if path.is_file():
            source, names = path.read_text(encoding="utf-8"), parts[split:]
            if path.parent.name == "examples":  # beginners read these
                source = without_hints(source)
            if names and (origin := _origin(names[0], source)):
                return locate(".".join([origin, *names[1:]]))
            return ".".join(parts[:split]), source, names
    raise ValueError(f"no module holds {dotted}")


def without_hints(source: str) -> str:
    """Cut the type hints out of the text, so that its comments and its layout stay."""
    text = source.encode()  # which the columns of a syntax tree count in
    starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
    hints = [
        hint
        for node in ast.walk(ast.parse(source))
        if (hint := getattr(node, "annotation", None) or getattr(node, "returns", None))
    ]
    for hint in sorted(hints, key=lambda hint: (hint.lineno, hint.col_offset), reverse=True):
        before = text[: starts[hint.lineno - 1] + hint.col_offset].rstrip(b":-> ")
        text = before + text[starts[hint.end_lineno - 1] + hint.end_col_offset :]
    return text.decode()


def _origin(name: str, source: str) -> str:
    """Where a module imports the name from, if that is another of ours."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom) and str(node.module).startswith("kvadrater."):
            for alias in node.names:
                if name == (alias.asname or alias.name):
                    return f"{node.module}.{alias.name}"
    return ""


def source_of(node: ast.stmt, source: str) -> str:
    """Whole lines, so with the decorators and a comment at the end."""
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return dedent("\n".join(source.splitlines()[first - 1 : node.end_lineno]))


def joined(pieces: list[str]) -> str:
    """With two blank lines round a function or a class, and none between variables."""
    code = pieces[0]
    for before, piece in pairwise(pieces):
        apart = any(
            part.startswith(("def ", "async ", "class ", "@", '"')) for part in (before, piece)
        )
        code += ("\n\n\n" if apart else "\n") + piece
    return code


def name_of(node: ast.stmt) -> str | None:
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return None
