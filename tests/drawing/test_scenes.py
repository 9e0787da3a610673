from itertools import combinations, pairwise
from math import dist
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kvadrater.drawing.palette import DARK, LIGHT, colour
from kvadrater.drawing.scene import WIDTH, Circle, Path, between
from kvadrater.drawing.svg import svg
from kvadrater.play.figures import FIGURES, figure
from kvadrater.play.figures.turns import case
from kvadrater.play.kinds.tiles import builtin
from tests.play.helpers import VARIANTS, fresh, linked, press_at_random, shown
from tests.support.languages import LANGUAGES

NARROWEST_PICTURE = 288  # CSS pixels, on a screen of 320


@given(st.sampled_from(VARIANTS), st.integers(0, 999), st.lists(st.integers(0, 15), max_size=20))
def test_everything_fits_the_canvas(variant, seed, presses):
    session = fresh(variant, seed)
    press_at_random(session, presses)
    scene = shown(session).scene
    for shape in scene.shapes:
        for x, y in shape.points if isinstance(shape, Path) else [shape[:2]]:
            assert 0 <= x <= WIDTH
            assert 0 <= y <= scene.height


@pytest.mark.parametrize("angles", ["0,180,180,180", "40,0,180,180", "0,120,120,120"])
def test_lines_that_lie_on_each_other_can_be_told_apart(angles):
    shapes = shown(linked(f"angles?angles={angles}")).scene.shapes
    lines = [shape.points for shape in shapes if shape.key.startswith("line-")]
    middles = [((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in lines]
    badges = [s[:2] for s in shapes if s.key.startswith("badge-") and isinstance(s, Circle)]
    assert len(middles) == len(badges) == 4
    assert min(dist(*pair) for pair in combinations(middles, 2)) > 6
    assert min(dist(*pair) for pair in combinations(badges, 2)) > 20


def test_every_point_of_the_board_belongs_to_a_cell():
    cells = [b.area for b in fresh(("magic", {}), 1).panel().buttons if b.area]
    assert all(a.x + a.width == b.x for a, b in pairwise(cells[:4]))
    assert all(a.y + a.height == b.y for a, b in pairwise(cells[::4]))


def test_every_cell_is_big_enough_for_a_finger():
    widgets = [fresh(variant, 0) for variant in VARIANTS]
    widgets += [figure(name, linked("angles?angles=0,0,0,0")) for name in FIGURES]
    sides = [min(b.area[2:]) for widget in widgets for b in widget.panel().buttons if b.area]
    assert min(sides) * NARROWEST_PICTURE / WIDTH >= 44


@pytest.mark.parametrize("name", FIGURES)
@given(presses=st.lists(st.integers(0, 30), max_size=12))
def test_a_figure_takes_any_presses_and_keeps_its_size(name, presses):
    widget = figure(name, linked("angles?angles=0,80,80,270"))
    height = widget.panel().scene.height
    for number in presses:
        options = [b[:2] for b in widget.panel().buttons] + [
            ("escape", ""),
            ("action", "undo"),
            ("tick", ""),
        ]
        widget.press(*options[number % len(options)])
    scene = shown(widget, "nb").scene
    assert scene.height == height
    assert ElementTree.fromstring(svg(scene)).get("aria-label") == scene.description != ""


def test_the_four_cases_give_the_short_way():
    for v in range(360):
        for target in (90, 270):
            short = min((v - target) % 360, (target - v) % 360)
            assert eval(case(v, target).replace("−", "-"), {"v": v}) == short


def test_a_readers_words_stay_text_in_svg():
    picture = ElementTree.fromstring(svg(shown(linked('tiles?words=<b>+%26+"x"')).scene))
    assert {"<b>", "&", '"x"'} <= {element.text for element in picture}


def test_only_shapes_with_a_key_glide():
    old, new = (
        [Circle(0, 0, 1, key="a"), Circle(0, 0, 1)],
        [Circle(8, 4, 1, key="a"), Circle(8, 4, 1)],
    )
    assert [shape[:2] for shape in between(old, new, 0.25)] == [(2, 1), (8, 4)]


@pytest.mark.parametrize("scheme", [LIGHT, DARK])
def test_text_on_the_canvas_has_enough_contrast(scheme):
    def luminance(role):
        channels = [byte / 255 for byte in bytes.fromhex(colour(role, scheme)[1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    pairs = [("ink", f"cell-{look}") for look in ("open", "right", "chosen")]
    pairs += [(role, "card") for role in ("ink", "soft", "good", "bad")]
    pairs += [(f"line-{n}", behind) for n in range(8) for behind in ("on-colour", "card")]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert light / dark >= 4.5, pair


def test_each_language_has_several_built_in_puzzles():
    for language in LANGUAGES:
        assert len(builtin.SENTENCES[language]) >= 3
        assert len(builtin.LETTERS[language]) >= 3
        assert all(list(map(len, rows)) == [4] * 4 for rows in builtin.LETTERS[language].values())
    assert set("ÆØÅ") <= {c for rows in builtin.LETTERS["nb"].values() for c in "".join(rows)}
