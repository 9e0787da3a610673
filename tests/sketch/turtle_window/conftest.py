import sys
import time
from contextlib import suppress

import pytest

from kvadrater.sketch.player import Player
from kvadrater.sketch.screen import SCREEN
from kvadrater.sketch.turtle_window import load
from kvadrater.sketch.turtle_window.canvas import LeftLive


@pytest.fixture
def run(monkeypatch):
    """Gives a Player of a program. Sleeping only moves its clock."""

    def start(code):
        SCREEN.__init__()
        player = Player(SCREEN)

        def sleep(seconds):
            player.now += 1000 * seconds

        monkeypatch.setattr(time, "sleep", sleep)
        monkeypatch.setitem(sys.modules, "turtle", load())
        player.names = {"__name__": "__main__"}
        with suppress(LeftLive):
            exec(code, player.names)
        SCREEN.after_event()
        return player

    yield start
    SCREEN.__init__()


@pytest.fixture
def draw(run):
    """The same, after a star import."""
    return lambda code: run(f"from turtle import *\nlog = []\n{code}")
