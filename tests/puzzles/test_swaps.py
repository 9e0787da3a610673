import json
from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.puzzles import cycles, magic, squares, swaps, tally, tiles
from kvadrater.puzzles.swaps import fewest_swaps
from tests.support.oracles import adds_up, all_swaps, distances, small_squares, swapped
from tests.support.paths import DATA

REFERENCE = DATA / "swap-minimums.jsonl"


def test_matches_the_brute_force_reference_and_the_swaps_solve_the_board():
    cases = [json.loads(line) for line in REFERENCE.read_text().splitlines()]
    assert len(cases) == 302
    for case in cases:
        diagonals = case["rule"] == "full"
        found = fewest_swaps(case["board"], diagonals=diagonals)
        assert len(found) == case["minimum"], case
        assert adds_up(swapped(case["board"], found), diagonals), case


@given(st.permutations(range(1, 10)), st.booleans())
def test_no_small_square_is_nearer(board, diagonals):
    nearest = min(cycles.distance(board, square) for square in small_squares(diagonals))
    assert len(fewest_swaps(board, diagonals=diagonals)) == nearest


def test_cycles_match_a_search():
    answer = (3, 1, 6, 2, 5, 4)
    for board, fewest in distances([answer], all_swaps).items():
        assert cycles.distance(board, answer) == len(cycles.swaps_to(board, answer)) == fewest
        assert swapped(board, cycles.swaps_to(board, answer)) == answer


@pytest.mark.parametrize(("size", "count", "with_diagonals"), [(3, 72, 8), (4, 549_504, 7_040)])
def test_every_square_is_listed(size, count, with_diagonals):
    orders = squares.orders(size)
    assert all(adds_up(square) for square in squares.bases(size))
    assert len(set(squares.bases(size))) * len(orders) ** 2 == count
    assert sum(squares.with_magic_diagonals(rows).bit_count() for rows in orders) == with_diagonals


@given(st.permutations(range(1, 10)))
def test_the_score_of_every_square_is_the_one_the_lesson_describes(board):
    scores = swaps.score_all(tuple(board))
    for score in range(19):
        for index in tally.members(tally.with_score(scores, score, squares.everything(3))):
            square = squares.square_number(index, 3)
            lengths = [len(cycle) for cycle in cycles.cycles(board, square)]
            assert score == 2 * lengths.count(1) + lengths.count(2)
            assert swaps.at_least(score, 9) <= cycles.distance(board, square)


@pytest.mark.parametrize("size", [3, 4])
def test_a_new_board_is_a_spoiled_square(size):
    rng = Random(2)
    for _ in range(300):
        assert adds_up(magic.random_square(size, rng))
        board = magic.new_board(size, rng)
        assert sorted(board) == list(range(1, size * size + 1))
        assert not adds_up(board)


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ([1, 2, 3, 4, 5, 6, 7, 8, 7], "7 appears twice and 9 is missing"),
        (list(range(1, 16)), "9 or 16 numbers, but this one has 15"),
        (list(range(9)), "0 is not between 1 and 9"),
        ([1, 1, 1, 4, 5, 6, 7, 8, 9], "1 appears 3 times and 2 and 3 are missing"),
        ([*range(1, 9), "9"], "not a whole number"),
        ([], "has 0"),
    ],
)
def test_impossible_boards_name_the_cause(board, cause):
    with pytest.raises(ValueError, match=cause):
        fewest_swaps(board)


@pytest.mark.parametrize("goal", ["ABAB", "ABBC", "AABBCC", "AAABBCD", "ABCDABCD", "ABCDEF"])
def test_tiles_with_repeats_match_a_search(goal):
    table = distances([tuple(goal)], all_swaps)
    assert len(table) == len(set(permutations(goal)))
    for start, fewest in table.items():
        found = tiles.best_swaps(start, goal)
        assert (len(found), swapped(start, found)) == (fewest, tuple(goal))
