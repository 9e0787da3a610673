import random

import pytest

from kvadrater.sketch.screen import SCREEN
from kvadrater.sketch.shapes import Line, Polygon
from kvadrater.sketch.turtle_window.drawing import Drawing


def is_in_view(x, y):
    left, top, width, height = SCREEN.view
    return left <= x <= left + width and top <= y <= top + height


@pytest.mark.parametrize("seed", range(20))
def test_marks_keep_the_order_of_a_plain_list(draw, seed):
    draw("")
    rng, canvas, model = random.Random(seed), Drawing(), {}
    for step in range(1, 150):
        number, fill = rng.choice([0, *model]), rng.choice(["", "red"])
        match rng.randrange(6) if number else 0:
            case 0 | 1:
                model[canvas.create_line(0, 0, step, 1, fill=fill)] = [step, fill]
            case 2:
                canvas.itemconfigure(number, fill=fill)
                model[number][1] = fill
            case 3:
                canvas.tag_raise(number)
                model[number] = model.pop(number)
            case 4:
                canvas.delete(number)
                del model[number]
        if rng.random() < 0.4:
            canvas.flush()
            drawn = [mark.points[2] for mark in SCREEN.marks.values()]
            assert drawn == [x for x, fill in model.values() if fill]


def test_only_what_changes_is_sent(draw):
    player = draw("tracer(0); crowd = [Turtle() for _ in range(30)]\nfor n in range(300): dot()")
    player.names["update"]()
    SCREEN.changes()
    player.names["update"]()
    assert SCREEN.changes()["marks"] == []
    player.names["crowd"][3].left(10)
    player.names["update"]()
    assert len(SCREEN.changes()["marks"]) == 1


@pytest.mark.parametrize(
    "code",
    [
        "circle(20)",
        "forward(900); left(90); forward(30)",
        "for n in range(99): forward(9 * n); left(91)",
        "penup(); goto(-2000, 700); pendown(); circle(400)",
        "tracer(0); circle(900); update(); exitonclick()",
        "setup(1.0, 1.0); circle(50)",
        "setup(500, 500); screensize(3000, 3000); circle(700)",
    ],
)
def test_the_view_holds_a_drawing_and_little_else(draw, code):
    points = [n for mark in draw(code).marks if type(mark) is Line for n in mark.points]
    xs, ys = [0, *points[::2]], [0, *points[1::2]]
    assert all(map(is_in_view, xs, ys))
    needed = max(max(xs) - min(xs), max(ys) - min(ys))
    assert SCREEN.view[2] == SCREEN.view[3] <= max(300, 1.3 * needed)


def test_a_chosen_window_is_shown_as_it_is(draw):
    assert draw("setup(800, 200); forward(5000)").screen.view == (-400, -100, 800, 200)


@pytest.mark.parametrize(
    ("start", "step", "most_views"),
    [
        ("onscreenclick(print)", "forward(25)", 2),
        ("penup()", "forward(25)", 4),
        ("penup(); hideturtle()", "clear(); forward(15); dot(9)", 2),
    ],
)
def test_the_view_does_not_follow_what_flies_away(draw, start, step, most_views):
    player, views = draw(f"tracer(0); {start}"), set()
    for _ in range(200):
        exec(f"{step}; update()", player.names)
        views.add(SCREEN.view)
    assert len(views) <= most_views
    assert max(view[2] for view in views) <= 640


def test_teleport_draws_nothing_and_splits_a_fill(draw):
    corner = "forward(20); left(90); forward(20)"
    player = draw(f"ht(); begin_fill(); {corner}; teleport(y=90); {corner}; end_fill()")
    assert [(type(mark), mark.points[:2]) for mark in player.marks] == [
        (Polygon, [0, 0]), (Line, [0, 0]), (Polygon, [20, -90]), (Line, [20, -90]),
    ]  # fmt: skip


def test_a_point_at_infinity_is_left_out(draw):
    assert draw("ht(); speed(0); goto(float('inf'), 0)").marks == []
    assert SCREEN.view == (-150, -150, 300, 300)


def test_the_title_and_the_texts_describe_the_screen(draw):
    draw("title('Pong'); write('old'); clear(); write('1 :\\n2')")
    assert SCREEN.description == "Pong 1 : 2"


def test_python_3_14s_blocks_work_whichever_python_builds(draw):
    game = draw("""
fillcolor("red")
with no_animation(), fill(), poly():
    log.append(tracer())
    for _ in range(3):
        forward(100)
        left(120)
log += [tracer(), filling(), len(get_poly())]
with (other := Turtle()).fill():
    other.circle(-30)
""")
    assert game.names["log"] == [0, 1, False, 4]
    assert (game.colour_at(50, -30), game.colour_at(0, 30)) == ("#ff0000", "#000000")
