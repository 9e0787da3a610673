"""Make a square, and the other shapes, as a game."""

from collections.abc import Sequence
from itertools import groupby
from random import Random

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import TOP, Marks, badge, grid, ring, score
from kvadrater.drawing.scene import WIDTH, Area, Drawable, Label, Scene
from kvadrater.play.chain import draw_chain, fitted, turn_buttons
from kvadrater.play.parsing import chosen, whole_numbers
from kvadrater.play.puzzle import (
    LEVEL,
    Choice,
    Entry,
    Hint,
    Move,
    Position,
    Puzzle,
    Settings,
    Variant,
    commas,
)
from kvadrater.puzzles import angles
from kvadrater.puzzles.selection import Selection
from kvadrater.text.words import Text, Words, sentences

TITLE = Text("Make a shape")
SHAPE = Choice(
    "shape",
    Text("Shape"),
    {
        "3": Text("Triangle"),
        "4": Text("Square"),
        "5": Text("Pentagon"),
        "5/2": Text("Star"),
        "6": Text("Hexagon"),
        "8": Text("Octagon"),
    },
)
CHOICES = [SHAPE, LEVEL]
ENTRIES = [Entry("angles", Text("One angle for each line"), "0, 80, 80, 270")]
POSITION_PARAMETERS = ["angles"]
WORKSHEETS = {
    "square": Variant(Text("Make a square"), {"shape": "4"}),
    "triangle": Variant(Text("Make a triangle"), {"shape": "3"}),
    "pentagon": Variant(Text("Make a pentagon"), {"shape": "5"}),
    "star": Variant(Text("Make a star"), {"shape": "5/2"}),
    "hexagon": Variant(Text("Make a hexagon"), {"shape": "6"}),
    "octagon": Variant(Text("Make an octagon"), {"shape": "8"}),
}

_GOALS = {
    "3": Text("a triangle"),
    "4": Text("a square"),
    "5": Text("a pentagon"),
    "5/2": Text("a five-pointed star"),
    "6": Text("a hexagon"),
    "8": Text("an octagon"),
}
# The minimum of each level, as parts of the clicks that turn every corner half a turn.
_LEVELS = {"easy": (0.08, 0.19), "medium": (0.2, 0.36), "hard": (0.37, 0.48)}


class AnglesPuzzle(Puzzle):
    kind = "angles"
    pace = 200

    def __init__(self, start: Position, shape_name: str = "4") -> None:
        self.start = start
        self.shape_name = shape_name
        self.shape = angles.SHAPES[shape_name]
        self.minimum = angles.minimum_clicks(start, self.shape)

    def interpret(self, position: Position, button: str, selection: Selection) -> Move:
        return int(button[:-1]), 1 if button.endswith("+") else -1

    def play(self, position: Position, move: Move) -> Position:
        line, direction = move
        if not 0 <= line < len(position) or direction not in (1, -1):
            raise ValueError(f"{move} is not a click")
        return angles.click(position, line, direction, self.shape.step)

    def is_solved(self, position: Position) -> bool:
        return angles.is_solved(position, self.shape)

    def hint(self, position: Position) -> Hint | None:
        target = angles.best_target(position, self.shape)
        move = angles.next_click(position, target)
        if move is None:
            return None
        line, direction = move
        cost, other = (
            angles.clicks_to(position, t, self.shape.step) for t in (target, 360 - target)
        )
        press = Text("Press {line} {symbol}.", line=line + 1, symbol="↺" if direction > 0 else "↻")
        why = Text(
            "Making every corner {target}° is {saved} cheaper from here than {other}°.",
            target=target,
            saved=self.count(other - cost),
            other=360 - target,
        )
        if cost == other:
            why = Text("Both targets cost the same from here, so take {target}°.", target=target)
        return Hint(move, sentences([press, why]))

    def view(self, position: Position, marks: Marks) -> tuple[Scene, list[Button]]:
        solved = self.is_solved(position)
        shapes: list[Drawable] = [score(self.minimum, Text("Clicks: {n}", n=marks.moves), marks)]
        height = 300 if len(position) <= 4 else 370
        shapes += draw_chain(fitted(position, Area(30, TOP + 16, WIDTH - 60, height - 124)), solved)
        legend = grid(Area(4, height - 50, WIDTH - 8, 50), len(position), 1)
        for line, (angle, area) in enumerate(zip(position, legend, strict=True)):
            shapes += badge(line, (area.centre[0], area.y + 16))
            size = min(15, area.width * 0.3)
            shapes.append(Label(area.centre[0], area.y + 37, f"{angle}°", size, bold=True))
        if marks.hint:
            shapes.append(ring(legend[marks.hint[0]]))
        description = Text(
            "Linked lines with the angles {angles}. Clicks so far: {moves}. Minimum: {minimum}.",
            angles=[f"{angle}°" for angle in position],
            moves=marks.moves,
            minimum=self.minimum,
        )
        buttons = turn_buttons(position, self.shape.step, "turn", enabled=not solved)
        return Scene(height, shapes, description), buttons

    def link(self) -> Settings:
        shape = {} if self.shape_name == "4" else {"shape": self.shape_name}
        return {"angles": commas(self.start), **shape}

    def options(self) -> Settings:
        return {"shape": self.shape_name}

    def example(self, entry: str) -> str:
        lines, turn, step = self.shape
        return ", ".join(map(str, [0, *[turn - step] * (lines - 2), 360 - turn]))

    def task(self) -> Words:
        goal = _GOALS[self.shape_name]
        return Text("Turn the lines into {goal} in as few clicks as you can.", goal=goal)

    def count(self, moves: int) -> Words:
        return Text.plural("{n} click", "{n} clicks", n=moves)

    def report(self, before: Position, move: Move) -> Words:
        line = move[0]
        return Text("Line {n} is now {angle}°.", n=line + 1, angle=self.play(before, move)[line])

    def how_to_write(self) -> Words:
        return Text(
            "Angle 1 is the first line's heading, and each other angle is the turn to the left"
            " from the line before. A click left adds {step}°, and a click right takes it away.",
            step=self.shape.step,
        )

    def written(self, moves: Sequence[Move]) -> list[Words]:
        runs: list[Words] = []
        for (line, direction), run in groupby(moves):
            clicks = self.count(len(list(run)))
            left = Text("line {n}: {clicks} left", n=line + 1, clicks=clicks)
            right = Text("line {n}: {clicks} right", n=line + 1, clicks=clicks)
            runs.append(left if direction > 0 else right)
        return runs


def level_range(level: str, shape: angles.Shape) -> range:
    most = (shape.lines - 1) * 180 // shape.step
    low, high = _LEVELS[level]
    return range(int(low * most) + 1, int(high * most) + 1)


def new(options: Settings, rng: Random) -> Puzzle:
    name, level = chosen(options, SHAPE, "4"), chosen(options, LEVEL, "any")
    shape = angles.SHAPES[name]
    if level == "any":
        return AnglesPuzzle(angles.random_angles(rng, shape), name)
    clicks = rng.choice(level_range(level, shape))
    return AnglesPuzzle(angles.angles_at_distance(clicks, rng, shape), name)


def read(link: Settings) -> Puzzle:
    name = chosen(link, SHAPE, "4")
    return AnglesPuzzle(whole_numbers(link["angles"], [angles.SHAPES[name].lines]), name)


restore = read
