"""A fresh run of a program that draws, in the hands of a Player."""

import sys
from importlib import import_module

from kvadrater.sketch.player import Player
from kvadrater.workshop.console import Console
from kvadrater.workshop.program import Program


def fresh_player(code: str, console: Console) -> Player:
    program = Program(console)
    with program.inside():
        player = Player(import_module("kvadrater.sketch.screen").SCREEN, program.inside)
    player.names = program.names
    program.run(code)
    with program.inside():
        if "turtle" not in sys.modules:
            import_module("kvadrater.sketch.running").start(program.names)
    return player
