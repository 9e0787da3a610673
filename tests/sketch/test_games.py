"""What a game that moves needs: frames, held keys, sound, pictures and pausing."""

import io
import json
from math import cos, radians, sin
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from kvadrater.cards.program_files import packed
from kvadrater.runner.host import Host
from kvadrater.runner.worker import Worker
from kvadrater.sketch.functions.images import _picture, picture_names
from kvadrater.sketch.media import size_of
from tests.sketch.helpers import play

START = "from kvadrater.sketch import *\n"
FRAMES = (
    START
    + """\
frames, seen = 0, []
frame_rate(2)
def draw():
    global frames
    frames += 1
    seen.append("".join(key for key in "ws" if key_is_down(key)))
def key_pressed(key):
    seen.append(key + "!")
"""
)


def picture(width, height, kind="PNG", **options):
    data = io.BytesIO()
    Image.new("RGBA" if options.pop("alpha", 0) else "RGB", (width, height)).save(
        data, kind, **options
    )
    return data.getvalue()


def test_with_a_frame_rate_nothing_else_makes_a_frame():
    game = play(FRAMES)
    for _ in range(20):
        game.key("x")
        game.click(1, 1)
    game.wait(1500)
    assert game.names["frames"] == 4


def test_held_keys_last_a_tap_counts_once_and_repeats_do_not_count():
    game = play(FRAMES)
    for key in "W", "W", "s":
        game.hold(key)
    game.wait(1000)
    game.release("w")
    game.release("s")
    game.key("w")
    game.wait(1000)
    assert game.names["seen"] == ["", "W!", "s!", "ws", "ws", "w!", "w", ""]


def test_a_program_with_only_key_pressed_still_gets_repeats():
    game = play(START + "seen = []\ndef key_pressed(key): seen.append(key)")
    game.hold("a")
    game.hold("a")
    assert game.names["seen"] == ["a", "a"]


def test_the_mouse_is_followed_and_let_go():
    code = "def draw(): message(mouse_position())\ndef mouse_released(x, y): tone(x, y)"
    game = play(START + code)
    game.move(30.5, 900)
    assert game.message == "(30, 399)"
    game.drag(1, 1, 200, 100)
    assert game.screen.sounds == [{"voices": [("triangle", 0, 100, 200, 200)]}]


@pytest.mark.parametrize(
    ("code", "keys"),
    [
        ("def draw():\n if 0: key_is_down('w')\n key_is_down('Arrow' + 'Up')", ["ArrowUp", "w"]),
        ("def key_pressed(k):\n if k.lower() == 'r' or k in ('a', ' '): print('x')", [*"ra "]),
        ("WAYS = {'ArrowUp': 1}\ndef key_pressed(key): WAYS.get(key)", ["ArrowUp"]),
        ("def key_released(key):\n match key:\n  case 'p' | 'Enter': pass", ["p", "Enter"]),
        ("def key_pressed(key): pass", [" "]),
        ("def key_pressed(key): key.isdigit()", [*"0123456789"]),
        ("from turtle import *\nonkeypress(print, 'Up'); onkey(print, 'space')", ["ArrowUp", " "]),
    ],
)  # fmt: skip
def test_the_pad_gets_the_keys_that_the_program_uses(bench, code, keys):
    assert bench.ask("run", START + code)["display"]["keys"] == keys


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import math\ndef draw(): rotate(math.pi / 4)", "degrees"),
        ("import math\ndef draw(): arc(9, 9, 9, 9, 0, math.pi)", "degrees"),
        ("def key_pressed(key): pass\ndef draw():\n if key_pressed: pass", "always counts"),
        ("def key_pressed(key):\n if key == 'UP': pass", 'that key "ArrowUp"'),
        ("def draw(): key_is_down('space')", 'that key " "'),
        ("def draw(): key_is_down(37)", "no key called 37"),
        ("while True: key_is_down('a')", "inside draw()"),
        ("x = 0\ndef draw():\n global x\n x += 1", "frame_rate(60)"),
        ("def draw(): key_is_down('a')", "frame_rate(60)"),
        ("def keyReleased(key): pass", "Did you mean key_released?"),
        ("tone(440, 0.5)", "milliseconds"),
        ("sound('coins')", 'Did you mean "coin"?'),
        ("sound('a.txt')", "not a sound"),
        ("image('a.txt', 0, 0)", "not a PNG"),
        ("image('cat.gif', 0, 0)", "Add it under Files"),
    ],
)
def test_a_habit_from_elsewhere_gets_a_message(bench, code, said):
    reply = bench.ask("run", START + code, files=packed({"a.txt": b"text"}))
    assert said in reply.get("notice", reply.get("message"))


def test_a_plain_game_gets_no_notice(bench):
    assert "notice" not in bench.ask("run", FRAMES + "rotate(3); rotate(0.5); rotate(0)")


def test_a_sound_opens_no_canvas_and_is_sent_once(bench):
    reply = bench.ask("run", START + "sound('a.wav')", files=packed({"a.wav": b"RIFF"}))
    assert (reply["state"], json.loads(reply["sounds"])) == ("done", [{"file": "a.wav"}])
    assert "display" not in reply
    assert "sounds" in bench.ask("run", FRAMES + "sound('win')")
    assert "sounds" not in bench.ask("tick")


@pytest.mark.parametrize(
    ("colour", "code"),
    [
        ("255, 0, 0, 128", "#ff000080"),
        ("0, 51", "#00000033"),
        ("'red', 255", "#ff0000"),
        ("'#f008'", "#ff000088"),
    ],
)
def test_a_colour_can_be_see_through(colour, code):
    assert play(START + f"fill({colour}); rect(0, 0, 9, 9)").colour_at(4, 4) == code


MOVES = st.lists(
    st.tuples(st.just("rotate"), st.integers(-360, 360))
    | st.tuples(st.sampled_from(["scale", "translate"]), *[st.sampled_from([-2, 0.5, 1, 3])] * 2),
    max_size=4,
)


@given(MOVES)
def test_an_ellipse_lies_where_the_moves_take_its_rim(moves):
    calls = "".join(f"{name}(*{values})\n" for name, *values in moves)
    [oval] = play(START + calls + "ellipse(5, 7, 40, 10)").marks
    for angle in range(0, 360, 45):
        point = complex(5 + 20 * cos(radians(angle)), 7 + 5 * sin(radians(angle)))
        for name, *values in reversed(moves):
            if name == "rotate":
                point *= 1j ** (values[0] / 90)
            elif name == "scale":
                point = complex(point.real * values[0], point.imag * values[1])
            else:
                point += complex(*values)
        own = (point - complex(oval.x, oval.y)) / 1j ** (oval.angle / 90)
        assert abs(complex(own.real / oval.width, own.imag / oval.height)) == pytest.approx(0.5)


def test_an_arc_runs_clockwise_from_the_right_and_a_polygon_takes_either_form():
    code = "fill('red'); arc(50, 50, 80, 80, 270, 90); polygon([(0, 0), (9, 0), (0, 9)])\n"
    game = play(START + code + "polygon(0, 0, 9, 0, 0, 9)")
    assert [game.colour_at(x, 60) for x in (30, 70)] == ["#ffffff", "#ff0000"]
    assert game.marks[-1] == game.marks[-2]


@pytest.mark.parametrize(
    "options",
    [
        {"kind": "PNG"},
        {"kind": "GIF"},
        {"kind": "JPEG", "exif": b"Exif\0\0" + bytes(40)},
        {"kind": "JPEG", "progressive": True},
        {"kind": "WEBP"},
        {"kind": "WEBP", "lossless": True},
        {"kind": "WEBP", "alpha": True},
    ],
)
def test_a_pictures_size_is_what_pillow_wrote(options):
    content = picture(517, 301, **options)
    assert size_of(content) == (517, 301)
    assert all(len(size_of(content[:cut])) == 2 for cut in range(60))


@pytest.mark.parametrize(
    ("code", "size"),
    [
        ("image('small.png', 0, 0)", [40, 20]),
        ("image('small.png', 0, 0, 100)", [100, 50]),
        ("size(300, 300); image('photo.jpg', 0, 0)", [300, 150]),
        ("import turtle as t; t.register_shape('small.png'); t.shape('small.png')", [40, 20]),
        ("import turtle as t; t.addshape('photo.jpg'); t.shape('photo.jpg')", [100, 50]),
        ("import turtle as t; t.setup(500, 500); t.bgpic('photo.jpg')", [500, 250]),
    ],
)
def test_a_file_has_its_own_size_and_a_photo_is_made_to_fit(bench, code, size):
    files = packed({"small.png": picture(40, 20), "photo.jpg": picture(2000, 1000, "JPEG")})
    reply = bench.ask("check", START + code, files=files, scripts=[{}], shows=True)
    drawing = json.loads(reply["display"]["drawing"])
    [(_, source, (x, y, right, _, _, bottom), *_)] = [
        mark for _, mark in drawing["marks"] if mark and mark[0] == "Picture"
    ]
    assert [right - x, bottom - y] == size
    assert dict(drawing["pictures"])[source] in files.values()


class Page(Host):
    def __init__(self):
        self.inbox, self.worker = [], Worker(print, self)

    def received(self):
        messages, self.inbox = self.inbox, []
        return messages

    def ask(self, do="tick", **more):
        return json.loads(self.worker.handle(json.dumps({"do": do, "language": "en", **more})))

    def paused(self, **more):
        """The calls that were recorded, and the variables at the end."""
        trace = self.ask(paused=True, **more)["trace"]
        calls = [step["value"] for step in trace["steps"] if step["kind"] == "call"]
        return calls, dict(trace["frames"][trace["steps"][-1]["frames"][0]][1])


@pytest.mark.parametrize("start", ["run", "step"])
def test_a_paused_game_moves_only_when_asked_and_plays_on(start):
    page = Page()
    assert page.ask(start, code=FRAMES)["state"] == "live"
    assert page.paused() == ([], {"frames": "1", "seen": "['']"})
    page.inbox.append({"event": ["key", 0, 0, "w"]})
    assert page.paused() == (["key_pressed('w')"], {"frames": "1", "seen": "['', 'w!']"})
    for frames in "23":
        calls, variables = page.paused(onward=True)
        assert (calls, variables["frames"]) == (["draw()"], frames)
    reply = page.ask()
    assert "trace" not in reply
    assert 400 < reply["wait"] <= 500
    assert json.loads(reply["display"]["drawing"])["clear"]


def test_a_frame_with_too_many_steps_still_runs_to_its_end():
    page = Page()
    page.ask("run", code=FRAMES.replace("frames += 1", "for _ in range(900): frames += 1"))
    assert page.paused(onward=True)[1]["frames"] == "1800"


def test_the_built_in_pictures_keep_the_sources_that_checks_in_links_have_summed():
    assert crc32(str([_picture(name).source for name in picture_names()]).encode()) == 2685108981
