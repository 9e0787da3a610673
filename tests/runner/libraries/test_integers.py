"""The readers' numpy against this computer's, over all that takes whole numbers."""

import json
import math
import os
import re
import subprocess
import sys

import numpy as np
import pytest

from kvadrater.plugin.packing.libraries import PINS
from kvadrater.runner.errors.causes.arrays import ROWS
from tests.runner.libraries.calls import TRIALS
from tests.support.paths import ROOT
from tests.support.wasm_numpy import run_in_pyodide, with_our_numpy

# Two laptops may also differ in these calls: the order of equal values, what becomes of infinity
# or 3e9 in a whole number that is too small for it, and addresses.
NOT_DEFINED = r"""
    \w+\.(argpartition|top_k)\(int32 | np\.unique_values | np\.ldexp\.reduce\(int32
    | np\.reciprocal | np\.((true_)?divide|float_power|ldexp)\.at | np\.u?(short|int16)\(floats
    | np\.random\.negative_binomial\(.*(bools|places) | array\.tobytes\(int\)
"""
# numpy has itself changed these, and the newest needs a newer Python than we ask for.
CHANGED_SINCE_2_4 = r"""
    (.*\.outer|np\.(union1d|append|set\w+1d))\((?=.*(int32|uint8))(?=.*\b(2|large|beyond)\b)
    | np\.ldexp\.outer | np\.(pow|power|atan2|arctan2)\.reduce | np\.fft\.rfftn | np\.linalg\.eig
    | np\.(unwrap|cross|is_busday|strings\.expandtabs|polynomial\.polynomial\.polyfit)\(
"""
IN_PYODIDE = """
import json
from tests.runner.libraries.calls import TRIALS, callables, outcome
for name, function in callables().items():
    numbers = wanted.get(name, [])
    print(json.dumps([name, [outcome(function, TRIALS[number]) for number in numbers]]))
"""


def on_both(site):
    command = [sys.executable, "-m", "tests.runner.libraries.on_desktop"]
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    printed = subprocess.check_output(command, cwd=ROOT, env=one_thread)
    desktop = dict(map(json.loads, printed.splitlines()))
    wanted = {name: [number for number, _ in outcomes] for name, outcomes in desktop.items()}
    lines = run_in_pyodide(f"{with_our_numpy(site)}wanted = {wanted}{IN_PYODIDE}").splitlines()
    for name, outcomes in map(json.loads, lines):
        for (number, theirs), ours in zip(desktop.get(name, []), outcomes, strict=True):
            yield f"{name}({', '.join(TRIALS[number])})", theirs, ours


def is_same(theirs, ours, noise=0.0):
    """Whole numbers, types and shapes exactly. Floats may differ by an array's rounding errors."""
    if isinstance(theirs, list) and isinstance(ours, list):
        sizes = [abs(item) for item in theirs if isinstance(item, float) and math.isfinite(item)]
        noise = 1e-13 * max(sizes, default=0)
        pairs = zip(theirs, ours, strict=False)
        return len(theirs) == len(ours) and all(is_same(*pair, noise) for pair in pairs)
    if isinstance(theirs, float) and isinstance(ours, float):
        is_close = math.isclose(theirs, ours, rel_tol=1e-6, abs_tol=max(noise, 1e-6))
        return is_close or (math.isnan(theirs) and math.isnan(ours))
    return theirs == ours


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limit on memory")
def test_each_call_gives_what_a_laptop_gives_or_an_error_that_names_the_cause(site):
    is_same_release = f"numpy=={np.__version__} " in PINS.read_text()
    excused = NOT_DEFINED if is_same_release else f"{NOT_DEFINED} | {CHANGED_SINCE_2_4}"
    causes = "|".join(row.pattern for row in ROWS if "32 bits" in row.text.template)
    same, refused, faults = [], [], {}
    for call, theirs, ours in on_both(site):
        if re.match(excused, call, re.VERBOSE) or theirs.get("undefined"):
            continue
        if "error" in theirs and "error" in ours:
            continue
        if is_same(theirs.get("value"), ours.get("value")):
            same.append(call)
        elif re.search(causes, ours.get("error", "").partition(": ")[2]):
            refused.append(call)
        else:
            faults.setdefault(call.partition("(")[0], (call, theirs, ours))
    assert not faults, "\n".join(str(fault)[:400] for fault in faults.values())
    names = {call.partition("(")[0] for call in same}
    print(f"{len(names)} callables: {len(same)} calls are the same, {len(refused)} are refused")
    assert len(names) > 1000
    assert len(refused) < len(same) / 100
    assert {"np.power(2, large)", "np.polyval(list, large)", "array.astype(floats, int)"} < {*same}
