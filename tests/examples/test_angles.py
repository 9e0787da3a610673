import random

import pytest

from kvadrater.puzzles import angles
from tests.examples.reading import changed, source
from tests.sketch.helpers import play
from tests.support.languages import LANGUAGES
from tests.support.oracles import corner_distances

NEW, SOLVE = 8, 9


def game(position, *changes, language="en"):
    return play(changed(source("angles", language), f"angles = {list(position)}", *changes))


def counts(player):
    """The clicks and the minimum, as the canvas shows them."""
    return [int(text.split()[-1]) for text in player.texts]


def lines(player):
    return [mark for mark in player.marks if type(mark).__name__ == "Line"]


def test_the_distances_and_the_analysis_are_right_everywhere():
    names = play(source("angles")).names
    for v in range(360):
        for target in (90, 270):
            assert names[f"distance_to_{target}"](v) == abs(angles.turn_needed(v, target))
            assert names["turn_needed"](v, target) == angles.turn_needed(v, target)
    for corners, fewest in corner_distances(3, 90, 10).items():
        names["angles"][1:] = corners
        assert names["analyse"]() == (angles.best_target((0, *corners)), fewest)
        assert names["is_square"]() == (fewest == 0)


def test_the_buttons_turn_their_own_lines_and_every_click_counts():
    rng, position = random.Random(1), (350, 0, 140, 330)
    player = game(position)
    minimum = angles.minimum_clicks(position)
    for count in range(1, 60):
        line, way = rng.randrange(4), rng.choice((1, -1))
        player.press(f"{line + 1} {'↺' if way == 1 else '↻'}")
        position = angles.click(position, line, way, 10)
        assert (tuple(player.names["angles"]), counts(player)) == (position, [count, minimum])
    strokes = [mark.stroke for mark in lines(player)]
    assert [button.colour for button in player.screen.buttons[:8:2]] == strokes


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_win_closes_the_figure_says_so_and_takes_no_more_clicks(language):
    player = game([30, 90, 90, 80], language=language)
    task = player.message
    player.press("4 ↺")
    player.press("4 ↺")
    first, *_, last = (mark.points for mark in lines(player))
    assert last[2:] == pytest.approx(first[:2])
    assert first[3] < first[1]  # 30° points upwards
    assert (counts(player), player.message != task) == ([1, 1], True)


def test_solve_takes_the_minimum_at_one_click_a_pause_however_often_it_is_pressed():
    random.seed(2)
    player = play(source("angles"))
    for _ in range(15):
        player.press(NEW)
        position = tuple(player.names["angles"])
        minimum, target = angles.minimum_clicks(position), angles.best_target(position)
        for count in range(1, minimum + 1):
            player.press(SOLVE)
            position = angles.click(position, *angles.next_click(position, target), 10)
            assert (tuple(player.names["angles"]), counts(player)) == (position, [count, minimum])
            assert all(0 < n < 360 for mark in lines(player) for n in mark.points)
            player.wait(200)
        assert (player.message, player.screen.wait) == ("That is a square!", None)


def test_new_stops_the_animation_and_never_leaves_two_timers():
    random.seed(3)
    player = play(source("angles"))
    player.press(SOLVE)
    player.press(NEW)
    player.wait(1000)
    assert counts(player)[0] == 0
    for button in (SOLVE, NEW, SOLVE):
        player.press(button)
    player.wait(600)
    assert counts(player)[0] == 3


def test_a_new_puzzle_is_never_solved_already(monkeypatch):
    player = play(source("angles"))
    drawn = iter([0, 90, 90, 90, 0, 90, 90, 70])
    monkeypatch.setattr(player.names["random"], "randrange", lambda *limits: next(drawn))
    player.press(NEW)
    assert counts(player) == [0, 2]


@pytest.mark.parametrize("change", ["STEP = 20", "STEP = 7", "angles = [0, 95, 91, 3]"])
def test_the_animation_ends_even_if_no_click_can_reach_the_target(change):
    player = game([10, 40, 140, 330], change)
    player.press(SOLVE)
    player.wait(10_000)
    assert (player.message, player.screen.wait) == ("Turn the lines into a square.", None)
