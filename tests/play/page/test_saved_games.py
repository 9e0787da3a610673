"""Real tabs, real storage and real fingers."""

import io
import re
from itertools import product

from PIL import Image
from playwright.sync_api import expect

from tests.support.page.reader import Puzzle

FULL = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }; 0'
ONE_CLICK = "p=angles%3Fangles%3D0,90,90,80"


def shows(puzzle, name, value):
    expect(puzzle.element).to_have_attribute(f"data-{name}", value)


def test_two_tabs_follow_each_other_and_a_link_or_back_destroys_nothing(reader):
    first = reader.open("play/angles.html")
    reader.new_tab()
    second = reader.open("play/angles.html")
    first('[data-turn="0+"]').click(click_count=5)
    shows(second, "moves", "5")
    second('[data-turn="0+"]').press("Escape")
    assert reader.open("play/angles.html?angles=0,80,80,270.")["moves"] == "0"
    first.act("restart")
    first.page.close()
    reader.page.go_back()
    shows(reader.ready(), "moves", "0")
    second.act("undo")
    assert reader.reload()["moves"] == "5"


def test_a_challenge_in_two_tabs_asks_before_clearing_and_warns_when_full(reader):
    address = f"play/challenge.html?{ONE_CLICK}&{ONE_CLICK}"
    first = reader.open(address)
    reader.new_tab()
    second = reader.open(address)
    for _ in range(2):
        first.win()
        first.act("next")
    second.becomes("solved")
    second('[data-turn="0+"]').press("Escape")
    expect(reader.reload()(".k-status")).to_contain_text("You solved 2 of 2")
    second('[data-action="clear"]').dblclick()
    expect(second(".k-status")).to_contain_text("Clear all the results?")
    second.act("cancel", "clear", "confirm")
    expect(first(".k-status")).to_contain_text("You solved 0 of 2")
    reader.page.evaluate(FULL)
    second.win()
    expect(second.alert).to_contain_text("could not be saved")


def test_a_logo_on_white_an_empty_file_a_full_storage_and_remove(reader, tmp_path):
    def choose(content):
        (tmp_path / "a.png").write_bytes(content)
        page.set_input_files("[type=file]", tmp_path / "a.png")

    def picture(*boxes):
        image, file = Image.new("RGB", (400, 400), "white"), io.BytesIO()
        for box in boxes:
            image.paste("navy", box)
        image.save(file, "PNG")
        return file.getvalue()

    page, puzzle = reader.page, reader.open("play/tiles.html?size=4")
    alert = page.locator("[data-options] [role=alert]:visible")
    for content, cause in (b"", "is empty"), (picture(), "look the same"):
        choose(content)
        expect(alert).to_contain_text(cause)
    puzzle.act("new")
    expect(alert).to_have_count(0)
    choose(picture((150, 150, 250, 250)))
    expect(puzzle(".k-status")).to_contain_text("Share is off")
    assert 1 <= int(reader.reload()["minimum"]) <= 4
    page.evaluate(FULL)
    choose(picture((0, 0, 50, 50)))
    expect(puzzle.alert).to_contain_text("could not be saved")
    page.dblclick('[data-photo="remove"]')
    assert "data:image" in page.evaluate("JSON.stringify(localStorage)")
    page.click('[data-photo="yes"]')
    expect(puzzle('[data-action="share"]')).to_be_enabled()
    expect(page.locator("[data-photo]:visible")).to_have_count(0)
    assert "data:image" not in page.evaluate("JSON.stringify(localStorage)")


def test_lesson_1_fits_a_laptop_and_its_game_is_repainted_warned_about_and_cleared(new_reader):
    reader = new_reader(viewport={"width": 1366, "height": 650}, reduced_motion="reduce")
    page, puzzle = reader.page, reader.open("lessons/angles.html")
    drawn, picture = puzzle["position"], puzzle.picture()
    for button in puzzle("button").all():
        expect(button).to_be_in_viewport(ratio=1)
    puzzle("canvas").evaluate(
        "c => { c.getContext('2d').reset(); c.dispatchEvent(new Event('contextrestored')) }"
    )
    assert puzzle.picture() == picture
    puzzle.act("new", "hint")
    page.evaluate("localStorage.clear(); dispatchEvent(new StorageEvent('storage'))")
    shows(puzzle, "position", drawn)
    assert "game:" not in page.evaluate("JSON.stringify(localStorage)")
    page.evaluate(FULL)
    live = Puzzle(page.locator('[data-figure="angle-list"]'))
    live('[data-press="1+"]').click()
    expect(live.alert).to_contain_text("could not be saved")


def test_all_cards_and_widgets_on_a_page_share_one_width(new_reader):
    reader = new_reader(java_script_enabled=False)
    for address, width in product(["lessons/angles.html", "play/tiles.html"], [360, 1366]):
        reader.page.set_viewport_size({"width": width, "height": 650})
        reader.page.goto(reader.base + address)
        cards = reader.page.locator(".md-typeset > :is(.k-widget, .k-card):visible").all()
        assert len({card.bounding_box()["width"] for card in cards}) == 1


def test_new_on_the_front_page_keeps_to_medium(reader):
    puzzle = reader.open("index.html")
    for _ in range(8):
        puzzle.act("new")
        assert puzzle["minimum"] == "3"


def test_on_a_phone_a_win_comes_into_view_and_only_the_dial_holds_the_page(new_reader):
    reader = new_reader(viewport={"width": 360, "height": 480}, has_touch=True, is_mobile=True)
    page, puzzle = reader.page, reader.open("lessons/angles.html?angles=0,90,90,80")
    puzzle(".k-controls").evaluate("tray => tray.scrollIntoView({block: 'center'})")
    expect(puzzle(".k-status")).not_to_be_in_viewport()
    puzzle('[data-turn="3+"]').tap()
    expect(puzzle(".k-status")).to_be_in_viewport(ratio=0.99)
    dial = page.locator('[data-figure="dial"] canvas')
    finger = reader.context.new_cdp_session(page)

    def swipe(across):
        dial.evaluate("canvas => canvas.scrollIntoView({block: 'center'})")
        box, before = dial.bounding_box(), page.evaluate("scrollY")
        for kind, down in ("Start", 150), ("Move", 120), ("Move", 90), ("Move", 60), ("End", 0):
            points = [{"x": box["x"] + across * box["width"], "y": box["y"] + down}] if down else []
            finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        page.wait_for_timeout(300)
        return page.evaluate("scrollY") != before, dial.get_attribute("aria-label")[:17]

    assert swipe(0.5) == (False, "A dial at v = 90°")
    assert swipe(0.04) == (True, "A dial at v = 90°")


def test_worksheets_grow_by_one_lead_to_their_challenge_and_yield_while_working(reader):
    page = reader.page
    reader.open("teachers/worksheets.html?puzzle=magic3&count=4")

    def boards():
        expect(page.locator("[data-worksheets]")).to_have_attribute("data-state", "idle")
        return re.findall(r"board%3D([\d,]+)", page.url)

    four = boards()
    page.select_option("[name=count]", "5")
    five = boards()
    assert (five[:4], len(five)) == (four, 5)
    address = page.url
    page.get_by_role("link", name="The same puzzles can be a challenge").click()
    page.wait_for_url("**/challenge.html?*")
    assert reader.ready()["position"] == five[0]
    cut = page.url.removeprefix(reader.base).rpartition("&p=")[0]
    expect(reader.open(cut).alert).to_contain_text("cut short")
    reader.open(address.removeprefix(reader.base))
    state = page.evaluate("""() => {
        const menu = (name) => document.querySelector(`select[name=${name}]`);
        menu("count").value = "24", menu("level").value = "hard", menu("puzzle").value = "magic4";
        menu("puzzle").dispatchEvent(new Event("change", {bubbles: true}));
        return [document.querySelector("[data-worksheets]").dataset.state,
                document.querySelector("[data-action=print]").disabled];
    }""")
    assert state == ["working", True]
    assert len(boards()) == 24
    page.click('label[title="Switch to dark colours"]')
    page.emulate_media(media="print")
    for part in "html", "body":
        expect(page.locator(part)).to_have_css("color-scheme", "light")
        expect(page.locator(part)).to_have_css("background-color", "rgb(255, 255, 255)")
