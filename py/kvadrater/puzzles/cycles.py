"""The distance from a board to one answer.

Follow a number to the cell where it belongs, then the number that stands there,
and so on. You always come back to where you began: that round trip is a cycle.
"""

from kvadrater.puzzles.magic import Board

Swap = tuple[int, int]


def cycles(board: Board, answer: Board) -> list[list[int]]:
    """The cells of each cycle. A number that is in place is a cycle of one cell."""
    home = {number: cell for cell, number in enumerate(answer)}
    seen = set()
    found = []
    for cell in range(len(board)):
        cycle = []
        while cell not in seen:
            seen.add(cell)
            cycle.append(cell)
            cell = home[board[cell]]
        if cycle:
            found.append(cycle)
    return found


def distance(board: Board, answer: Board) -> int:
    """The fewest swaps that turn the board into this answer."""
    return len(board) - len(cycles(board, answer))


def swaps_to(board: Board, answer: Board) -> list[Swap]:
    """Those swaps, short cycles first. Each one sends the first cell's number home."""
    return [
        (cycle[0], cell) for cycle in sorted(cycles(board, answer), key=len) for cell in cycle[1:]
    ]
