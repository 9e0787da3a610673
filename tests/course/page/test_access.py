"""Keyboard, touch, screen readers, and axe-core on every page."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.languages import LANGUAGES
from tests.support.paths import SITE
from tests.support.reader import NEAR, PHONE, solving

PAGES = [
    path.relative_to(SITE).with_suffix(".html").as_posix().removeprefix("en/")
    for language in LANGUAGES
    for path in sorted((SITE / language).rglob("*.md"))
    if language == "en" or path.parent.name != "lessons"  # test_lessons.py opens those
]
KINDS = [
    "angles?angles=0,100,70,110",
    "angles?shape=8&angles=0,45,45,30,45,45,45,60",
    f"magic?{NEAR}&mode=guided",
    "tiles?pieces=boat&order=1,2,0,3,4,5,6,8,7",
    "tiles?pictures=moon",
    "tiles?numbers=14,4,12,18,10,2,8,16,6",
    "tiles?letters=skole",
    "tiles?words=to+be+or+not+to+be",
]
EVERY_LOOK = (
    "first-steps.html",
    "fewest-swaps.html",
    "authors.html",
)  # the others have no new colour
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
END_FADING = """async () => {
    const fading = () => document.getAnimations().filter((one) => one instanceof CSSTransition);
    do {
        fading().forEach((one) => one.finish());
        await new Promise(requestAnimationFrame);
    } while (fading().length);
}"""


def page_of(address):
    return "play/" + address.replace("?", ".html?")


def looks_at(address):
    """English is seen wide and in both schemes, and the longer words of the others on a phone."""
    if address in ("index.html", "404.html"):
        return [(width, scheme, {}) for width in (1366, 320) for scheme in ("light", "dark")]
    colourless = {"rules": {rule: {"enabled": False} for rule in COLOUR_RULES}}
    if address.split("/")[0] in LANGUAGES:
        return [(320, "light", colourless)]
    if address.startswith(("lessons/", "manual/")) and not address.endswith(EVERY_LOOK):
        return [(1366, "light", colourless)]
    return [(1366, "dark", {"runOnly": COLOUR_RULES}), (1366, "light", {})]


@pytest.mark.parametrize("address", KINDS[::2])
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


@pytest.mark.parametrize("kind", ["angles", "magic", "tiles"])
def test_a_whole_game_fits_a_laptops_screen(new_reader, kind):
    reader = new_reader(viewport={"width": 1366, "height": 650})
    game = reader.open(f"play/{kind}.html").element
    game.evaluate("game => game.scrollIntoView(false)")
    header = reader.page.locator(".md-header").bounding_box()
    assert game.bounding_box()["y"] >= header["height"]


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


@pytest.mark.parametrize("address", [*PAGES, "404.html"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(new_reader, address):
    reader = new_reader("http" if address == "404.html" else "disk")  # which starts sooner
    page = reader.page
    reader.open(address)
    for width, scheme, rules in looks_at(address):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        name = "slate" if scheme == "dark" else "default"
        page.evaluate("name => document.body.dataset.mdColorScheme = name", name)
        page.evaluate(END_FADING)
        assert violations(page, **rules) == [], (width, scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.set_viewport_size({"width": 320, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_an_exercise_at_work(new_reader, scheme):
    reader = new_reader(color_scheme=scheme)
    reader.open("lessons/fewest-swaps.html")
    failing, playing = reader.exercise("count-cycles"), reader.exercise("nearest-answer")
    assert (
        failing.do("check", "print('x')  # a\ndef count_cycles(a, b):\n    return a[9] + 'x'")
        == "error"
    )
    for _ in range(3):
        failing.button("hint").click()
    assert playing.do("play") == "done"
    assert violations(reader.page) == []
