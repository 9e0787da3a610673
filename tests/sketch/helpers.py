import random
from importlib import import_module

from kvadrater.runner.checks.observing import Observer
from kvadrater.sketch.player import Player


def play(source):
    """A Player of a fresh run. Its names are the program's globals. random.seed() fixes it."""
    observer = Observer({"code": source}, {"seed": random.getrandbits(16)}, lambda text: None)
    program = observer.program
    with program.inside():
        player = Player(import_module("kvadrater.sketch.screen").SCREEN, program.inside)
    player.names = program.names
    observer.steps()[0]()
    return player
