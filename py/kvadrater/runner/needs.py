"""What a program needs of the worker and the page, read from its syntax tree."""

import ast
import re
from base64 import b64decode
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kvadrater.runner.messages import Request
from kvadrater.runner.parts import parts_for
from kvadrater.runner.syntax import nodes_in

_READING = {"stdin", "fileinput"}
_WAITING = {"input", "getpass", "cmd", "sleep", "turtle", "asyncio", *_READING}
_BY_TEXT = {"exec", "eval", "getattr", "__import__", "import_module"}  # these make names of strings
_NAMING = {ast.Name: "id", ast.Attribute: "attr", ast.alias: "name", ast.ImportFrom: "module"}


class Needs(NamedTuple):
    parts: tuple[str, ...] = ()
    waiting: bool = False  # stack switching has crashed tabs, so no other program gets it
    restart: bool = False  # asyncio leaves calls booked with JavaScript
    end_of_input: bool = False  # the reader gets a button for it
    pictures: bool = False  # the browser decodes its picture files beforehand
    first_imports: tuple[str, ...] = ()  # the modules that it begins by importing


def needs_in(request: Request) -> Needs:
    files = request.get("files", {})
    modules = [b64decode(text) for name, text in files.items() if name.endswith(".py")]
    return needs_of(request["code"], *modules, without=tuple(request.get("without", ())))


@lru_cache(maxsize=1)
def needs_of(*sources: str | bytes, without: tuple[str, ...] = ()) -> Needs:
    """What Python cannot read needs nothing."""
    nodes = [node for source in sources for node in nodes_in(source)]
    written = {getattr(node, _NAMING[type(node)]) for node in nodes if type(node) in _NAMING}
    names = {name for dotted in written if dotted for name in dotted.split(".")}
    if names & _BY_TEXT:
        texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
        names.update(re.findall(r"\w+", " ".join(t for t in texts if isinstance(t, str))))
    parts = parts_for(names, without)
    return Needs(
        parts=parts,
        waiting=bool(names & _WAITING) or ("plots" in parts and "pause" in names),
        restart="asyncio" in names,
        end_of_input=bool(names & {"EOFError", *_READING}),
        pictures="plots" in parts and "imread" in names,
        first_imports=tuple(_first_imports(nodes[0])) if nodes and len(sources) == 1 else (),
    )


def _first_imports(tree: ast.AST) -> Iterator[str]:
    for node in getattr(tree, "body", []):
        match node:
            case ast.Import(names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(str(module), level=0):
                yield module
            case ast.Expr(ast.Constant()):
                continue
            case _:
                return
