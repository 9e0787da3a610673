from math import dist
from random import randint
from kvadrater.sketch import background, circle, fill, message

dot = [200, 200]
score = 0


def draw() -> None:
    background("midnightblue")
    fill("gold")
    circle(dot[0], dot[1], 160 / (score + 1))
    message(f"Hit the dot! Hits in a row: {score}")


def mouse_pressed(x: float, y: float) -> None:
    global dot, score
    if dist([x, y], dot) <= 80 / (score + 1):
        score += 1
    else:
        score = 0
    dot = [randint(80, 320), randint(80, 320)]
