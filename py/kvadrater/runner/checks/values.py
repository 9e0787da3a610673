"""A program's values as plain data, so that none of its code runs where they are judged."""

import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

MOST_ITEMS = 100_000
DEEPEST = 40


class Opaque:
    """An object of any other kind: how it was shown, and its attributes."""

    def __init__(self, shown: str, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes, _shown=shown)

    def __repr__(self) -> str:
        return str(vars(self)["_shown"])


def encode(value: object) -> str:
    room = MOST_ITEMS

    def data(value: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        kind = type(value)
        if value is None or kind is bool or kind is float:
            return value
        if room < 0 or depth > DEEPEST:
            return {"object": ["…", {}]}
        if issubclass(kind, int):  # JSON refuses more than 4,300 digits
            return int.__int__(value) if int.bit_length(value) < 1000 else {"int": hex(value)}
        if issubclass(kind, str | float):
            return value
        if issubclass(kind, dict):
            return {"dict": items(dict.items(value), depth)}
        if issubclass(kind, tuple | set | frozenset):
            return {"tuple" if issubclass(kind, tuple) else "set": items(value, depth)}
        if issubclass(kind, list | range | Iterator):
            return items(value, depth)
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            return data(value.tolist(), depth + 1)
        if kind.__module__ in ("fractions", "decimal"):
            return data(int(value) if value % 1 == 0 else float(value), depth + 1)
        if kind is complex:
            return {"complex": [value.real, value.imag]}
        named = vars(value) if kind.__module__ == "__main__" and hasattr(value, "__dict__") else {}
        attributes = {str(k): data(item, depth + 10) for k, item in named.items()}
        return {"object": [repr(value)[:1000], {"dict": list(attributes.items())}]}

    def items(values: Any, depth: int) -> list[Any]:
        return [data(item, depth + 1) for item in islice(values, max(room, 0) + 1)]

    return json.dumps(data(value, 0))


def decode(text: str) -> Any:
    """Read what a program may have written. Whatever cannot be read is an Opaque."""
    try:
        value, end = _DECODER.raw_decode(text)  # decode() would look for spaces, twice
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        end = -1
    return value if end == len(text) else Opaque("…", {})


class _Set(frozenset[Any]):
    """It can lie in another set, and is still written as most programs' sets are."""

    def __repr__(self) -> str:
        return repr(set(self))


def _untagged(tagged: dict[str, Any]) -> Any:
    return next((_MAKERS[tag](content) for tag, content in tagged.items()), {})


_MAKERS: dict[str, Any] = {
    "int": lambda digits: int(digits, 16),
    "dict": dict,
    "tuple": tuple,
    "set": _Set,
    "complex": lambda parts: complex(*parts),
    "object": lambda parts: Opaque(*parts),
}
_DECODER = json.JSONDecoder(object_hook=_untagged)
