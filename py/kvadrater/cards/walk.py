"""Going through a recorded run, forwards and backwards."""

from functools import reduce
from itertools import accumulate, count
from typing import NamedTuple

from kvadrater.runner.limits import STEPS
from kvadrater.runner.messages import Step, Trace, Variables
from kvadrater.runner.terminal import with_change
from kvadrater.text.words import Text, Words, sentences


class ShownVariable(NamedTuple):
    name: str
    value: str
    changed: bool  # by the step before this one


class Walk:
    def __init__(self, trace: Trace) -> None:
        self.at = 0
        self.last = len(trace["steps"]) - 1
        self._trace = trace

    @property
    def step(self) -> Step:
        return self._trace["steps"][self.at]

    @property
    def printed(self) -> str:
        changes = (step["printed"] for step in self._trace["steps"][: self.at + 1])
        return reduce(with_change, filter(None, changes), "")

    def go(self, to: int) -> None:
        self.at = min(max(to, 0), self.last)

    def go_to_output(self, place: int) -> None:
        """Go to the line that is about to print this character of the output, or to the end."""
        outputs = accumulate((step["printed"] for step in self._trace["steps"]), with_change)
        self.go(next((at - 1 for at, text in enumerate(outputs) if len(text) > place), self.last))

    def drawings(self, since: int) -> list[str]:
        """The changes to the screen after that step, up to this one."""
        steps = self._trace["steps"][since + 1 : self.at + 1]
        return [step["drawing"] for step in steps if step["drawing"]]

    def frames(self) -> list[tuple[Words, list[ShownVariable]]]:
        """The main file's variables, those of each module in use, and of each call under way."""
        now, earlier = self._frames_at(self.at), self._frames_at(max(self.at - 1, 0))
        found: list[tuple[Words, list[ShownVariable]]] = []
        for key, (name, variables) in now.items():
            # A module that comes into use has had its variables all along.
            before = earlier[key][1] if key in earlier else variables if key == name else []
            title = Text("In {function}", function=name) if name else Text("Variables")
            found.append((title, [ShownVariable(*pair, pair not in before) for pair in variables]))
        return found

    def _frames_at(self, at: int) -> dict[str | int, tuple[str, Variables]]:
        """A module goes by its name, and a call by its depth."""
        frames = [self._trace["frames"][place] for place in self._trace["steps"][at]["frames"]]
        depths = count()
        return {frame[0] if frame[0].endswith(".py") else next(depths): frame for frame in frames}

    def caption(self) -> Words:
        step = self.step
        file, line = step.get("in_module", ("", step["line"]))
        value = step["value"]
        what = {
            "line": Text("Line {n} is next.", n=line),
            "call": Text("{call} is called.", call=value),
            "return": Text("Line {n} returns {value}.", n=line, value=value),
            "error": Text("Line {n} gives the error {value}.", n=line, value=value),
            "end": Text("That was the last step."),
        }[step["kind"]]
        limit = Text("Only the first {n} steps are recorded.", n=STEPS)
        place = Text("Step {n} of {count}.", n=self.at + 1, count=self.last + 1)
        module = Text("In {name}:", name=file) if file else ""
        return sentences([place, module, what, limit if self._trace["cut"] else ""])
