"""Figures about how the magic square's program is put together."""

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import arrow, cell_box, grid
from kvadrater.drawing.panel import Panel, Widget
from kvadrater.drawing.scene import Area, Drawable, Label, Scene
from kvadrater.play.board import draw_cell
from kvadrater.text.words import Text, sentences

PARTS = [
    (Area(8, 164, 168, 58), Text("Make a problem"), Text("It gives the board a solved square.")),
    (Area(184, 164, 168, 58), Text("A cell"), Text("It has a place, a value and a right value.")),
    (Area(96, 84, 168, 58), Text("The board"), Text("It swaps, adds up and tests for the end.")),
    (Area(8, 4, 150, 58), Text("The main script"), Text("It turns clicks into swaps, and draws.")),
    (Area(202, 4, 150, 58), Text("The web page"), Text("It holds the canvas and the buttons.")),
]
USES = [
    [(200, 33), (162, 33)],
    [(110, 62), (130, 83)],
    [(130, 142), (110, 163)],
    [(230, 142), (250, 163)],
]


class Parts(Widget):
    def __init__(self) -> None:
        self.part = 2

    def press(self, kind: str, value: str) -> None:
        if kind == "spot":
            self.part = int(value)

    def panel(self) -> Panel:
        shapes = [shape for (a, b) in USES for shape in arrow([a, b], "soft")]
        buttons = []
        for index, (area, name, _) in enumerate(PARTS):
            shapes.append(cell_box(area, "chosen" if index == self.part else "open"))
            shapes.append(Label(*area.centre, name, 16, bold=True, room=area.width - 14))
            buttons.append(Button("spot", str(index), "", name, True, index == self.part, area))
        _, name, job = PARTS[self.part]
        description = Text(
            "The web page starts the main script, which uses the board."
            " The board uses a problem and its cells."
        )
        status = sentences([Text("{name}.", name=name), job, Text("Try another part.")])
        return Panel(Scene(228, shapes, description), buttons, status)


class CellFigure(Widget):
    PLACE, WRONG_VALUE, RIGHT_VALUE = 5, 12, 7

    def __init__(self) -> None:
        self.value = self.WRONG_VALUE
        self.chosen = False

    def press(self, kind: str, value: str) -> None:
        self.chosen = kind == "spot" and self.value != self.RIGHT_VALUE and not self.chosen
        if kind == "press":
            self.value = self.WRONG_VALUE if self.value == self.RIGHT_VALUE else self.RIGHT_VALUE

    def panel(self) -> Panel:
        right = self.value == self.RIGHT_VALUE
        look = "right" if right else "chosen" if self.chosen else "open"
        area = Area(44, 4, 100, 100)
        facts = [
            Text("Place: {n}", n=self.PLACE),
            Text("Value: {n}", n=self.value),
            Text("Right value: {n}", n=self.RIGHT_VALUE),
        ]
        shapes: list[Drawable] = draw_cell(area, str(self.value), look)
        shapes += [
            Label(168, 26 + 28 * n, fact, 17, anchor="start") for n, fact in enumerate(facts)
        ]
        looks = {
            "open": Text("wrong"),
            "chosen": Text("selected"),
            "right": Text.in_context("not wrong", "right"),
        }
        for (sample, name), spot in zip(
            looks.items(), grid(Area(30, 118, 300, 48), 3, 1), strict=True
        ):
            shapes += draw_cell(Area(spot.centre[0] - 24, spot.y, 48, 48), "", sample)
            shapes.append(Label(spot.centre[0], 180, name, 15, bold=sample == look))
        status = {
            "open": Text("The value is wrong, so the cell can be clicked. Try it."),
            "chosen": Text("The cell is selected, and waits for another to swap with."),
            "right": Text("The value is right, so the cell is locked."),
        }[look]
        change = Text("Give it a wrong value") if right else Text("Give it the right value")
        buttons = [
            Button("spot", "0", "", Text("A cell"), not right, self.chosen, area),
            Button("press", "value", change),
        ]
        return Panel(Scene(194, shapes, Text("{facts:. }.", facts=facts)), buttons, status)
