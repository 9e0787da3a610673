"""The source that a page quotes, and the small program that lets a reader try it."""

import ast

from kvadrater.cards.build.excerpts import excerpt, joined, locate, name_of, source_of
from kvadrater.cards.shell import example
from kvadrater.text.build.code_texts import translated_code
from kvadrater.web.build.rendering import listing, render


def quoted(arguments: list[str], language: str) -> str:
    """The arguments are dotted names, and perhaps try=CALL, which takes the rest of the line."""
    before, trying, call = " ".join(["", *arguments]).partition(" try=")
    names = before.split()
    if not names:
        raise ValueError("name what to quote")
    files, sources = zip(*map(excerpt, names), strict=True)
    code = translated_code(joined(list(sources)), language)
    shown = listing(code, ", ".join(dict.fromkeys(files)))
    if not trying:
        return shown
    name = "-".join(["try", *names[0].replace("_", "-").lower().split(".")[2:]])
    card = example(name, translated_code(trial(names, call), language)).html(language)
    return shown + render("try", language, card=card)


def trial(dotted: list[str], call: str) -> str:
    """A program: the quoted code, what it needs, and the call's steps. The last is printed."""
    modules, sources, paths = zip(*map(locate, dotted), strict=True)
    if len(set(modules)) > 1 or not all(paths):
        raise ValueError("try= needs functions, classes or variables from one file")
    steps = _steps(call)
    body = ast.parse(sources[0]).body
    defined = {name: node for node in body if (name := name_of(node))}
    shown = {path[0] for path in paths}
    used = _names_in([*steps, *(defined[name] for name in shown)])
    # An example's state lives in its globals, so a trial takes a copy of all that it needs.
    while ".examples." in modules[0] and (more := used & defined.keys() - shown):
        shown |= more
        used |= _names_in([defined[name] for name in more])
    imports = [line for node in body if (line := _import_of(node, used))]
    if others := sorted(used & defined.keys() - shown):
        imports.append(f"from {modules[0]} import {', '.join(others)}")
    code = joined([source_of(node, sources[0]) for name, node in defined.items() if name in shown])
    *first, last = map(ast.unparse, steps)
    top = "\n".join(imports) + "\n\n" if imports else ""
    return top + code + "\n\n\n" + "\n".join([*first, f"print({last})"]) + "\n"


def _steps(call: str) -> list[ast.stmt]:
    try:
        steps = ast.parse(call).body
    except SyntaxError as error:
        raise ValueError(f"try= is not Python: {error.msg}") from None
    if not steps or not isinstance(steps[-1], ast.Expr):
        raise ValueError("try= must end in something to print")
    return steps


def _names_in(nodes: list[ast.stmt]) -> set[str]:
    return {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}


def _import_of(node: ast.stmt, used: set[str]) -> str:
    """The node as an import of only what is used, or nothing."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return ""
    node.names = [alias for alias in node.names if (alias.asname or alias.name) in used]
    return ast.unparse(node) if node.names else ""
