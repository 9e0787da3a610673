"""Every magic square, listed in a form that is quick to search.

group        numbers that could fill one line: they have the magic sum.
split        a way to deal all the numbers into groups.
base square  one square for each choice of row groups and column groups. Every
             other square is a base square with its rows and columns reordered.
answer set   many squares in one big integer: bit k is 1 when square k is in the
             set. Then & and | work on thousands of squares at once.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, permutations

from kvadrater.puzzles.magic import Board, magic_sum, reorder

Group = frozenset[int]
Order = tuple[int, ...]
AnswerSet = int


@cache
def orders(size: int) -> list[Order]:
    """Every order that the rows, or the columns, can stand in."""
    return list(permutations(range(size)))


@cache
def groups(size: int) -> list[Group]:
    numbers = range(1, size * size + 1)
    goal = magic_sum(size)
    return [frozenset(group) for group in combinations(numbers, size) if sum(group) == goal]


def splits(numbers: Group, choices: list[Group]) -> Iterator[list[Group]]:
    """Every way to deal the numbers into groups from the choices."""
    if not numbers:
        yield []
        return
    smallest = min(numbers)
    for group in choices:
        if smallest in group:
            others = [other for other in choices if other.isdisjoint(group)]
            for rest in splits(numbers - group, others):
                yield [group, *rest]


def meeting(row: Group, choices: list[Group]) -> list[Group]:
    """The choices that could be columns: a column meets each row exactly once."""
    return [group for group in choices if len(group & row) == 1]


@cache
def base_squares(size: int, first: Group, second: Group) -> list[Board]:
    """The base squares that begin with these two rows."""
    numbers = frozenset(range(1, size * size + 1))
    left = numbers - first - second
    crossing = meeting(second, meeting(first, groups(size)))
    found = []
    for rest in splits(left, [group for group in groups(size) if group <= left]):
        choices = crossing
        for row in rest:
            choices = meeting(row, choices)
        for columns in splits(numbers, choices):
            rows = [first, second, *rest]
            found.append(tuple(min(row & column) for row in rows for column in columns))
    return found


def beginnings(size: int) -> Iterator[tuple[Group, Group]]:
    """Every first and second row. Each holds the smallest number that is left."""
    for first in groups(size):
        if 1 in first:
            smallest = min(set(range(1, size * size + 1)) - first)
            for second in groups(size):
                if smallest in second and second.isdisjoint(first):
                    yield first, second


@cache
def bases(size: int) -> list[Board]:
    return [square for rows in beginnings(size) for square in base_squares(size, *rows)]


def square_number(index: int, size: int) -> Board:
    """The square behind one bit of an answer set: a base square in one column order."""
    order, base = divmod(index, len(bases(size)))
    return reorder(bases(size)[base], range(size), orders(size)[order])


@cache
def everything(size: int) -> AnswerSet:
    return (1 << len(bases(size)) * len(orders(size))) - 1


def side_by_side(base_sets: list[AnswerSet], size: int) -> AnswerSet:
    """One answer set, from a set of base squares for each column order."""
    return sum(bits << order * len(bases(size)) for order, bits in enumerate(base_sets))


@cache
def holders(cell: int, size: int) -> dict[int, AnswerSet]:
    """For each number, the squares that hold it in this cell."""
    row, column = divmod(cell, size)
    in_column = [_base_holders(row * size + other, size) for other in range(size)]
    return {
        number: side_by_side([in_column[order[column]][number] for order in orders(size)], size)
        for number in range(1, size * size + 1)
    }


@cache
def with_magic_diagonals(rows: Order) -> AnswerSet:
    """The squares whose diagonals are magic too, once square row k has moved to rows[k]."""
    size = len(rows)
    return side_by_side(
        [
            _magic_crossing(tuple(columns[row] for row in rows))
            & _magic_crossing(tuple(columns[size - 1 - row] for row in rows))
            for columns in orders(size)
        ],
        size,
    )


@cache
def _base_holders(cell: int, size: int) -> list[AnswerSet]:
    found = [0] * (size * size + 1)
    for index, square in enumerate(bases(size)):
        found[square[cell]] |= 1 << index
    return found


@cache
def _magic_crossing(columns: Order) -> AnswerSet:
    """The base squares where one cell from each row, in these columns, gives the magic sum."""
    size = len(columns)
    goal = magic_sum(size)
    cells = [row * size + column for row, column in enumerate(columns)]
    totals = [sum([square[cell] for cell in cells]) for square in bases(size)]
    return sum(1 << index for index, total in enumerate(totals) if total == goal)


def prepare(size: int) -> Iterator[object]:
    """Fill the caches a little at a time, so that a page can do it between moves."""
    yield groups(size)
    for rows in beginnings(size):
        yield base_squares(size, *rows)
    for cell in range(size * size):
        yield _base_holders(cell, size)
    for cell in range(size * size):
        yield holders(cell, size)
    for order in orders(size):
        yield _magic_crossing(order)
    for order in orders(size):
        yield with_magic_diagonals(order)
