"""Which game a page opens on: the link's, else the saved one, else the one drawn in the page."""

from random import Random
from typing import Any

from kvadrater.play.game import Game, restore_game
from kvadrater.play.puzzle import Puzzle, Settings, kind_named
from kvadrater.play.session import Session
from kvadrater.text.typed import unpunctuated
from kvadrater.text.words import Impossible


def open_session(drawn: Puzzle, options: Settings, link: Settings, saved: Any) -> Session:
    kind = kind_named(drawn.kind)
    resumed = restore_game(saved, drawn.kind)
    remembered = _valid_options(drawn.kind, saved.get("options")) if resumed else {}
    session = Session(resumed or Game(drawn), {**options, **remembered})
    if not asks_for_puzzle(drawn.kind, link):
        return session
    plain = {name: unpunctuated(value) for name, value in link.items()}
    options = {**options, **_valid_options(drawn.kind, plain)}  # the same for the whole class
    choices = [choice.name for choice in kind.CHOICES if choice.name in link]
    try:
        if any(name in link for name in kind.POSITION_PARAMETERS):
            linked = kind.read(link)
        elif resumed and all(session.options.get(name) == plain[name] for name in choices):
            return session  # a frame is reloaded from the address that it was given
        else:
            linked = kind.new({**drawn.options(), **options, **link}, Random())
    except Impossible as error:
        session.refusal = error.reason
        return session
    if resumed and resumed.puzzle.link() == linked.link():
        return session
    return Session(Game(linked), options)


def asks_for_puzzle(kind_name: str, link: Settings) -> bool:
    kind = kind_named(kind_name)
    names = [*kind.POSITION_PARAMETERS, *(choice.name for choice in kind.CHOICES)]
    return any(name in link for name in names)


def _valid_options(kind_name: str, options: Any) -> Settings:
    if not isinstance(options, dict):
        return {}
    return {
        choice.name: options[choice.name]
        for choice in kind_named(kind_name).CHOICES
        if options.get(choice.name) in list(choice.values)
    }
