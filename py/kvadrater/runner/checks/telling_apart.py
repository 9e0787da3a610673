"""Looking for start values with which a program's wrong versions print something else."""

import random
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count
from types import CodeType, FrameType
from typing import Any

Values = Mapping[str, float]
START = "__start__"  # the programs look their start values up in this
MOST_STEPS = 80_000  # in all. A clock would give a slow computer other values


class _TooLong(BaseException):
    pass


class _Runner:
    def __init__(self, own: Values, typed: str) -> None:
        self.steps = 0
        self.lines: set[int] = set()  # that the last run came to
        self._own, self._typed = own, typed.split("\n")

    def printed(self, code: CodeType, changes: Values, most_steps: int) -> list[object] | None:
        """Give None if it fails, or goes on for too long."""
        printed: list[object] = []
        typed, end = iter(self._typed), self.steps + most_steps
        self.lines = set()

        def step(frame: FrameType, *_: object) -> Any:
            self.steps += 1
            if not frame.f_code.co_filename:
                self.lines.add(frame.f_lineno)
            if self.steps > end:
                raise _TooLong
            return step

        names: dict[str, object] = {
            "__name__": "__main__",
            START: {**self._own, **changes},
            "print": lambda *values, **_: printed.extend(values),
            "input": lambda *_: next(typed),
        }
        random.seed(0)
        sys.settrace(step)
        try:
            with suppress(SystemExit):
                exec(code, names)
        except (Exception, _TooLong):
            return None
        finally:
            sys.settrace(None)
        return [*map(str, printed)]


def telling_values(
    right: str,
    wrongs: Sequence[str],
    line: int,
    own: Values,
    first: Sequence[Values],
    names: Sequence[str],
    numbers: Sequence[float],
    typed: str,
) -> Iterator[Values]:
    """Give each change that shows up one more of them, or leads to a line that none has reached.

    They differ in that line. After the first changes, the variables named are varied.
    """
    runner, code, left = _Runner(own, typed), compile(right, "", "exec"), []
    for wrong in wrongs:
        with suppress(SyntaxError):
            left.append(compile(wrong, "", "exec"))
    runner.printed(code, {}, MOST_STEPS // 10)
    most, unreached = 200 + 4 * runner.steps, _lines_of(code) - runner.lines
    for changes in chain(first, _further({name: own[name] for name in names}, numbers)):
        if not (left or unreached) or runner.steps > MOST_STEPS:
            return
        if wanted := runner.printed(code, changes, most):
            reached, alike = unreached & runner.lines, left
            if line in runner.lines:
                alike = [wrong for wrong in left if runner.printed(wrong, changes, most) == wanted]
            if reached or len(alike) < len(left):
                yield changes
            left, unreached = alike, unreached - reached


def _lines_of(code: CodeType) -> set[int]:
    inner = (_lines_of(one) for one in code.co_consts if isinstance(one, CodeType))
    return {line for _, _, line in code.co_lines() if line}.union(*inner)


def _further(own: Values, numbers: Sequence[float]) -> Iterator[Values]:
    """Move each away by ones, and in between give them all small numbers or the program's own."""
    chance, pool = random.Random(0), [*range(1, 11), *numbers]
    for by in count(1) if own else ():
        for name, value in own.items():
            yield from ({name: other} for other in (value + by, value - by) if other * value > 0)
        for _ in own:
            yield {name: chance.choice(pool) for name in own}
