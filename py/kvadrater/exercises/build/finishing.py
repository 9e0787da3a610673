"""Finishing a page's coroutines at build, where there is no event loop."""

from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


def finished(work: Awaitable[T]) -> T:
    """Give the result of work that asks only a worker outside a page, and so never waits."""
    try:
        next(work.__await__())
    except StopIteration as end:
        result: T = end.value
        return result
    raise RuntimeError("it waited for something else")
