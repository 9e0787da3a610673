import pydoc
import re

import pytest

from kvadrater import sketch
from kvadrater.cards.build.reference import completions, entries
from kvadrater.sketch import screen
from kvadrater.sketch.functions import canvas
from kvadrater.sketch.handlers import PARAMETERS
from tests.sketch.helpers import play
from tests.support.languages import LANGUAGES, OTHERS
from tests.support.paths import SITE

NAMES = sorted([*sketch.__all__, *PARAMETERS])
POINTS = [(x, y) for x in range(0, 300, 5) for y in range(0, 150, 5)]
EXAMPLES = {e.name: e.example for group in entries(LANGUAGES[-1]).values() for e in group}


def draws(game):
    """Does anything stand out from the background?"""
    return game.texts or len({game.colour_at(x, y) for x, y in POINTS}) > 1


@pytest.mark.parametrize("language", OTHERS)
def test_every_name_has_a_signature_a_translated_sentence_and_an_example(language):
    english, other = completions("en"), completions(language)
    assert sorted(entry["name"] for entry in other) == sorted(EXAMPLES) == NAMES
    assert all(a["help"] != b["help"] for a, b in zip(english, other, strict=True))
    signatures = {entry["signature"] for entry in other}
    assert {"rect(x, y, width, height, radius=0)", "fill(colour)", "key_pressed(key)"} < signatures


def test_help_has_the_sentence_and_the_example():
    shown = pydoc.render_doc(sketch.rect)
    assert "Draws a rectangle" in shown and "rect(20, 30, 120, 90)" in shown


def test_a_background_alone_is_no_drawing():
    assert not draws(play("from kvadrater.sketch import *\nbackground('red')"))


@pytest.mark.parametrize("name", NAMES)
def test_an_example_uses_its_name_draws_and_stands_being_played(name):
    assert f" {name}(" in EXAMPLES[name]
    game = play(EXAMPLES[name])
    assert draws(game)
    game.drag(10, 10, 100, 50)
    game.key("ArrowLeft")
    for label in game.buttons:
        game.press(label)
    game.wait(6000)
    assert draws(game)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_states_the_real_limits(language):
    page = (SITE / language / "reference.md").read_text("utf-8")
    stated = re.findall(r"\d+", re.sub(r"(?<=\d)[,\s](?=\d)", "", page.split("!!! note")[1]))
    limits = screen.MOST_MARKS, screen.MOST_BUTTONS, screen.MOST_TIMERS, canvas.LONGEST_SIDE
    assert tuple(map(int, stated)) == limits
