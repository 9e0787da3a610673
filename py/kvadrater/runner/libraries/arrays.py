"""Where numpy in a worker must be helped to behave as on a desktop."""

import gc
import sys
from collections.abc import Callable
from functools import wraps
from operator import attrgetter
from random import Random, SystemRandom
from types import SimpleNamespace
from typing import Any

# The compiled code that writes places and counts as C's own 32-bit numbers, by what holds it.
# tests/runner/libraries/test_integers.py finds any that is missing.
_COUNTING = {
    "_core.multiarray": "bincount count_nonzero lexsort ravel_multi_index unravel_index where",
    "_core.umath": "count find index rfind rindex str_len",
    "ndarray": "argmax argmin argpartition argsort nonzero searchsorted",
    "random.RandomState": "binomial choice geometric hypergeometric logseries multinomial"
    " negative_binomial noncentral_chisquare noncentral_f permutation poisson random_integers zipf",
}
_PICKING = ("where", "choice", "permutation", "str_len")  # may give back a program's own int32
# These old generators also calculate in 32 bits, and do not notice when those overflow.
_NARROW_INSIDE = "geometric hypergeometric negative_binomial noncentral_chisquare noncentral_f"


def seed_numpy(seed: int | None) -> None:
    """Give it new random numbers. A seed holds even if the program asks for a fresh one."""
    if random := sys.modules.get("numpy.random"):
        source = SystemRandom() if seed is None else Random(seed)
        vars(random.bit_generator)["randbits"] = source.getrandbits
        random.seed(source.getrandbits(32))  # with none, it would keep its place in the old row


def widen_indices(numpy: Any) -> None:
    """Make places and counts int64, like all other whole numbers (plugin/packing/integers.py).

    Otherwise nonzero(sieve)[0] ** 2 would overflow without a word.
    """
    replacements = {}
    for path, names in _COUNTING.items():
        owner = attrgetter(path)(numpy)
        (attributes,) = gc.get_referents(vars(owner)) if type(owner) is type else [vars(owner)]
        for name in names.split():
            original = attributes[name]
            checked = _limited(original, numpy) if name in _NARROW_INSIDE.split() else original
            attributes[name] = replacements[id(original)] = _widening(checked, numpy)
    sys._clear_internal_caches()  # type: ignore[attr-defined]  # compiled classes were changed
    legacy = numpy.random.mtrand._rand  # np.random's functions are its methods
    for name in _COUNTING["random.RandomState"].split():
        replacements[id(getattr(numpy.random, name))] = getattr(legacy, name)
    for name, module in sys.modules.items():
        if name.partition(".")[0] == "numpy":
            found = vars(module).items()
            vars(module).update({k: replacements[id(v)] for k, v in found if id(v) in replacements})
    vars(numpy.random.mtrand)["np"] = SimpleNamespace(**vars(numpy))  # it needs C's own long
    for name, kind in ("long", numpy.int64), ("ulong", numpy.uint64):  # randint's default
        vars(numpy)[name] = numpy.sctypeDict[name] = kind


def _widening(function: Callable[..., Any], numpy: Any) -> Callable[..., Any]:
    narrow, wide = numpy.dtype(numpy.int32), numpy.int64
    is_picking = function.__name__ in _PICKING

    @wraps(function)
    def widened(*values: Any, **named: Any) -> Any:
        result = function(*values, **named)
        if type(result) is tuple:
            return tuple([part.astype(wide) for part in result])
        if getattr(result, "dtype", None) is not narrow:
            return result
        if is_picking and any(getattr(value, "dtype", None) is narrow for value in values):
            return result
        return result.astype(wide)

    return widened


def _limited(method: Callable[..., Any], numpy: Any) -> Callable[..., Any]:
    def check(value: Any) -> Any:
        if value is not None and (numpy.abs(numpy.asarray(value, float)) >= 2**30).any():
            raise OverflowError(f"{method.__name__}: value too large for 32 bits")
        return value

    @wraps(method)
    def limited(generator: object, *values: Any, **named: Any) -> Any:
        for value in *values, *named.values():
            check(value)
        return check(method(generator, *values, **named))

    return limited
