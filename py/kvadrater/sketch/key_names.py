"""The names of keys in a sketch, and which of them a program's code mentions."""

import ast
from collections.abc import Iterator, Mapping
from string import ascii_lowercase, digits

from kvadrater.sketch.arguments import shown
from kvadrater.text.words import Text

ARROWS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"]
_NAMED = [
    *ARROWS,
    *"Enter Escape Backspace Delete Shift Control Alt Home End PageUp PageDown".split(),  # noqa: SIM905
    *(f"F{n}" for n in range(1, 13)),
]
_MEANT = {
    **{name.lower(): name for name in _NAMED},
    **{form.format(a[5:].lower()): a for a in ARROWS for form in ("{}", "{}arrow")},
    **{"space": " ", "spacebar": " ", "mellomrom": " ", "return": "Enter", "esc": "Escape"},
}


def is_key(name: object) -> bool:
    return isinstance(name, str) and (len(name) == 1 or name in _NAMED)


def unshifted(key: str) -> str:
    return key.lower() if len(key) == 1 else key


def meant_by(name: object) -> Text | None:
    """Say what to write, if it is what p5, turtle or everyday speech calls a key."""
    meant = _MEANT.get(str(name).lower().replace("_", "").replace(" ", ""))
    if not meant or is_key(name):
        return None
    return Text("A sketch calls that key {meant}, not {key}.", meant=shown(meant), key=shown(name))


def keys_in(tree: ast.AST, parameters: set[str], names: Mapping[str, object]) -> Iterator[str]:
    """Give the texts that go to key_is_down, or that a handler's parameter is compared with."""

    def is_the_key(node: ast.AST) -> bool:
        match node:
            case ast.Call(func=ast.Attribute(value=inner, attr="lower" | "upper")):
                return is_the_key(inner)
        return isinstance(node, ast.Name) and node.id in parameters

    def texts(node: ast.AST, is_collection: bool = False) -> list[str]:
        if isinstance(node, ast.Tuple | ast.List | ast.Set):
            return [text for item in node.elts for text in texts(item)]
        value = names.get(node.id) if isinstance(node, ast.Name) else getattr(node, "value", None)
        if is_collection and isinstance(value, str | dict | list | tuple | set):
            return [item for item in value if isinstance(item, str)]
        return [value] if isinstance(value, str) else []

    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name("key_is_down") | ast.Attribute(attr="key_is_down")):
                yield from (text for argument in node.args for text in texts(argument))
            case ast.Compare(left, [operator], [right]) if is_the_key(left):
                yield from texts(right, isinstance(operator, ast.In | ast.NotIn))
            case ast.Subscript(table, key) | ast.Call(ast.Attribute(table, "get"), [key, *_]):
                yield from texts(table, is_collection=True) if is_the_key(key) else ()
            case ast.Attribute(key, "isalpha" | "isdigit") if is_the_key(key):
                yield from ascii_lowercase if node.attr == "isalpha" else digits
            case ast.Match(subject, cases) if is_the_key(subject):
                values = [inner for case in cases for inner in ast.walk(case.pattern)]
                yield from (t for v in values if isinstance(v, ast.Constant) for t in texts(v))
