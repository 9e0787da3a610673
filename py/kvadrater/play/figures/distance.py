"""Figures about how far a board is from an answer."""

from math import dist

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import arrow
from kvadrater.drawing.panel import Panel, Widget
from kvadrater.drawing.scene import Area, Drawable, Label, Point, Scene
from kvadrater.play.board import cells_in, draw_board, spot_buttons, tell_board
from kvadrater.puzzles import cycles, magic
from kvadrater.puzzles.selection import Selection
from kvadrater.text.words import Text, sentences


class _FreeBoard(Widget):
    """A board on which any two cells can be swapped."""

    START: magic.Board
    AREA: Area

    def __init__(self) -> None:
        self.board = self.START
        self.selection = Selection()

    def press(self, kind: str, value: str) -> None:
        if kind != "spot":
            self.selection.clear()
        elif pair := self.selection.pick(int(value)):
            self.board = magic.swap(self.board, *pair)
        if kind == "press":
            self.board = self.START

    def draw(self, answer: magic.Board | None = None) -> list[Drawable]:
        looks = (
            _looks(self.board, answer, "right", "open") if answer else ["open"] * len(self.board)
        )
        if self.selection.cell is not None:
            looks[self.selection.cell] = "chosen"
        return draw_board(self.AREA, self.board, looks, "number")

    def buttons(self) -> list[Button]:
        cells = spot_buttons(self.AREA, self.board, self.selection.cell)
        return [*cells, Button("press", "restart", Text("Restart"), "", self.board != self.START)]


class Cycles(_FreeBoard):
    ANSWER = magic.KNOWN_SQUARES[3][0]
    START = (7, 5, 1, 2, 9, 6, 4, 3, 8)
    AREA = Area(4, 4, 240, 240)

    def panel(self) -> Panel:
        found = cycles.cycles(self.board, self.ANSWER)
        centres = [cell.centre for cell in cells_in(self.AREA, self.board)]
        shapes = self.draw(self.ANSWER)
        for index, cycle in enumerate(cycle for cycle in found if len(cycle) > 1):
            for cell, home in zip(cycle, cycle[1:] + cycle[:1], strict=True):
                shapes += arrow(_curve(centres[cell], centres[home]), f"line-{index}", 2.5)
        shapes.append(Label(305, 62, Text("The answer"), 14, "soft", room=104))
        shapes += draw_board(Area(254, 74, 102, 102), self.ANSWER, ["plain"] * 9)
        status = Text(
            "9 cells − {cycles} = {swaps} left. Swap two cells and see.",
            cycles=Text.plural("{n} cycle", "{n} cycles", n=len(found)),
            swaps=Text.plural("{n} swap", "{n} swaps", n=len(self.board) - len(found)),
        )
        rounds = [Text("{numbers: → }", numbers=[self.board[c] for c in cycle]) for cycle in found]
        description = sentences([tell_board(self.board), Text("The cycles: {all:; }.", all=rounds)])
        return Panel(Scene(248, shapes, description), self.buttons(), status, description)


class Nearer(_FreeBoard):
    START = (2, 13, 14, 7, 15, 4, 5, 10, 1, 8, 12, 11, 3, 9, 16, 6)
    SCRAMBLED = (2, 9, 16, 7, 15, 4, 5, 10, 3, 8, 12, 11, 14, 13, 1, 6)
    NEAREST = (2, 13, 12, 7, 15, 4, 5, 10, 14, 8, 1, 11, 3, 9, 16, 6)
    AREA = Area(66, 2, 228, 228)

    def panel(self) -> Panel:
        shapes = self.draw()
        told = []
        answers = [
            (Text("The square we scrambled"), self.SCRAMBLED),
            (Text("The nearest square"), self.NEAREST),
        ]
        for x, (name, answer) in zip((22, 198), answers, strict=True):
            away = Text.plural(
                "{n} swap away", "{n} swaps away", n=cycles.distance(self.board, answer)
            )
            shapes.append(Label(x + 70, 248, name, 14, "soft", room=176))
            looks = _looks(self.board, answer, same="plain", different="chosen")
            shapes += draw_board(Area(x, 260, 140, 140), answer, looks)
            shapes.append(Label(x + 70, 415, away, 16, bold=True))
            told.append(Text("{name}: {away}.", name=name, away=away))
        description = sentences(
            [
                tell_board(self.board),
                told[0],
                tell_board(self.SCRAMBLED),
                told[1],
                tell_board(self.NEAREST),
            ]
        )
        status = Text("Swap on the big board. Frames show where each answer differs from it.")
        return Panel(Scene(430, shapes, description), self.buttons(), status, sentences(told))


def _looks(board: magic.Board, answer: magic.Board, same: str, different: str) -> list[str]:
    return [same if a == b else different for a, b in zip(board, answer, strict=True)]


def _curve(start: Point, end: Point) -> list[Point]:
    """A bow from one cell to another that keeps clear of the numbers."""
    (x0, y0), (x1, y1) = start, end
    length = dist(start, end)
    points = []
    for step in range(25):
        part = step / 24
        bulge = 4 * part * (1 - part) * (0.16 if length > 120 else 0.12)
        x, y = x0 + (x1 - x0) * part, y0 + (y1 - y0) * part
        points.append((x + (y1 - y0) * bulge, y - (x1 - x0) * bulge))
    return [point for point in points if min(dist(point, start), dist(point, end)) > 18]
