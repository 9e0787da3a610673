"""The numbers that a program with a gap sets out with, and others to try in their place."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice, permutations

from kvadrater.exercises.exercise import BLANK

Changes = Mapping[str, float]  # by the name that the gap knows a number by
_NUMBER = r"-?\d{1,15}(?:\.\d*)?"
_NUMBERS = rf" *{_NUMBER}(?: *, *{_NUMBER})* *"
_LITERAL = re.compile(r"(?<![\w.])\d{1,15}(?:\.\d*)?")
_COMPARISON = re.compile(r"(-?[\w.]+) *(?:[<>]=?|[=!]=) *(?=(-?[\w.]+))")
_AROUND_THE_GAP = re.compile(rf"(?m)^def (\w+)\(([\w, ]+)\).*(?:\n(?:[ \t#].*)?)*?(?<!\n){BLANK}")
_ASSIGNMENT = re.compile(r"^\w+ *[-+*/%]*=(?!=) *")
_SEARCH = """
def _first_difference(right, wrong, choices):
    for at, values in enumerate(choices):
        try:
            if eval(right, globals() | values) != eval(wrong, globals() | values):
                return at
        except Exception:
            pass
    return -1
print("\\n", *(_first_difference({right!r}, wrong, {choices!r}) for wrong in {wrongs!r}))
"""


class StartValues:
    """They stand in variables, in lists, and in a call of the function that has the gap."""

    def __init__(self, program: str) -> None:
        self._program = program
        self.numbers: dict[str, float] = {}
        self._lists: dict[str, tuple[str, str]] = {}  # its name and its items, also by loop name
        self._function, self._parameters = "", list[str]()
        for name, value in re.findall(rf"(?m)^(\w+) *= *({_NUMBER}) *(?:#.*)?$", program):
            self.numbers.setdefault(name, _number(value))
        for name, items in re.findall(rf"(?m)^(\w+) *= *\[({_NUMBERS})\] *(?:#.*)?$", program):
            for key in re.findall(rf"for (\w+) in {name} *:", program) or [name]:
                self._lists[key] = name, items.strip()
                self.numbers[key] = _number(items.split(",")[-1])
        around = _AROUND_THE_GAP.search(program)
        call = around and re.search(rf"\b{around[1]}\(({_NUMBERS})\)", program)
        if around and call and around[2].count(",") == call[1].count(","):
            self._function, self._parameters = around[1], re.findall(r"\w+", around[2])
            self.numbers |= zip(self._parameters, map(_number, call[1].split(",")), strict=False)

    def as_run(self, changes: Changes) -> str:
        """Give a line such as "w = 4; sizes = [3, 5, 8]; area(3)". A list gets one more item."""
        rounded, settings = {name: round(value, 6) for name, value in changes.items()}, []
        for name, value in rounded.items():
            if name in self._lists and name not in self._parameters:
                settings.append("{} = [{}, {}]".format(*self._lists[name], value))
            elif name not in self._parameters:
                settings.append(f"{name} = {value}")
        if rounded.keys() & self._parameters:
            arguments = (str((self.numbers | rounded)[name]) for name in self._parameters)
            settings.append(f"{self._function}({', '.join(arguments)})")
        return "; ".join(settings)

    def behind(self, answer: str) -> list[str]:
        """Name those that it depends on. A pupil may use a variable where it has a bare number."""
        words = set(re.findall(r"\w+", answer))
        words |= {key for key, (name, _) in self._lists.items() if name in words}
        worked_out = set(re.findall(r"(?m)^\s*(\w+) *[-+*/%]*=(?!=)", self._program))
        is_indirect = bool(words & worked_out - self.numbers.keys())
        bare = set(map(_number, _LITERAL.findall(answer)))
        return [
            name
            for name, value in self.numbers.items()
            if name in words or (is_indirect and value not in bare)
        ]

    def larger(self, names: Collection[str]) -> Iterator[Changes]:
        """Change them together, and then each alone."""

        def changed(name: str, by: int) -> float:
            number = self.numbers[name]
            return number + by * (1 + number // 5) if isinstance(number, int) else number * 1.1**by

        for first in (1, 3) if names else ():
            yield {name: changed(name, first + 2 * at) for at, name in enumerate(names)}
        yield from ({name: changed(name, 1)} for name in names if len(names) > 1)

    def at_bounds(self, line: str) -> Iterator[Changes]:
        """Put a variable on each bound that the line compares it with, and beside it."""
        for sides in _COMPARISON.findall(line):
            name, other = sides if sides[0] in self.numbers else sides[::-1]
            bound = _number(other) if re.fullmatch(_NUMBER, other) else self.numbers.get(other)
            if name in self.numbers and bound is not None:
                step = 1 if isinstance(self.numbers[name] + bound, int) else 0.001
                near = (bound + by * step for by in (0, -1, 1))
                yield from ({name: value} for value in near if value != self.numbers[name])

    def special(self, answer: str) -> Iterator[Changes]:
        """Double or swap them, or make one a sum, a multiple, zero or negative."""
        own = {name: self.numbers[name] for name in self.behind(answer)}
        yield {name: 2 * value for name, value in own.items()}
        for values in islice(permutations(own.values()), 1, 24):
            yield dict(zip(own, values, strict=True))
        literals = [number for number in map(_number, _LITERAL.findall(answer)) if number]
        for name, value in own.items():
            rest = sum(own.values()) - value
            multiples = [(value // n + more) * n for n in literals for more in (1, 2)]
            others = [value + 1, *own.values(), rest, rest + 1, *multiples, 1]
            yield from ({name: other} for other in others if other and other != value)
        yield from ({name: by * value} for by in (0, -1) for name, value in own.items())

    def search(self, right: str, wrongs: Sequence[str], choices: Sequence[Changes]) -> str:
        """Give code that prints, for each wrong formula, the first choice that shows it up."""
        right, *wrongs = (_ASSIGNMENT.sub("", piece.strip()) for piece in (right, *wrongs))
        # A condition must also hold somewhere else than for the very numbers of the task.
        given = [f"{name} == {self.numbers[name]}" for name in self.behind(right)]
        wrongs.append(" and ".join([f"({right})", *given]))
        names = self.numbers.keys() - {name for name, _ in self._lists.values()}
        values = [{n: one.get(n, self.numbers[n]) for n in sorted(names)} for one in choices]
        return _SEARCH.format(right=right, wrongs=wrongs, choices=values)


def _number(text: str) -> float:
    return float(text) if "." in text else int(text)
