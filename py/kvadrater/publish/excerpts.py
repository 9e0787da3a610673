"""Pulling a piece of the running source into a page, by its dotted name."""

import ast
from pathlib import Path
from textwrap import dedent

SOURCE_ROOT = Path(__file__).resolve().parents[2]


def excerpt(dotted: str) -> tuple[str, str]:
    """The file's name and the source of a module, function, class, method or constant."""
    parts = dotted.split(".")
    for split in range(len(parts), 0, -1):
        path = SOURCE_ROOT.joinpath(*parts[:split]).with_suffix(".py")
        if path.is_file():
            break
    else:
        raise ValueError(f"no module holds {dotted}")
    source = path.read_text(encoding="utf-8")
    body: list[ast.stmt] = ast.parse(source).body
    lines = source.splitlines()
    first, last = 1, len(lines)
    for name in parts[split:]:
        node = next((node for node in body if _name_of(node) == name), None)
        if node is None:
            raise ValueError(f"{path.name} has no {name}")
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        last, body = node.end_lineno or first, getattr(node, "body", [])
    return "/".join(parts[1:split]) + ".py", dedent("\n".join(lines[first - 1 : last]))


def _name_of(node: ast.stmt) -> str | None:
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name) | ast.ClassDef(name=name):
            return name
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
    return None
