import json

import pytest

from kvadrater.play.game import restore_game
from kvadrater.play.saved.first_game import open_session
from kvadrater.play.series.challenge import Challenge, storage_key
from kvadrater.play.series.puzzles import read_series
from kvadrater.saving.store import Store
from kvadrater.saving.work import Work, restore_work
from kvadrater.saving.work_file import read_work_file
from tests.play.helpers import Storage, linked, read, shown
from tests.support.paths import DATA

VERSION_1 = json.loads((DATA / "saved-v1.json").read_bytes())
DRAWN = read("angles?angles=10,20,30,40")


class BrokenShelf:
    def get(self, *_):
        raise OSError

    put = remove = keys = get


def played():
    session = linked("angles?angles=0,80,80,270")
    session.press("turn", "1+")
    return json.loads(json.dumps(session.record()))


@pytest.mark.parametrize("name", VERSION_1["games"])
def test_games_saved_as_version_1_open_whole(name):
    saved = VERSION_1["games"][name]
    record = Store(Storage({"kvadrater:x": saved["stored"]})).load("x")
    game = restore_game(record, record["kind"])
    assert [list(game.position), len(game.moves), len(game.undone), game.helped] == saved["holds"]


def test_work_and_challenges_saved_as_version_1_open_whole():
    store = Store(Storage(VERSION_1["others"]))
    assert restore_work(store.load("code:short-way")) == Work("x = 'æ'\n", True, ("old",))
    assert read_work_file(VERSION_1["file"]).work == {"short-way": Work("x = 'æ'\n", True)}
    series = read_series([("p", "angles?angles=0,90,90,80")])
    challenge = Challenge(series, store.load(storage_key(series)))
    assert shown(challenge).status.startswith("You solved 1 of 1")


def test_a_newer_value_is_neither_read_nor_overwritten():
    storage = Storage({"kvadrater:x": '{"version": 12, "new": true}'})
    before = dict(storage)
    assert (Store(storage).load("x"), Store(storage).save("x", 1), storage) == (None, False, before)


@pytest.mark.parametrize(
    "text", ["", "{", "[]", "null", '{"version": "x"}', '{"version": 1e999}', "[" * 9999]
)
def test_a_corrupt_value_is_ignored_and_replaced(text):
    store = Store(Storage({"kvadrater:x": text}))
    assert (store.load("x"), store.save("x", [1]), store.load("x")) == (None, True, [1])


def test_blocked_storage_never_raises():
    store = Store(BrokenShelf())
    assert (store.load("x"), store.save("x", 1), store.remove("x")) == (None, False, False)


@pytest.mark.parametrize("field", ["kind", "puzzle", "moves", "undone", "options"])
@pytest.mark.parametrize("junk", [None, 7, "x", [[9, 9]], {"angles": 5, "level": []}, [[1e999, 1]]])
def test_a_damaged_game_never_stops_play(field, junk):
    session = open_session(DRAWN, {}, {}, {**played(), field: junk})
    session.press("action", "new")
    assert shown(session).data["state"] == "playing"


@pytest.mark.parametrize(
    ("link", "saved", "position"),
    [
        ({}, None, "10,20,30,40"),
        ({"fbclid": "x"}, played(), "0,90,80,270"),
        ({"angles": "0 80 80 270"}, played(), "0,90,80,270"),
        ({"angles": "0,0,0,0"}, played(), "0,0,0,0"),
    ],
)
def test_a_link_wins_over_another_saved_game_and_resumes_its_own(link, saved, position):
    assert shown(open_session(DRAWN, {}, link, saved)).data["position"] == position


def test_a_bad_link_offers_new_and_keeps_the_saved_game():
    session = open_session(DRAWN, {}, {"angles": "0,95,0,0"}, played())
    assert [button.value for button in shown(session).buttons if button.enabled] == ["new"]
    session.press("action", "new")
    assert shown(session).alert == ""
    session.press("action", "undo")
    assert shown(session).data["position"] == "0,90,80,270"


def test_a_link_gives_the_same_rules_whatever_was_played_before():
    drawn = read("magic?board=2,9,6,7,5,1,4,8,3")
    saved = {**linked("magic?board=2,9,6,7,5,1,4,8,3").record(), "options": {"diagonals": "1"}}
    assert open_session(drawn, {}, {"size": "3"}, saved).options["diagonals"] == "0"
