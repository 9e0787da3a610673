"""A program can write anything in the place of its game's panel."""

import json
from functools import reduce

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kvadrater.drawing import packing
from kvadrater.drawing.buttons import Button
from kvadrater.drawing.markup import button_attributes
from kvadrater.drawing.packing import pack, unpack
from kvadrater.drawing.panel import Panel
from kvadrater.drawing.scene import Box, Circle, Label, Path, Piece, Scene
from kvadrater.drawing.svg import svg

SHAPES = [Path([(0, 0), (5, 5)]), Circle(1, 1, 1), Box(0, 0, 9, 9), Label(5, 5, "a")]
SHAPES += [Piece(0, 0, 9, 9, "moon/3")]
BUTTON = Button("cell", "0", area=(0, 0, 9, 9))
GOOD = Panel(Scene(100, SHAPES, "A board"), [BUTTON], "Go on", data={"state": "playing"})


def sent(panel):
    return json.loads(json.dumps(pack(panel)))


def places(value, path=()):
    for index, item in enumerate(value) if isinstance(value, list) else []:
        yield *path, index
        yield from places(item, (*path, index))


@pytest.mark.parametrize(
    "shape",
    [
        Piece(0, 0, 9, 9, "photo.jpg"),
        Piece(0, 0, 9, 9, "data:image/svg+xml,<svg/>"),
        Piece(0, 0, 9, 9, "moon/99"),
        Piece(0, 0, 9, 9, "boat", (0, 0, 1e-6, 1)),
        Circle(0, 0, -1),
        Circle(float("nan"), 0, 1),
        Label(0, 0, "a" * 10**5),
        Label(0, 0, "a", anchor="nowhere"),
        Path([(0, 0)] * 10**4),
    ],
    ids=lambda shape: str(shape)[:60],
)
def test_an_odd_shape_is_left_out_and_the_rest_stays(shape):
    forged = GOOD._replace(scene=Scene(100, [shape, *SHAPES], "A board"))
    assert sent(unpack(sent(forged))) == sent(GOOD)


def test_only_known_attributes_and_kinds_of_button_pass():
    data = {"state": "playing", "action": "reset", "exercise": "a", "a b": ""}
    forged = GOOD._replace(data=data, buttons=[Button("work", "clear"), BUTTON])
    assert sent(unpack(sent(forged))) == sent(GOOD)


def test_everything_is_bounded():
    panel = unpack(sent(Panel(Scene(1e9, SHAPES * 999, ""), [BUTTON] * 999, "a" * 10**5)))
    assert panel.scene.height <= packing.LONGEST_SIDE
    assert len(panel.scene.shapes) == packing.MOST_SHAPES
    assert len(panel.buttons) == packing.MOST_BUTTONS
    assert len(panel.status) == packing.LONGEST_TEXT


@settings(max_examples=300)
@given(
    st.sampled_from(list(places(sent(GOOD)))),
    st.sampled_from([None, 0, -1, 1e300, "", "<b>", [], [[]], [0] * 4, {}, {"state": 1}]),
)
def test_whatever_stands_in_any_place_the_panel_can_be_drawn(place, value):
    packed = sent(GOOD)
    reduce(list.__getitem__, place[:-1], packed)[place[-1]] = value
    panel = unpack(packed)
    assert "<b>" not in svg(panel.scene)
    attributes = [button_attributes(button, panel.scene.height) for button in panel.buttons]
    texts = [panel.status, panel.spoken, panel.alert, panel.scene.description]
    texts += [text for named in (panel.data, *attributes) for text in named.values()]
    assert all(isinstance(text, str) for text in texts)
