from itertools import product
from random import Random

from kvadrater.play.game import Game
from kvadrater.play.puzzle import kind_named
from kvadrater.play.reading import parameters
from kvadrater.play.session import Session
from kvadrater.play.widget import localise


def variants(kind):
    choices = kind_named(kind).CHOICES
    for values in product(*(choice.values for choice in choices)):
        yield kind, {choice.name: value for choice, value in zip(choices, values, strict=True)}


VARIANTS = [*variants("angles"), *variants("magic"), *variants("tiles")]
VARIANTS += [(kind, {**options, "language": "nb"}) for kind, options in variants("tiles")]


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
