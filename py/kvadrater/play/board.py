"""Drawing a board of numbers and its sums."""

from collections.abc import Callable, Sequence

from kvadrater.drawing.buttons import Button
from kvadrater.drawing.marks import cell_box, compared, grid, tick
from kvadrater.drawing.scene import Area, Drawable, Label, Path, keyed
from kvadrater.puzzles import magic
from kvadrater.text.words import Text, Words

# How to write a total, given how many numbers went into it.
Spelling = Callable[[int, int], Words]


def plainly(total: int, _terms: int) -> Words:
    return str(total)


def cells_in(area: Area, board: magic.Board) -> list[Area]:
    return grid(area, magic.size_of(board), magic.size_of(board))


def draw_cell(area: Area, value: Words, look: str) -> list[Drawable]:
    """One cell: a box in the colour of its look, the value, and a tick when it is right."""
    box = cell_box(area, look)
    label = cell_label(area, value)
    if look == "right":
        return [box, label, tick(area.x + area.width - 12, area.y + 12)]
    return [box, label]


def cell_label(area: Area, value: Words) -> Label:
    size = min(area.height * 0.44, 30)
    return Label(*area.centre, value, size, bold=True, room=area.width * 0.84)


def draw_board(
    area: Area, board: magic.Board, looks: Sequence[str], key: str = "", spell: Spelling = plainly
) -> list[Drawable]:
    """With a key, each number glides to its new cell."""
    shapes = []
    for cell, number, look in zip(cells_in(area, board), board, looks, strict=False):
        drawn = draw_cell(cell, spell(number, 1), look)
        shapes += keyed(f"{key}-{number}", drawn) if key else drawn
    return shapes


def draw_sums(
    area: Area, board: magic.Board, diagonals: bool = False, spell: Spelling = plainly
) -> list[Drawable]:
    """Row sums to the right and column sums below. A diagonal's sum stands where it points."""
    size = magic.size_of(board)
    cells = cells_in(area, board)
    right, bottom = area.x + area.width, area.y + area.height
    x, y = right + 27, bottom + 24
    places = [(x, cell.centre[1]) for cell in cells[::size]]
    totals = list(zip(places, magic.row_sums(board), strict=False))
    places = [(cell.centre[0] - 6, y) for cell in cells[:size]]
    totals += zip(places, magic.column_sums(board), strict=False)
    shapes: list[Drawable] = [
        Path([(right + 5, area.y + 3), (right + 5, bottom - 3)], "soft", 1),
        Path([(area.x + 3, bottom + 5), (right - 3, bottom + 5)], "soft", 1),
    ]
    if diagonals:
        totals += zip([(x, y), (x, area.y - 18)], magic.diagonal_sums(board), strict=False)
        shapes.append(Path([(right + 2, bottom + 2), (right + 11, bottom + 11)], "soft", 1.5))
        shapes.append(Path([(right + 1, area.y - 1), (right + 10, area.y - 10)], "soft", 1.5))
    goal = magic.magic_sum(size)
    for (x, y), total in totals:
        colour = "good" if total == goal else "ink"
        shapes.append(Label(x, y, spell(total, size), 19, colour, bold=total == goal, room=35))
        shapes.append(compared(x + 23, y, total, goal))
    return shapes


def spot_buttons(area: Area, board: magic.Board, pressed: int | None) -> list[Button]:
    """A figure's button over each cell."""
    size = magic.size_of(board)
    names = [tell_cell(str(number), cell, size) for cell, number in enumerate(board)]
    return [
        Button("spot", str(cell), name=names[cell], pressed=cell == pressed, area=spot)
        for cell, spot in enumerate(cells_in(area, board))
    ]


def tell_board(board: magic.Board, spell: Spelling = plainly) -> Text:
    size = magic.size_of(board)
    numbers = [spell(number, 1) for number in board]
    rows = [Text("{row:, }", row=numbers[at : at + size]) for at in range(0, len(board), size)]
    return Text("Row by row: {rows:; }.", rows=rows)


def tell_sums(board: magic.Board, diagonals: bool = False, spell: Spelling = plainly) -> Text:
    def spelled(totals: list[int]) -> list[Words]:
        return [spell(total, magic.size_of(board)) for total in totals]

    told = Text(
        "Row sums {rows}. Column sums {columns}.",
        rows=spelled(magic.row_sums(board)),
        columns=spelled(magic.column_sums(board)),
    )
    if diagonals:
        sums = spelled(magic.diagonal_sums(board))
        return Text("{told} Diagonal sums {sums}.", told=told, sums=sums)
    return told


def tell_cell(label: Words, cell: int, columns: int) -> Text:
    row, column = divmod(cell, columns)
    return Text("{label}, row {row}, column {column}", label=label, row=row + 1, column=column + 1)
