"""A fresh run of a program that draws, in the hands of a Player."""

from contextlib import suppress
from importlib import import_module

from kvadrater.runner.console import Console
from kvadrater.runner.program import Program
from kvadrater.sketch.player import Player


def fresh_player(code: str, console: Console, seed: int | None = None) -> Player:
    """With a seed, the program's random numbers are the same each time."""
    program = Program(console)
    with program.inside():
        player = Player(import_module("kvadrater.sketch.screen").SCREEN, program.inside)
        if seed is not None:
            import_module("random").seed(seed)
    player.names = program.names
    with suppress(SystemExit):  # what it has drawn still stands
        program.run(code)
    program.start_screen()
    return player
