"""Figures about squares that are magic already."""

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import cell_box, grid
from kvadrater.drawing.panel import Panel, Widget
from kvadrater.drawing.scene import Area, Label, Scene
from kvadrater.play.board import draw_board, draw_sums, spot_buttons, tell_board, tell_sums
from kvadrater.puzzles import magic
from kvadrater.puzzles.selection import Selection
from kvadrater.text.words import Text, sentences


class Sums(Widget):
    SQUARE = (1, 5, 9, 6, 7, 2, 8, 3, 4)  # its diagonals do not add up, as the lesson points out

    def __init__(self) -> None:
        self.cell = 0

    def press(self, kind: str, value: str) -> None:
        if kind == "spot":
            self.cell = int(value)

    def panel(self) -> Panel:
        square, area = self.SQUARE, Area(58, 6, 204, 204)
        row, column = divmod(self.cell, 3)
        looks = ["open" if c // 3 == row or c % 3 == column else "plain" for c in range(9)]
        looks[self.cell] = "chosen"
        shapes = draw_board(area, square, looks) + draw_sums(area, square)
        across, down = square[3 * row : 3 * row + 3], square[column::3]
        status = Text(
            "Its row: {across: + } = {a}. Its column: {down: + } = {d}. Try another cell.",
            across=across,
            a=sum(across),
            down=down,
            d=sum(down),
        )
        buttons = spot_buttons(area, square, self.cell)
        description = sentences([tell_board(square), tell_sums(square)])
        return Panel(Scene(250, shapes, description), buttons, status)


class Shuffle(Widget):
    """Handles 0 to 3 stand by the rows, and 4 to 7 over the columns."""

    def __init__(self) -> None:
        self.square: magic.Board = magic.KNOWN_SQUARES[4][0]
        self.selection = Selection()

    def press(self, kind: str, value: str) -> None:
        held = self.selection.cell
        if kind != "spot" or (held is not None and held // 4 != int(value) // 4):
            self.selection.clear()
        if kind == "spot" and (pair := self.selection.pick(int(value))):
            order = magic.swap(tuple(range(8)), *pair)
            self.square = magic.reorder(self.square, order[:4], [n - 4 for n in order[4:]])

    def panel(self) -> Panel:
        area = Area(60, 58, 236, 236)
        shapes = draw_board(area, self.square, ["plain"] * 16, "number")
        shapes += draw_sums(area, self.square)
        handles = grid(Area(2, 58, 58, 236), 1, 4) + grid(Area(60, 0, 236, 58), 4, 1)
        names = [Text("Row {n}", n=n) for n in range(1, 5)]
        names += [Text("Column {n}", n=n) for n in range(1, 5)]
        buttons = []
        for index, (handle, name) in enumerate(zip(handles, names, strict=True)):
            held = index == self.selection.cell
            shapes.append(cell_box(handle.inset(6), "chosen" if held else "open"))
            shapes.append(Label(*handle.centre, "↕" if index < 4 else "↔", 20))
            buttons.append(Button("spot", str(index), name=name, pressed=held, area=handle))
        description = sentences([tell_board(self.square), tell_sums(self.square)])
        status = Text("Press the arrows of two rows, or of two columns. Watch the sums.")
        return Panel(Scene(334, shapes, description), buttons, status, description)
