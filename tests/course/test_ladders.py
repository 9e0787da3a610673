"""Each change that lessons 1 and 2 suggest, made as the page describes it, and then played."""

import random
import re

import pytest

from tests.examples.reading import changed, lesson, snippets, source, without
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


def test_magic_becomes_three_by_three_and_then_letters(language):
    *_, small, letters = snippets("magic", language)
    random.seed(2)
    code = changed(source("magic", language), small)
    player = play(code)
    win(player)
    assert (player.texts[9:], player.message) == (["15"] * 6, player.names["MESSAGE"])

    shuffles = "random.shuffle(rows)", "random.shuffle(columns)"
    player = play(without(changed(code, letters), *shuffles, "draw_sums()"))
    (words,) = player.names["SQUARES"]
    assert len(set("".join(words))) < 9  # some tiles are equal
    for _ in range(30):
        assert player.message in letters
        win(player)
        assert ("".join(player.texts), player.message) == ("".join(words), player.names["MESSAGE"])
        player.press(0)
