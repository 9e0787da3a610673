"""Where numpy in a worker must be helped to behave as on a desktop."""

import sys
from collections.abc import Callable
from functools import wraps
from random import Random, SystemRandom
from typing import Any

_LIBRARIES = ("numpy", "matplotlib", "mpl_toolkits", "contourpy", "kvadrater")
_MAKERS = ("array", "arange", "zeros", "ones", "full", "empty")
_TOTALS = ("sum", "prod", "cumsum", "cumprod", "dot")


def seed_numpy(seed: int | None) -> None:
    """Give it new random numbers. A seed holds even if the program asks for a fresh one."""
    if random := sys.modules.get("numpy.random"):
        source = SystemRandom() if seed is None else Random(seed)
        vars(random.bit_generator)["randbits"] = source.getrandbits
        random.seed(source.getrandbits(32))  # with none, it would keep its place in the old row


def widen_integers(numpy: Any) -> None:
    """Make the arrays of whole numbers that a program creates 64 bits wide.

    WebAssembly's are 32, and sum(arange(100_000)) would overflow without a word.
    """

    def wide(value: Any) -> Any:
        is_narrow = type(value) is numpy.ndarray and value.dtype == numpy.int32
        return value.astype(numpy.int64) if is_narrow else value

    def make(function: Callable[..., Any], *values: Any, **named: Any) -> Any:
        given = (*values, *named.values())
        is_chosen = any(v is numpy.int32 or (type(v) is str and v == "int32") for v in given)
        made = function(*values, **named)
        return made if is_chosen else wide(made)

    def add_up(function: Callable[..., Any], *values: Any, **named: Any) -> Any:
        first = [
            wide(numpy.asarray(v)) if isinstance(v, list | tuple | range) else wide(v)
            for v in values[:1]
        ]
        return function(*first, *values[1:], **named)

    for name in _MAKERS:
        _wrap(numpy, name, make)
    for name in _TOTALS:
        _wrap(numpy, name, add_up)
    _wrap(numpy.random, "randint", make)
    numpy._core.arrayprint._typelessdata.append(numpy.int64)  # or each would print its type


def _wrap(module: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """Only a program's own calls go through the wrapper."""
    function = getattr(module, name)

    @wraps(function)
    def either(*values: Any, **named: Any) -> Any:
        if sys._getframe(1).f_globals.get("__name__", "").startswith(_LIBRARIES):
            return function(*values, **named)
        return wrapper(function, *values, **named)

    setattr(module, name, either)
