"""A program of several files in the playground."""

import subprocess
import sys
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.studio.test_projects import zipped
from tests.support.page.axe import check_access, violations
from tests.support.page.reader import files_to

MAIN = "import report\nfrom reading import rows\nlimit = 3\nreport.show(rows('rain.csv'))\n"
FILES = {
    "rain.csv": "day;mm\nMon;1,5\nTue;4,5\n",
    "reading.py": "def rows(name):\n    return [r.split(';') for r in open(name)][1:]\n",
    "report.py": "import stats\nUNIT = 'mm'\ndef show(rows):\n    print(stats.mean(rows), UNIT)\n",
    "stats.py": "DIGITS = 1\ndef mean(rows):\n"
    "    total = sum(float(mm.replace(',', '.')) for _, mm in rows)\n"
    "    return round(totl / len(rows), DIGITS)\n",
}
CONTROLS = ":is(button, input, select, summary, [role=separator]):not([role=tab]):visible"
MAY_SLEEP = "addEventListener('storage', (e) => self.isAsleep && e.stopImmediatePropagation())"
LAPTOP = {"viewport": {"width": 1366, "height": 768}}


def playground(reader, address="playground.html"):
    reader.open(address)
    card = reader.exercise()
    card.focus()
    return card


def is_open(card, name):
    expect(card('[data-tab][aria-selected="true"]')).to_have_text(name)


def holds(card, name, text):
    card.tab(name).click()
    expect(card(".cm-line")).to_have_text(text.split("\n"))


def prints(card, text):
    assert card.do("run") == "done", card.output
    expect(card(".k-printed samp")).to_have_text(text)


def test_a_project_is_built_mended_stepped_reloaded_shared_and_run_on_a_desktop(
    new_reader, tmp_path
):
    reader, friend = new_reader(**LAPTOP), new_reader()
    card, page = playground(reader), reader.page
    card.write(MAIN)
    for name, text in FILES.items():
        card.new_file(name, text)
    card.tab("main.py").click()
    assert card.do("run") == "error"
    is_open(card, "stats.py")
    expect(card(".k-error-line .k-error-place")).to_have_text("totl")
    expect(card.alert).to_contain_text("Did you mean total?")
    places = ["main.py, line 4", "report.py, line 4", "stats.py, line 4", "Python says"]
    expect(card(".k-details dt")).to_have_text(places)
    card.write(FILES["stats.py"].replace("totl", "total"))
    expect(card(".k-error-line")).to_have_count(0)
    prints(card, "3.0 mm")

    card.do("step")
    is_open(card, "main.py")
    card('[data-step="last"]').click()
    for _ in range(3):
        card('[data-step="back"]').click()
    is_open(card, "stats.py")
    expect(card(".k-step-line")).to_contain_text("return round")
    titles = ["Variables", "In report.py", "In stats.py", "In show", "In mean"]
    expect(card(".k-variables caption")).to_have_text(titles)
    expect(card(".k-variables th")).to_have_text(
        ["limit", "UNIT", "DIGITS", "rows", "rows", "total"]
    )
    assert page.evaluate("scrollY") == 0
    assert violations(page) == []

    card.tab("report.py").click()
    card.write(FILES["report.py"].replace("'mm'", "'mm of rain'"))
    expect(card(".k-walk")).to_be_hidden()
    reader.reload()
    prints(card, "3.0 mm of rain")
    card.tab("rain.csv").click()
    expect(card(".k-file td")).to_have_text(["day", "mm", "Mon", "1,5", "Tue", "4,5"])
    assert card(CONTROLS).count() <= 12

    card.button("share").click()
    expect(card(".k-share input")).to_be_visible()
    friend.open(card(".k-share input").input_value().removeprefix(friend.base))
    prints(friend.exercise("shared"), "3.0 mm of rain")
    with page.expect_download() as download:
        card.button("save").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    with zipfile.ZipFile(file) as archive:
        archive.extractall(tmp_path)
    printed = subprocess.check_output([sys.executable, "main.py"], cwd=tmp_path, text=True)
    assert printed == "3.0 mm of rain\n"
    copy = playground(friend)
    copy("[data-studio] [type=file]").set_input_files(file)
    expect(copy.file_tabs).to_have_count(4)
    prints(copy, "3.0 mm of rain")


def test_two_tabs_on_one_project_lose_nothing(reader):
    reader.context.add_init_script(MAY_SLEEP)
    first = playground(reader)
    first.new_file("a.py", "A = 1")
    first.new_file("b.py", "B = 1")
    reader.new_tab()
    second = playground(reader)
    holds(second, "a.py", "A = 1")
    for card, text in (second, "A = 1 + 2"), (first, "B = 1 + 3"):
        card.write(text)
    holds(first, "a.py", "A = 1 + 2")
    holds(second, "b.py", "B = 1 + 3")

    # A tab that is asleep hears of no change.
    reader.page.evaluate("self.isAsleep = true")
    first.tab("b.py").click()
    first.write("B = 1 + 3 + 100")
    reader.page.wait_for_function("Object.values(localStorage).join().includes('+ 100')")
    second.focus()
    reader.page.keyboard.press("End")
    reader.page.keyboard.type(" + 5")
    holds(first, "b.py", "B = 1 + 3 + 5")
    reader.reload()
    second.file("undo")
    holds(second, "b.py", "B = 1 + 3 + 100")


def test_a_module_is_saved_at_each_key_even_if_the_store_for_files_never_answers(card):
    card.page.evaluate("kvadrater.blobs.set = () => new Promise(() => {}); 0")
    card.new_file("helpers")
    card.page.keyboard.type("WORD = 'blå'")
    card.reload()
    holds(card, "helpers.py", "WORD = 'blå'")


def test_tabs_work_by_keyboard_and_each_file_has_its_own_undo(card):
    keys = card.page.keyboard
    card.write("main = 1")
    card.new_file("a.py", "a = 1")
    card.new_file("notes.txt")
    keys.type("(one")
    expect(card(".cm-content")).to_have_text("(one")
    card.tab("notes.txt").focus()
    for key, name in ("ArrowRight", "main.py"), ("End", "notes.txt"), ("ArrowLeft", "a.py"):
        keys.press(key)
        is_open(card, name)
        expect(card.tab(name)).to_be_focused()
    for key in "Tab", "Enter":  # to Files
        keys.press(key)
    check_access(card.page)
    for key in "Tab", "Tab", "Tab", "Tab", "Enter":  # to Rename
        keys.press(key)
    for name, fault in ("random", "has a module random"), ("my file", "cannot import"):
        card("[data-new-name]").fill(name)
        keys.press("Enter")
        expect(card.alert).to_contain_text(fault)
    card("[data-new-name]").fill("tools")
    keys.press("Enter")
    expect(card.tab("tools.py")).to_be_focused()
    card.focus()
    for _ in range(3):
        keys.press("ControlOrMeta+z")
    holds(card, "tools.py", "")
    holds(card, "main.py", "main = 1")

    card.file("remove", "notes.txt")
    is_open(card, "main.py")
    expect(card.file_tabs).to_have_text(["tools.py"])
    card.reload()
    card.file("undo")
    holds(card, "notes.txt", "(one")


def test_pasted_code_in_a_module_is_mended_there(card):
    card.write("import m")
    card.new_file("m.py", "print(“hi”)")
    card.tab("main.py").click()
    assert card.do("run") == "error"
    card.button("fix").click()
    holds(card, "m.py", 'print("hi")')
    prints(card, "hi")


def test_a_zip_of_a_folder_comes_in_and_each_file_shows_as_what_it_is(reader, tmp_path):
    card = playground(reader)
    card.write("mine = 1")
    Image.new("RGB", (40, 20), "red").save(picture := tmp_path / "red.png")
    contents = {
        "Spill/spill.py": b"import ting\nprint(ting.N)",
        "Spill/ting.py": b"N = 7",
        "Spill/random.py": b"",
        "Spill/bilder/red.png": picture.read_bytes(),
        "Spill/pip.wav": b"RIFF",
        "Spill/excel.csv": "navn;år\r\n<b>Bjørn</b>;2".encode("cp1252"),
        "Spill/a.bin": bytes(9),
        "__MACOSX/Spill/._spill.py": bytes(9),
    }
    chooser = card("[data-files] [type=file]")
    chooser.set_input_files(files_to({"a.zip": zipped(contents)[:-9]}))
    expect(card.alert).to_contain_text("damaged")
    chooser.set_input_files(files_to({"a.zip": zipped(contents)}))
    expect(card.alert).to_contain_text("Not added: random.py")
    expect(card("[data-files] > .k-note")).to_contain_text("the files in bilder")
    expect(card("[data-title]")).to_have_value("Spill")
    prints(card, "7")
    card.tab("red.png").click()
    expect(card(".k-file img")).to_have_js_property("naturalWidth", 40)
    card.tab("pip.wav").click()
    expect(card(".k-file audio")).to_be_visible()
    card.tab("a.bin").click()
    expect(card(".k-file")).to_contain_text("not UTF-8 text")
    card.tab("excel.csv").click()
    expect(card(".k-file td")).to_have_text(["navn", "�r", "<b>Bj�rn</b>", "2"])
    expect(card(".k-file-foot")).to_contain_text("not UTF-8")
    assert violations(reader.page) == []
    card('[data-file="turn"]').click()
    expect(card(".cm-content")).to_have_attribute("aria-readonly", "true")
    card("select").select_option("scratch")
    assert card.code == "mine = 1"


def test_an_emptied_file_stays_empty_and_step_starts_from_the_same_files_as_the_run(card):
    card.write("open('log', 'a').write('x'); print(open('log').read())")
    prints(card, "x")
    expect(card.tab("log")).to_be_visible()
    card.do("step")
    card('[data-step="next"]').click()
    expect(card(".k-printed samp")).to_have_text("x")
    prints(card, "xx")
    card.do("run", "open('log', 'w').close()")
    card.write("print(repr(open('log').read()))")
    prints(card, "''")


def test_an_added_main_file_replaces_the_code_which_can_be_brought_back(card):
    card.write("print('school')")
    card("[data-files] [type=file]").set_input_files(files_to({"main.py": b"print('home')"}))
    expect(card("[data-files] > .k-note")).to_have_text("main.py has replaced the old file.")
    prints(card, "home")
    card.button("undo-reset").click()
    prints(card, "school")
    expect(card.file_tabs).to_have_count(0)


def test_what_only_a_desktop_has_is_refused_with_the_zip(card):
    assert card.do("run", "import pygame") == "error"
    with card.page.expect_download() as download:
        card.button("save-zip").click()
    assert zipfile.ZipFile(download.value.path()).read("main.py") == b"import pygame"
    assert card.do("run", "import pigame") == "error"
    expect(card('[data-action="save-zip"]')).to_be_hidden()


@pytest.mark.parametrize(
    ("example", "shown"), [("pong", "[data-screen] canvas"), ("dice", "[data-figure] canvas")]
)
def test_on_a_laptop_the_code_and_its_picture_are_in_view_together(new_reader, example, shown):
    reader = new_reader(**LAPTOP)
    card, page = playground(reader, "nb/playground.html"), reader.page
    assert card(CONTROLS).count() <= 12
    card.at_hand(f'[data-example="{example}"]').click()
    expect(card(".k-menu > div")).to_be_hidden()
    card(shown).wait_for()
    card.do("run")
    for part in card(shown), card(".k-editor"), card.button("run"):
        expect(part).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    expect(
        page.locator(".md-nav--primary").get_by_role("link", name="Lekeplass")
    ).to_be_in_viewport()


def test_the_divider_moves_by_mouse_and_keyboard(new_reader):
    reader = new_reader(**LAPTOP)
    card, page = playground(reader), reader.page
    before = card(".k-editor").bounding_box()["width"]
    box = card("[role=separator]").bounding_box()
    card("[role=separator]").hover()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2 + 100, 400)
    page.mouse.up()
    page.mouse.move(0, 0)
    assert card(".k-editor").bounding_box()["width"] == pytest.approx(before + 100, abs=3)
    card("[role=separator]").press("Home")
    assert card(".k-editor").bounding_box()["width"] < before / 2


def test_on_a_phone_run_brings_the_output_into_view_while_it_still_runs(card):
    card.page.set_viewport_size({"width": 360, "height": 560})
    card.write("import time\nprint('a\\n' * 9)\ntime.sleep(600)")
    card.button("run").click()
    expect(card(".k-printed")).to_be_in_viewport(ratio=1)
    assert card["state"] == "running"


def test_the_front_page_has_the_sites_menu_and_room_for_its_game(new_reader):
    reader = new_reader(**LAPTOP)
    reader.open("index.html")
    link = reader.page.locator(".md-nav--primary").get_by_role("link", name="First steps")
    expect(link).to_be_in_viewport()
    for width in 720, 820, 1220:
        reader.page.set_viewport_size({"width": width, "height": 768})
        game = reader.puzzle.element.bounding_box()
        assert game["x"] + game["width"] <= width
