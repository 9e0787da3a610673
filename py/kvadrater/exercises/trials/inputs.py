"""Fair inputs that an exercise's checks lack: like its own, or at the bounds in its answer."""

import ast
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from math import gcd
from random import Random
from typing import Any

from kvadrater.exercises.cases import value_of
from kvadrater.exercises.output.tokens import constants_in
from kvadrater.runner.syntax import nodes_in

MOST = 40
MOST_EXAMPLES = 8  # that are varied
Values = tuple[Any, ...]


def other_calls(calls: Sequence[str], answer: str) -> list[str]:
    """Vary the calls that give plain values to one function."""
    by_function: dict[str, list[Values]] = {}
    for call in calls:
        match nodes_in(call)[2:3] if "\n" not in call else []:
            case [ast.Call(ast.Name(name), given, [])] if given:
                values = tuple(value_of(ast.get_source_segment(call, one) or "") for one in given)
                if not any(type(value) is object for value in values):
                    by_function.setdefault(name, []).append(values)
    found = [
        [f"{name}({', '.join(map(repr, values))})" for values in _varied(examples, answer)]
        for name, examples in by_function.items()
    ]
    return [call for call in _in_turn(found) if call not in calls][:MOST]


def other_inputs(inputs: Sequence[str], answer: str) -> list[str]:
    """Vary what is typed. A line of numbers is varied as a list."""
    examples = [tuple(map(_read, typed.split("\n"))) for typed in inputs if typed]
    found = ("\n".join(map(_typed, values)) for values in _varied(examples, answer))
    return [typed for typed in dict.fromkeys(found) if typed not in inputs][:MOST]


def _read(line: str) -> Any:
    numbers = [value_of(word) for word in line.split()]
    if not numbers or not all(map(_is_number, numbers)):
        return line
    return numbers[0] if len(numbers) == 1 else numbers


def _typed(value: Any) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _in_turn(lists: list[list[Any]]) -> list[Any]:
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item is not None]


def _varied(examples: list[Values], answer: str) -> list[Values]:
    """Change one place at a time, to what the examples and the answer's own bounds suggest."""
    rng, compared = Random(0), [n for n in nodes_in(answer) if isinstance(n, ast.Compare)]
    written = [c for node in compared for c in constants_in(ast.walk(node)) if _is_number(c)]
    found = []
    for example in examples[:MOST_EXAMPLES]:
        alike = [other for other in examples if len(other) == len(example)]
        changes = [
            [
                (*example[:at], new, *example[at + 1 :])
                for new in _others(example, at, [other[at] for other in alike], written, rng)
            ]
            for at in range(len(example))
        ]
        found.append(_in_turn(changes))
    unique = {repr(values): values for values in _in_turn(found)}
    return list(unique.values())


def _others(
    example: Values, at: int, seen: list[Any], written: list[Any], rng: Random
) -> Iterator[Any]:
    value = example[at]
    if _is_number(value):
        numbers = [one for one in seen if _is_number(one)]
        beside = [one for place, one in enumerate(example) if place != at and _is_number(one)]
        yield from _numbers(value, numbers, beside, written, rng)
    elif isinstance(value, str) and value:
        words = value.split()
        yield from (value[::-1].lower(), value.lower(), value.capitalize(), value + value[-1])
        yield from [" ".join(words[::-1]), words[0]] * (len(words) > 1)
    elif isinstance(value, list | tuple) and value:
        items = list(value)
        pool = [item for one in seen if isinstance(one, list | tuple) for item in one]
        changed = [items[::-1], items[1:] + items[:1], rng.sample(items, len(items))]
        if len({len(one) for one in seen if isinstance(one, list | tuple)}) > 1 or len(seen) < 5:
            changed += [[*items, items[0]], items[:-1] or items, items[:1]]
            if all(map(_is_number, pool)):
                new = list(_numbers(items[0], pool, [], written, rng))
                changed += [[one, *items[1:]] for one in new[:6]]
        yield from map(type(value), changed)


def _numbers(
    value: float, seen: list[float], beside: list[float], written: list[float], rng: Random
) -> Iterator[float]:
    """Stay near the examples, and never go below 0, or below 1, unless one of them does.

    If many examples are all on a grid, as angles in tens are, so are these.
    """
    low, high = min(seen), max(seen)
    floor = 2 * low if low < 0 else 0 if low < 1 else 1
    is_whole = all(isinstance(number, int) for number in seen)
    grid = gcd(*map(int, seen)) or 1 if is_whole and len(seen) > MOST_EXAMPLES else 1
    bounds = [bound + step for step in (0, grid, -grid) for bound in written]
    inside = [round(rng.uniform(low, high), 0 if is_whole else 1) for _ in range(3)]
    for number in _in_turn([bounds, beside, [value + grid, *inside, value - grid, 2 * high + 1]]):
        is_near = floor <= number <= max(10 * abs(high), 100 * (number in bounds) * abs(high), 10)
        if is_near and number != value and not (is_whole and number % grid):
            yield int(number) if is_whole else round(number, 9)
