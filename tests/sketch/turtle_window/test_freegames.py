"""Real programs: the turtle games of the freegames package."""

import random
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

FOLDER = Path(find_spec("freegames").origin).parent
SOURCES = {path.stem: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.py")}
GAMES = sorted(name for name, source in SOURCES.items() if "from turtle import" in source)
KEYS = ["ArrowUp", "ArrowLeft", " ", "w", "a", "j", "c", "R", "ArrowDown"]


def test_there_are_21():
    assert len(GAMES) == 21


@pytest.mark.parametrize("name", GAMES)
def test_a_game_starts_and_takes_keys_clicks_and_ticks(run, name):
    random.seed(3)
    game = run(SOURCES[name])
    assert game.screen.is_live
    pictures = [game.marks]
    for key in KEYS:
        game.key(key)
        with suppress(SystemExit):  # Simon says so after a wrong click
            game.click(random.randrange(-190, 190), random.randrange(-190, 190))
        game.wait({"life": 15, "typing": 900}.get(name, 110))
        pictures.append(game.marks)
        assert game.screen.view[:3] == (-210, -200 if name == "illusion" else -210, 420)
    assert any(pictures)
    assert any(picture != pictures[0] for picture in pictures) == (name != "illusion")


def test_the_snake_goes_where_it_is_steered(run):
    game = run(SOURCES["snake"])
    game.key("ArrowRight")
    game.wait(500)
    assert game.colour_at(64, 6) == "#000000"
    assert game.colour_at(14, 6) == "#ffffff"
