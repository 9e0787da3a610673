"""Runs inside the page's Python: the solver, beside a plain scan of every square."""

import json
from random import Random
from time import perf_counter

from kvadrater.puzzles import magic, squares
from kvadrater.puzzles.swaps import fewest_swaps


def timed(work, *arguments, **options):
    began = perf_counter()
    result = work(*arguments, **options)
    return (perf_counter() - began) * 1000, result


def scan(board, targets):
    place = [0, *(board.index(number) for number in range(1, 17))]
    most = 0
    for target in targets:
        seen = count = 0
        for cell in range(16):
            if not seen >> cell & 1:
                count += 1
                while not seen >> cell & 1:
                    seen |= 1 << cell
                    cell = place[target[cell]]
        most = max(most, count)
    return 16 - most


def measure():
    setup, steps = squares.prepare(4), []
    while (step := timed(next, setup, None))[1] is not None:
        steps.append(step[0])
    rng = Random(1)
    boards = [rng.sample(range(1, 17), 16) for _ in range(300)]
    found = {
        "steps": steps,
        "solves": [timed(fewest_swaps, board)[0] for board in boards],
        "with diagonals": [timed(fewest_swaps, board, diagonals=True)[0] for board in boards],
    }
    orders = squares.orders(4)
    targets = [
        bytes(magic.reorder(s, r, c)) for s in squares.bases(4) for r in orders for c in orders
    ]
    found["scan"], fewest = timed(scan, boards[0], targets)
    assert fewest == len(fewest_swaps(boards[0]))
    return json.dumps(found)
