"""Playing any puzzle: a button is pressed, the game changes, and a new panel shows it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import Marks
from kvadrater.drawing.panel import Panel, Widget
from kvadrater.drawing.scene import WIDTH, Label, Scene
from kvadrater.play.game import Game
from kvadrater.play.history import History
from kvadrater.play.puzzle import Move, Puzzle, Settings
from kvadrater.play.tools import tool_buttons
from kvadrater.puzzles.selection import Selection
from kvadrater.text.words import Text, Words, sentences

TOOLS = ("new", "hint", "solve", "undo", "redo", "restart", "share")


class Session(Widget):
    def __init__(
        self,
        game: Game,
        options: Settings,
        tools: Sequence[str] = TOOLS,
        deal: Callable[[Random], Puzzle] | None = None,
    ) -> None:
        self.history = History(game)
        self.tools = tools
        self.selection = Selection()
        self.solving = False
        self.hinted: Move | None = None
        self.notice: Words = ""
        self.spoken: Words = ""
        self.refusal: Words = ""  # why the link gave no puzzle; only New works until it is gone
        self.settings = options  # the reader's choices for a new puzzle
        self._deal = deal
        self._rng = Random()

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def options(self) -> Settings:
        return {**self.settings, **self.game.puzzle.options()}

    def press(self, kind: str, value: str) -> None:
        if kind == "action" and value not in (*self._tools(), "scramble"):
            return
        if self.refusal and (kind, value) != ("action", "new"):
            return
        was_solving = self.solving
        self._quieten()
        match kind, value:
            case "tick", _ if was_solving:
                self.solve_one_step()
            case "action", "solve" if not was_solving:
                self.solve_one_step()
            case "action", "hint":
                self.show_hint()
            case "action", "new":
                self.new({})
            case "action", "scramble" if puzzle := self._scrambled():
                self.begin_own(puzzle)
            case "action", "undo" | "redo" | "restart" | "earlier" | "later":
                self._travel(value)
            case "escape", _:
                self.selection.clear()
            case _ if kind not in ("action", "tick"):
                self.click(value)

    def click(self, button: str) -> None:
        """A press on the board. It may complete a move, or only select a cell."""
        game = self.game
        if game.solved:
            return
        move = game.puzzle.interpret(game.position, button, self.selection)
        if move is not None:
            self._play(move)

    def show_hint(self) -> None:
        game = self.game
        if not game.solved and (hint := game.puzzle.hint(game.position)):
            self.selection.clear()
            self.hinted, self.notice = hint
            game.helped = True

    def solve_one_step(self) -> None:
        """Play one best move. While solving is set, the page sends a tick for the next."""
        game = self.game
        if not game.solved and (hint := game.puzzle.hint(game.position)):
            self.selection.clear()
            game.helped = True
            self._play(hint.move)
            self.solving = not game.solved

    def new(self, changes: Settings) -> None:
        options = {**self.options, **changes}
        if self._deal:
            self.begin(self._deal(self._rng))
        else:
            self.begin(self.game.puzzle.another(options, self._rng))
        self.settings = options

    def begin(self, puzzle: Puzzle) -> None:
        """Start on another puzzle, with nothing left over from the last."""
        self.settle()
        self.refusal = ""
        self.history.begin(Game(puzzle))
        self.spoken = sentences([Text("New puzzle."), self._view()[0].description])

    def begin_own(self, puzzle: Puzzle) -> None:
        """The reader's own puzzle has no level, so a change of rules will keep it."""
        self.begin(puzzle)
        if "level" in self.settings:
            self.settings = {**self.settings, "level": "any"}

    def take_over(self, other: "Session") -> None:
        self.settle()
        self.history, self.settings, self.refusal = other.history, other.settings, other.refusal

    def settle(self) -> None:
        """Drop the selection, the hint and the animation, which belong to one position."""
        self._quieten()
        self.selection.clear()

    def _quieten(self) -> None:
        self.solving = False
        self.hinted = None
        self.notice = self.spoken = ""

    def _play(self, move: Move) -> None:
        before = self.game.position
        self.history.play(move)
        self.spoken = self.game.puzzle.report(before, move)

    def _travel(self, way: str) -> None:
        self.selection.clear()
        history = self.history
        {
            "undo": history.undo,
            "redo": history.redo,
            "restart": history.restart,
            "earlier": history.show_earlier,
            "later": history.show_later,
        }[way]()
        self.spoken = self._view()[0].description

    def record(self) -> dict[str, Any]:
        return {**self.game.record(), "options": dict(self.settings)}

    def panel(self) -> Panel:
        game = self.game
        scene, buttons = self._view()
        if self.refusal:
            return self._refused(scene, buttons)
        data = {
            "state": "solved" if game.solved else "playing",
            "position": game.puzzle.position_text(game.position),
            "moves": str(len(game.moves)),
            "minimum": str(game.puzzle.minimum),
            "result": game.result,
        }
        status = self.notice or (verdict(game) if game.solved else game.puzzle.task())
        if self._scrambled():
            status = Text("This one is solved already. Scramble it, and see if you can mend it.")
        wait = game.puzzle.pace if self.solving else 0
        return Panel(scene, buttons + self._tool_buttons(), status, self.spoken, "", data, wait)

    def _view(self) -> tuple[Scene, list[Button]]:
        marks = Marks(len(self.game.moves), self.selection.cell, self.hinted)
        return self.game.puzzle.view(self.game.position, marks)

    def _refused(self, scene: Scene, buttons: list[Button]) -> Panel:
        advice = Text("Press New for another puzzle.")
        empty = Scene(scene.height, [Label(WIDTH / 2, scene.height / 2, advice)], advice)
        buttons = [button for button in buttons + self._tool_buttons() if not button.area]
        return Panel(
            empty,
            [button._replace(enabled=button.value == "new") for button in buttons],
            alert=Text("This link does not hold a puzzle. {reason}", reason=self.refusal),
            data={"state": "failed", "position": "", "moves": "", "minimum": "", "result": ""},
        )

    def _tool_buttons(self) -> list[Button]:
        names = ["scramble", *self._tools()] if self._scrambled() else self._tools()
        return tool_buttons(names, self.history, self.solving)

    def _tools(self) -> list[str]:
        """List the tools, with a way to the other games once there are some."""
        has_others = len(self.history.trail) > 1 and not self._deal
        return [*self.tools, *(["earlier", "later"] if has_others else [])]

    def _scrambled(self) -> Puzzle | None:
        """On offer when a puzzle is solved from the start."""
        wanted = self.game.solved and not self.game.moves and "new" in self.tools
        return self.game.puzzle.scrambled(self._rng) if wanted and not self._deal else None


def verdict(game: Game) -> Text:
    """How a finished game went, against the minimum."""
    minimum = game.puzzle.minimum
    used = game.puzzle.count(len(game.moves))
    if not game.moves:
        return Text("This one is solved already. Press New for another.")
    if game.result == "helped":
        return Text("Solved with help, in {used}. The minimum is {n}.", used=used, n=minimum)
    if game.result == "perfect":
        return Text("Perfect! You solved it in {used}, which is the minimum.", used=used)
    return Text("Well done! You solved it in {used}. The minimum is {n}.", used=used, n=minimum)
