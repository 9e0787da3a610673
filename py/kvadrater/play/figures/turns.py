"""Figures about turning: the two right angles, the short way round, and the animation."""

from math import atan2, degrees, dist

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import Marks, arrow
from kvadrater.drawing.panel import Panel, Widget
from kvadrater.drawing.scene import Circle, Drawable, Label, Path, Point, Scene, arc, towards
from kvadrater.play.chain import draw_chain, joints
from kvadrater.play.game import Game
from kvadrater.play.kinds.angles import AnglesPuzzle
from kvadrater.play.session import Session
from kvadrater.puzzles import angles
from kvadrater.text.words import Text


class TwoTurns(Widget):
    def __init__(self) -> None:
        self.angles = [0, 90, 90, 270]

    def press(self, kind: str, value: str) -> None:
        if kind == "press":
            self.angles[int(value)] = 360 - self.angles[int(value)]

    def panel(self) -> Panel:
        position = tuple(self.angles)
        closed = angles.is_solved(position)
        points = joints(position, (108, 152), 72)
        x, y = corner = points[1]
        blue = position[1]
        shapes: list[Drawable] = [
            Path([corner, (x + 150, y)], "line-0", 2, dashed=True),
            Label(x + 150, y - 13, Text("x-axis"), 14, "soft", "end"),
            Path([corner, towards(corner, -blue, 72)], "line-1", 2, dashed=True),
            *draw_chain(points, closed),
            *arrow(arc(corner, 21, 0, blue - 12), "ink", 1.5),
            Label(x + 32, y - 24, f"{blue}°", bold=True, anchor="start"),
        ]
        status = Text("The corners disagree, so the figure stays open. Press one to flip it.")
        if closed:
            status = Text("Every corner turns {angle}°, and the square closes.", angle=blue)
        description = Text(
            "The red line, its extension as an x-axis, and three corners: {corners}.",
            corners=[f"{angle}°" for angle in position[1:]],
        )
        buttons = [
            Button("press", str(n), Text("Line {n}: {angle}°", n=n + 1, angle=position[n]))
            for n in (1, 2, 3)
        ]
        return Panel(Scene(304, shapes, description), buttons, status, description)


class Dial(Widget):
    draggable = True
    CENTRE = (180, 126)

    def __init__(self) -> None:
        self.angle = 320

    def grips(self, point: Point) -> bool:
        return dist(point, self.CENTRE) < 112

    def press(self, kind: str, value: str) -> None:
        if kind == "press":
            self.angle = (self.angle + int(value)) % 360
        elif kind == "drag":
            x, y = map(float, value.split(","))
            pointing = degrees(atan2(self.CENTRE[1] - y, x - self.CENTRE[0]))
            self.angle = round(pointing / 10) * 10 % 360

    def panel(self) -> Panel:
        centre, v = self.CENTRE, self.angle
        shapes: list[Drawable] = [Circle(*centre, 92, "cell-right", "rule")]
        for mark in range(0, 360, 10):
            inner = 86 if mark % 90 else 80
            shapes.append(Path([towards(centre, mark, r) for r in (inner, 92)], "soft", 1))
        shapes += [Label(*towards(centre, a, 122), f"{a}°", 14, "soft") for a in (0, 180)]
        told = []
        for target, radius, colour, y in ((90, 66, "line-1", 266), (270, 44, "line-3", 290)):
            turn = angles.turn_needed(v, target)
            shapes.append(Path([centre, towards(centre, target, 92)], colour, 1.5, dashed=True))
            shapes.append(Label(*towards(centre, target, 114), f"{target}°", 15, colour, bold=True))
            if turn:
                shapes += arrow(arc(centre, radius, v, turn), colour, 3)
            told.append(Text("To {t}°: {case} = {n}°", t=target, case=case(v, target), n=abs(turn)))
            shapes.append(Label(180, y, told[-1], 16, colour, bold=True))
        handle = towards(centre, v, 92)
        shapes += [
            Path([centre, handle], "ink", 3),
            Circle(*handle, 13, "ink"),
            Label(*handle, "v", 15, "card", bold=True),
        ]
        description = Text("A dial at v = {v}°. {told:. }.", v=v, told=told)
        buttons = [Button("press", "-10", "−10°"), Button("press", "10", "+10°")]
        status = Text("v = {v}°. Drag the handle round the dial, or use the buttons.", v=v)
        return Panel(Scene(306, shapes, description), buttons, status, description)


def case(v: int, target: int) -> str:
    """Which of the lesson's four cases gives the distance."""
    formulas = {
        90: ("90 − v", "v − 90", "v − 90", "450 − v"),
        270: ("90 + v", "270 − v", "270 − v", "v − 270"),
    }
    return formulas[target][v // 90]


class TurnsFigure(Widget):
    """The real animation, slowed down, with the reason for each step."""

    def __init__(self) -> None:
        self.session = Session(Game(AnglesPuzzle((0, 120, 50, 340))), {})

    def press(self, kind: str, value: str) -> None:
        if value == "step":
            self.session.solve_one_step()
            self.session.solving = False
        else:
            self.session.press("action" if kind == "press" else kind, value)

    def panel(self) -> Panel:
        game, playing = self.session.game, self.session.solving
        target = angles.best_target(game.position)
        move = angles.next_click(game.position, target)
        scene, _ = game.puzzle.view(game.position, Marks(len(game.moves), hint=move))
        status = Text("Every corner is {target}°, so no further step is booked.", target=target)
        if move:
            angle = game.position[move[0]]
            status = Text(
                "Line {n} is the last one that is not {target}°. From {angle}°, the short way is"
                " {turn:+}°.",
                n=move[0] + 1,
                target=target,
                angle=angle,
                turn=angles.turn_needed(angle, target),
            )
        buttons = [
            Button("press", "step", Text.in_context("animation", "Step"), enabled=not game.solved),
            Button(
                "press",
                "solve",
                Text("Pause") if playing else Text.in_context("animation", "Play"),
                "",
                not game.solved,
            ),
            Button("press", "restart", Text("Restart"), enabled=bool(game.moves)),
        ]
        return Panel(scene, buttons, status, wait=600 if playing else 0)
