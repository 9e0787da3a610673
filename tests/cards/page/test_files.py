"""A program's files, in a browser."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import from_disk
from tests.support.maker import Maker
from tests.support.paths import DATA
from tests.support.reader import files_to

COUNTING = """\
import os, helper
runs = int(open("runs.txt").read()) + 1 if os.path.exists("runs.txt") else 1
open("runs.txt", "w").write(str(runs))
print(helper.WORD, open("data.csv").read().split(), f"run {runs}")
"""
SHELF = """\
import shelve
shelf = shelve.open("game")
scores = shelf.get("scores", [])
shelf["scores"] = shelf["gone"] = [*scores, len(scores)]
del shelf["gone"]
with shelve.open("game", "r") as again:
    print(dict(again))
"""


def prints(card, words, action="run"):
    card.do(action)
    expect(card(".k-printed")).to_contain_text(words)


@from_disk
def test_files_are_added_edited_written_removed_and_there_after_a_reload(anywhere):
    anywhere.open("playground.html")
    card, page = anywhere.exercise(), anywhere.page
    panel = card("[data-files]")
    expect(panel).to_be_hidden()
    assert card.do("run", "open('data.csv')") == "error"
    expect(panel.get_by_text("Add files")).to_be_visible()
    card.add_files({"data.csv": b"a\r\nb\r\n", "random.py": b"", "big": bytes(5_000_001)}, 1)
    expect(panel.get_by_role("alert")).to_contain_text(re.compile("module random.*5 MB"))
    card.add_files({"mine.json": (DATA / "work-v2.json").read_bytes()}, 1)
    expect(panel.get_by_role("alert")).to_contain_text("Open a file")
    card("[data-new-name]").fill("helper.py")
    page.keyboard.press("Enter")
    expect(panel.locator("textarea")).to_be_focused()
    page.keyboard.type("WORD = 'blå'")
    card.write(COUNTING)
    prints(card, "blå ['a', 'b'] run 1")
    prints(card, "run 2")
    expect(panel.locator("summary")).to_have_text("Files (3)")

    card('[data-file="open"][value="data.csv"]').click()
    expect(panel.locator("textarea")).to_have_value("a\nb\n")
    panel.locator("textarea").fill("c\nd")
    with page.expect_download() as download:
        card('[data-file="download"][value="data.csv"]').click()
    assert download.value.path().read_bytes() == b"c\r\nd"
    card('[data-file="remove"][value="runs.txt"]').click()
    panel.get_by_text("Bring back “runs.txt”").click()
    expect(panel.locator("li")).to_have_count(3)
    anywhere.reload()
    prints(card, "blå ['c', 'd'] run 3")
    card('[data-program="new"]').click()
    prints_nothing = "import os; print(os.listdir())"
    assert (card.do("run", prints_nothing), panel.is_hidden()) == ("done", True)
    assert "[]" in card.output
    card.do("run", "f = open('x', 'w')\nf.seek(10**9)\nprint(file=f, flush=True)")
    assert "more than there is room for" in card.output


def test_a_photo_is_made_small_and_upright_and_goes_into_an_export_but_not_a_link(
    new_reader, tmp_path
):
    photo, data = Image.effect_noise((3000, 2000), 20).convert("RGB"), io.BytesIO()
    photo.paste("red", (0, 0, 1500, 2000))  # the top, once it is upright
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "A phone"
    photo.save(data, "JPEG", exif=exif)
    maker, friend = new_reader(), new_reader()
    maker.open("playground.html")
    card = maker.exercise()
    card.add_files({"me.jpg": data.getvalue(), "data.csv": b"x", "helper.py": b"WORD = 1"})
    card.write(COUNTING + "assert b'A phone' not in open('me.jpg', 'rb').read()")
    assert card.do("run") == "done"
    card.write(COUNTING)
    card.button("share").click()
    expect(card(".k-notice")).to_contain_text("no room for me.jpg")
    friend.open(card(".k-share input").input_value().removeprefix(friend.base))
    prints(game := friend.exercise("shared"), "run 2")
    expect(game("[data-files] summary")).to_have_text("Files (3)")
    expect(game('[data-file="remove"]')).to_have_count(1)
    friend.reload()
    prints(game, "run 3")
    game.button("see-code").click()
    friend.exercise().becomes("idle")
    prints(friend.exercise(), "['x'] run 4")

    card.write(COUNTING + "from kvadrater.sketch import *\nimage('me.jpg', 0, 0)")
    with maker.page.expect_download() as download:
        card.button("export").click()
    download.value.save_as(file := tmp_path / "game.html")
    assert friend.foreign_requests() == []
    friend.requests.clear()
    friend.base = file.as_uri()
    for runs in 2, 3:
        friend.open("")
        expect(game(".k-printed")).to_contain_text(f"run {runs}")
        expect(game('[data-file="remove"]')).to_have_count(1)
    game.turns(0.3, 0.2, lambda red, green, _: red > 240 and green < 20)
    assert game.colour_at(0.9, 0.2) == [255, 255, 255]


def test_a_teachers_file_reaches_the_pupil_and_check_changes_nothing(reader):
    maker = Maker(reader)
    maker("[data-files] input[type=file]").set_input_files(files_to({"n.txt": b"20"}))
    expect(maker("[data-files] li")).to_have_count(1)
    code = "def f():\n    open('n.txt', 'a').write('1')\n    return open('n.txt').read()"
    assert "'201'" in maker.tried("passed", start="", answer=code, calls="f()")
    reader.page.goto(maker.link)
    reader.ready()
    card = reader.exercise(reader.page.get_attribute("[data-kind]", "data-exercise"))
    assert card.do("check", code) == card.do("check") == "passed"
    card.write("print(open('n.txt').read() + '!')")
    prints(card, "20!")


def test_a_shelf_is_kept_from_run_to_run_even_if_it_is_never_closed(reader):
    reader.open("playground.html")
    card = reader.exercise()
    card.write(SHELF)
    prints(card, "{'scores': [0]}")
    expect(card("[data-files] li")).to_have_count(1)
    prints(card, "{'scores': [0, 1]}")
