import random
import zlib
from base64 import b64encode

import pytest

from kvadrater.puzzles import cycles, magic
from tests.examples.reading import source
from tests.sketch.helpers import play
from tests.support.languages import LANGUAGES
from tests.support.oracles import adds_up, swapped

WHITE, BLUE, PINK = "#ffffff", "#add8e6", "#ffc0cb"
WON = "Well done, you solved it!"
START = (14, 11, 8, 1, 12, 4, 2, 10, 3, 6, 9, 16, 5, 13, 15, 7)
ANSWER = swapped(START, [(4, 12), (6, 14)])


def point(player, cell, part=0.5):
    row, column = divmod(cell, player.names["SIZE"])
    return (column + part) * player.names["CELL"], (row + part) * player.names["CELL"]


def click(player, *cells):
    for cell in cells:
        player.click(*point(player, cell))


def board(player):
    return tuple(map(int, player.texts[:16]))


def colours(player):
    return [player.colour_at(*point(player, cell, 0.2)) for cell in range(16)]


def win(player):
    """Send one wrong tile home at a time, by clicking."""
    cells = player.names["cells"]
    for home, cell in enumerate(cells):
        if cell.value != cell.right_value:
            click(player, home, next(n for n, other in enumerate(cells) if _fits(other, cell)))


def _fits(other, cell):
    return other.value == cell.right_value and other.value != other.right_value


@pytest.fixture
def player():
    """A game of START, with ANSWER hidden."""
    player = play(source("magic"))
    for cell, value, right in zip(player.names["cells"], START, ANSWER, strict=True):
        cell.value, cell.right_value = value, right
    player.click(349, 349)  # beside the board, so it only draws
    return player


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_new_game_is_unsolved_shows_true_sums_and_can_be_won(language):
    random.seed(1)
    player = play(source("magic", language))
    answers = set()
    for _ in range(25):
        start, answer = board(player), tuple(cell.right_value for cell in player.names["cells"])
        assert sorted(start) == list(range(1, 17))
        assert (adds_up(start), adds_up(answer)) == (False, True)
        assert cycles.distance(start, answer) <= 10
        assert list(map(int, player.texts[16:])) == magic.row_sums(start) + magic.column_sums(start)
        assert colours(player) == [
            [BLUE, WHITE][a == b] for a, b in zip(start, answer, strict=True)
        ]
        assert player.message == player.names["TASK"]
        win(player)
        assert (player.texts[16:], player.message) == (["34"] * 8, player.names["MESSAGE"])
        answers.add(answer)
        player.press(0)
    assert len(answers) > 20


def test_its_squares_are_the_known_ones(player):
    assert list(map(tuple, player.names["SQUARES"])) == magic.KNOWN_SQUARES[4]


def test_a_cell_is_chosen_and_let_go_and_a_right_one_is_locked(player):
    click(player, 4, 0)
    assert (colours(player)[4], colours(player)[0], board(player)) == (PINK, WHITE, START)
    click(player, 4)
    assert (colours(player)[4], board(player)) == (BLUE, START)


def test_right_rows_alone_or_right_columns_alone_do_not_win(player):
    for pair in (0, 1), (0, 4):
        for cell, value in zip(player.names["cells"], swapped(ANSWER, [pair]), strict=True):
            cell.value = value
        assert not player.names["is_solved"]()


def test_another_square_wins_with_a_white_board_that_takes_no_more_swaps(player):
    click(player, 4, 14, 6, 12)
    won = board(player)
    assert (won != ANSWER, player.message, colours(player)) == (True, WON, [WHITE] * 16)
    click(player, 4, 14)
    assert board(player) == won


def test_a_selection_does_not_survive_new(player):
    click(player, 4)
    player.press("New")
    before = board(player)
    click(player, colours(player).index(BLUE))
    assert (board(player), colours(player).count(PINK)) == (before, 1)


@pytest.mark.parametrize("place", [(0, 0), (70, 70), (140, 35), (35, 210), (280, 280)])
def test_a_click_on_a_grid_line_chooses_one_cell(player, place):
    for cell in player.names["cells"]:
        cell.right_value = 0
    player.click(*place)
    assert colours(player).count(PINK) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_program_fits_in_a_link(language):
    assert len(b64encode(zlib.compress(source("magic", language).encode(), 9))) < 3700
