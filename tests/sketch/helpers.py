import random

from kvadrater.runner.console import Console
from kvadrater.runner.playing import fresh_player


def play(source):
    """A Player of a fresh run. Its names are the program's globals. random.seed() fixes it."""
    return fresh_player(source, Console(lambda text: None, ""), random.getrandbits(32))
