"""Each change that lessons 1 and 2 suggest, made as the page describes it, and then played."""

import random
import re

import pytest

from tests.examples.reading import changed, lesson, snippets, source
from tests.examples.test_angles import NEW, SOLVE, counts, lines
from tests.examples.test_magic import click, colours, point, win
from tests.sketch.helpers import play
from tests.support.languages import LANGUAGES

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def replaced(name, language, old, new):
    """An edit that the lesson gives in its running text."""
    assert f"`{old}`" in lesson(name, language)
    assert f"`{new}`" in lesson(name, language)
    assert source(name, language).count(old) == 1
    return source(name, language).replace(old, new)


def solved_in(player, milliseconds):
    player.press(SOLVE)
    player.wait(milliseconds)
    return player.names["is_square"]()


def test_angles_takes_a_colour_a_start_and_a_step(language):
    start, step, *_ = snippets("angles", language)
    player = play(replaced("angles", language, '"crimson"', '"hotpink"'))
    assert lines(player)[0].stroke == player.screen.buttons[0].colour == "#ff69b4"
    player = play(changed(source("angles", language), start))
    assert (solved_in(player, 24 * 50), counts(player)) == (True, [24, 24])
    player = play(changed(source("angles", language), step))
    assert (solved_in(player, 10_000), counts(player)) == (True, [7, 7])
    player = play(changed(source("angles", language), step, "STEP = 20"))
    assert not solved_in(player, 10_000)
    player.press(NEW)
    assert not solved_in(player, 10_000)


def test_angles_takes_praise_less_code_and_a_hint_button(language):
    *_, praise, hint = snippets("angles", language)
    code = replaced("angles", language, "distance_to_90(angle)", "abs(turn_needed(angle, 90))")
    code = code.replace("distance_to_270(angle)", "abs(turn_needed(angle, 270))")
    code = re.sub(r"def distance_to.*\n(?: .*\n)+", "", code)
    inside = re.sub(r"(?m)^(?=.)", " " * 8, praise)
    code = re.sub(r"(?m)^ +message.*\n", lambda line: line[0] + inside, code, count=1)
    code += '    button("Hint", hint)\n\n' + hint
    for wasted in 0, 1:
        player = play(code)
        for button in [0] * wasted + ["Hint"] * 22:
            player.press(button)
        assert player.names["is_square"]()
        assert (player.message in praise) == (not wasted)


def test_magic_takes_colours_a_cell_size_a_message_and_fewer_swaps(language):
    paint, cell_and_message, *_ = snippets("magic", language)
    random.seed(1)
    easier = replaced("magic", language, "randint(4, 10)", "randint(1, 2)")
    player = play(changed(easier, paint, cell_and_message))
    assert player.size == (250, 250)
    assert 2 <= colours(player).count("#ffd700") <= 4
    cell = colours(player).index("#ffd700")
    click(player, cell)
    assert player.colour_at(*point(player, cell, 0.2)) == "#ff6347"
    click(player, cell)
    win(player)
    assert player.message in cell_and_message


def test_another_size_alone_says_what_else_must_change(bench, language):
    code = changed(source("magic", language), "SIZE = 3")
    assert "SQUARES" in bench.ask("run", code)["error"]
    player = play(changed(code, "SQUARES = [[2, 7, 6, 9, 5, 1, 4, 3, 8]]"))
    win(player)
    assert (player.texts[9:], player.message) == (["15"] * 6, player.names["MESSAGE"])
