"""Real turtle games, pasted into the playground."""

import re

from playwright.sync_api import expect

from tests.sketch.turtle_window.test_freegames import SOURCES

WINDOW = 420  # each of the games asks for this
HAS_COLOUR = """([x, y, colour]) => {
    const canvas = document.querySelector("[data-screen] canvas");
    const pixel = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1);
    return colour.every((part, index) => Math.abs(part - pixel.data[index]) < 60);
}"""


def start(card, name):
    game = re.sub(r"from freegames import .*", "", SOURCES[name])
    helpers = re.sub(r'(?s)""".*?"""', '""', SOURCES["utils"])  # mostly docstrings, slow to paste
    card.write(f"import random; random.seed(3)\n{helpers}{game}")
    card.button("run").click()
    card.becomes("live")


def place(x, y):
    """Turtle's coordinates, as parts of the canvas."""
    return 0.5 + x / WINDOW, 0.5 - y / WINDOW


def click(card, x, y):
    box, (across, down) = card.canvas.bounding_box(), place(x, y)
    card.canvas.click(position={"x": across * box["width"], "y": down * box["height"]})


def wait_for_colour(card, x, y, colour):
    card.page.wait_for_function(HAS_COLOUR, arg=[*place(x, y), colour])


def test_three_games_are_played_by_keys_and_clicks(new_reader):
    reader = new_reader("disk")
    reader.open("playground.html")
    card = reader.exercise()
    card.do("run", "print(1)")
    assert not [url for url in reader.requests if "/turtle." in url]

    start(card, "connect")
    for column in (-175, -175, 25):
        click(card, column, 0)
    wait_for_colour(card, -175, -175, [255, 255, 0])
    wait_for_colour(card, -175, -125, [255, 0, 0])
    wait_for_colour(card, 25, -175, [255, 255, 0])
    card.button("stop").click()

    start(card, "pacman")  # he waits at a wall until he is steered
    wait_for_colour(card, 50, -70, [255, 255, 0])
    card.canvas.press("ArrowLeft")
    wait_for_colour(card, -110, -70, [255, 255, 0])
    card.button("stop").click()

    start(card, "paint")
    for key in "Rs":
        card.canvas.press(key)
    click(card, 0, 0)
    click(card, 80, 0)
    wait_for_colour(card, 40, 40, [255, 0, 0])
    card.button("stop").click()

    assert card.do("run", "import turtle\nturtle.bgpic('sky.gif')") == "error"
    expect(card.element).to_contain_text('no file "sky.gif"')


def test_the_right_button_and_motion_arrive_and_a_stopped_drawing_stays_clear(card):
    card.do(
        "run",
        "from turtle import *\nonscreenclick(lambda x, y: print('right'), 3)\n"
        "getcanvas().bind('<Motion>', lambda event: print('moved'))\ndone()",
    )
    card.canvas.click(button="right")
    expect(card(".k-printed")).to_contain_text(re.compile(r"moved\s+right"))
    card.write("from turtle import *\ndot(50)\nwhile True: left(1)")
    card.button("run").click()
    wait_for_colour(card, 0, 0, [0, 0, 0])
    card.do("stop")
    assert card(".k-canvas").evaluate("e => getComputedStyle(e, '::after').content") == "none"
