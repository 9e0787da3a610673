"""kiwisolver, for layout="constrained": the values that break the weighted constraints least."""

from collections import Counter
from typing import Any, NamedTuple

import numpy as np

__version__ = "1.5.1"  # whose behaviour this follows; matplotlib asks
_WEIGHTS = {"strong": 1.0, "required": 1e4}
_TINY = 1e-9


class Expression:
    """A sum of variables, each by its identity and with its factor. None is the constant's."""

    def __init__(self, terms: dict[Any, float]) -> None:
        self.terms = terms

    def __add__(self, other: Any) -> "Expression":
        terms: Any = Counter(self.terms)
        terms.update(other.terms if isinstance(other, Expression) else {None: other})
        return Expression(terms)

    def __mul__(self, factor: float) -> "Expression":
        return Expression({key: value * factor for key, value in self.terms.items()})

    def __sub__(self, other: Any) -> "Expression":
        return self.__add__(other * -1)

    def __rsub__(self, other: Any) -> "Expression":
        return (self * -1).__add__(other)

    def __truediv__(self, divisor: float) -> "Expression":
        return self * (1 / divisor)

    def __eq__(self, other: Any) -> Any:
        return Constraint(self - other, 1, 1)

    def __ge__(self, other: Any) -> Any:
        return Constraint(self - other, 0, 1)

    def __le__(self, other: Any) -> Any:
        return Constraint(self - other, 1, 0)

    __radd__, __rmul__ = __add__, __mul__
    __array_ufunc__ = None  # so that numpy's numbers leave the arithmetic to us


class _Cell:
    value = 0.0


class Variable(Expression):
    def __init__(self, name: str = "") -> None:
        self.cell = _Cell()
        super().__init__({self.cell: 1})

    def value(self) -> float:
        return self.cell.value


class Constraint(NamedTuple):
    expression: Expression
    above: float  # what it costs for each unit that the expression is above zero
    below: float

    def __or__(self, strength: str) -> "Constraint":
        weight = _WEIGHTS[strength]
        return Constraint(self.expression, self.above * weight, self.below * weight)


class Solver:
    def __init__(self) -> None:
        self._constraints: list[Constraint] = []
        self._suggested: dict[_Cell, Constraint] = {}

    def addConstraint(self, constraint: Constraint) -> None:
        self._constraints.append(constraint)

    def addEditVariable(self, variable: Variable, strength: str) -> None:
        self.suggestValue(variable, 0)

    def suggestValue(self, variable: Variable, value: float) -> None:
        self._suggested[variable.cell] = variable == value

    def updateVariables(self) -> None:
        """Solve by the simplex method. Each variable is the difference of two that are positive."""
        constraints = [*self._constraints, *self._suggested.values()]
        cells = list(dict.fromkeys(key for c in constraints for key in c.expression.terms if key))
        terms = np.array(
            [[c.expression.terms.get(k, 0) for k in [*cells, None]] for c in constraints]
        )
        rows, count = len(constraints), len(cells)
        factors, errors = terms[:, :-1], np.eye(rows)
        goals = (
            _TINY * np.sqrt(np.arange(rows) + 2) - terms[:, -1]
        )  # with no ties, it cannot circle
        table = np.column_stack([factors, -factors, -errors, errors, goals])
        table[goals < 0] *= -1
        basis = 2 * count + np.arange(rows) + rows * (goals >= 0)
        above, below = np.array([c[1:] for c in constraints]).T
        costs = np.concatenate([np.zeros(2 * count), above, below])
        while (gains := costs[basis] @ table[:, :-1] - costs).max() > 1e-6:
            column = table[:, (entering := gains.argmax())].copy()
            usable = np.flatnonzero(column > _TINY)
            row = usable[(table[usable, -1] / column[usable]).argmin()]
            pivot, changed = table[row] / column[row], column != 0
            table[changed] -= np.outer(column[changed], pivot)
            table[row], basis[row] = pivot, entering
        values = np.zeros(len(costs))
        values[basis] = table[:, -1]
        for at, cell in enumerate(cells):
            cell.value = float(values[at] - values[count + at])
