"""Prints the outcome of each call, but for those that make no sense or are too big a job."""

import gc
import json
import re
import resource
import signal

from tests.runner.libraries.calls import TRIALS, callables, outcome


class TooLong(BaseException):
    pass


def cut_short(*_):
    raise TooLong


def is_endless(name, trial):
    """Rounding to billions of places is a loop in C, which no signal cuts short."""
    return "round" in name and trial[1:2] in [("large",), ("beyond",)]


def outcomes(name, function):
    for number, trial in enumerate(TRIALS):
        if is_endless(name, trial):
            continue
        try:
            signal.setitimer(signal.ITIMER_PROF, 0.01)
            result = outcome(function, trial)
            signal.setitimer(signal.ITIMER_PROF, 0)
        except TooLong:
            continue
        if not re.match(r"\w*(Memory|Recursion|Type|Attribute)Error", result.get("error", "")):
            yield number, result


resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
signal.signal(signal.SIGPROF, cut_short)
gc.freeze()  # or a collection could make a quick call look long
for name, function in callables().items():
    print(json.dumps([name, [*outcomes(name, function)]]))
