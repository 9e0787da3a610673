from itertools import product
from random import Random

from kvadrater.drawing.marks import Marks
from kvadrater.drawing.panel import localise
from kvadrater.play.game import Game
from kvadrater.play.puzzle import kind_named, kind_names
from kvadrater.play.saved.game import SavedGame
from kvadrater.play.session import Session
from kvadrater.puzzles.selection import Selection
from kvadrater.saving.store import Store
from kvadrater.text.query import parameters
from tests.support.languages import OTHERS


def variants(kind):
    choices = kind_named(kind).CHOICES
    for values in product(*(choice.values for choice in choices)):
        yield kind, {choice.name: value for choice, value in zip(choices, values, strict=True)}


VARIANTS = [variant for kind in kind_names() for variant in variants(kind)]
VARIANTS += [
    (kind, {**options, "language": code}) for kind, options in variants("tiles") for code in OTHERS
]


def fresh(variant, seed):
    kind, options = variant
    return Session(Game(kind_named(kind).new(options, Random(seed))), options)


def read(address):
    kind, _, query = address.partition("?")
    return kind_named(kind).read(dict(parameters(query)))


def linked(address):
    return Session(Game(read(address)), {})


def shown(widget, language="en"):
    return localise(widget.panel(), language)


def click(session, *cells):
    for cell in cells:
        session.press("cell", str(cell))


def act(session, *actions):
    for action in actions:
        session.press("action", action)


def press_at_random(session, presses):
    """Each number picks one of the puzzle's own buttons."""
    for number in presses:
        buttons = [button for button in session.panel().buttons if button.kind != "action"]
        session.press(*buttons[number % len(buttons)][:2])


def buttons_for(game, move):
    """The one or two presses that make a move, in any kind of puzzle."""
    _, buttons = game.puzzle.view(game.position, Marks())
    for presses in [*product(buttons), *product(buttons, repeat=2)]:
        selection = Selection()
        made = [game.puzzle.interpret(game.position, b.value, selection) for b in presses]
        if made == [None] * (len(presses) - 1) + [move]:
            return [button[:2] for button in presses]
    raise AssertionError(f"no button makes {move}")


class Storage(dict):
    """A browser's storage. It refuses the keys that full() is true of."""

    def full(self, key):
        return False

    def put(self, key, text):
        if self.full(key):
            raise OSError("full")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)


def tab(storage, link="", drawn="magic?board=9,2,6,7,5,1,4,8,3", **options):
    return SavedGame(Store(storage), "game:page", read(drawn), options, dict(parameters(link)))
