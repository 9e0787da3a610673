"""The numbers that a program with a gap sets out with, and others to try in their place."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice, pairwise, permutations

from kvadrater.runner.syntax import nodes_in

Changes = Mapping[str, float]  # by the name that the gap knows a number by


class StartValues:
    """They stand in variables, in lists, and in a call of the function that has the gap."""

    def __init__(self, code: str, line: int, start: int, end: int) -> None:
        """The code has the right answer in its gap, which is on that line, between these bytes."""
        nodes = nodes_in(code)
        placed = [node for node in nodes if isinstance(node, ast.expr | ast.stmt)]
        around = [node for node in placed if node.lineno <= line <= (node.end_lineno or 0)]
        self._line = [node for node in around if node.lineno == line == node.end_lineno]
        self._answer = [n for n in self._line if start <= n.col_offset < end]
        tests = [node.test for node in around if isinstance(node, ast.If | ast.While)]
        self._with_tests = [*self._line, *(node for test in tests for node in ast.walk(test))]
        self.numbers: dict[str, float] = {}
        self._lists: dict[str, tuple[str, str]] = {}  # its name and its items, also by loop name
        self._truths: dict[str, bool] = {}
        self._function, self._parameters = "", list[str]()
        begun = Counter(node.lineno for node in placed if isinstance(node, ast.stmt))
        for node in placed:  # a run replaces one whole line
            match node:
                case ast.Assign([ast.Name(name)], value, col_offset=0, lineno=own):
                    if line != own == node.end_lineno and begun[own] == 1:
                        self._note_variable(name, value, nodes)
        stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
        for name in [name for name, times in Counter(stored).items() if times > 1]:
            self._truths.pop(name, None)  # a flag begins the same whatever the task's numbers are
            if self.numbers.get(name) == 0:  # and so does a sum or a count
                del self.numbers[name]
        for node in around:
            if isinstance(node, ast.FunctionDef) and not node.col_offset:
                self._note_call(node, nodes)
        self._worked_out = {*stored} - self.numbers.keys() - self._truths.keys()

    def _note_variable(self, name: str, value: ast.expr, nodes: Iterable[ast.AST]) -> None:
        if found := _all_numbers([value]):
            self.numbers.setdefault(name, found[0])
        elif isinstance(value, ast.Constant) and isinstance(value.value, bool):
            self._truths.setdefault(name, value.value)
        elif isinstance(value, ast.List) and (items := _all_numbers(value.elts)):
            loops = (n for n in nodes if isinstance(n, ast.For) and _name(n.iter) == name)
            for key in [*filter(None, (_name(loop.target) for loop in loops))] or [name]:
                self._lists[key] = name, ", ".join(map(str, items))
                self.numbers[key] = items[-1]

    def _note_call(self, function: ast.FunctionDef, nodes: Iterable[ast.AST]) -> None:
        names = [one.arg for one in function.args.args]
        for call in nodes:
            if isinstance(call, ast.Call) and _name(call.func) == function.name:
                given = _all_numbers(call.args)
                if names and len(given) == len(names) and not self._function:
                    self._function, self._parameters = function.name, names
                    self.numbers |= zip(names, given, strict=True)

    def as_run(self, changes: Mapping[str, float | str]) -> str:
        """Give a line such as "w = 4; sizes = [3, 5, 8]; area(3)". A list gets one more item."""
        values = {n: round(v, 6) if isinstance(v, float) else v for n, v in changes.items()}
        settings = []
        for name, value in values.items():
            if name in self._lists and name not in self._parameters:
                settings.append("{} = [{}, {}]".format(*self._lists[name], value))
            elif name not in self._parameters:
                settings.append(f"{name} = {value}")
        if values.keys() & self._parameters:
            arguments = (str(values.get(name, self.numbers[name])) for name in self._parameters)
            settings.append(f"{self._function}({', '.join(arguments)})")
        return "; ".join(settings)

    @property
    def behind_the_answer(self) -> list[str]:
        return self._behind(self._answer)

    @property
    def behind_the_line(self) -> list[str]:
        """Also those that decide whether it is reached."""
        return self._behind(self._with_tests)

    def _behind(self, nodes: Collection[ast.AST]) -> list[str]:
        """A pupil may use a variable where the answer has a bare number, so that one must stay."""
        words = {node.id for node in nodes if isinstance(node, ast.Name)}
        words |= {key for key, (name, _) in self._lists.items() if name in words}
        is_indirect, bare = words & self._worked_out, _written_in(self._answer)
        return [
            name
            for name, value in self.numbers.items()
            if name in words or (is_indirect and value not in bare)
        ]

    @property
    def written(self) -> list[float]:
        """The numbers of the line and of the conditions around it, and the start values."""
        return [
            number for number in [*_written_in(self._with_tests), *self.numbers.values()] if number
        ]

    def stuck(self, answer: str) -> list[str]:
        """Give answers that are right only for the task's own numbers, or for one of them."""
        lists = {name for name, _ in self._lists.values()}
        own = {name: self.numbers[name] for name in self.behind_the_answer if name not in lists}
        bare = [re.sub(rf"\b{name}\b", f"({value})", answer) for name, value in own.items()]
        as_given = " and ".join([f"({answer})", *(f"{n} == {value}" for n, value in own.items())])
        return [piece for piece in [*bare, as_given] if piece != answer]

    def larger(self, names: Collection[str]) -> Iterator[Changes]:
        """Change them together, and then each alone."""

        def changed(name: str, by: int) -> float:
            number = self.numbers[name]
            if isinstance(number, int):
                return number + by * (1 + abs(number) // 5)
            is_factor = 0 < abs(number - 1) < 0.5  # of growth, which must stay on its side of 1
            return is_factor + (number - is_factor) * 1.1**by

        for first in (1, 3) if names else ():
            yield {name: changed(name, first + 2 * at) for at, name in enumerate(names)}
        yield from ({name: changed(name, 1)} for name in names if len(names) > 1)

    def at_bounds(self) -> Iterator[Changes]:
        """Turn each truth over, and put a number on and beside what the line compares it with."""
        for name in dict.fromkeys(map(_name, self._answer)):
            if name in self._truths:
                yield {name: not self._truths[name]}
        chains = ([n.left, *n.comparators] for n in self._line if isinstance(n, ast.Compare))
        for sides in (pair for chain in chains for pair in pairwise(chain)):
            one, other = sides if _name(sides[0]) in self.numbers else sides[::-1]
            name = _name(one)
            bound = [*_all_numbers([other]), self.numbers.get(_name(other))][0]
            if name in self.numbers and bound is not None:
                step = 1 if isinstance(self.numbers[name] + bound, int) else 0.001
                near = (bound + by * step for by in (0, -1, 1))
                yield from ({name: value} for value in near if value != self.numbers[name])

    def special(self) -> Iterator[Changes]:
        """Add one, double or swap them, or make one a sum, a multiple, zero or negative."""
        own = {name: self.numbers[name] for name in self.behind_the_answer}
        yield from ({name: value + 1} for name, value in own.items())
        yield {name: 2 * value for name, value in own.items()}
        for values in islice(permutations(own.values()), 1, 24):
            yield dict(zip(own, values, strict=True))
        written = [number for number in _written_in(self._answer) if number]
        for name, value in own.items():
            rest = sum(own.values()) - value
            multiples = [(value // n + more) * n for n in written for more in (1, 2)]
            others = [*own.values(), rest, rest + 1, *multiples, 1]
            yield from ({name: other} for other in others if other and other != value)
        yield from ({name: by * value} for by in (0, -1) for name, value in own.items())


def _name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def _written_in(nodes: Iterable[ast.AST]) -> list[float]:
    return [n for node in nodes if isinstance(node, ast.Constant) for n in _all_numbers([node])]


def _all_numbers(nodes: Iterable[ast.expr]) -> list[float]:
    """Give none unless each of them is a plain number."""
    numbers = []
    for node in nodes:
        is_negative = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
        number = getattr(getattr(node, "operand", node) if is_negative else node, "value", None)
        if not isinstance(number, int | float) or isinstance(number, bool) or number >= 1e15:
            return []
        numbers.append(-number if is_negative else number)
    return numbers
