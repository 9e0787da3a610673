"""Validating JSON that we cannot trust, such as a link's or a worker's, against a type.

In Annotated[type, rule], the rule gets the value and gives it back, or raises ValueError.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Required,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

Rule = Callable[[Any], Any]
LARGEST_NUMBER = 1e15


def validate(value: Any, form: Any) -> Any:
    """Give the value with only the fields that its type lists, or raise ValueError."""
    return _rule_for(form)(value)


def where(test: Callable[[Any], object]) -> Rule:
    def rule(value: Any) -> Any:
        if not test(value):
            raise ValueError("a value is not of the form that it must have")
        return value

    return rule


def at_most(length: int) -> Rule:
    return where(lambda value: len(value) <= length)


def cut_at(length: int) -> Rule:
    return lambda value: value[:length]


_list = where(lambda value: isinstance(value, list | tuple))
_dict = where(lambda value: isinstance(value, dict))


@cache
def _rule_for(form: Any) -> Rule:
    origin, parts = get_origin(form), get_args(form)
    if form is Any:
        return lambda value: value
    if origin is Literal:
        return where(lambda value: value in parts)
    if origin is Annotated:
        inner, (_, outer) = _rule_for(parts[0]), parts
        if get_origin(parts[0]) is list:  # a list that is too long is refused before it is read
            return lambda value: inner(outer(_list(value)))
        return lambda value: outer(inner(value))
    rules = [_rule_for(part) for part in parts if part is not ...]
    if origin in (Required, NotRequired):
        return rules[0]
    if origin in (Union, UnionType):
        return lambda value: _first_that_fits(rules, value)
    if origin in (list, Sequence):
        return lambda value: list(map(rules[0], _list(value)))
    if origin is tuple and ... in parts:
        return lambda value: tuple(map(rules[0], _list(value)))
    if origin is tuple:
        return lambda value: tuple(r(item) for r, item in zip(rules, _list(value), strict=True))
    if origin in (dict, Mapping):
        return lambda value: {rules[0](k): rules[1](item) for k, item in _dict(value).items()}
    if is_typeddict(form) or hasattr(form, "_fields"):
        return _record_rule(form)
    if form is float:
        return where(lambda value: isinstance(value, int | float) and abs(value) < LARGEST_NUMBER)
    return where(lambda value: isinstance(value, form))


def _record_rule(form: Any) -> Rule:
    """A TypedDict comes as an object, and a NamedTuple as an object or a list."""
    hints = get_type_hints(form, include_extras=True)
    rules = {name: _rule_for(hint) for name, hint in hints.items()}
    required = form.__required_keys__ if is_typeddict(form) else rules.keys() - form._field_defaults

    def rule(value: Any) -> Any:
        if isinstance(value, list | tuple) and not is_typeddict(form):
            value = dict(zip(rules, value, strict=True))
        if not required <= _dict(value).keys():
            raise ValueError("a field is missing")
        return form(**{name: rules[name](item) for name, item in value.items() if name in rules})

    return rule


def _first_that_fits(rules: list[Rule], value: Any) -> Any:
    for rule in rules[:-1]:
        try:
            return rule(value)
        except ValueError:
            continue
    return rules[-1](value)
