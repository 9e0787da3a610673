"""Slow and obvious searches that share no code with the solvers."""

from collections import deque
from functools import cache
from itertools import combinations, permutations
from math import isqrt


def distances(goals, neighbours):
    """Breadth-first search: the fewest moves from every position to any goal."""
    found = dict.fromkeys(goals, 0)
    queue = deque(found)
    while queue:
        position = queue.popleft()
        for neighbour in neighbours(position):
            if neighbour not in found:
                found[neighbour] = found[position] + 1
                queue.append(neighbour)
    return found


@cache
def corner_distances(corners, turn, step):
    def clicks(position):
        for line in range(corners):
            for change in (step, -step):
                yield (*position[:line], (position[line] + change) % 360, *position[line + 1 :])

    return distances([(turn,) * corners, (360 - turn,) * corners], clicks)


def swapped(things, pairs):
    things = list(things)
    for a, b in pairs:
        things[a], things[b] = things[b], things[a]
    return tuple(things)


def all_swaps(things):
    return (swapped(things, [pair]) for pair in combinations(range(len(things)), 2))


def adds_up(board, diagonals=False):
    n = isqrt(len(board))
    rows = [board[at : at + n] for at in range(0, n * n, n)]
    lines = [*rows, *zip(*rows, strict=True)]
    if diagonals:
        lines += [[rows[i][i] for i in range(n)], [rows[i][-1 - i] for i in range(n)]]
    return len({sum(line) for line in lines}) == 1


@cache
def small_squares(diagonals=False):
    boards = (b for b in permutations(range(1, 10)) if b[0] + b[1] + b[2] == 15)
    return [board for board in boards if adds_up(board, diagonals)]
