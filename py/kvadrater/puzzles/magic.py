"""Magic square: swap numbers until every row and every column has the same sum.

board   the numbers, row by row, in one flat tuple.
cell    a place on the board, counted from 0.
size    the number of cells in a row.
square  a board that is solved.
"""

from collections.abc import Sequence
from math import isqrt
from random import Random

from kvadrater.text.words import Impossible, Text

Board = tuple[int, ...]

KNOWN_SQUARES: dict[int, list[Board]] = {
    3: [(2, 7, 6, 9, 5, 1, 4, 3, 8)],
    4: [
        (4, 5, 12, 13, 14, 3, 9, 8, 15, 10, 2, 7, 1, 16, 11, 6),
        (1, 8, 9, 16, 15, 3, 14, 2, 12, 13, 4, 5, 6, 10, 7, 11),
        (4, 5, 10, 15, 8, 12, 11, 3, 9, 16, 7, 2, 13, 1, 6, 14),
        (4, 8, 9, 13, 14, 3, 7, 10, 15, 11, 2, 6, 1, 12, 16, 5),
        (1, 8, 10, 15, 16, 13, 3, 2, 11, 4, 14, 5, 6, 9, 7, 12),
        (1, 8, 14, 11, 16, 2, 3, 13, 10, 15, 5, 4, 7, 9, 12, 6),
        (4, 9, 10, 11, 3, 8, 7, 16, 14, 2, 12, 6, 13, 15, 5, 1),
    ],
}


def size_of(board: Sequence[int]) -> int:
    return isqrt(len(board))


def magic_sum(size: int) -> int:
    """The sum of all the numbers, shared equally between the rows."""
    return sum(range(1, size * size + 1)) // size


def row_sums(board: Board) -> list[int]:
    size = size_of(board)
    return [sum(board[row * size : (row + 1) * size]) for row in range(size)]


def column_sums(board: Board) -> list[int]:
    size = size_of(board)
    return [sum(board[column::size]) for column in range(size)]


def diagonal_sums(board: Board) -> list[int]:
    """From the top left corner, then from the top right corner."""
    size = size_of(board)
    falling = sum(board[row * size + row] for row in range(size))
    rising = sum(board[row * size + (size - 1 - row)] for row in range(size))
    return [falling, rising]


def is_magic(board: Board, diagonals: bool = False) -> bool:
    """Does every line have the magic sum?"""
    sums = row_sums(board) + column_sums(board)
    if diagonals:
        sums += diagonal_sums(board)
    goal = magic_sum(size_of(board))
    return all(total == goal for total in sums)


def swap(board: Board, first: int, second: int) -> Board:
    """The board after two cells have traded numbers."""
    numbers = list(board)
    numbers[first], numbers[second] = numbers[second], numbers[first]
    return tuple(numbers)


def reorder(board: Board, rows: Sequence[int], columns: Sequence[int]) -> Board:
    """The board with its rows, and its columns, in a new order."""
    size = size_of(board)
    return tuple(board[row * size + column] for row in rows for column in columns)


def random_square(size: int, rng: Random) -> Board:
    """A known square with its rows and columns shuffled, which changes no sum."""
    square = rng.choice(KNOWN_SQUARES[size])
    rows = rng.sample(range(size), size)
    columns = rng.sample(range(size), size)
    return reorder(square, rows, columns)


def new_board(size: int, rng: Random) -> Board:
    """A new puzzle: a square spoiled by a few random swaps."""
    board = random_square(size, rng)
    while is_magic(board):
        for _ in range(rng.randint(4, 10)):
            first, second = rng.sample(range(len(board)), 2)
            board = swap(board, first, second)
    return board


def check_count(count: int) -> None:
    if count not in (9, 16):
        raise Impossible(
            Text("A board needs 9 or 16 numbers, but this one has {count}.", count=count)
        )


def check(board: Sequence[int]) -> None:
    """Raise an error that says why, unless the board holds each of its numbers once."""
    check_count(len(board))
    wanted = range(1, len(board) + 1)
    for number in board:
        if not isinstance(number, int):
            raise Impossible(Text("“{word}” is not a whole number.", word=number))
        if number not in wanted:
            raise Impossible(Text("{n} is not between 1 and {last}.", n=number, last=len(board)))
    faults = []
    for number in wanted:
        times = board.count(number)
        if times == 2:
            faults.append(Text("{n} appears twice", n=number))
        elif times > 2:
            faults.append(Text("{n} appears {times} times", n=number, times=times))
    missing = [number for number in wanted if number not in board]
    if len(missing) == 1:
        faults.append(Text("{n} is missing", n=missing[0]))
    elif missing:
        faults.append(Text("{numbers} are missing", numbers=missing))
    if faults:
        raise Impossible(Text("{faults}.", faults=faults))
