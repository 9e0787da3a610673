"""Running a program with every set in the opposite order, to see whether that matters."""

import ast
from collections.abc import Callable, Iterator
from typing import Any


class ReversedSet(set[Any]):
    def __iter__(self) -> Iterator[Any]:
        return iter(list(super().__iter__())[::-1])

    def pop(self) -> Any:
        item = next(iter(self)) if self else super().pop()
        self.discard(item)
        return item


def _keeping_the_order(method: Callable[..., Any]) -> Callable[..., Any]:
    def wrapped(*sets: Any) -> Any:
        result = method(*sets)
        return result if result is NotImplemented else ReversedSet(result)

    return wrapped


_OPERATORS = [f"__{side}{name}__" for side in ("", "r") for name in ("and", "or", "sub", "xor")]
for _name in "union", "intersection", "difference", "symmetric_difference", "copy", *_OPERATORS:
    setattr(ReversedSet, _name, _keeping_the_order(getattr(set, _name)))


class CallingSet(ast.NodeTransformer):
    """Makes {1, 2} and {x for x in y} call whatever the name set stands for."""

    def visit(self, node: ast.AST) -> ast.AST:
        node = self.generic_visit(node)
        if not isinstance(node, ast.Set | ast.SetComp):
            return node
        call = ast.Call(ast.Name("set", ast.Load()), [node], [])
        return ast.fix_missing_locations(ast.copy_location(call, node))
