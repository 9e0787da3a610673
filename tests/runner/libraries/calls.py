"""Calling all of numpy with whole numbers. It runs on the desktop and in Pyodide alike."""

import inspect
import operator
import warnings
from functools import partial
from itertools import product

import numpy as np

# Sums and products of the first leave 32 bits. The second is 1 when it is cut to them.
LARGE, BEYOND = 2_000_000_011, 2**32 + 1
ARGUMENTS = {
    "2": lambda: 2,
    "beyond": lambda: BEYOND,
    "list": lambda: [LARGE, 50_021, LARGE - 4],
    "places": lambda: np.array([2, 0, 1]),
    "matrix": lambda: np.array([[50_021, 70_001], [3, LARGE]]),
    "large": lambda: LARGE,
    "array": lambda: np.array([BEYOND, 5, 2]),
    "scalar": lambda: np.arange(50_021, 50_022)[0],
    "bools": lambda: np.array([True, False, True]),
    "floats": lambda: np.array([3e9, 2.5, 7.0]),
    "int32": lambda: np.array([LARGE, LARGE, 1], "int32"),
    "uint8": lambda: np.array([200, 1, 2], "uint8"),
    "texts": lambda: np.array(["12", "5000000002", "2"]),
    "int": lambda: int,
}
TRIALS = [
    *product(ARGUMENTS, repeat=1),
    *product(ARGUMENTS, repeat=2),
    *product([*ARGUMENTS][:5], repeat=3),
]
MODULES = "linalg fft ma emath strings polynomial.polynomial"
# These use files, settings, raw memory or what happens to lie in it, or print instead of answering.
NOT_ARITHMETIC = """
    dump dumps empty empty_like from_dlpack frombuffer fromfile fromregex genfromtxt
    get_include getbufsize ids info load loadtxt masked_all masked_all_like memmap ndarray
    printoptions recarray save savetxt savez savez_compressed seed set_printoptions set_state
    setbufsize seterr seterrcall setflags show_config show_runtime spawn test tofile
"""
OPERATORS = """
    abs add and_ contains eq floordiv ge getitem gt iadd iand ifloordiv ilshift imatmul imod imul
    index invert ior ipow irshift isub ixor le lshift lt matmul mod mul ne neg or_ pos pow rshift
    setitem sub truediv xor
"""


def callables():
    """By name. A method takes its object from the first argument, and randomness is seeded."""
    found = {}
    for path in ["", *MODULES.split()]:
        module = operator.attrgetter(path)(np) if path else np
        found |= {f"np.{path}.{n}".replace("..", "."): getattr(module, n) for n in module.__all__}
    for name, ufunc in [*found.items()]:
        if isinstance(ufunc, np.ufunc) and ufunc.nin == 2:
            for way in "reduce", "accumulate", "reduceat", "outer", "at":
                found[f"{name}.{way}"] = getattr(ufunc, way)
    for name in dir(np.ndarray):
        if callable(getattr(np.ndarray, name)):
            found[f"array.{name}"] = partial(_method, name)
    for name in OPERATORS.split():
        found[f"operator.{name}"] = partial(_operator, getattr(operator, name))
    for name in dir(np.random.RandomState):
        if hasattr(np.random, name):
            found[f"np.random.{name}"] = partial(_legacy_random, name)
    for name in dir(np.random.Generator):
        found[f"Generator.{name}"] = partial(_random, name)
    return {
        name: function
        for name, function in sorted(found.items())
        if callable(function) and "._" not in name
        if name.rpartition(".")[2] not in NOT_ARITHMETIC.split()
    }


def _method(name, first, *others):
    return getattr(np.asarray(first), name)(*others)


def _operator(function, *values):
    if not any(isinstance(value, np.ndarray | np.generic) for value in values):
        raise TypeError("Python's own")
    if function is operator.imul and np.asarray(values[0]).dtype.kind == "U":
        raise TypeError("A text of 2**32 letters crashes Python, which is not silent")
    return function(*values)


def _legacy_random(name, *values):
    if name == "zipf" and np.max(np.asarray(values[0], float)) > 100:
        raise TypeError("It would never end, on any computer")
    np.random.seed(1)
    return getattr(np.random, name)(*values)


def _random(name, *values):
    return getattr(np.random.default_rng(1), name)(*values)


def outcome(function, trial):
    """What the call gave and what it left in its arguments, or else its error."""
    values = [ARGUMENTS[name]() for name in trial]
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        try:
            result = _plain(function(*values))
        except Exception as error:
            return {"error": f"{type(error).__name__}: {error}"[:200]}
    changed = [v for v, n in zip(values, trial, strict=True) if _differs(v, ARGUMENTS[n]())]
    is_undefined = any("invalid value encountered in cast" in str(w.message) for w in warned)
    return {"value": [result, _plain(changed)], "undefined": is_undefined}


def _differs(value, original):
    return isinstance(value, np.ndarray) and value.tobytes() != original.tobytes()


def _plain(value):
    """Of a long array, the ends are enough."""
    if isinstance(value, np.longdouble | np.clongdouble):
        value = complex(value)
    if isinstance(value, np.ndarray | np.generic):
        flat = np.asarray(value).flat
        ends = flat[:] if value.size <= 12 else np.concatenate([flat[:6], flat[-6:]])
        return [value.dtype.name, list(value.shape), _plain(ends.tolist())]
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value[:12]]
    if isinstance(value, complex):
        return [value.real, value.imag]
    if isinstance(value, int | float | None):
        return value
    if isinstance(value, np.poly1d):
        return _plain(value.coeffs)
    if isinstance(value, str | bytes | np.dtype | np.iinfo):
        return str(value)[:200]
    return value.__name__ if inspect.isclass(value) else None
