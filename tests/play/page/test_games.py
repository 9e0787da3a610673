import io
from urllib.parse import quote
from urllib.request import urlopen

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import from_disk

COUNT_FRAMES = """
    self.frames_drawn = 0;
    const clear = CanvasRenderingContext2D.prototype.clearRect;
    CanvasRenderingContext2D.prototype.clearRect = function (...all) {
        frames_drawn++;
        clear.apply(this, all);
    };
"""


@pytest.mark.parametrize(
    ("source", "address", "praise"),
    [("http", "lessons/angles.html", "Perfect!"), ("disk", "nb/lessons/magic.html", "Perfekt!")],
)
def test_a_lesson_opens_on_the_drawn_puzzle_which_is_played_to_a_win(
    new_reader, site, source, address, praise
):
    puzzle = new_reader(source).open(address, unfolded=False)
    assert f'data-position="{puzzle["position"]}"' in (site / address).read_text(encoding="utf-8")
    before = puzzle.picture()
    puzzle.win()
    assert puzzle["moves"] == puzzle["minimum"]
    assert puzzle.picture() != before
    expect(puzzle(".k-status")).to_contain_text(praise)


def test_new_gives_different_puzzles_on_different_loads(new_reader):
    positions = set()
    for source in ("disk", "http"):
        puzzle = new_reader(source).open("play/magic.html")
        positions.add(puzzle["position"])
        puzzle.act("new")
        positions.add(puzzle["position"])
    assert len(positions) == 3


def test_an_impossible_link_says_why_and_offers_a_new_puzzle(reader):
    puzzle = reader.open("nb/play/magic.html?board=" + "1," * 15)
    expect(puzzle.alert).to_contain_text("dette har 15")
    puzzle.act("new")
    expect(puzzle.alert).to_have_count(0)
    position = puzzle["position"]
    assert reader.reload()["position"] == position
    puzzle.win()


def test_the_animation_can_be_paused_and_takes_the_minimum(reader):
    puzzle = reader.open("play/angles.html?angles=0,80,120,170")
    puzzle.act("solve", "solve")
    moves = puzzle["moves"]
    reader.page.wait_for_timeout(600)
    assert (puzzle["moves"], puzzle["state"]) == (moves, "playing")
    puzzle.act("solve")
    puzzle.becomes("solved")
    assert (puzzle["moves"], puzzle["result"]) == ("12", "helped")


@from_disk
def test_a_game_survives_reload_a_closed_tab_and_the_language_switch(anywhere):
    puzzle = anywhere.open("play/angles.html")
    puzzle.act("new")
    puzzle('[data-turn="0+"]').click()
    state = puzzle["position"], "1"
    anywhere.page.close()
    anywhere.new_tab()
    puzzle = anywhere.open("play/angles.html")
    assert (puzzle["position"], puzzle["moves"]) == state
    anywhere.page.click("a.k-language")
    anywhere.page.wait_for_url("**/nb/play/angles.html?angles=*")
    assert (anywhere.ready()["position"], puzzle["moves"]) == state
    assert (anywhere.reload()["position"], puzzle["moves"]) == state
    anywhere.page.go_back()
    anywhere.ready().win()
    anywhere.page.go_forward()
    assert anywhere.ready()["state"] == "solved"


@pytest.mark.parametrize(
    "sabotage",
    [
        """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
             Object.defineProperty(self, name, {get() { throw new DOMException("", "SecurityError") }})""",  # noqa: E501
        'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }',
        'Storage.prototype.getItem = () => \'{"version":1,"data":{"kind":"magic","puzzle":3\'',
    ],
    ids=["blocked", "full", "corrupt"],
)
def test_bad_storage_never_stops_play(new_reader, sabotage):
    reader = new_reader("disk")
    reader.context.add_init_script(sabotage)
    reader.open("play/magic.html").win()


def test_share_copies_a_link_to_the_start_position(new_reader):
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    puzzle = reader.open("nb/lessons/magic.html?embed=")
    start = puzzle["position"]
    puzzle.act("solve", "share")
    expect(puzzle(".k-share")).to_contain_text("kopiert")
    link = reader.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{reader.base}nb/play/magic.html?board={start}&mode=guided"


def test_without_a_clipboard_share_shows_the_link_and_a_sentence_stays_text(new_reader):
    sentence = '<b>Tom</b> & "Jerry", <img/src=x> 100% #1 a+b'
    reader = new_reader("disk")
    reader.context.add_init_script("delete Navigator.prototype.clipboard")
    puzzle = reader.open("play/tiles.html")
    reader.page.fill("[name=words]", sentence)
    reader.page.locator("form:has([name=words]) button").click()
    puzzle.act("share")
    expect(puzzle(".k-share")).to_contain_text("only on this computer. Copy this link:")
    order = puzzle["position"]
    other = new_reader("disk")
    shared = other.open(puzzle(".k-share input").input_value().removeprefix(reader.base))
    assert shared["position"] == order
    for cell, tile in enumerate(order.split(",")):
        name = shared(f'[data-cell="{cell}"]').get_attribute("aria-label")
        assert name.startswith(sentence.split()[int(tile)] + ", row")
    shared.act("hint")
    expect(shared("b, img")).to_have_count(0)


def test_options_and_a_pasted_board(reader):
    page, puzzle = reader.page, reader.open("play/magic.html")
    for name, value in {"size": "3", "mode": "free", "diagonals": "1", "level": "hard"}.items():
        page.select_option(f"[name={name}]", value)
    assert (puzzle["position"].count(","), puzzle["minimum"] in "56") == (8, True)
    reader.reload()
    expect(page.locator("[name=level]")).to_have_value("hard")
    page.fill("[name=board]", "1 2 3 4 5 6 7 8 7")
    page.click("[data-options] form button")
    expect(page.locator("[data-options] [role=alert]")).to_have_text(
        "7 appears twice and 9 is missing."
    )
    expect(page.locator("[name=board]")).to_have_value("1 2 3 4 5 6 7 8 7")
    pasted = "7\t2\t6\r\n9\t5\t1\r\n4\t3\t8\r\n"
    page.fill("[name=board]", pasted)
    page.click("[data-options] form button")
    assert (puzzle["position"], puzzle["minimum"]) == ("7,2,6,9,5,1,4,3,8", "1")
    assert reader.open("play/magic.html?board=" + quote(pasted))["position"] == "7,2,6,9,5,1,4,3,8"


def test_a_phone_photo_is_upright_undistorted_private_and_saved(reader, tmp_path):
    sideways = Image.new("RGB", (800, 600), "blue")
    sideways.paste("red", (0, 0, 300, 300))  # a square, at the top right once it is upright
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    sideways.save(file, "JPEG", exif=exif)

    def choose(content):
        (tmp_path / "a.jpg").write_bytes(content)
        reader.page.set_input_files("[type=file]", tmp_path / "a.jpg")

    puzzle = reader.open("play/tiles.html")
    for content, cause in (b"no picture", "cannot read “a.jpg”"), (bytes(26 * 2**20), "25 MB"):
        choose(content)
        expect(reader.page.locator("[data-options] [role=alert]:visible")).to_contain_text(cause)
    choose(file.getvalue())
    expect(puzzle(".k-status")).to_contain_text("Share is off")
    reader.reload()
    expect(puzzle('[data-action="share"]')).to_be_disabled()
    puzzle.act("solve")
    puzzle.becomes("solved")
    reader.page.wait_for_timeout(400)
    shot = Image.open(urlopen(puzzle.picture())).convert("RGB")
    red = Image.eval(shot.getchannel("G"), lambda g: 255 * (g < 9)).convert("1")
    red.paste(0, mask=Image.eval(shot.getchannel("R"), lambda r: 255 * (r < 240)))
    left, top, right, bottom = red.getbbox()
    assert right - left == pytest.approx(bottom - top, abs=4)
    assert left == pytest.approx(shot.width / 2, abs=4)
    assert bottom < shot.height / 2


def test_the_canvas_stays_sharp_and_follows_dark_mode(new_reader):
    reader = new_reader(device_scale_factor=2.5)
    puzzle = reader.open("play/magic.html")
    sharp = """ratio => { const canvas = document.querySelector("canvas");
        return Math.abs(canvas.width - canvas.getBoundingClientRect().width * ratio) <= 1 }"""
    reader.page.wait_for_function(sharp, arg=2.5)
    box = puzzle("[data-cell]:not([aria-disabled])").first.bounding_box()
    reader.page.mouse.click(box["x"] + 1, box["y"] + 1)  # the line between two cells counts too
    expect(puzzle('[aria-pressed="true"]')).to_have_count(1)
    reader.page.set_viewport_size({"width": 340, "height": 700})
    reader.page.wait_for_function(sharp, arg=2.5)
    light = puzzle.picture()
    reader.page.click('label[title="Switch to dark colours"]')
    assert puzzle.picture() != light
    zoomed = {"width": 900, "height": 700, "deviceScaleFactor": 1.25, "mobile": False}
    reader.context.new_cdp_session(reader.page).send("Emulation.setDeviceMetricsOverride", zoomed)
    reader.page.wait_for_function(sharp, arg=1.25)


def test_moves_glide_unless_motion_is_reduced_and_nothing_is_drawn_while_idle(reader):
    reader.context.add_init_script(COUNT_FRAMES)
    puzzle = reader.open("play/angles.html?angles=0,10,10,10")
    for motion in "no-preference", "reduce":
        reader.page.emulate_media(reduced_motion=motion)
        reader.page.evaluate("frames_drawn = 0")
        puzzle('[data-turn="1+"]').click()
        reader.page.wait_for_timeout(1000)
        frames = reader.page.evaluate("frames_drawn")
        assert (frames > 1) == (motion == "no-preference")
    reader.page.wait_for_timeout(500)
    assert reader.page.evaluate("frames_drawn") == frames


def test_a_menu_that_makes_no_difference_shows_no_value(reader):
    reader.open("play/tiles.html?letters=skole")
    size = reader.page.locator('select[name="size"]')
    expect(size).to_be_disabled()
    expect(size).to_have_value("")
