import builtins
import sys

import pytest

from kvadrater.sketch.screen import SCREEN, Event
from kvadrater.sketch.turtle_window import load
from kvadrater.text.words import Impossible


@pytest.mark.parametrize(
    ("ours", "browser"),
    [("Up", "ArrowUp"), ("space", " "), ("Return", "Enter"), ("plus", "+"), ("+", "+"),
     ("A", "A"), ("1", "1"), ("oslash", "ø"), ("Shift_L", "Shift"), ("greater", ">")],
)  # fmt: skip
def test_keys_have_tks_names_and_onkey_waits_for_the_release(draw, ours, browser):
    player = draw(
        f"onkeypress(lambda: log.append('down'), {ours!r})"
        f"\nonkey(lambda: log.append('up'), {ours!r})"
        "\nonkeypress(lambda: log.append('other')); listen()"
    )
    player.key(browser)
    player.key("a")
    assert player.names["log"] == ["down", "up", "other"]


def test_keys_need_listen_and_can_be_unbound(draw):
    assert not draw("onkey(print, 'a')").screen.is_live
    assert draw("onkey(print, 'a'); onkey(print, 'KP_Add'); listen()").screen.is_live
    assert not draw("onkey(print, 'a'); listen(); onkey(None, 'a')").screen.is_live


def test_a_click_goes_to_the_top_turtle_under_it_and_then_to_the_screen(draw):
    player = draw("""
for name, x in ("a", 0), ("b", 15):
    t = Turtle("square"); t.goto(x, 50); t.onclick(lambda x, y, name=name: log.append(name))
onscreenclick(lambda x, y: log.append((x, y)))
""")
    for x in (-5, 8, 30, 60):  # the third misses by less than a finger
        player.click(x, -50)
    assert player.names["log"] == ["a", (-5, 50), "b", (8, 50), "b", (30, 50), (60, 50)]
    player.names["t"].hideturtle()
    player.click(22, -50)
    assert player.names["log"][7:] == [(22, 50)]


def test_only_the_held_turtle_is_dragged_and_released(draw):
    player = draw("shape('circle'); ondrag(goto); onrelease(lambda x, y: log.append(pos()))")
    player.drag(90, 90, 40, 40)
    player.drag(2, 2, 70, -30)
    assert player.names["log"] == [(70, 30)]


def test_a_held_key_does_not_overflow_the_stack(draw):
    player = draw("onkeypress(lambda: log.append(left(30)), 'a'); listen()")
    SCREEN.inbox.extend([Event("key", name="a")] * 300)
    SCREEN.work()
    assert len(player.names["log"]) == 300


def test_clicks_come_in_world_coordinates(draw):
    player = draw("setworldcoordinates(10, 0, 20, 4); onscreenclick(lambda *xy: log.extend(xy))")
    x, y, width, _ = SCREEN.view
    player.click(x + width / 2, y + 10)
    assert player.names["log"] == pytest.approx([15, 4], abs=0.02)


@pytest.mark.parametrize("binding", ["ondrag(fail)", "onscreenclick(fail)", "ontimer(fail, 5)"])
def test_an_error_in_a_handler_gets_out(draw, binding):
    player = draw(f"def fail(*xy): 1 / 0\n{binding}")
    with pytest.raises(ZeroDivisionError):
        player.drag(0, 0, 9, 9)
        player.wait(10)


def test_a_game_loop_gets_its_keys_at_update(draw):
    player = draw("onkey(lambda: log.append(1), 'a'); listen(); tracer(0)")
    SCREEN.inbox.append(Event("key_up", name="a"))
    player.names["update"]()
    assert player.names["log"] == [1]


def test_animation_takes_its_usual_time(draw):
    def milliseconds(speed):
        return draw(f"speed({speed}); forward(100)").now - draw(f"speed({speed})").now

    assert [milliseconds(speed) for speed in (1, 3, 10, 0)] == pytest.approx([310, 90, 20, 10])


@pytest.mark.parametrize(
    ("code", "log", "is_live"),
    [
        ("done(); log.append(1)", [1], True),
        ("done(); log.append(1); bye()", [1], False),
        ("exitonclick(); log.append(1)", [1], True),
        ("onscreenclick(goto); done(); log.append(1); bye()", [], True),
        ("ontimer(print, 900); Screen().exitonclick(); log.append(1)", [], True),
        ("for n in range(9):\n  done(); log.append(n)", [0], True),
        ("ontimer(done, 50)\nfor n in range(9): forward(100); log.append(n)", [], True),
    ],
)
def test_lines_after_done_run_only_if_there_is_nothing_to_wait_for(draw, code, log, is_live):
    player = draw(code)
    assert (player.names["log"], SCREEN.is_live) == (log, is_live)


def test_done_in_a_handler_ends_only_that_handler(draw):
    player = draw("def over(): done(); log.append(1)\nontimer(over, 5); onscreenclick(print)")
    player.wait(10)
    assert (player.names["log"], SCREEN.is_live) == ([], True)


def test_closing_stops_everything_but_keeps_the_picture(draw):
    player = draw("dot(50, 'red'); ht(); ontimer(lambda: log.append(1), 900); exitonclick()")
    player.click(80, 80)
    player.wait(1000)
    assert (player.names["log"], SCREEN.is_live, player.colour_at(9, 9)) == ([], False, "#ff0000")


@pytest.mark.parametrize("step", ["t.forward(1)", "screen.update()"])
def test_a_loop_ends_quietly_after_bye(draw, step):
    with pytest.raises(SystemExit):
        draw(f"t = Turtle(); screen = Screen(); ontimer(bye)\nfor _ in range(9): {step}")


def test_dialogs_ask_as_input_does(draw, monkeypatch):
    answers, asked = ["Ada", "many", "11", "nan", "2,5", "", ""], []
    monkeypatch.setattr(builtins, "input", lambda prompt: asked.append(prompt) or answers.pop(0))
    player = draw(
        "log += textinput('Hi', 'Name?'), numinput('', 'Size?', 4, 1, 10),"
        " numinput('', 'Size?', 4), numinput('Size?', '')"
    )
    assert player.names["log"] == ["Ada", 2.5, 4, None]
    assert asked == ["Name? ", *["Size? (1 … 10) [4] "] * 4, "Size? [4] ", "Size? "]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("bgpic('sky.gif')", 'no file "sky.gif"'),
        ("register_shape('ship.png')", 'no file "ship.png"'),
        ("Screen().addshape('ship.gif')", 'no file "ship.gif"'),
        ("color('ligth blue')", 'Did you mean "lightblue"'),
        ("onkey(print, 'up')", 'calls that key "Up"'),
        ("onkey(print, 'Enter')", 'calls that key "Return"'),
        ("onkey(print, 'jump')", 'no key called "jump"'),
        ("write('x', font=('Arial', 'bold'))", "A font is"),
        ("ontimer(None, 10)", "without brackets"),
    ],
)
def test_a_mistake_gets_plain_words(draw, code, words):
    with pytest.raises(Impossible, match=words):
        draw(code)


def test_each_load_is_fresh_and_leaves_no_tkinter(tmp_path, monkeypatch):
    (tmp_path / "turtle.py").write_text("1 / 0")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "tkinter", raising=False)
    assert load().Turtle is not load().Turtle
    assert "tkinter" not in sys.modules


def test_each_mouse_button_has_its_own_function(draw):
    game = draw("onscreenclick(lambda x, y: log.append('left'))")
    assert "other_buttons" not in game.screen.wants
    game = draw("""
onscreenclick(lambda x, y: log.append("left"))
onscreenclick(lambda x, y: log.append(("right", x, y)), 3)
onclick(lambda x, y: log.append("turtle"), 3)
""")
    assert "other_buttons" in game.screen.wants
    for x, button in (100, "3"), (100, "2"), (100, ""), (0, "3"):
        game.screen.receive("press", x, 0, button)
    game.screen.work()
    assert game.names["log"] == [("right", 100, 0), "left", "turtle", ("right", 0, 0)]


def test_motion_comes_with_and_without_a_button(draw):
    game = draw("getcanvas().bind('<Motion>', lambda event: log.append(event.x))")
    game.screen.receive("move", 10, 0, "")
    game.drag(0, 0, 20, 0)
    assert game.names["log"] == [330, 340]


def test_keys_bound_on_the_top_window_need_no_listen(draw):
    game = draw("""
window = getcanvas().winfo_toplevel()
for sequence in "<KeyPress-Up>", "<Left>", "a", "<KeyRelease-b>", "<Configure>", "<FocusIn>":
    window.bind(sequence, lambda event: log.append(event.keysym))
""")
    for key in "ArrowUp", "ArrowLeft", "a", "b", "c":
        game.key(key)
    assert game.names["log"] == ["Up", "Left", "a", "b"]
