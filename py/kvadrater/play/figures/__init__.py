"""The lessons' figures, by the name that a page asks for them with."""

from importlib import import_module

from kvadrater.drawing.panel import Widget
from kvadrater.play.session import Session

# name: "module.Class". A page imports only the figures that it shows.
FIGURES = {
    "angle-list": "live.AngleList",
    "costs": "live.Costs",
    "two-turns": "turns.TwoTurns",
    "dial": "turns.Dial",
    "stepper": "turns.TurnsFigure",
    "sums": "squares.Sums",
    "shuffle": "squares.Shuffle",
    "parts": "structure.Parts",
    "cell": "structure.CellFigure",
    "cycles": "distance.Cycles",
    "nearer": "distance.Nearer",
}


def figure(name: str, game: Session | None) -> Widget:
    """A live figure follows the page's game. The others keep to themselves."""
    module, _, class_name = FIGURES[name].partition(".")
    make = getattr(import_module(f"{__name__}.{module}"), class_name)
    made: Widget = make(game) if is_live(name) else make()
    return made


def is_live(name: str) -> bool:
    return FIGURES[name].startswith("live.")
