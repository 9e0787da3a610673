"""The one comparison of values that every exercise uses."""

from cmath import isclose, isnan
from collections.abc import Collection
from typing import Any

from kvadrater.runner.checks.values import Opaque

RELATIVE = 1e-9
AT_ZERO = 1e-9  # nothing is relatively close to 0. It holds only where 0 is what is wanted
EXACT_BELOW = 1e13  # rounding errors do not add up to a whole 1 in a smaller float
_NUMBERS = (int, float, complex)


def alike(got: Any, wanted: Any, tolerance: float = 0) -> bool:
    """Compare plain values. A tuple is as good as a list, and a rounding error is no fault.

    With a tolerance, numbers may also lie that far apart.
    """
    if isinstance(wanted, _NUMBERS):
        return isinstance(got, _NUMBERS) and (got == wanted or _close(got, wanted, tolerance))
    if isinstance(wanted, list | tuple):
        fits = isinstance(got, list | tuple) and len(got) == len(wanted)
        return fits and all(alike(a, b, tolerance) for a, b in zip(got, wanted, strict=True))
    if isinstance(wanted, set | frozenset):
        is_set = isinstance(got, set | frozenset)
        return is_set and (got == wanted or _paired(got, wanted, tolerance))
    if isinstance(wanted, dict) and isinstance(got, dict):
        if got.keys() == wanted.keys():
            return all(alike(got[key], wanted[key], tolerance) for key in wanted)
        return _paired(got.items(), wanted.items(), tolerance)
    if isinstance(wanted, Opaque):
        return isinstance(got, Opaque) and repr(got) == repr(wanted) != "…"
    return bool(got == wanted)


def _close(got: Any, wanted: Any, tolerance: float) -> bool:
    try:
        if tolerance and abs(got - wanted) <= tolerance * (1 + RELATIVE):
            return True
        if isnan(wanted) or isnan(got):
            return isnan(wanted) and isnan(got)
        if isinstance(wanted, int) and round(got.real) != wanted:
            return False
        if (
            isinstance(wanted, float)
            and abs(wanted) < EXACT_BELOW
            and wanted % 1 == 0 == got.real % 1
        ):
            return bool(got == wanted)
        return isclose(got, wanted, rel_tol=RELATIVE, abs_tol=0 if wanted else AT_ZERO)
    except OverflowError:  # no float is that large
        return False


def _paired(got: Collection[Any], wanted: Collection[Any], tolerance: float) -> bool:
    """Tell whether each item has a partner of its own, in any order."""
    left = list(got) if len(got) == len(wanted) else []
    for item in wanted:
        place = next((at for at, one in enumerate(left) if alike(one, item, tolerance)), None)
        if place is None:
            return False
        del left[place]
    return len(got) == len(wanted)


def plain(value: Any) -> Any:
    """Give a value as an exercise's own test gets it: with lists, and without rounding errors."""
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, frozenset):
        return set(value)
    return float(f"{value:.13g}") if isinstance(value, float) and value % 1 else value


def shown(value: Any) -> str:
    """Write a plain value as Python would."""
    try:
        return repr(value)
    except ValueError:  # a number with thousands of digits
        return "…"
