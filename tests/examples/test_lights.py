"""Lesson 3: the finished game, the solver behind its checks, and what the checks put up with."""

import ast
import random
import re

import pytest
from lamps import solution

from kvadrater.sketch.colours import colour_of
from tests.sketch.helpers import play
from tests.support.bench import Bench
from tests.support.exercises import exercise_names, load_exercise
from tests.support.languages import OTHERS
from tests.support.paths import ROOT

SOURCE = (ROOT / "py" / "kvadrater" / "examples" / "lights.py").read_text(encoding="utf-8")
STEPS = [load_exercise(name) for name in exercise_names() if name.startswith("lights-")]
CELLS = [divmod(n, 5) for n in range(25)]


def flipped(*clicks):
    lamps = set()
    for r, c in clicks:
        lamps ^= {(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
    return lamps & set(CELLS)


def rank(boards):
    """By Gaussian elimination on bits, which shares nothing with the solver."""
    basis = []
    for board in boards:
        bits = sum(1 << CELLS.index(cell) for cell in board)
        for other in basis:
            bits = min(bits, bits ^ other)
        basis += [bits] * bool(bits)
    return len(basis)


def lit(game):
    return {
        (r, c) for r, c in CELLS if game.colour_at(c * 60 + 30, r * 60 + 30) == colour_of("gold")
    }


def test_the_game_deals_boards_that_can_be_won_and_then_rests():
    game, boards = play(SOURCE), set()
    for _ in range(5):
        boards.add(frozenset(board := lit(game)))
        clicks = solution(board)
        assert 1 <= len(clicks) <= 5
        for row, column in clicks:
            assert game.message == "Put out all the lamps."
            game.click(column * 60 + 59, row * 60)
            board ^= flipped((row, column))
            assert lit(game) == board
        game.click(30, 30)
        assert (lit(game), game.message) == (set(), "All dark. You won!")
        game.press("New")
    assert len(boards) > 1


def test_one_board_in_four_can_be_solved_and_the_solver_knows_which():
    presses = [flipped(cell) for cell in CELLS]
    assert 2 ** rank(presses) * 4 == 2**25
    rng = random.Random(1)
    for _ in range(60):
        board = {cell for cell in CELLS if rng.random() < 0.5}
        clicks = solution(board)
        assert (clicks is not None) == (rank([*presses, board]) == rank(presses))
        assert clicks is None or flipped(*clicks) == board


def test_five_presses_never_cancel_out():
    """Each press flips an odd number of the lamps in one set, and so do five together."""
    odd = set(solution(set(CELLS)))
    assert all(len(flipped(cell) & odd) % 2 == 1 for cell in CELLS)


OWN_STYLES = {
    "round, on a wider board": [
        ("rect(column * CELL, row * CELL, CELL, CELL)", "ellipse(*centre(row, column), 30, 30)"),
        ("CELL = 60", "CELL = 77"),
        ("SIZE * CELL)", "SIZE * CELL + 50)"),
        ('"gold"', "0"),
        ("midnightblue", "white"),
    ],
    "emoji, with a count of clicks": [
        ("rect(column * CELL, row * CELL, CELL, CELL)", "text(face[0], *centre(row, column))"),
        ('fill("gold")', "face[0] = '💡'"),
        ('fill("darkslateblue")', "face[0] = '🌑'"),
        ('message("Put out all the lamps.")', 'message(f"{len(clicks)} klikk")'),
        ("    press(y //", "    clicks.append(x)\n    press(y //"),
    ],
}
OWN_TOOLS = """
from kvadrater.sketch import *
face, clicks = ["?"], []
centre = lambda row, column: ((column + 0.5) * CELL, (row + 0.5) * CELL)
"""


@pytest.mark.parametrize("style", OWN_STYLES)
@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.name)
def test_a_pupils_own_style_passes(step, style):
    code = step.answer
    for ours, own in OWN_STYLES[style]:
        code = code.replace(ours, own)
    assert code != step.answer
    assert Bench().check(step, OWN_TOOLS + code)["state"] == "passed"


def test_the_finished_game_passes_the_last_steps():
    for name in "lights-neighbours", "lights-puzzle":
        assert Bench().check(load_exercise(name), SOURCE)["state"] == "passed"


def test_the_listings_keep_to_plain_python():
    advanced = ast.comprehension, ast.Lambda, ast.NamedExpr, ast.IfExp, ast.Yield
    for code in SOURCE, *(step.start for step in STEPS), *(step.answer for step in STEPS):
        assert not [node for node in ast.walk(ast.parse(code)) if isinstance(node, advanced)]


@pytest.mark.parametrize("language", OTHERS)
def test_the_lessons_sums_are_true_and_its_translation_has_the_same_numbers(language):
    english, other = (
        (ROOT / "site" / code / "lessons" / "own-game.md").read_text(encoding="utf-8")
        for code in ("en", language)
    )
    sums = re.findall(r"(\d[\d ×+]*) = (\d+)", english)
    assert [eval(left.replace("×", "*")) for left, _ in sums] == [int(r) for _, r in sums] != []
    assert re.findall(r"\d+", english) == re.findall(r"\d+", other)
    assert f"Each cell is {play(SOURCE).names['CELL']} wide" in english
