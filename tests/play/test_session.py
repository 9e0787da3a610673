import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.drawing.packing import pack, unpack
from kvadrater.drawing.scene import Box
from kvadrater.play.game import Game, restore_game
from kvadrater.play.history import EARLIER_GAMES
from kvadrater.play.kinds import angles, magic
from kvadrater.play.session import Session
from kvadrater.puzzles.angles import SHAPES
from kvadrater.text.query import query
from tests.play.helpers import (
    VARIANTS,
    act,
    buttons_for,
    click,
    fresh,
    linked,
    press_at_random,
    read,
    shown,
)
from tests.support.oracles import adds_up, swapped

sessions = st.builds(fresh, st.sampled_from(VARIANTS), st.integers(0, 10**6))
presses = st.lists(st.integers(0, 15), max_size=30)
NEAR = "magic?board=2,13,14,7,15,4,5,10,1,8,12,11,3,9,16,6"


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_following_hints_wins_in_the_minimum(variant):
    for seed in range(3):
        session = fresh(variant, seed)
        minimum = session.game.puzzle.minimum
        assert minimum > 0
        for _ in range(minimum):
            act(session, "hint")
            for button in buttons_for(session.game, session.hinted):
                session.press(*button)
        assert (session.game.result, len(session.game.moves)) == ("helped", minimum)


@pytest.mark.parametrize(
    "variant", [v for v in VARIANTS if v[1].get("level", "any") != "any"], ids=str
)
def test_levels_are_defined_by_the_minimum(variant):
    kind, options = variant
    if kind == "angles":
        allowed = angles.level_range(options["level"], SHAPES[options["shape"]])
    else:
        allowed = magic.LEVELS[int(options["size"]), options["diagonals"] == "1"][options["level"]]
    assert all(fresh(variant, seed).game.puzzle.minimum in allowed for seed in range(5))


@given(sessions, presses)
def test_as_many_undos_return_to_the_start_and_redos_come_back(session, presses):
    press_at_random(session, presses)
    end, count = session.game.position, len(session.game.moves)
    act(session, *["undo"] * count)
    assert session.game.position == session.game.puzzle.start
    act(session, *["redo"] * count)
    assert session.game.position == end


@given(sessions, presses, st.integers(0, 3))
def test_a_saved_game_round_trips(session, presses, undos):
    press_at_random(session, presses)
    act(session, *["undo"] * undos)
    session.press("escape", "")
    game = restore_game(json.loads(json.dumps(session.record())), session.game.puzzle.kind)
    assert game.record() == session.game.record()
    assert shown(Session(game, {})).scene == shown(session).scene


@given(sessions)
def test_a_link_round_trips(session):
    puzzle = session.game.puzzle
    again = read(f"{puzzle.kind}?{query(puzzle.link())}")
    assert shown(Session(Game(again), {})) == shown(session)


@given(sessions)
def test_a_panel_survives_the_trip_from_the_worker(session):
    sent = json.dumps(pack(shown(session, "nb")))
    assert json.dumps(pack(unpack(json.loads(sent)))) == sent


@given(sessions, presses)
def test_the_animation_goes_on_from_the_current_position(session, presses):
    press_at_random(session, presses)
    played = list(session.game.moves)
    act(session, "solve")
    for _ in range(100):
        session.press("tick", "")
    assert session.game.solved
    assert session.game.moves[: len(played)] == played
    assert session.panel().wait == 0


@pytest.mark.parametrize("interruption", ["solve", "new", "undo", "restart"])
def test_a_tick_does_nothing_once_the_animation_is_interrupted(interruption):
    session = linked("angles?angles=0,80,80,270")
    act(session, "solve")
    assert session.panel().wait == 200
    act(session, interruption)
    before = session.game.position
    session.press("tick", "")
    assert (session.game.position, session.panel().wait) == (before, 0)


def test_a_win_is_told_against_the_minimum():
    def verdict(*turns):
        session = linked("angles?angles=0,90,90,80")
        for turn in turns:
            session.press("action" if turn.isalpha() else "turn", turn)
        return shown(session).status

    assert verdict("3+") == "Perfect! You solved it in 1 click, which is the minimum."
    assert verdict("0+", "3+") == "Well done! You solved it in 2 clicks. The minimum is 1."
    assert verdict("hint", "3+").startswith("Solved with help")
    assert verdict("solve", "restart", "3+").startswith("Solved with help")


def test_hints_say_why():
    session = linked("angles?angles=0,80,80,270")
    act(session, "hint")
    assert "90° is 14 clicks cheaper from here than 270°" in shown(session).status
    session = linked("magic?board=7,2,6,9,5,1,4,3,8")
    act(session, "hint")
    assert "this swap puts two numbers in place" in shown(session).status


def test_new_can_be_undone_and_redone_for_a_limited_number_of_games():
    session = linked(NEAR)
    click(session, 0, 1)
    old = session.game
    act(session, "new")
    new = session.game
    act(session, "undo")
    assert session.game is old
    assert old.moves == [(0, 1)]
    act(session, "redo")
    assert session.game is new
    act(session, *["new"] * 30)
    undone = 0
    while session.history.can_undo:
        act(session, "undo")
        undone += 1
    assert undone == EARLIER_GAMES


def test_the_hidden_answer_is_a_nearest_square_and_is_saved():
    session = linked(NEAR + "&mode=guided")
    assert session.game.puzzle.minimum == 2
    assert sum(button.enabled for button in session.panel().buttons if button.area) == 3
    record = session.record()
    record["puzzle"]["answer"] = "2,9,16,7,15,4,5,10,3,8,12,11,14,13,1,6"
    assert restore_game(record, "magic").puzzle.minimum == 4


def test_locks_hold_in_guided_play_only():
    guided, free = linked(NEAR + "&mode=guided"), linked(NEAR)
    for session in guided, free:
        click(session, 0, 1)
    assert (guided.game.moves, free.game.moves) == ([], [(0, 1)])


def test_winning_with_another_square_shows_the_whole_board_solved_and_ends_the_game():
    board = (14, 11, 8, 1, 12, 4, 2, 10, 3, 6, 9, 16, 5, 13, 15, 7)
    answer = swapped(board, [(4, 12), (6, 14)])
    session = Session(Game(magic.MagicPuzzle(board, True, False, answer)), {})
    click(session, 4, 14, 6, 12)
    assert adds_up(session.game.position)
    assert session.game.position != answer
    fills = {shape.fill for shape in session.panel().scene.shapes if isinstance(shape, Box)}
    assert fills == {"cell-right"}
    click(session, 0, 4)
    assert len(session.game.moves) == 2


@pytest.mark.parametrize("between", [("action", "new"), ("escape", ""), ("cell", "0")])
def test_a_selection_does_not_survive(between):
    session = linked(NEAR)
    click(session, 0)
    session.press(*between)
    click(session, 1)
    assert (session.game.moves, session.selection.cell) == ([], 1)


def test_equal_tiles_are_interchangeable():
    session = linked("tiles?words=a+b+a+b&order=1,0,3,2")
    assert session.game.puzzle.minimum == 2
    click(session, 0, 3, 1, 2)
    assert session.game.position == (2, 3, 0, 1)
    assert session.game.result == "perfect"


def test_restart_can_be_undone_but_a_hint_is_not_forgotten():
    session = linked(NEAR)
    click(session, 0, 1, 2, 3)
    act(session, "restart", "restart")
    assert session.game.position == session.game.puzzle.start
    act(session, "hint", "undo")
    assert (session.game.moves, session.game.helped) == ([(0, 1), (2, 3)], True)


def test_a_change_of_rules_keeps_the_board_and_a_level_keeps_its_meaning():
    session = linked(NEAR)
    for change in {"mode": "guided"}, {"diagonals": "1"}:
        session.new(change)
    assert session.game.puzzle.link() == read(NEAR + "&mode=guided&diagonals=1").link()
    for change in {"level": "hard"}, {"diagonals": "0"}:
        session.new(change)
    assert session.game.puzzle.minimum == 6
