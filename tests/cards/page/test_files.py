"""A program's files, in a browser."""

import re
import subprocess
import sys
import zipfile

from PIL import Image
from playwright.sync_api import expect

from tests.support.page.maker import Maker
from tests.support.page.reader import files_to
from tests.support.paths import DATA
from tests.support.pictures import SECRET, with_camera_data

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


def test_files_are_added_edited_written_removed_and_there_after_a_reload(card):
    page, panel = card.page, card("[data-files]")
    expect(panel.get_by_text("Add files")).to_be_hidden()
    assert card.do("run", "open('data.csv')") == "error"
    expect(panel.get_by_text("Add files")).to_be_visible()
    card.add_files({"data.csv": b"a\r\nb\r\n", "random.py": b"", "big": bytes(5_000_001)}, 1)
    expect(panel.get_by_role("alert")).to_contain_text(re.compile("module random.*5 MB"))
    card.add_files({"mine.json": (DATA / "work-v2.json").read_bytes()}, 1)
    expect(panel.get_by_role("alert")).to_contain_text("Open a file")
    card.new_file("helper.py", "WORD = 'blå'")
    card.tab("main.py").click()
    card.write(COUNTING)
    prints(card, "blå ['a', 'b'] run 1")
    prints(card, "run 2")
    expect(card.file_tabs).to_have_text(["helper.py", "data.csv", "runs.txt"])

    card.tab("data.csv").click()
    card.element.get_by_text("Show as text").click()
    assert card.code == "a\nb\n"
    card.write("c\nd")
    with page.expect_download() as download:
        card.file("download")
    assert download.value.path().read_bytes() == b"c\r\nd"
    card.file("remove", "runs.txt")
    panel.get_by_text("Bring back “runs.txt”").click()
    expect(card.file_tabs).to_have_count(3)
    card.reload()
    prints(card, "blå ['c', 'd'] run 3")
    card.program("new")
    assert (card.do("run", "import os; print(os.listdir())"), card.file_tabs.count()) == ("done", 0)
    assert "[]" in card.output
    card.do("run", "f = open('x', 'w')\nf.seek(10**9)\nprint(file=f, flush=True)")
    assert "more than there is room for" in card.output


def test_a_friend_gets_the_whole_game_with_no_record_by_a_link_or_else_by_the_file(
    new_reader, tmp_path
):
    maker, friend = new_reader(), new_reader()
    maker.open("playground.html")
    card = maker.exercise()
    card.add_files({"data.csv": b"x", "helper.py": b"WORD = 1"})
    card.write(COUNTING)
    prints(card, "run 1")
    expect(card.file_tabs).to_have_count(3)
    card.button("share").click()
    expect(card(".k-notice")).to_contain_text("written in runs.txt stays here")
    expect(card(".k-file-first")).to_have_count(0)
    prints(card, "run 2")
    prints(card, "run 3")
    expect(card(".k-share")).to_be_visible()
    friend.open(card(".k-share input").input_value().removeprefix(friend.base))
    prints(game := friend.exercise("shared"), "run 1")
    expect(game.file_tabs).to_have_text(["helper.py", "data.csv", "runs.txt"])
    friend.reload()
    prints(game, "run 2")
    game.button("see-code").click()
    friend.exercise().becomes("idle")
    prints(friend.exercise(), "['x'] run 3")

    photo = Image.effect_noise((3000, 2000), 20).convert("RGB")
    photo.paste("red", (0, 0, 1500, 2000))  # the top, once it is upright
    card.add_files({"me.jpg": with_camera_data(photo, "JPEG", orientation=6)}, 4)
    card.write(COUNTING + "from kvadrater.sketch import *\nimage('me.jpg', 0, 0)")
    card.button("share").click()
    expect(card(".k-file-first button")).to_be_in_viewport()
    expect(card(".k-share input")).to_be_hidden()
    with maker.page.expect_download() as download:
        maker.page.keyboard.press("Enter")
    download.value.save_as(file := tmp_path / "game.html")
    assert friend.foreign_requests() == []
    friend.requests.clear()
    friend.base = file.as_uri()
    for runs in 1, 2:
        friend.open("")
        expect(game(".k-printed")).to_contain_text(f"run {runs}")
        expect(game.tab("runs.txt")).to_have_count(1)
    game.turns(0.3, 0.2, lambda red, green, _: red > 240 and green < 20)
    assert game.colour_at(0.9, 0.2) == [255, 255, 255]


def test_no_picture_comes_in_with_its_camera_data(card):
    picture = Image.new("RGB", (40, 20), "red")
    pictures = {f"{f}.{f}": with_camera_data(picture, f) for f in ("png", "webp", "avif", "tiff")}
    pictures |= {
        "turned.png": with_camera_data(picture, "png", 6),
        "named.txt": pictures["png.png"],
    }
    card.add_files(pictures, 5)
    expect(card("[data-files] > .k-alert")).to_contain_text("cannot read “tiff.tiff”")
    for name in "png.png", "webp.webp", "avif.jpg", "turned.png", "named.txt":
        with card.page.expect_download() as download:
            card.file("download", name)
        kept = Image.open(path := download.value.path())
        assert SECRET not in path.read_bytes() and not kept.getexif()
        assert kept.size == ((20, 40) if name == "turned.png" else (40, 20))


def test_a_teachers_file_reaches_the_pupil_and_check_changes_nothing(reader):
    maker = Maker(reader)
    maker("[data-files] input[type=file]").set_input_files(files_to({"n.txt": b"0"}))
    expect(maker("[data-tab]")).to_have_count(1)
    maker("[data-files] summary").scroll_into_view_if_needed()
    maker("[data-files] .cm-content").press("Home")
    reader.page.keyboard.type("1")
    code = "def f():\n    open('n.txt', 'a').write('1')\n    return open('n.txt').read()"
    assert "'101'" in maker.tried("passed", start="", answer=code, calls="f()")
    reader.page.goto(maker.link)
    reader.ready()
    card = reader.exercise(reader.page.get_attribute("[data-kind]", "data-exercise"))
    assert card.do("check", code) == card.do("check") == "passed"
    card.write("print(open('n.txt').read() + '!')")
    prints(card, "10!")


def test_a_shelf_is_kept_from_run_to_run_even_if_it_is_never_closed(card):
    card.write(SHELF)
    prints(card, "{'scores': [0]}")
    expect(card.file_tabs).to_have_count(1)
    prints(card, "{'scores': [0, 1]}")


def drops(card, name, text):
    data = card.page.evaluate_handle(
        """([name, text]) => { const data = new DataTransfer();
            data.items.add(new File([text], name)); return data }""",
        [name, text],
    )
    card.focus()
    card(".cm-content").dispatch_event("drop", {"dataTransfer": data})


def test_dropped_files_make_a_program_whose_zip_runs_on_a_desktop(card, tmp_path):
    code = """import helpers\nprint(helpers.WORD, open("Ada's blå 1-2 AM.txt").read())"""
    drops(card, "json.py", code)
    expect(card("[data-title]")).to_have_value("json")
    drops(card, "helpers.py", "WORD = 'one'")
    expect(card("[data-files]")).to_contain_text("import helpers")
    drops(card, "Ada’s bla\u030a 1–2\u202fAM.txt", "two")
    expect(card.file_tabs).to_have_count(2)
    assert card.code == code
    prints(card, "one two")
    expect(card.button("save")).to_have_text("Save as .zip")
    with card.page.expect_download() as download:
        card.button("save").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path)
    printed = subprocess.check_output([sys.executable, "main.py"], cwd=tmp_path, text=True)
    assert printed == "one two\n"
