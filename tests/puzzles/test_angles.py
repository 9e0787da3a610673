from random import Random

import pytest

from kvadrater.puzzles import angles
from kvadrater.puzzles.angles import SHAPES, minimum_clicks
from tests.support.oracles import corner_distances


def test_minimum_and_animation_match_a_search_on_every_position():
    table = corner_distances(3, 90, 10)
    assert len(table) == 46_656
    for corners, fewest in table.items():
        position = (70, *corners)
        assert minimum_clicks(position) == fewest
        assert angles.is_solved(position) == (fewest == 0)
        # Each step lands on a position that is one nearer, so the animation takes `fewest`.
        move = angles.next_click(position, angles.best_target(position))
        if fewest:
            assert table[angles.click(position, *move, 10)[1:]] == fewest - 1
        else:
            assert move is None


@pytest.mark.parametrize("name", SHAPES)
def test_other_shapes_match_a_search_on_up_to_three_corners(name):
    shape = SHAPES[name]._replace(lines=min(SHAPES[name].lines, 4))
    for corners, fewest in corner_distances(shape.lines - 1, shape.turn, shape.step).items():
        assert minimum_clicks((0, *corners), shape) == fewest


def test_a_tie_goes_to_270_and_the_last_line_moves_first():
    assert angles.best_target((0, 0, 180, 0)) == 270
    assert angles.next_click((0, 80, 100, 350), 90) == (3, 1)


def test_a_rhombus_is_not_a_square():
    assert not angles.is_solved((0, 60, 120, 60))


def test_a_new_puzzle_is_never_solved():
    rng = Random(1)
    assert all(
        minimum_clicks(angles.random_angles(rng, SHAPES["3"]), SHAPES["3"]) for _ in range(5000)
    )


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ((0, 95, 90, 90), "95 is not a multiple of 10"),
        ((0, 90, 90), "4 angles, not 3"),
        ((0, 90, 90, 360), "360 is not a whole number from 0 to 359"),
        ((0, -10, 90, 90), "-10"),
        ((0, 90.5, 90, 90), "90.5"),
        ((0, "90", 90, 90), "'90'"),
    ],
)
def test_impossible_angles_name_the_cause(position, cause):
    with pytest.raises(ValueError, match=cause):
        minimum_clicks(position)
