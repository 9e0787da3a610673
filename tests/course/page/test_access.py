"""Keyboard, touch, screen readers, and axe-core on the pages that are not lessons."""

import pytest
from playwright.sync_api import expect

from tests.support.languages import LANGUAGES
from tests.support.page.axe import check_access, fits_a_phone
from tests.support.page.reader import NEAR, PHONE, solving
from tests.support.paths import SITE
from tests.support.server import edit_pages

PAGES = sorted(
    path.relative_to(SITE / "en").with_suffix(".html").as_posix()
    for path in (SITE / "en").rglob("*.md")
)
# test_lessons.py looks at the lessons.
OTHER_PAGES = [page for page in PAGES if not page.startswith(("lessons/", "manual/"))]
KINDS = [
    "angles?shape=8&angles=0,45,45,30,45,45,45,60",
    f"magic?{NEAR}&mode=guided",
    "tiles?pieces=boat&order=1,2,0,3,4,5,6,8,7",
    "tiles?pictures=moon",
    "tiles?words=to+be+or+not+to+be",
]


def page_of(address):
    return "play/" + address.replace("?", ".html?")


@pytest.mark.parametrize("address", ["angles?angles=0,100,70,110", KINDS[2]])
def test_each_kind_is_won_by_keyboard_alone(new_reader, address):
    reader = new_reader("disk")
    puzzle, page = reader.open(page_of(address)), reader.page
    focused = page.locator(":focus")
    while not puzzle("[data-cell]:focus, [data-turn]:focus").count():
        page.keyboard.press("Tab")
    for turn, selector in enumerate(solving(address)):
        for _ in range(12):
            here, there = focused.bounding_box(), puzzle(selector).bounding_box()
            across, down = there["x"] - here["x"], there["y"] - here["y"]
            if abs(down) > 5:
                page.keyboard.press("ArrowDown" if down > 0 else "ArrowUp")
            elif abs(across) > 5:
                page.keyboard.press("ArrowRight" if across > 0 else "ArrowLeft")
            else:
                break
        expect(focused).to_have_css("outline-style", "solid")
        page.keyboard.press("Enter" if turn % 2 else "Space")
    assert (puzzle["state"], puzzle["moves"]) == ("solved", puzzle["minimum"])
    expect(focused).to_be_visible()


@pytest.mark.parametrize("address", KINDS)
def test_each_kind_is_won_by_touch_on_a_small_phone(new_reader, address):
    reader = new_reader("disk", **PHONE)
    puzzle = reader.open("nb/" + page_of(address))
    for button in puzzle("button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    for selector in solving(address):
        puzzle(selector).tap()
    puzzle.becomes("solved")
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 320


def test_ten_fast_taps_make_ten_moves_and_no_zoom(new_reader):
    reader = new_reader(**PHONE)
    puzzle = reader.open("play/angles.html")
    button = puzzle('[data-turn="0+"]')
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(10):
        reader.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(puzzle.element).to_have_attribute("data-moves", "10")
    expect(button).to_have_css("touch-action", "manipulation")
    assert reader.page.evaluate("visualViewport.scale") == 1


def test_keys_for_history_and_what_a_screen_reader_hears(reader):
    puzzle, keys = reader.open(f"play/magic.html?{NEAR}"), reader.page.keyboard
    reader.page.get_by_role("button", name="13, row 1, column 2").focus()
    for key in "Enter", "Escape", "ArrowDown", "Enter", "ArrowLeft", "Enter", "n", "p", "s":
        keys.press(key)
    expect(puzzle("[aria-live]")).to_contain_text(
        "15, row 2, column 2; 4, row 2, column 1. Row sums 36"
    )
    presses = ["Control+z", "Control+y", "r", "Control+z", "Control+Shift+Z"]
    for key, moves in zip(presses, "01010", strict=True):
        keys.press(key)
        assert puzzle["moves"] == moves
    expect(puzzle('[data-cell="4"]')).to_be_focused()


@pytest.mark.parametrize("address", OTHER_PAGES)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(new_reader, address):
    """The last language has the longest words."""
    reader = new_reader("disk", viewport={"width": 1366, "height": 650})
    puzzle = reader.open(f"{LANGUAGES[-1]}/{address}")
    if address in ("play/angles.html", "play/magic.html", "play/tiles.html"):  # all of it fits
        puzzle.element.evaluate("game => game.scrollIntoView(false)")
        header = reader.page.locator(".md-header").bounding_box()
        assert puzzle.element.bounding_box()["y"] >= header["height"]
    check_access(reader.page, colours=address != "reference.html")
    assert fits_a_phone(reader.page)


def test_the_english_pages_fit_too_and_axe_finds_nothing_in_the_manual(reader, server):
    """Without Python, whose markup is the same in each language."""
    edit_pages(server, lambda html: html.replace("assets/runtime/", "nowhere/"))
    reader.expects_errors = True
    for address in [*PAGES, "404.html"]:
        reader.page.goto(reader.base + address)
        if address in ("manual/authors.html", "404.html"):
            check_access(reader.page)
        assert fits_a_phone(reader.page), address
