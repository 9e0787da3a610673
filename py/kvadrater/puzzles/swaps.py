"""The fewest swaps that make a board magic, whichever square they lead to.

Counting the swaps to every square takes seconds. So we give all the squares a
quick score, and count only for those whose score says that they could win.
"""

from collections.abc import Iterator, Sequence
from math import ceil
from random import Random

from kvadrater.puzzles import squares
from kvadrater.puzzles.cycles import Swap, distance, swaps_to
from kvadrater.puzzles.magic import Board, check, reorder, size_of, swap
from kvadrater.puzzles.tally import Tally, add_point, empty_tally, members, with_score


def fewest_swaps(board: Sequence[int], *, diagonals: bool = False) -> list[Swap]:
    """Pairs of cells to swap, as few as there can be."""
    check(board)
    return swaps_to(tuple(board), nearest_square(tuple(board), diagonals))


def nearest_square(board: Board, diagonals: bool = False) -> Board:
    """A magic square that no other is nearer than."""
    nearest, fewest = board, len(board)  # any real square is nearer than this
    for score, candidates in best_scores_first(board, diagonals):
        if at_least(score, len(board)) >= fewest:
            break  # the squares that are left score lower still, so none can win
        for square in candidates:
            swaps = distance(board, square)
            if swaps < fewest:
                nearest, fewest = square, swaps
    return nearest


def at_least(score: int, cells: int) -> int:
    """No square with this score can be reached in fewer swaps."""
    return ceil((2 * cells - score) / 3)


def score_all(board: Board) -> Tally:
    """Two points for a number in place, and one for two numbers in each other's places."""
    has = [squares.holders(cell, size_of(board)) for cell in range(len(board))]
    tally = empty_tally()
    for cell, number in enumerate(board):
        add_point(tally, has[cell][number], digit=1)
        traded = 0
        for other in range(cell):
            traded |= has[cell][board[other]] & has[other][number]
        add_point(tally, traded)
    return tally


def best_scores_first(board: Board, diagonals: bool) -> Iterator[tuple[int, Iterator[Board]]]:
    """Each score from the top down, with the squares that have it.

    An answer set holds every column order but only one row order. To cover the
    other row orders, we reorder the board's rows instead, and undo that afterwards.
    """
    size = size_of(board)
    tallies = {rows: score_all(reorder(board, rows, range(size))) for rows in squares.orders(size)}

    def scoring(score: int) -> Iterator[Board]:
        for rows, tally in tallies.items():
            allowed = squares.with_magic_diagonals(rows) if diagonals else squares.everything(size)
            back = [rows.index(row) for row in range(size)]
            for index in members(with_score(tally, score, allowed)):
                yield reorder(squares.square_number(index, size), back, range(size))

    for score in reversed(range(2 * len(board) + 1)):
        yield score, scoring(score)


def board_at_distance(swaps: int, size: int, rng: Random, diagonals: bool = False) -> Board:
    """A new puzzle whose minimum is exactly this: a deeper one, played part of the way."""
    while True:
        board = tuple(rng.sample(range(1, size * size + 1), size * size))
        answer = nearest_square(board, diagonals)
        if distance(board, answer) >= swaps:
            break
    while distance(board, answer) > swaps:
        wrong = rng.choice([cell for cell in range(len(board)) if board[cell] != answer[cell]])
        board = swap(board, wrong, answer.index(board[wrong]))
    return board
