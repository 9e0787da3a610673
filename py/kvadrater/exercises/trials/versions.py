"""Wrong and right versions of a program, each made by one small change to its text."""

import ast
import re
from collections.abc import Callable, Collection, Iterator
from difflib import SequenceMatcher
from itertools import chain, pairwise, zip_longest
from typing import Any, NamedTuple

from kvadrater.exercises.output.tokens import values_in
from kvadrater.runner.syntax import nodes_in

FAR = 20  # pixels: a bound that is one off in a game is nothing that a player could see
SHORTEST = 0.3  # seconds that a wrong version gets. Many never end
SLOWER = 4  # times as long as the answer took
_OTHER_SIGNS = {
    **{"+": "-", "-": "+", "*": "+ /", "/": "// *", "//": "/ %", "%": "//", "**": "*"},
    **{"<": "<= >", "<=": "< >", ">": ">= <", ">=": "> <", "==": "!=", "!=": "=="},
    **{"and": "or", "or": "and", "in": "not_in", "not in": "in", "is": "is_not", "is not": "is"},
    **{"+=": "-= =", "-=": "+= =", "*=": "+= =", "/=": "*=", "//=": "/="},
}
_OTHER_NAMES = {"min": "max", "max": "min", "all": "any", "any": "all", "lower": "upper"}
_OTHER_NAMES |= {"upper": "lower", "left": "right", "right": "left"}
_TIDYING = ("abs", "round", "sorted", "reversed", "set")  # easy to forget
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


class Version(NamedTuple):
    answer: str
    is_right: bool = False
    is_certain: bool = False  # it is wrong however it behaves
    differs_with: str = ""  # values of the program's variables that show it to be wrong

    def change_from(self, right: str) -> tuple[str, str]:
        """Give the lines that have gone, and those that have come."""
        old, new = right.strip("\n").split("\n"), self.answer.strip("\n").split("\n")
        changes = [
            c for c in SequenceMatcher(None, old, new, False).get_opcodes() if c[0] != "equal"
        ]
        if not changes:
            return "", ""
        (_, first, _, start, _), (_, _, last, _, end) = changes[0], changes[-1]
        return "\n".join(old[first:last]), "\n".join(new[start:end])


Edit = tuple[int, int, str]  # from, to, and what takes the place


class _Source:
    def __init__(self, code: str) -> None:
        self.code = code
        self.nodes = nodes_in(code)
        self._lines = code.split("\n")

    def at(self, line: int, column: int) -> int:
        """Python counts a column in bytes."""
        before = self._lines[line - 1].encode()[:column].decode(errors="ignore")
        return sum(len(text) + 1 for text in self._lines[: line - 1]) + len(before)

    def span(self, node: Any) -> tuple[int, int]:
        return self.at(node.lineno, node.col_offset), self.at(node.end_lineno, node.end_col_offset)

    def text(self, node: ast.AST) -> str:
        return self.code[slice(*self.span(node))]

    def sign_between(self, left: ast.AST, right: ast.AST) -> tuple[int, int, str]:
        start = self.span(left)[1]
        found = re.search(r"[^\s()]+(?: +[a-z]+)?", self.code[start : self.span(right)[0]])
        return (start + found.start(), start + found.end(), found[0]) if found else (0, 0, "")

    def changed(self, *edits: Edit) -> str:
        code = self.code
        for start, end, text in sorted(edits, reverse=True):
            code = code[:start] + text + code[end:]
        return code


def wrong_versions(code: str, start: str = "", is_game: bool = False) -> list[Version]:
    """Only the lines that the start code lacks are changed. The sorts of change take turns."""
    source, lines = _Source(code), code.split("\n")
    blocks = SequenceMatcher(None, start.split("\n"), lines, False).get_matching_blocks()
    given = {block.b + n + 1 for block in blocks for n in range(block.size)}
    nodes = [n for n in source.nodes if getattr(n, "lineno", 0) and n.lineno not in given]  # type: ignore[attr-defined]
    sorts = [
        [edit for node in nodes for edit in _other_signs(source, node, is_game)],
        [edit for node in nodes for edit in _other_bounds(source, node, is_game)],
        [edit for node in nodes for edit in _forgotten(source, node)],
        [edit for node in nodes for edit in _other_names(source, node)],
        list(_moved_lines(source, nodes)),
    ]
    edits = filter(None, chain.from_iterable(zip_longest(*sorts)))
    return _that_run(code, (source.changed(edit) for edit in edits), is_right=False)


def right_versions(
    code: str, known: Collection[str], results: Collection[str] | None
) -> list[Version]:
    """Known names must stay, and so must the results' words. With None, all wording does."""
    source = _Source(code)
    makers: list[Callable[[], Iterator[Edit]]] = [
        lambda: _renamed(source, known),
        lambda: _while_for_for(source),
        lambda: _said_otherwise(source),
        lambda: _own_labels(source, results) if results is not None else iter(()),
    ]
    codes = [source.changed(*make()) for make in makers]
    codes += [f'print("Welcome to my program!")\n{code}'] * (results is not None)
    return _that_run(code, iter([*codes, f"# My answer\n{code}"]), is_right=True)


def _that_run(right: str, codes: Iterator[str], is_right: bool) -> list[Version]:
    return [
        Version(code, is_right) for code in dict.fromkeys(codes) if code != right and nodes_in(code)
    ]


def _operands(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.BinOp(left, _, right) | ast.AugAssign(left, _, right):
            return [left, right]
        case ast.Compare(left, _, others):
            return [left, *others]
        case ast.BoolOp(_, values):
            return values
    return []


def _other_signs(source: _Source, node: ast.AST, is_game: bool) -> Iterator[Edit]:
    for left, right in pairwise(_operands(node)):
        start, end, sign = source.sign_between(left, right)
        for other in _OTHER_SIGNS.get(sign, "").split():
            if not (is_game and sign[0] == other[0] and sign[0] in "<>" and _has_pixels(node)):
                yield start, end, other.replace("_", " ")


def _has_pixels(node: ast.AST) -> bool:
    return not any(isinstance(one, ast.Name) and one.id.isupper() for one in ast.walk(node))


def _other_bounds(source: _Source, node: ast.AST, is_game: bool) -> Iterator[Edit]:
    match node:
        case ast.Constant(bool(truth)):
            yield *source.span(node), str(not truth)
        case ast.Constant(int(number) | float(number)) if source.text(node)[:1].isdigit():
            step = FAR if is_game and number >= 10 else 1 if number % 1 == 0 else number / 10
            for other in number + step, number - step:
                yield *source.span(node), f"{other:.10g}" if other >= 0 else f"({other:.10g})"
        case ast.Call(ast.Name("range"), [bound] | [_, bound] | [_, bound, _]):
            if not isinstance(bound, ast.Constant | ast.BinOp):
                yield from ((*source.span(bound), f"{source.text(bound)} {s} 1") for s in "+-")


def _forgotten(source: _Source, node: ast.AST) -> Iterator[Edit]:
    """A line, a call, or a half of a condition."""
    match node:
        case ast.Expr(ast.Call()) | ast.Assign() | ast.AugAssign() | ast.Break() | ast.Continue():
            yield *source.span(node), "pass"
        case ast.If(test, orelse=[]):
            yield *source.span(test), "False"
        case ast.UnaryOp(ast.Not() | ast.USub(), inner):
            yield *source.span(node), source.text(inner)
        case ast.Call(ast.Name(name), [inner, *_]) if name in _TIDYING:
            yield *source.span(node), f"({source.text(inner)})"
        case ast.Call(ast.Attribute(inner, "lower" | "upper" | "strip")):
            yield *source.span(node), source.text(inner)
        case ast.BoolOp(sign, values):
            word = " and " if isinstance(sign, ast.And) else " or "
            texts = [
                f"({t})" if isinstance(v, ast.BoolOp) else t
                for v in values
                for t in [source.text(v)]
            ]
            for at in range(len(texts)):
                yield *source.span(node), word.join(texts[:at] + texts[at + 1 :])
        case ast.Compare(first, [_, _], [middle, last]):
            yield source.span(first)[0], source.span(middle)[0], ""
            yield source.span(middle)[1], source.span(last)[1], ""


def _other_names(source: _Source, node: ast.AST) -> Iterator[Edit]:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name) as called) if name in _OTHER_NAMES:
            end = source.span(called)[1]
            yield end - len(name), end, _OTHER_NAMES[name]
    match node:
        case ast.Call(ast.Name("max" | "min"), [_, _, *_] as some):
            yield from ((*source.span(node), source.text(one)) for one in some)
        case ast.Call(ast.Name("max" | "min"), [ast.Name(name)]):
            yield from ((*source.span(node), f"{name}[{at}]") for at in (0, -1))
        case ast.BinOp(ast.Name(one) as left, ast.Sub() | ast.Div() | ast.Pow(), ast.Name(other)):
            sign = source.sign_between(left, node.right)[2]
            yield *source.span(node), f"{other} {sign} {one}"


def _moved_lines(source: _Source, nodes: list[ast.AST]) -> Iterator[Edit]:
    """Two lines swapped, and a line that belongs after a loop put inside it."""
    bodies = (getattr(node, "body", None) for node in source.nodes)
    for one, other in (p for body in bodies if isinstance(body, list) for p in pairwise(body)):
        if one in nodes or other in nodes:
            (start, middle), (after, end) = source.span(one), source.span(other)
            if isinstance(other, ast.Expr | ast.Assign | ast.AugAssign | ast.Return):
                if isinstance(one, ast.For | ast.While):
                    yield after, after, " " * (one.body[0].col_offset - one.col_offset)
                elif isinstance(one, ast.Expr | ast.Assign | ast.AugAssign):
                    yield (
                        start,
                        end,
                        source.text(other) + source.code[middle:after] + source.text(one),
                    )


def _renamed(source: _Source, known: Collection[str]) -> Iterator[Edit]:
    names = [node for node in source.nodes if isinstance(node, ast.Name)]
    own = {node.id for node in names if isinstance(node.ctx, ast.Store)} - set(known)
    for node in source.nodes:  # these also stand where no Name does
        own -= {*getattr(node, "names", []), getattr(node, "arg", ""), getattr(node, "name", "")}
    chosen = [node for node in names if node.id in own]
    if all(source.text(node) == node.id for node in chosen):
        yield from ((*source.span(node), f"my_{node.id}") for node in chosen)


def _while_for_for(source: _Source) -> Iterator[Edit]:
    for node in source.nodes:
        match node:
            case ast.For(
                ast.Name(name), ast.Call(ast.Name("range"), [_] | [_, _] as ends), body, []
            ):
                low, high = ["0", *map(source.text, ends)][-2:]
                outer, inner = (f"\n{' ' * one.col_offset}" for one in (node, body[0]))
                n, end = f"round_{node.lineno}", f"end_{node.lineno}"
                loop = f"{n}, {end} = {low}, {high}{outer}while {n} < {end}:"
                if body[0].lineno > node.lineno:
                    start = f"{loop}{inner}{name} = {n}{inner}{n} += 1{inner}"
                    yield source.span(node)[0], source.span(body[0])[0], start


def _said_otherwise(source: _Source) -> Iterator[Edit]:
    """x = x + 1 for x += 1, and b > a for a < b."""
    for node in source.nodes:
        match node:
            case ast.AugAssign(ast.Name(name) as target, _, ast.Constant(int(n)) as value):
                sign = source.sign_between(target, value)[2]
                yield *source.span(node), f"{name} = {name} {sign[:-1]} {n}"
            case ast.Compare(ast.Name(name) as left, [_], [ast.Name() | ast.Constant() as right]):
                if sign := _MIRRORED.get(source.sign_between(left, right)[2], ""):
                    yield *source.span(node), f"{source.text(right)} {sign} {name}"


def _own_labels(source: _Source, results: Collection[str]) -> Iterator[Edit]:
    """A text that holds no result becomes another, where print or input gets it whole."""
    counted = {value for text in results for value in values_in(text)}
    for node in source.nodes:
        match node:
            case ast.Call(ast.Name("input"), [ast.Constant(str()) as question]):
                yield *source.span(question), '"Well? "'
            case ast.Call(ast.Name("print"), [_, _, *_] as given):
                texts = [one for one in given if isinstance(one, ast.Constant)]
                for text in texts:
                    words = values_in(text.value) if isinstance(text.value, str) else []
                    if words and counted.isdisjoint(words):
                        yield *source.span(text), '"Mine:"'
