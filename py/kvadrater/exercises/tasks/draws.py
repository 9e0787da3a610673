"""Many draws of one task, as one template and a row of values for each. It is data, and no code."""

import json
import re
from collections.abc import Sequence
from typing import Annotated, Any

from kvadrater.text.validation import where

MOST_DRAWS = 100
Folded = tuple[Any, Annotated[list[list[Any]], where(lambda rows: 0 < len(rows) <= MOST_DRAWS)]]
_VALUE, _TEXT = "@", "@@"  # keys of a hole: a column's number, or text and such numbers in turn
_NUMBER = re.compile(r"(\d+(?:[.,\u00a0]\d+)*)")


def folded(draws: Sequence[Any]) -> Folded:
    columns: dict[str, int] = {}  # a number that stands in many places is kept once

    def column(values: Sequence[Any]) -> int:
        return columns.setdefault(json.dumps(values), len(columns))

    def fold(values: Sequence[Any]) -> Any:
        first = values[0]
        if all(value == first for value in values):
            return first
        if all(isinstance(value, dict) and value.keys() == first.keys() for value in values):
            return {name: fold([value[name] for value in values]) for name in first}
        if all(isinstance(value, list) and len(value) == len(first) for value in values):
            return [fold(items) for items in zip(*values, strict=True)]
        split = [_NUMBER.split(value) for value in values if isinstance(value, str)]
        if len(split) == len(values) and len({len(pieces) for pieces in split}) == 1:
            places = zip(*split, strict=True)
            return {_TEXT: [some[0] if len(set(some)) == 1 else column(some) for some in places]}
        return {_VALUE: column(values)}

    template = fold(json.loads(json.dumps(draws)))
    rows = [list(row) for row in zip(*map(json.loads, columns), strict=True)]
    return template, rows or [[]]


def unfolded(draws: Folded, number: int) -> Any:
    """Raise LookupError or TypeError if there is no such draw."""
    template, row = draws[0], draws[1][number]

    def unfold(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(unfold, value))
        if not isinstance(value, dict):
            return value
        if _TEXT in value:
            return "".join(one if isinstance(one, str) else row[one] for one in value[_TEXT])
        return row[value[_VALUE]] if _VALUE in value else {k: unfold(v) for k, v in value.items()}

    return unfold(template)
