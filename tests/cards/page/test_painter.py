"""The painter alone, on canvases of its own. What it is given is Screen.changes, as JSON."""

import json
import random

import pytest

from kvadrater.sketch.screen import Screen
from kvadrater.sketch.shapes import Line, Polygon

PAINT = """async (drawings) => {
    const canvas = document.body.appendChild(document.createElement("canvas"));
    canvas.style = "width: 300px; height: 300px";
    const draw = kvadrater.mountPainter(canvas);
    const { stroke } = CanvasRenderingContext2D.prototype;
    const strokes = [];
    CanvasRenderingContext2D.prototype.stroke = function () {
        strokes[strokes.length - 1]++;
        stroke.call(this);
    };
    for (const drawing of drawings) {
        strokes.push(0);
        draw(drawing);
        do await new Promise((resolve) => setTimeout(resolve));
        while (canvas.ariaBusy);
    }
    CanvasRenderingContext2D.prototype.stroke = stroke;
    return [canvas.toDataURL(), strokes];
}"""


@pytest.fixture
def paint(reader):
    reader.open("play/angles.html")
    return lambda drawings: reader.page.evaluate(PAINT, list(map(json.dumps, drawings)))


def test_changes_give_the_same_picture_as_a_fresh_painting_and_cost_little_at_the_top(paint):
    rng, screen, whole = random.Random(1), Screen(), Screen()
    screen.view = whole.view = 0, 0, 300, 300

    def mark():
        points = [rng.uniform(0, 300) for _ in range(8)]
        colour = f"#{rng.getrandbits(24):06x}"
        return rng.choice([Line(points, colour, 20), Polygon(points, colour + "80", "#000000", 9)])

    numbers = [screen.add(mark()) for _ in range(3000)]
    drawings = [screen.changes()]
    for place in 2900, 1500, 10, 2990:
        screen.change(numbers[place], mark())
        screen.remove(numbers[place + 1])
        drawings.append(screen.changes())
    for _ in range(20):  # as a turtle draws
        screen.change(numbers[-1], mark())
        numbers.append(screen.add(mark()))
        drawings.append(screen.changes())
    picture, strokes = paint(drawings)
    for each in screen.marks.values():
        whole.add(each)
    assert picture == paint([whole.changes()])[0]
    assert max(strokes[-20:]) < 600
