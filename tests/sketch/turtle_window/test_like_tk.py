import json

import pytest
from pytest import approx

from kvadrater.sketch.shapes import Line, Oval, Polygon, Writing
from kvadrater.sketch.turtle_window.colours import hex_of
from kvadrater.sketch.turtle_window.fonts import Font
from tests.sketch.turtle_window.drawings import DRAWINGS, RECORD, program

TK = json.loads(RECORD.read_text())


def same_colour(ours, theirs, within=2):
    parts = zip(bytes.fromhex(ours[-6:]), bytes.fromhex(theirs[-6:]), strict=True)
    return all(abs(a - b) <= within for a, b in parts)


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_screen_has_what_tk_had_in_the_same_order(run, name):
    marks = run(program(name)).marks
    for kind, points, fill, *rest in TK[name]:
        if kind == "text":
            left, top, right, bottom = points
            lines = [marks.pop(0) for _ in rest[0].split("\n")]
            assert [(type(m), m.words, m.fill) for m in lines] == [
                (Writing, words, fill) for words in rest[0].split("\n")
            ]
            first = lines[0]
            width = max(Font(m.font, m.size, m.bold).width(m.words) for m in lines)
            start = first.x - width * {"left": 0, "center": 0.5, "right": 1}[first.align]
            assert (start, start + width) == approx((left, right), abs=3 + 0.05 * width)
            assert top < first.y - first.size / 2 < lines[-1].y < bottom < lines[-1].y + first.size
            continue
        mark, (outline, width) = marks.pop(0), rest
        if kind == "polygon":
            assert type(mark) is Polygon
            assert mark.points[: len(points)] == approx(points, abs=0.01)
            assert mark.points[len(points) :] in ([], approx(points[:2], abs=0.01))
            assert same_colour(mark.fill, fill) and same_colour(mark.stroke, outline)
            assert mark.weight == width
        elif points == points[:2] * 2:
            assert mark[:2] == approx(points[:2], abs=0.01)
            assert (type(mark), mark.width, mark.fill) == (Oval, width, fill)
        else:
            assert (type(mark), mark.points, mark.weight) == (Line, approx(points, abs=0.01), width)
            assert same_colour(mark.stroke, fill)
    assert marks == []


def test_every_colour_name_gives_tks_colour():
    assert len(TK["colours"]) > 700
    for name, theirs in TK["colours"].items():
        assert hex_of(name) == f"#{theirs}", name
    assert {hex_of(red) for red in ("#F00", "#ff0000", "#fff000000", "RED")} == {"#ff0000"}
