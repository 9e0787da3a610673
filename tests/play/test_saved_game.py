import gc
import json

import pytest

from kvadrater.play.history import EARLIER_GAMES
from kvadrater.play.kinds import tiles
from kvadrater.play.saved.archive import MOST_CHARACTERS
from kvadrater.play.saved.game import SavedGame
from kvadrater.play.series.challenge import saved_games
from kvadrater.play.series.saved_challenge import SavedChallenge
from kvadrater.saving.store import Store
from tests.play.helpers import Storage, act, click, read, shown, tab
from tests.support.paths import DATA

VERSION_1, VERSION_2 = (json.loads((DATA / f"saved-v{n}.json").read_bytes()) for n in (1, 2))
DRAWN = {
    "angles": "angles?angles=10,20,30,40",
    "magic": "magic?board=9,2,6,7,5,1,4,8,3",
    "tiles": "tiles?pieces=boat",
}
OTHER = "board=2,9,6,7,5,1,4,8,3"


def holds(page):
    game = page.session.game
    return [list(game.position), len(game.moves), len(game.undone), game.helped]


def moves(page):
    return page.session.game.moves


def played(storage, link=""):
    page = tab(storage, link)
    click(page, 0, 1, 2, 3)
    return page


def begin_photo(page, number, characters=40):
    address = f"data:image/jpeg;base64,{str(number) * characters}"
    with page.changing() as session:
        session.begin(tiles.PHOTO.make(address, 1, {}))


@pytest.mark.parametrize("name", VERSION_1["games"])
@pytest.mark.parametrize("full", [False, True])
def test_a_game_of_version_1_opens_whole_and_survives_the_next_game(name, full):
    old = VERSION_1["games"][name]
    drawn = DRAWN[json.loads(old["stored"])["data"]["kind"]]
    storage = Storage({"kvadrater:game:page": old["stored"]})
    storage.full = lambda key: full and key != "kvadrater:game:page"
    page = tab(storage, drawn=drawn)
    assert holds(page) == old["holds"]
    other = tab(storage, drawn.partition("?")[2] + "&size=4", drawn)
    act(other, "hint")
    assert bool(shown(other).alert) == full
    again = tab(storage, drawn=drawn)
    if not full:
        assert all(text.startswith('{"version":5,') for text in storage.values())
        act(again, "undo")
    assert holds(again) == old["holds"]


@pytest.mark.parametrize("kind", DRAWN)
def test_games_of_version_2_open_whole_with_all_that_undo_reaches(kind):
    sample = VERSION_2["pages"][kind]
    page = tab(Storage(sample["stored"]), drawn=DRAWN[kind])
    assert page.session.settings == sample["options"]
    for expected in sample["holds, and after each undo"]:
        assert holds(page) == expected
        act(page, "undo")
    for link, expected in sample["links"].items():
        assert holds(tab(Storage(sample["stored"]), link, DRAWN[kind])) == expected


@pytest.mark.parametrize("stored", [VERSION_1["others"], VERSION_2["others"]])
def test_a_saved_challenge_is_read_by_itself_and_code_passes_unchanged(stored):
    store = Store(Storage(stored))
    games = saved_games(store.load("challenge:72717035"))
    assert [game.result for game in games] == ["perfect"]
    assert shown(SavedChallenge(store, [games[0].puzzle])).status.startswith("You solved 1 of 1")
    assert store.load("code:short-way") == json.loads(stored["kvadrater:code:short-way"])["data"]


def test_another_tab_keeps_and_shows_the_moves():
    storage = Storage()
    idle, _ = tab(storage), played(storage)
    idle.press("escape", "")
    assert moves(idle) == moves(tab(storage)) == [(0, 1), (2, 3)]


@pytest.mark.parametrize("link", [OTHER, "size=4", "board=1"])
def test_a_link_and_only_looking_write_nothing(link):
    storage = Storage()
    played(storage)
    before = dict(storage)
    looking = tab(storage, link)
    click(looking, 0)
    looking.press("escape", "")
    assert storage == before


def test_each_puzzle_keeps_its_own_game():
    storage = Storage()
    first, second = played(storage), tab(storage, OTHER)
    click(second, 4, 5)
    first.follow()
    assert moves(first) == moves(tab(storage, DRAWN["magic"][6:])) == [(0, 1), (2, 3)]
    assert moves(tab(storage)) == [(4, 5)]


@pytest.mark.parametrize("mistake", ["restart", "new"])
def test_undo_mends_a_mistake_after_the_tab_is_closed(mistake):
    storage = Storage()
    act(played(storage), mistake)
    page = tab(storage)
    assert moves(page) == []
    act(page, "undo")
    assert moves(page) == moves(tab(storage)) == [(0, 1), (2, 3)]


def test_a_failed_save_is_shown_until_one_succeeds():
    storage = Storage()
    storage.full = lambda key: True
    page = played(storage)
    act(page, "new")
    assert "could not be saved" in shown(page).alert
    del storage.full
    page.press("escape", "")
    assert shown(page).alert == ""
    assert moves(tab(storage, DRAWN["magic"][6:])) == [(0, 1), (2, 3)]


def test_a_cleared_game_is_back_at_the_drawn_puzzle_and_is_not_saved_again():
    storage = Storage()
    here, elsewhere = played(storage, OTHER), tab(storage)
    storage.clear()
    here.follow()
    elsewhere.press("escape", "")
    for page in here, elsewhere:
        assert shown(page).data["position"] == "9,2,6,7,5,1,4,8,3"
        assert not page.session.history.can_undo
    assert storage == {}


def test_clearing_also_ends_a_game_that_could_never_be_saved():
    storage = Storage()
    storage.full = lambda key: True
    store = Store(storage)
    page = SavedGame(store, "game:page", read(DRAWN["magic"]), {}, {})
    click(page, 0, 1)
    store.remove("game:page")
    page.follow()
    assert (moves(page), shown(page).alert) == ([], "")


def test_untouched_puzzles_go_first_then_the_oldest_and_never_code():
    storage = Storage({"kvadrater:code:sums": "mine", "kvadrater:game:page:1": "the second game"})
    page = played(storage)
    act(page, *["new"] * 30)
    assert len(storage) == 2 + 1 + EARLIER_GAMES + 1
    assert moves(tab(storage, DRAWN["magic"][6:])) == [(0, 1), (2, 3)]
    act(page, *["hint", "new"] * EARLIER_GAMES)
    assert moves(tab(storage, DRAWN["magic"][6:])) == []
    assert len(storage) == 2 + 1 + EARLIER_GAMES + 1
    assert storage["kvadrater:code:sums"] == "mine"


def test_photos_keep_within_the_size_and_push_out_no_small_game():
    storage = Storage()
    page = tab(storage, drawn=DRAWN["tiles"])
    click(page, 0, 1)
    for number in range(6):
        begin_photo(page, number, 300_000)
    assert 900_000 < sum(map(len, storage.values())) < MOST_CHARACTERS
    assert moves(tab(storage, "pieces=boat", DRAWN["tiles"])) == [(0, 1)]


def test_help_follows_the_board_to_other_rules():
    storage = Storage()
    page = tab(storage, "board=7,2,6,9,5,1,4,3,8&mode=guided")
    act(page, "solve")
    by_link = tab(storage, "board=7,2,6,9,5,1,4,3,8")
    with page.changing() as session:
        session.new({"mode": "free"})
    for free in by_link, page:
        click(free, 0, 1)
        assert shown(free).data["result"] == "helped"


def test_new_keeps_to_the_level_that_the_page_sets():
    page = tab(Storage(), level="medium")
    for _ in range(15):
        act(page, "new")
        assert page.session.game.puzzle.minimum == 3


def test_a_challenge_solved_in_one_tab_stays_solved_and_its_restart_can_be_undone():
    store, puzzles = Store(Storage()), [read("magic?board=7,2,6,9,5,1,4,3,8")] * 3
    one, other = SavedChallenge(store, puzzles), SavedChallenge(store, puzzles)
    for _ in puzzles:
        click(one, 0, 1)
        act(one, "next")
    click(other, 4)
    assert shown(SavedChallenge(store, puzzles)).status.startswith("You solved 3 of 3")
    act(other, "restart")
    later = SavedChallenge(store, puzzles)
    act(later, "undo")
    assert shown(later).data["result"] == "perfect"


@pytest.mark.parametrize("junk", [None, 7, "x", [[9, 9]], {"a": 1}, [{"moves": 1}], ["0"]])
@pytest.mark.parametrize("field", ["games", "showing", "options", "earlier", "later", "puzzle"])
def test_damage_never_stops_play(field, junk):
    storage = Storage()
    act(played(storage), "restart", "new")
    for key, text in storage.items():
        storage[key] = json.dumps({"version": 2, "data": {**json.loads(text)["data"], field: junk}})
    page = tab(storage)
    act(page, "undo", "undo", "redo", "new", "hint")
    assert holds(tab(storage)) == holds(page)


def test_a_long_visit_takes_no_more_memory_and_undo_still_reaches_the_kept_games():
    page, counts = tab(Storage()), []
    for _ in range(2):
        act(page, *["new"] * 150)
        gc.collect()
        counts.append(len(gc.get_objects()))
    assert counts[1] - counts[0] < 500
    seen = set()
    while page.session.history.can_undo:
        act(page, "undo")
        seen.add(page.session.game.position)
    assert len(seen) == EARLIER_GAMES + 1  # and the puzzle that is drawn in the page


def test_ones_own_game_is_one_press_away_from_a_friends_and_both_stay_as_they_stood():
    storage = Storage()
    own = played(storage)
    assert "earlier" not in [button.value for button in own.panel().buttons]
    friends = tab(storage, OTHER)
    click(friends, 0, 1)
    page = tab(storage)
    act(page, "earlier")
    assert holds(page) == holds(own)
    act(page, "later")
    assert holds(page) == holds(friends)


def test_an_undo_too_many_has_a_way_back_where_there_is_no_redo():
    page = played(Storage())
    page.session.tools = ["new", "hint", "undo"]
    act(page, "new")
    dealt = holds(page)
    act(page, "undo")
    assert holds(page) != dealt
    assert [b.enabled for b in page.panel().buttons if b.value == "later"] == [True]
    act(page, "later")
    assert holds(page) == dealt


def test_a_link_with_only_options_goes_on_with_a_saved_game_that_has_them():
    storage = Storage()
    first = played(storage, "size=3&mode=free")
    assert holds(tab(storage, "size=3&mode=free")) == holds(first)
    assert len(tab(storage, "size=4&mode=free").session.game.position) == 16
