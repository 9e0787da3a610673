import json
import random
import subprocess
import sys

import pytest
from PIL import Image, ImageColor, ImageDraw

from kvadrater.sketch.colours import colour_of
from kvadrater.sketch.functions.images import picture_names
from kvadrater.sketch.screen import MOST_MARKS
from tests.sketch.helpers import play
from tests.support.paths import ROOT

RED, WHITE, BLACK = "#ff0000", "#ffffff", "#000000"


def sketch(code):
    return play("from kvadrater.sketch import *\n" + code)


def refusal(code):
    with pytest.raises(ValueError) as caught:
        sketch(code)
    assert "Impossible" in [kind.__name__ for kind in type(caught.value).__mro__]
    return caught.value


def test_draw_follows_setup_and_each_event_and_an_idle_sketch_rests():
    player = sketch("""
log = []
def setup(): size(300, 200); button("Go", lambda: log.append("go"))
def draw(): log.append("draw")
def mouse_pressed(x, y): log.append((x, y))
def mouse_dragged(x, y): log.append([x, y])
def key_pressed(key): log.append(key)
""")
    player.drag(10.7, 20.2, 300, -5)
    player.key("ArrowUp")
    player.press("Go")
    player.wait(10_000)
    assert player.names["log"][1::2] == [(10, 20), [299, 0], "ArrowUp", "go"]
    assert player.names["log"][::2] == 5 * ["draw"]
    assert (player.size, player.screen.wait, player.screen.is_live) == ((300, 200), None, True)


def test_a_program_that_only_imports_has_no_canvas_and_one_that_draws_has():
    assert sketch("").size == (0, 0)
    assert sketch("circle(5, 5, 5)").size == (400, 400)


def test_shapes_cover_what_another_painter_says():
    rng = random.Random(1)
    for _ in range(10):
        x, y, width, height, *corners = (rng.randrange(20, 100) for _ in range(10))
        picture = Image.new("RGB", (200, 200), "white")
        painter = ImageDraw.Draw(picture)
        painter.rounded_rectangle((x, y, x + width, y + height), 10, "red")
        painter.ellipse((x - width / 2, y - height / 2, x + width / 2, y + height / 2), "blue")
        painter.polygon(corners, "lime")
        player = sketch(f"""no_stroke()
fill("red"); rect({x}, {y}, {width}, {height}, 10)
fill(0, 0, 255); ellipse({x}, {y}, {width}, {height})
fill("#0F0"); triangle(*{corners})""")
        for _ in range(100):
            u, v = rng.randrange(2, 150), rng.randrange(2, 150)
            if len(colours := picture.crop((u - 2, v - 2, u + 3, v + 3)).getcolors()) == 1:
                assert ImageColor.getrgb(player.colour_at(u, v)) == colours[0][1]


def test_moves_and_turns_add_up_are_undone_by_pop_and_last_one_frame():
    player = sketch("""
def mouse_pressed(x, y): pass
def draw():
    background(255); translate(100, 100)
    push(); fill("red"); rotate(90); translate(50, 0); ellipse(0, 0, 40, 10); pop()
    stroke_weight(6); line(0, 0, 50, 0); rect(-40, -40, 20, 20); stroke_weight(1)
""")
    player.click(0, 0)
    points = (100, 165), (115, 150), (140, 102), (70, 70)
    assert [player.colour_at(*point) for point in points] == [RED, WHITE, BLACK, WHITE]


def test_every_way_to_write_a_colour():
    for name in ImageColor.colormap:
        assert ImageColor.getrgb(colour_of(name.title())) == ImageColor.getrgb(name)
    assert colour_of(16) == colour_of(16, 16.2, 16) == colour_of([16, 16, 16]) == "#101010"
    assert colour_of("Light Blue") == "#add8e6"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("fill('tomatoe')", 'Did you mean "tomato"?'),
        ("fill('svart')", "English"),
        ("fill('#12345')", "six"),
        ("fill(256, 0, 0)", "one is 256"),
        ("stroke(1, 2, 3, 4, 5)", "three numbers"),
        ("background()", "three numbers"),
        ("fill(None)", "three numbers"),
        ("circle('5', 5, 5)", 'not "5"'),
        ("rect(0, 0, float('nan'), 5)", "nan"),
        ("line(0, 0, 1e999, 5)", "inf"),
        ("rotate(10 ** 5000)", "too large"),
        ("text(10, 20, 'Hi')", 'not "Hi"'),
        ("size(0, 100)", "from 1 to 4000"),
        ("text_align('middle')", '"center"'),
        ("image('cat', 0, 0)", '"boat"'),
        ("pop()", "push() first"),
        ("while True: push()", "1000 times"),
        ("button('New', print())", "no brackets"),
        ("after(5, 'step')", "quotation marks"),
        ("def turn(n): pass\nbutton('+', turn)", "turn will be called with no arguments"),
        ("while True: after(5, print)", "At most 1000"),
        ("for n in range(99): button(n, print)", "at most 40"),
        ("def draw():\n  while True: circle(1, 1, 1)", "at most 20000"),
        ("draw = True", "must be a function"),
    ],
)
def test_a_wrong_call_says_why(code, words):
    assert words in str(refusal(code))


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("mousePressed(x, y)", "mouse_pressed?"),
        ("mouse_presed(x, y)", "mouse_pressed?"),
        ("mouse_clicked(x, y)", "mouse_pressed?"),
        ("darw()", "draw?"),
        ("set_up()", "setup?"),
        ("mouse_pressed()", "def mouse_pressed(x, y):"),
        ("key_pressed(a, b)", "def key_pressed(key):"),
    ],
)
def test_a_wrong_handler_is_shown_at_its_line(heading, words):
    fault = refusal(f"\ndef {heading}:\n    pass")
    assert (fault.line, words in str(fault)) == (3, True)


def test_helpers_with_names_like_handlers_are_left_alone():
    code = "def draw_cell(): pass\ndef set_up(): message('Hi')\ndef draw(*a): set_up()"
    assert sketch(code).message == "Hi"
    assert sketch("def set_up(): message('Hi')\nset_up()").message == "Hi"


def test_buttons_do_not_pile_up_when_draw_or_a_second_setup_makes_them():
    player = sketch("""
log = []
def setup(): button("New", setup, colour="red")
def draw(): button(f"Add to {len(log)}", lambda: log.append(1))
""")
    for index in [0, 1] * 50:
        player.press(index)
    assert player.buttons == ["New", "Add to 50"]
    assert player.screen.buttons[0].colour == RED


def test_timers_and_frames_keep_time():
    player = sketch("""
frames = []
def draw(): frames.append(1); frame_rate(25 if len(frames) <= 50 else 0)
""")
    player.wait(1000)
    assert len(player.names["frames"]) == 26
    player.wait(5000)
    assert (len(player.names["frames"]), player.screen.wait) == (51, None)
    player = sketch("after(200, lambda: message('Now'))")
    player.wait(199)
    assert player.message == ""
    player.wait(1)
    assert player.message == "Now"


def test_an_animation_with_no_background_runs_on():
    player = sketch("frame_rate(10)\ndef draw():\n  for n in range(3000): circle(n, 1, 1)")
    player.wait(1000)
    assert MOST_MARKS / 2 < len(player.marks) <= MOST_MARKS


def test_the_canvas_is_named_by_its_texts_unless_it_is_described():
    player = sketch("""
def draw(): text("a\\nb", 1, 1); text(7, 50, 50)
def mouse_pressed(x, y): pass
def key_pressed(key): background("red") if key == "b" else describe("Mine")
""")
    for step in (lambda: player.click(1, 1), lambda: player.key("b")):
        step()
        assert player.screen.description == "a b 7"
    player.key("d")
    player.key("b")
    assert (player.screen.description, player.texts) == ("Mine", ["a", "b", "7"])


def test_a_part_of_a_picture_is_that_part_and_no_more():
    whole = sketch("image('house', 0, 0)")
    part = sketch("image('house', 10, 10, 100, 100, 50, 0, 50, 50)")
    assert part.colour_at(78, 40) == whole.colour_at(84, 15) == "#f7c548"  # the sun
    assert part.colour_at(5, 50) == WHITE
    every = sketch(f"for name in {picture_names()}: image(name, 0, 0)")
    assert '"ink"' not in json.dumps(every.screen.changes())


def test_importing_is_light():
    code = "import sys, kvadrater.sketch.running; print(*sys.modules)"
    command = [sys.executable, "-S", "-c", code]
    loaded = subprocess.check_output(command, cwd=ROOT / "py", text=True).split()
    assert not {"difflib", "inspect", "dataclasses", "kvadrater.drawing"} & set(loaded)
