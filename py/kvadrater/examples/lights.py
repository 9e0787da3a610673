"""Lights Out: a click flips a lamp and its neighbours."""

import random

from kvadrater.sketch import background, button, fill
from kvadrater.sketch import message, no_stroke, rect, size

SIZE = 5  # lamps in a row
CELL = 60  # the width of a cell

# a table of rows, where True is lit
lights: list[list[bool]] = []


def flip(row: int, column: int) -> None:
    if 0 <= row < SIZE and 0 <= column < SIZE:
        lights[row][column] = not lights[row][column]


def press(row: int, column: int) -> None:
    flip(row, column)
    flip(row - 1, column)
    flip(row + 1, column)
    flip(row, column - 1)
    flip(row, column + 1)


def is_dark() -> bool:
    for row in lights:
        if True in row:
            return False
    return True


def new_game() -> None:
    """Spoil a solved board, so that there is a way back."""
    lights.clear()
    for _ in range(SIZE):
        lights.append([False] * SIZE)
    for _ in range(5):
        press(random.randrange(SIZE), random.randrange(SIZE))


def setup() -> None:
    size(SIZE * CELL, SIZE * CELL)
    button("New", new_game)
    new_game()


def draw() -> None:
    background("midnightblue")
    no_stroke()
    for row in range(SIZE):
        for column in range(SIZE):
            if lights[row][column]:
                fill("gold")
            else:
                fill("darkslateblue")
            x = column * CELL
            y = row * CELL
            rect(x + 4, y + 4, CELL - 8, CELL - 8, 12)
    if is_dark():
        message("All dark. You won!")
    else:
        message("Put out all the lamps.")


def mouse_pressed(x: float, y: float) -> None:
    if not is_dark():
        press(int(y // CELL), int(x // CELL))
