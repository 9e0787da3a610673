"""Figures that follow the game of angles. Each shows the lines too, as the game may be far away."""

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import badge, grid, tick
from kvadrater.drawing.panel import Panel, Widget
from kvadrater.drawing.scene import WIDTH, Area, Box, Label, Path, Scene
from kvadrater.play.board import draw_cell
from kvadrater.play.chain import draw_chain, fitted, turn_buttons
from kvadrater.play.kinds.angles import AnglesPuzzle
from kvadrater.play.session import Session
from kvadrater.puzzles import angles
from kvadrater.puzzles.selection import Selection
from kvadrater.text.words import Text, sentences

DECEPTIVE = (0, 100, 230, 240)


class _Live(Widget):
    def __init__(self, session: Session | None) -> None:
        if session is None or not isinstance(session.game.puzzle, AnglesPuzzle):
            raise ValueError("this figure needs a game of angles on the same page")
        self.session = session

    @property
    def position(self) -> angles.Angles:
        return self.session.game.position

    @property
    def shape(self) -> angles.Shape:
        return angles.SHAPES[self.session.options["shape"]]

    def press(self, kind: str, value: str) -> None:
        """A won game takes no more clicks, so the figure goes on with a new one from there."""
        if kind != "press":
            return
        game = self.session.game
        if game.solved or self.session.refusal:
            move = game.puzzle.interpret(game.position, value, Selection())
            self.load(game.puzzle.play(game.position, move), self.session.options["shape"])
        else:
            self.session.press("turn", value)

    def load(self, position: angles.Angles, shape_name: str) -> None:
        self.session.begin(AnglesPuzzle(position, shape_name))
        self.session.history.restart()

    def turn_buttons(self) -> list[Button]:
        return turn_buttons(self.position, self.shape.step, "press", enabled=True)


class AngleList(_Live):
    def panel(self) -> Panel:
        shapes = draw_chain(fitted(self.position, Area(30, 16, WIDTH - 60, 116)))
        cells = grid(Area(12, 154, WIDTH - 24, 44), len(self.position), 1)
        for line, (angle, cell) in enumerate(zip(self.position, cells, strict=True)):
            shapes += draw_cell(cell, str(angle), "open")
            shapes += badge(line, (cell.x + 8, cell.y + 2))
            name = f"angles[{line}]"
            shapes.append(Label(cell.centre[0], 210, name, 13, "soft", room=cell.width - 4))
        listed = Text("angles = ({angles:, })", angles=self.position)
        description = Text("The game's lines, and their list: {listed}.", listed=listed)
        status = Text("This is the game above. Each click changes one number in the list.")
        return Panel(Scene(224, shapes, description), self.turn_buttons(), status)


class Costs(_Live):
    def press(self, kind: str, value: str) -> None:
        if value == "deceptive":
            self.load(DECEPTIVE, "4")
        else:
            super().press(kind, value)

    def panel(self) -> Panel:
        position, shape = self.position, self.shape
        targets = shape.turn, 360 - shape.turn
        best = angles.best_target(position, shape)
        shapes = draw_chain(fitted(position, Area(16, 24, 84, 140)))
        rows = [row.centre[1] for row in grid(Area(0, 36, 1, 112), 1, len(position) - 1)]
        for line, y in enumerate(rows, 1):
            shapes += [*badge(line, (134, y)), Label(188, y, f"{position[line]}°", anchor="end")]
        told = []
        for x, target in zip((236, 314), targets, strict=True):
            costs = [abs(angles.turn_needed(angle, target)) // shape.step for angle in position[1:]]
            if target == best:
                shapes += [Box(x - 37, 4, 74, 180, "cell-right", "good", 2), tick(x + 24, 167)]
            shapes.append(Label(x, 21, Text("to {target}°", target=target), bold=True))
            shapes += [Label(x, y, str(cost)) for y, cost in zip(rows, costs, strict=True)]
            shapes.append(Label(x, 167, str(sum(costs)), 18, bold=True))
            told.append(Text("To {t}°: {costs: + } = {n}.", t=target, costs=costs, n=sum(costs)))
        shapes.append(Path([(122, 150), (352, 150)], "soft", 1))
        shapes.append(Label(188, 167, Text("Clicks"), anchor="end", bold=True))
        status = Text(
            "The game above, as it stands now: the best target is {target}°, {clicks} away.",
            target=best,
            clicks=self.session.game.puzzle.count(angles.clicks_to(position, best, shape.step)),
        )
        buttons = [*self.turn_buttons(), Button("press", "deceptive", Text("Load a tricky one"))]
        return Panel(Scene(190, shapes, sentences(told)), buttons, status)
