"""Boards, sentences and pictures that the reader brings."""

import json
from random import Random

import pytest

from kvadrater.play.figures import figure
from kvadrater.play.figures.distance import Nearer
from kvadrater.play.game import Game, restore_game
from kvadrater.play.kinds import angles, tiles
from kvadrater.play.session import Session
from kvadrater.puzzles.swaps import nearest_square
from kvadrater.puzzles.tiles import look_alikes
from kvadrater.text.words import Impossible
from tests.play.helpers import Storage, act, click, linked, read, shown, tab
from tests.support.paths import DATA

PHOTO = "data:image/jpeg;base64,AAAA"
LOGO = {"alike3": "0,0,0,0,4,0,0,0,0", "alike4": "0,0,0,0,0,5,6,0,0,9,10,0,0,0,0,0"}


def actions(session):
    return [b.value for b in shown(session).buttons if b.kind == "action" and b.enabled]


@pytest.mark.parametrize("board", ["7,2,6,9,5,1,4,3,8", "1,2,3,4,5,6,7,8,9", "1,3,4,2,7,8,9,6,5"])
def test_a_pasted_board_is_kept_when_the_rules_change_whatever_the_level_was(board):
    for level in "easy", "medium", "hard":
        session = linked("magic?board=2,9,6,7,5,1,4,8,3")
        session.new({"level": level})
        session.begin_own(read(f"magic?board={board}"))
        session.new({"diagonals": "1"})
        assert shown(session).data["position"] == board


@pytest.mark.parametrize(
    "address",
    [
        "magic?board=2,7,6,9,5,1,4,3,8&diagonals=1&mode=guided",
        "tiles?numbers=4,14,12,18,10,2,8,6,16",
        "tiles?words=a+b+c&order=0,1,2",
    ],
)
def test_a_puzzle_that_is_solved_already_offers_to_be_scrambled(address):
    session = linked(address)
    before = session.game.puzzle
    assert actions(session)[0] == "scramble"
    act(session, "scramble")
    after = session.game.puzzle
    assert (after.minimum > 0, after.options()) == (True, before.options())
    assert str(after.task()) == str(before.task())
    act(session, "solve", "scramble")
    assert session.game.puzzle is after
    assert "scramble" not in actions(session)


def test_pieces_that_look_the_same_are_found_despite_noise():
    white, speckled, marked = bytes([255] * 9), bytes([255, 250, 253] * 3), bytes([255] * 8 + [200])
    assert look_alikes([marked, white, speckled, marked]) == [0, 1, 1, 0]


def test_a_logo_on_white_is_won_when_it_looks_right_also_after_a_reload_and_new():
    order = (15, 1, 2, 3, 4, 6, 5, 8, 7, 9, 10, 11, 12, 13, 14, 0)
    session = Session(
        Game(tiles.PHOTO.make(PHOTO, 1, {"size": "4", **LOGO}).starting_from(order)), {}
    )
    session = Session(restore_game(json.loads(json.dumps(session.record())), "tiles"), {})
    click(session, 5, 6)
    assert session.game.result == "perfect"
    session.new({"size": "3"})
    assert session.game.puzzle.minimum == 1


def test_a_blank_picture_is_refused():
    with pytest.raises(Impossible, match="look the same"):
        tiles.PHOTO.make(PHOTO, 1, {**LOGO, "alike4": "0" + ",0" * 15})


@pytest.mark.parametrize("old", [False, True])
def test_removing_pictures_leaves_none_in_any_tab_even_when_storage_is_full(old):
    saved = json.loads((DATA / "saved-v1.json").read_bytes())
    storage = Storage({"kvadrater:game:page": saved["games"]["photo"]["stored"]})
    page = tab(storage, drawn="tiles?pieces=boat")
    if not old:
        act(page, "new", "new")
    other = tab(storage, drawn="tiles?pieces=boat")
    storage.full = lambda key: True
    assert page.has_private_games()
    page.remove_private_games()
    del storage.full
    act(other, "hint", "undo", "undo", "undo")
    assert "data:image" not in "".join(storage.values())
    assert not page.has_private_games()


@pytest.mark.parametrize(
    "subject", ["pieces=boat&order=5,1,2,3,4,0,6,7,8", "pictures=fractions&order=5,1,2,3,4,0,6,7,8"]
)
def test_a_hint_for_pictures_names_places(subject):
    session = linked(f"tiles?{subject}")
    act(session, "hint")
    assert all(place in shown(session).status for place in ("row 1, column 1", "row 2, column 3"))


@pytest.mark.parametrize("shape", angles.SHAPE.values)
def test_the_example_in_the_angle_field_can_be_played(shape):
    example = angles.new({"shape": shape}, Random(1)).example("angles")
    assert angles.read({"shape": shape, "angles": example}).minimum > 0


@pytest.mark.parametrize("name", ["angle-list", "costs"])
def test_live_figures_go_on_after_a_win_and_undo_brings_it_back(name):
    session = linked("angles?angles=0,90,90,80")
    session.press("turn", "3+")
    live = figure(name, session)
    assert all(button.enabled for button in shown(live).buttons)
    for turn in "0+", "2-":
        live.press("press", turn)
    assert session.game.position == (10, 90, 80, 90)
    act(session, "undo", "undo")
    assert session.game.result == "perfect"


def test_the_figure_calls_the_games_hidden_answer_the_nearest_square():
    assert nearest_square(Nearer.START) == Nearer.NEAREST
    assert shown(Nearer()).spoken == (
        "The square we scrambled: 4 swaps away. The nearest square: 2 swaps away."
    )
