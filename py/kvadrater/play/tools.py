"""The buttons that every game has."""

from collections.abc import Sequence

from kvadrater.drawing.buttons import Button
from kvadrater.play.history import History
from kvadrater.text.words import Text


def tool_buttons(names: Sequence[str], history: History, solving: bool) -> list[Button]:
    game = history.game
    tools = {
        "scramble": (Text("Scramble"), True),
        "new": (Text("New"), True),
        "hint": (Text("Hint"), not game.solved),
        "solve": (Text("Pause") if solving else Text("Solve"), not game.solved),
        "undo": (Text("Undo"), history.can_undo),
        "redo": (Text("Redo"), history.can_redo),
        "restart": (Text("Restart"), bool(game.moves)),
        "earlier": (Text("◂ Earlier game"), history.has_earlier),
        "later": (Text("Later game ▸"), history.has_later),
        "share": (Text("Share"), game.puzzle.link() is not None),
    }
    return [Button("action", name, tools[name][0], enabled=tools[name][1]) for name in names]
