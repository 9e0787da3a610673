"""Pong for two: W and S on the left, arrows on the right."""

import os

from kvadrater.sketch import background, circle, fill
from kvadrater.sketch import frame_rate, key_is_down
from kvadrater.sketch import message, rect, size, sound, text

WIDTH, HEIGHT = 400, 300
BAT = 70  # how tall a bat is
x, y = 200.0, 150.0  # the ball
dx, dy = 3.0, 2.0  # how far it moves in each frame
left, right = 115, 115  # the top of each bat
hits, record = 0, 0
if os.path.exists("record.txt"):
    with open("record.txt") as file:
        record = int(file.read())


def setup() -> None:
    size(WIDTH, HEIGHT)
    frame_rate(60)


def moved(bat: int, up: str, down: str) -> int:
    if key_is_down(up):
        bat -= 5
    if key_is_down(down):
        bat += 5
    return max(0, min(bat, HEIGHT - BAT))


def hit(bat: int) -> None:
    global dx, dy, hits, record
    dx = -dx * 1.05
    dy = (y - bat - BAT / 2) / 10  # the ends give a slant
    hits += 1
    sound("hit")
    if hits > record:
        record = hits
        with open("record.txt", "w") as file:
            file.write(str(record))


def serve(words: str, speed: float) -> None:
    global x, y, dx, dy, hits
    message(words)
    sound("lose")
    x, y, dx, dy, hits = 200, 150, speed, 2, 0


def move_ball() -> None:
    global x, y, dy
    x += dx
    y += dy
    if (y < 8 and dy < 0) or (y > HEIGHT - 8 and dy > 0):
        dy = -dy
    if dx < 0 and x < 28 and left - 8 < y < left + BAT + 8:
        hit(left)
    if dx > 0 and x > WIDTH - 28 and right - 8 < y < right + BAT + 8:
        hit(right)
    if x < 0:
        serve("Right wins!", 3)
    if x > WIDTH:
        serve("Left wins!", -3)


def draw() -> None:
    global left, right
    left = moved(left, "w", "s")
    right = moved(right, "ArrowUp", "ArrowDown")
    move_ball()
    background("midnightblue")
    fill("gold")
    rect(10, left, 10, BAT)
    rect(WIDTH - 20, right, 10, BAT)
    text(f"Hits: {hits}   Record: {record}", 140, 24)
    circle(x, y, 16)
