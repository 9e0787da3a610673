"""Make a square, in as few clicks as you can."""

import random
from functools import partial
from math import cos, radians, sin

from kvadrater.sketch import after, background, button
from kvadrater.sketch import circle, fill, line, message
from kvadrater.sketch import no_stroke, size, stroke
from kvadrater.sketch import stroke_weight, text, text_size
from kvadrater.sketch import translate

# The first line's heading, then the turn at each corner.
angles = [10, 40, 140, 330]
STEP = 10  # degrees for each click

COLOURS = ["crimson", "royalblue", "green", "darkorange"]
LENGTH = 80  # of a line
PAUSE = 200  # milliseconds between the animation's steps

clicks = 0
minimum = 0
solving = False  # has Solve been pressed?
booked = False  # is a step waiting for its time?


def click(n: int, direction: int) -> None:
    """Turn line n. Direction 1 is left, -1 is right."""
    global clicks
    if not is_square():
        angles[n] = (angles[n] + direction * STEP) % 360
        clicks += 1


def is_square() -> bool:
    corners = angles[1:]
    return corners == [90, 90, 90] or corners == [270, 270, 270]


def distance_to_90(v: int) -> int:
    if v < 90:
        return 90 - v
    if v < 180:
        return v - 90
    if v < 270:
        return v - 90
    return 450 - v


def distance_to_270(v: int) -> int:
    if v < 90:
        return 90 + v
    if v < 180:
        return 270 - v
    if v < 270:
        return 270 - v
    return v - 270


def analyse() -> tuple[int, int]:
    """The cheaper target, and its cost in clicks."""
    to_90 = 0
    to_270 = 0
    for angle in angles[1:]:
        to_90 += distance_to_90(angle) // STEP
        to_270 += distance_to_270(angle) // STEP
    if to_90 < to_270:
        return 90, to_90
    return 270, to_270


def turn_needed(angle: int, target: int) -> int:
    """Degrees the short way. Negative means right."""
    turn = (target - angle) % 360
    if turn > 180:
        turn -= 360
    return turn


def click_towards(target: int) -> None:
    """One click on the last corner that needs one."""
    for n in [3, 2, 1]:
        turn = turn_needed(angles[n], target)
        if turn >= STEP:
            click(n, 1)
            return
        if turn <= -STEP:
            click(n, -1)
            return


def animate() -> None:
    """Take one step, and book the next."""
    global booked
    booked = False
    target, cost = analyse()
    if solving and cost > 0:
        click_towards(target)
        after(PAUSE, animate)
        booked = True


def draw_lines() -> None:
    # Find where each line ends.
    # cos says how far across it goes, and sin how far up.
    xs = [0.0]
    ys = [0.0]
    heading = 0
    for angle in angles:
        heading += angle
        xs.append(xs[-1] + LENGTH * cos(radians(heading)))
        ys.append(ys[-1] - LENGTH * sin(radians(heading)))

    # Put the figure in the middle of the canvas.
    middle_x = (min(xs) + max(xs)) / 2
    middle_y = (min(ys) + max(ys)) / 2
    translate(180 - middle_x, 190 - middle_y)

    stroke_weight(7)
    for n in range(4):
        stroke(COLOURS[n])
        line(xs[n], ys[n], xs[n + 1], ys[n + 1])
    no_stroke()
    for n in range(4):
        circle(xs[n], ys[n], 12)


def draw() -> None:
    if is_square():
        background("palegreen")
        message("That is a square!")
    else:
        background("linen")
        message("Turn the lines into a square.")
    fill("black")
    text_size(16)
    text(f"Clicks: {clicks}", 12, 24)
    text(f"Minimum: {minimum}", 245, 24)
    draw_lines()


def solve() -> None:
    global solving
    solving = True
    if not booked:  # or two animations would run at once
        animate()


def begin() -> None:
    global clicks, minimum, solving
    clicks = 0
    minimum = analyse()[1]
    solving = False


def new_puzzle() -> None:
    for n in range(4):
        angles[n] = random.randrange(0, 360, STEP)
    if is_square():  # solved already, so try again
        new_puzzle()
    begin()


def setup() -> None:
    size(360, 360)
    for n in range(4):
        # partial packs up a call, to be made later.
        left = partial(click, n, 1)
        right = partial(click, n, -1)
        button(f"{n + 1} ↺", left, colour=COLOURS[n])
        button(f"{n + 1} ↻", right, colour=COLOURS[n])
    button("New", new_puzzle)
    button("Solve", solve)
    begin()
