"""Two tabs on one storage, used at random. The oracle is a notebook of acknowledged moves.

A storage event may come late or never, as it does for a page that waits behind Back.
"""

from random import Random

import pytest

from kvadrater.play.series.saved_challenge import SavedChallenge
from kvadrater.saving.store import Store
from kvadrater.text.query import query
from tests.play.helpers import Storage, read, shown, tab

DRAWN = "angles?angles=0,0,0,0"
LINKS = ["angles=0,0,0,0", "angles=10,0,0,0", "angles=20,0,0,0", "angles=0,0,0&shape=3"]
SERIES = [read(f"angles?{link}") for link in LINKS[:2]]


class Games:
    def __init__(self, storage):
        self.storage = storage

    def open(self, link):
        return tab(self.storage, link, DRAWN)

    def game_in(self, page):
        return page.session.game

    def moves_at(self, link):
        return self.open(link).session.game.moves


class Challenges(Games):
    def open(self, link):
        return SavedChallenge(Store(self.storage), SERIES)

    def game_in(self, page):
        return page.challenge.sessions[min(page.challenge.at, 1)].game

    def moves_at(self, link):
        return self.open(link).challenge.sessions[LINKS.index(link)].game.moves


PRESSES = [("turn", f"{line}+") for line in (0, 1, 2, 0, 1, 2)] + [("escape", "")]
PRESSES += [("action", name) for name in ("hint", "next", "previous", "undo", "restart")]
STORAGES = [
    *[lambda key: False] * 3,
    lambda key: True,
    lambda key: key.endswith("page"),
    lambda key: not key.endswith("page"),
]


def wander(site, pages, rng):
    """Anything but a press. A tab is a list of pages, with those behind Back first."""
    match rng.choice(["link", "reload", "back", "event", "storage"]):
        case "link":
            pages.append(site.open(rng.choice(LINKS)))
        case "reload":
            pages[-1] = site.open("")
        case "back":
            pages.insert(0, pages.pop())
        case "event":
            pages[-1].follow()
        case "storage":
            site.storage.full = rng.choice(STORAGES)


@pytest.mark.parametrize("kind", [Games, Challenges])
@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_no_acknowledged_move_is_lost_without_a_warning(kind, seed):
    site, rng = kind(Storage()), Random(seed)
    tabs = [[site.open("")], [site.open("")]]
    notebook = {}  # each puzzle's moves, as a tab last showed them with no warning
    taken_back = set()  # (page, puzzle) where the reader has asked for fewer moves, unsaved
    for _ in range(80):
        pages = rng.choice(tabs)
        page = pages[-1]
        if rng.random() < 0.4:
            wander(site, pages, rng)
        else:
            press = rng.choice(PRESSES)
            page.press(*press)
            game = site.game_in(page)
            link = query(game.puzzle.link())
            if press[1] in ("undo", "restart"):
                taken_back.add((page, link))
            if not shown(page).alert:
                known = notebook.get(link, [])
                assert game.moves[: len(known)] == known or (page, link) in taken_back
                assert site.moves_at(link) == game.moves
                notebook[link] = list(game.moves)
            for one in [one for one in taken_back if one[0] is page]:
                if site.moves_at(one[1]) != notebook.get(one[1], []) or not shown(page).alert:
                    notebook[one[1]] = site.moves_at(one[1])
                    taken_back.discard(one)
        for link, moves in notebook.items():
            assert site.moves_at(link)[: len(moves)] == moves
    assert notebook
