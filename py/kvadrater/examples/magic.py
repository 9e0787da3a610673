"""Magic square: the same sum in every row and column."""

import random

from kvadrater.sketch import background, button, fill, line
from kvadrater.sketch import message, rect, size, stroke
from kvadrater.sketch import text, text_align, text_size

SIZE = 4  # cells in a row
CELL = 70  # the width of a cell
WRONG_COLOUR = "lightblue"
CHOSEN_COLOUR = "pink"
RIGHT_COLOUR = "white"
TASK = "Swap until all the sums are equal."
MESSAGE = "Well done, you solved it!"


# 1. Make a problem

SQUARES = [
    [4, 5, 12, 13, 14, 3, 9, 8, 15, 10, 2, 7, 1, 16, 11, 6],
    [1, 8, 9, 16, 15, 3, 14, 2, 12, 13, 4, 5, 6, 10, 7, 11],
    [4, 5, 10, 15, 8, 12, 11, 3, 9, 16, 7, 2, 13, 1, 6, 14],
    [4, 8, 9, 13, 14, 3, 7, 10, 15, 11, 2, 6, 1, 12, 16, 5],
    [1, 8, 10, 15, 16, 13, 3, 2, 11, 4, 14, 5, 6, 9, 7, 12],
    [1, 8, 14, 11, 16, 2, 3, 13, 10, 15, 5, 4, 7, 9, 12, 6],
    [4, 9, 10, 11, 3, 8, 7, 16, 14, 2, 12, 6, 13, 15, 5, 1],
]


def make_problem() -> list[int]:
    """A solved square, row after row."""
    square = random.choice(SQUARES)
    if len(square) != SIZE * SIZE:
        raise ValueError("SQUARES must be changed to fit SIZE.")
    rows = list(range(SIZE))
    columns = list(range(SIZE))
    random.shuffle(rows)
    random.shuffle(columns)
    numbers = []
    for row in rows:
        for column in columns:
            numbers.append(square[row * SIZE + column])
    return numbers


# 2. A cell


class Cell:
    def __init__(self, row: int, column: int, value: int) -> None:
        self.x = column * CELL
        self.y = row * CELL
        self.value = value
        self.right_value = value

    def is_right(self) -> bool:
        return self.value == self.right_value

    def is_hit(self, x: float, y: float) -> bool:
        across = self.x <= x <= self.x + CELL
        down = self.y <= y <= self.y + CELL
        return across and down

    def draw(self, colour: str) -> None:
        fill(colour)
        rect(self.x + 3, self.y + 3, CELL - 6, CELL - 6, 8)
        fill("black")
        text(self.value, self.x + CELL / 2, self.y + CELL / 2)


# 3. The board

cells: list[Cell] = []  # row after row


def fill_board(numbers: list[int]) -> None:
    cells.clear()
    for row in range(SIZE):
        for column in range(SIZE):
            value = numbers[row * SIZE + column]
            cells.append(Cell(row, column, value))


def swap(first: Cell, second: Cell) -> None:
    first.value, second.value = second.value, first.value


def scramble() -> None:
    while is_solved():  # the swaps may cancel out
        for _ in range(random.randint(4, 10)):
            first, second = random.sample(cells, 2)
            swap(first, second)


def row_sum(row: int) -> int:
    total = 0
    for column in range(SIZE):
        total += cells[row * SIZE + column].value
    return total


def column_sum(column: int) -> int:
    total = 0
    for row in range(SIZE):
        total += cells[row * SIZE + column].value
    return total


def is_solved() -> bool:
    goal = row_sum(0)
    for n in range(SIZE):
        if row_sum(n) != goal or column_sum(n) != goal:
            return False
    return True


def draw_sums() -> None:
    edge = (SIZE + 0.1) * CELL
    line(edge, 3, edge, edge)
    line(3, edge, edge, edge)
    fill("navy")
    for n in range(SIZE):
        text(row_sum(n), (SIZE + 0.55) * CELL, (n + 0.5) * CELL)
    for n in range(SIZE):
        text(column_sum(n), (n + 0.5) * CELL, (SIZE + 0.55) * CELL)


# 4. The main script

chosen: Cell | None = None  # the first cell of a swap


def new_game() -> None:
    global chosen
    chosen = None
    fill_board(make_problem())
    scramble()


def setup() -> None:
    size((SIZE + 1) * CELL, (SIZE + 1) * CELL)
    button("New", new_game)
    new_game()


def draw() -> None:
    background("linen")
    stroke("slategray")
    text_size(CELL * 0.4)
    text_align("center", "center")
    for cell in cells:
        if cell.is_right() or is_solved():
            cell.draw(RIGHT_COLOUR)
        elif cell == chosen:
            cell.draw(CHOSEN_COLOUR)
        else:
            cell.draw(WRONG_COLOUR)
    draw_sums()
    if is_solved():
        message(MESSAGE)
    else:
        message(TASK)


def mouse_pressed(x: float, y: float) -> None:
    global chosen
    if is_solved():
        return
    for cell in cells:
        if cell.is_hit(x, y) and not cell.is_right():
            if chosen is None:
                chosen = cell
            else:
                swap(chosen, cell)
                chosen = None
            return
