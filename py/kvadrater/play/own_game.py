"""The real game, with a learner's functions in place of ours."""

from collections.abc import Callable
from random import Random
from types import ModuleType
from typing import Any

from kvadrater.drawing.packing import pack
from kvadrater.drawing.panel import localise
from kvadrater.play.replacements import Replacements

TOOLS = ("new", "solve", "undo", "restart")


class OwnGame:
    """Use it inside the program, where importing gives the program's copy of our modules."""

    def __init__(self, program: ModuleType, script: str, language: str) -> None:
        """The exercise's script puts the learner's functions in, and defines new_puzzle(rng)."""
        self._language = language
        replacements = Replacements()
        names: dict[str, Any] = {"mine": _Mine(program, replacements)}
        replacements.run(script, names)
        from kvadrater.play.game import Game  # only now, so that they import what it has put in
        from kvadrater.play.session import Session

        deal: Callable[[Random], Any] = names["new_puzzle"]
        self._session = Session(Game(deal(Random())), {}, TOOLS, deal)

    def press(self, kind: str, value: str) -> None:
        self._session.press(kind, value)

    def packed_panel(self) -> Any:
        panel = self._session.panel()
        panel = panel._replace(data={**panel.data, "puzzle": self._session.game.puzzle.kind})
        return pack(localise(panel, self._language))


class _Mine:
    """The learner's names. A right answer from / is 13.0, which the game should show as 13."""

    def __init__(self, module: ModuleType, replacements: Replacements) -> None:
        self._module = module
        self._replacements = replacements

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self._module):
            raise NameError(f"name {name!r} is not defined", name=name)
        value = vars(self._module)[name]
        if callable(value) and not isinstance(value, type):
            return lambda *arguments: _whole(self._replacements.call_without(value, *arguments))
        return _whole(value)


def _whole(value: object) -> object:
    if type(value) is list or type(value) is tuple:
        return type(value)(map(_whole, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value
