"""Lesson 3, done by a pupil."""

from lamps import CELLS, solution
from playwright.sync_api import expect

from kvadrater.text.build.code_texts import translated_code
from tests.support.exercises import library, load_exercise
from tests.support.paths import SITE

NAME = "lights-puzzle"
COLOURS = """(canvas, cells) => cells.map(([row, column]) => {
    const side = canvas.width / 5;
    const [x, y] = [(column + 0.5) * side, (row + 0.5) * side];
    const pixel = canvas.getContext("2d").getImageData(x, y, 1, 1);
    return [...pixel.data].slice(0, 3).join();
})"""
GOLD = "255,215,0"


def colours(card):
    card.page.evaluate("new Promise(requestAnimationFrame)")
    return dict(zip(CELLS, card("[data-screen] canvas").evaluate(COLOURS, CELLS), strict=True))


def test_the_last_step_is_checked_and_played_to_a_win_from_disk_in_norwegian(new_reader):
    reader = new_reader("disk")
    reader.open(f"nb/lessons/own-game.html?embed={NAME}")
    card, file = reader.exercise(NAME), library("nb").load(NAME)
    assert card.do("check") == "failed"
    assert file.part.setup["mistakes"][0][1] in card.output
    answer = translated_code(load_exercise(NAME).answer, "nb", SITE / "exercises")
    assert card.do("check", answer) == "passed"

    assert card.do("run") == "live"
    screen, canvas = card("[data-screen]"), card("[data-screen] canvas")
    expect(screen).to_contain_text("Slukk alle lampene.")
    side = canvas.bounding_box()["width"] / 5
    for row, column in solution({cell for cell, look in colours(card).items() if look == GOLD}):
        canvas.click(position={"x": (column + 0.5) * side, "y": (row + 0.5) * side})
    expect(screen).to_contain_text("Helt mørkt. Du vant!")
    assert GOLD not in colours(card).values()
    screen.get_by_role("button").click()
    expect(screen).to_contain_text("Slukk alle lampene.")
