"""Habits from p5 that Python accepts, but that would silently do something else here."""

import ast
from collections.abc import Collection, Sequence

from kvadrater.text.words import Text

_QUESTIONS = {
    "key_pressed": 'key_is_down("a")',
    "key_is_down": 'key_is_down("a")',
    "mouse_pressed": "def mouse_pressed(x, y):",
}


def function_as_question(nodes: Sequence[ast.AST]) -> Text | None:
    for test in [node.test for node in nodes if isinstance(node, (ast.If, ast.While))]:
        for part in test.values if isinstance(test, ast.BoolOp) else [test]:
            if isinstance(part, ast.Name) and part.id in _QUESTIONS.keys() - _assigned(nodes):
                return Text(
                    "In line {n}, {name} is a function, so it always counts as true. Use {better}",
                    n=part.lineno,
                    name=part.id,
                    better=_QUESTIONS[part.id],
                )
    return None


def missing_frame_rate(nodes: Sequence[ast.AST], handlers: Collection[str]) -> Text | None:
    """Call it for a sketch with no timer and no button."""
    called = {node.id for node in nodes if isinstance(node, ast.Name)}
    draws = [n for n in nodes if isinstance(n, ast.FunctionDef) and n.name == "draw"]
    moves = any(isinstance(node, ast.Global) for draw in draws for node in ast.walk(draw))
    is_still = moves and {*handlers} <= {"setup", "draw"} and "mouse_position" not in called
    if called & {"frame_rate", "after"} or not (is_still or "key_is_down" in called):
        return None
    return Text("draw does not repeat by itself here. For motion, put frame_rate(60) in setup.")


def _assigned(nodes: Sequence[ast.AST]) -> set[str]:
    names = [node for node in nodes if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}
