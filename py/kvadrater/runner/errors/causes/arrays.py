"""The usual slips with numpy's arrays and matplotlib's plots."""

import sys

from kvadrater.runner.errors.causes.names import attributes_of, name_in, nearest
from kvadrater.runner.errors.fault import Fault
from kvadrater.runner.errors.rows import Found, KnownError, line_has
from kvadrater.text.words import Text

_IMPORTS = {"np": "import numpy as np", "plt": "import matplotlib.pyplot as plt"}
_IMPORTS |= {"numpy": "import numpy", "pylab": "import pylab"}
_PYLAB = {"plot", "show", "linspace", "arange", "array", "zeros", "hist", "scatter", "xlabel"}


def _forgotten_import(fault: Fault) -> Found:
    name = name_in(fault)
    if any(f"def {name}(" in line for line in fault.bare_lines):
        return None
    if name in _IMPORTS:
        return {"line": _IMPORTS[name]}
    is_free = not {"np", "plt", "numpy", "pylab"} & fault.variables.keys()
    is_called = name in _PYLAB and f"{name}(" in fault.tokens
    return {"line": "from pylab import *"} if is_free and is_called else None


def _has_setter(fault: Fault) -> Found:
    setter = f"set_{name_in(fault)}"
    return (
        {"setter": setter} if setter in attributes_of(getattr(fault.error, "obj", None)) else None
    )


def _in_pyplot(fault: Fault) -> Found:
    return {} if name_in(fault) in attributes_of(sys.modules.get("matplotlib.pyplot")) else None


def _misspelt_setting(fault: Fault) -> Found:
    usual = ["color", "label", "linewidth", "linestyle", "marker", "markersize", "alpha"]
    return nearest(name_in(fault), [*usual, "edgecolor", "fontsize"])


def _if_plotting(fault: Fault) -> Found:
    return {} if any("plot" in line or "pylab" in line for line in fault.bare_lines) else None


def _if_numpy(fault: Fault) -> Found:
    return {} if any("numpy" in line or "pylab" in line for line in fault.bare_lines) else None


ROWS = [
    KnownError(
        NameError,
        r"name '(?P<name>\w+)' is not defined",
        Text("{name} must be imported first. Put this at the top: {line}"),
        _forgotten_import,
    ),
    KnownError(
        TypeError,
        "arrays can be converted to Python scalars",
        Text(
            "The math module's {name} takes one number, and got a whole array. Use numpy's own,"
            " which takes arrays: np.{name}"
        ),
        line_has(r"(?<!np\.)\b(?P<name>sin|cos|tan|sqrt|exp|log|log10|log2|floor|ceil|radians)\("),
    ),
    KnownError(
        TypeError,
        r"arrays can be converted to|ndarray\.__format__|ndarray doesn't define __round__",
        Text(
            "This needs one number, and got a whole array. Pick one, as in x[0], or go through"
            " them in a loop. To round them all, write x.round(2)."
        ),
    ),
    KnownError(
        ValueError,
        "truth value of an array",
        Text(
            "A comparison with an array gives one answer for each number, but if, while, and and or"
            " need just one. Call the function for one number at a time, or choose with"
            " np.where(x > 0, a, b). Join two conditions like this: (x > 0) & (x < 5)"
        ),
    ),
    KnownError(
        ValueError,
        r"same first dimension, but have shapes \((?P<x>\d+),.* and \(1,\)",
        Text(
            "There are {x} x values, but only one y value. Give plot() one y for each x, as in"
            " plot(x, f(x))."
        ),
    ),
    KnownError(
        ValueError,
        r"(first dimension, but have shapes|Mismatch is between .*? shape)"
        r" \((?P<x>\d+),.*\((?P<y>\d+),",
        Text("There are {x} x values and {y} y values. There must be equally many of each."),
    ),
    KnownError(
        ValueError,
        "x and y must be the same size|must be of length 'x'",
        Text(
            "The lists in this plot must be equally long. Print len() of each to see which is not."
        ),
    ),
    KnownError(
        ValueError,
        r"(broadcast together with shapes|from shape|^shapes) (?P<one>\S+)"
        r" (into shape |and )?(?P<other>\S+)",
        Text("The arrays do not fit together: one has the shape {one}, and the other {other}."),
    ),
    KnownError(
        ValueError,
        "mismatch in its core dimension",
        Text("For @, the first array must have as many columns as the second has rows."),
    ),
    KnownError(
        ValueError,
        r"reshape array of size (?P<size>\d+) into shape (?P<shape>.*)",
        Text("The array has {size} numbers, which do not fill the shape {shape} exactly."),
    ),
    KnownError(
        ValueError,
        "inhomogeneous shape",
        Text("The rows of an array must be equally long, and these are not."),
    ),
    KnownError(
        ValueError,
        "setting an array element with a sequence",
        Text("One place in an array holds one number, and this puts several there."),
    ),
    KnownError(
        IndexError,
        r"index (?P<index>-?\d+) is out of bounds for axis \d+ with size (?P<size>\d+)",
        Text(
            "The array has no place {index}. It has {size} places, and they are counted from 0."
            " Does a loop go one round too far?"
        ),
    ),
    KnownError(
        IndexError,
        "only integers, slices",
        Text("A place in an array must be a whole number. Use int(), or // in place of /."),
    ),
    KnownError(
        IndexError,
        "too many indices for array|invalid index to scalar",
        Text("There are more indices here than the array has dimensions. Print its shape to see."),
    ),
    KnownError(
        AttributeError,
        "ndarray' object has no attribute '(?P<name>append|insert|pop|remove|extend)'",
        Text(
            "An array keeps its length, so it has no {name}. Collect the numbers in a list, and"
            " make it an array afterwards."
        ),
    ),
    KnownError(
        TypeError,
        r"^array\(\) takes|Cannot interpret '.*' as a data type",
        Text("{name}() takes its numbers together in one list: {name}([2, 3])"),
        line_has(r"\b(?P<name>array|zeros|ones)\("),
    ),
    KnownError(
        TypeError,
        "'float.*' object cannot be interpreted as an integer",
        Text(
            "The third value in linspace is how many numbers you want, so it must be whole. To"
            " give the step between them, use arange."
        ),
        line_has(r"\blinspace\("),
    ),
    KnownError(
        TypeError,
        "expected a sequence of integers or a single integer",
        Text("The length of an array must be a whole number. Use int(), or // in place of /."),
    ),
    KnownError(
        TypeError,
        "ufunc 'bitwise_xor'",
        Text("In Python a power is written with **, as in x**2."),
    ),
    KnownError(
        TypeError,
        "Cannot cast ufunc .* output from dtype..float",
        Text(
            "This array holds whole numbers, and cannot take decimals. Make it with decimals from"
            " the start, as in array([0.0, 5.0])."
        ),
    ),
    KnownError(
        TypeError,
        "ufunc .*(did not contain a loop|not supported for the input)",
        Text(
            "numpy can only calculate with numbers, and got something else."
            " Turn text into numbers with float()."
        ),
    ),
    KnownError(
        ValueError,
        "Integers to negative integer powers",
        Text(
            "numpy cannot raise whole numbers to a negative power. Use a decimal, as in 2.0 ** -x."
        ),
    ),
    KnownError(
        TypeError,
        r"for (\*\* or pow\(\)|[-/]): .*'(list|range)'",
        Text(
            "A list cannot be calculated with all at once, but an array can. Make one with"
            " np.array(x) or linspace."
        ),
        _if_plotting,
    ),
    KnownError(
        TypeError,
        r"np\.sum\(generator\)",
        Text("This is numpy's sum, which needs a list. Put square brackets inside the round ones."),
    ),
    KnownError(
        Exception,
        "value too large|is out of bounds for int32",
        Text(
            "In a browser, this function has only 32 bits for its whole numbers. The generator"
            " from np.random.default_rng() has 64."
        ),
        _if_numpy,
    ),
    KnownError(
        Exception,
        "'same_value' u?longlong to (long|int)$|too large to convert to C (long|ssize_t)$"
        "|^Maximum allowed|^array is too big|dimensions (are )?too large|fill_value .* int32$",
        Text(
            "A number is too large here. In a browser, a length, a place in an array and an int32"
            " have 32 bits, so they must be under 2**31."
        ),
        _if_numpy,
    ),
    KnownError(
        Exception,
        "^Singular matrix",
        Text("These equations do not have exactly one solution, so the matrix has no inverse."),
    ),
    KnownError(
        ValueError,
        r"convert string '(?P<text>.*)' to \w+ at row",
        Text(
            "loadtxt cannot read “{text}” as a number. Skip a heading with skiprows=1, and name"
            ' the sign between columns with delimiter=";". For decimal commas, add'
            ' converters=lambda t: float(t.replace(",", ".")).'
        ),
    ),
    KnownError(
        AttributeError,
        "cython_function_or_method' object",
        Text(
            "from pylab import * has a random of its own, which hides the module. Put import"
            " random on a line after it."
        ),
        line_has(r"(?<![\w.])random\."),
    ),
    KnownError(
        AttributeError,
        r"^module 'matplotlib' has no attribute '(?P<name>\w+)'",
        Text("{name} is in matplotlib.pyplot. Write: import matplotlib.pyplot as plt"),
        _in_pyplot,
    ),
    KnownError(
        AttributeError,
        r"^'Axes\w*' object has no attribute '(?P<name>\w+)'",
        Text("On one plot of a figure, {name} is called {setter}."),
        _has_setter,
    ),
    KnownError(
        AttributeError,
        r"ndarray' object has no attribute '(plot|bar|hist|scatter|set_\w+)'",
        Text("This is an array of several plots. Pick one, as in axes[0] or axes[0, 1]."),
    ),
    KnownError(
        AttributeError,
        r"set\(\) got an unexpected keyword argument '(?P<name>\w+)'",
        Text("A plot has no setting called {name}. Did you mean {guess}?"),
        _misspelt_setting,
    ),
    KnownError(
        ValueError,
        r"^'(?P<name>.*?)' is not a valid (value for color|color value|format string)",
        Text(
            'matplotlib does not know “{name}”. Colours have English names, as in color="red",'
            ' and "ro--" means red, with dots, dashed.'
        ),
    ),
    KnownError(
        ValueError,
        r"(?s)^\n(?P<formula>.*?)\n *\^\nParse",
        Text(
            "This formula cannot be read: {formula}. Check its spelling and its brackets, and put"
            " an r before the opening quotation mark."
        ),
    ),
]
