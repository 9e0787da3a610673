"""A pupil's code: kept, shared between tabs, downloaded and opened again."""

import json

from playwright.sync_api import expect

from kvadrater.saving.blobs import digest_of
from kvadrater.saving.work import File, Work
from kvadrater.saving.work_file import WorkFile, read_work_file
from tests.support.browser import from_disk
from tests.support.exercises import load_exercise

CHOOSER = "[data-portfolio] [type=file]"


@from_disk
def test_code_comes_back_after_a_crash_without_running_and_reset_can_be_undone(anywhere):
    anywhere.open("playground.html")
    scratch = anywhere.exercise()
    scratch.write("while True: pass")
    scratch.button("run").click()
    anywhere.page.close()
    anywhere.new_tab()
    anywhere.open("playground.html")
    scratch = anywhere.exercise()
    assert (scratch.code, scratch["state"]) == ("while True: pass", "idle")
    scratch.do("reset")
    scratch.do("reset")
    anywhere.reload()
    assert "while True" not in scratch.code
    scratch.button("undo-reset").click()
    assert scratch.code == "while True: pass"


@from_disk
def test_two_tabs_do_not_erase_each_others_work(anywhere):
    anywhere.open("lessons/first-steps.html")
    first, stale = anywhere.exercise("next-year"), anywhere.exercise("loop-square")
    anywhere.new_tab()
    anywhere.open("lessons/first-steps.html")
    anywhere.exercise("loop-square").write("second = 2")
    first.page.bring_to_front()
    first.write("first = 1")
    assert stale.code == "second = 2"
    anywhere.page.bring_to_front()
    anywhere.reload()
    assert anywhere.exercise("next-year").code == "first = 1"
    assert anywhere.exercise("loop-square").code == "second = 2"


@from_disk
def test_the_page_says_when_saving_is_impossible(anywhere):
    anywhere.context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    anywhere.open("playground.html")
    scratch = anywhere.exercise()
    assert scratch.do("run", "print(6 * 7)") == "done"
    assert "42" in scratch.output
    expect(scratch.alert).to_contain_text("cannot be saved")


@from_disk
def test_work_is_downloaded_cleared_and_opened_again(anywhere, tmp_path):
    puzzle = anywhere.open("lessons/fewest-swaps.html")
    page, exercise = anywhere.page, anywhere.exercise("count-cycles")
    answer = load_exercise("count-cycles").answer + "# blåbær"
    assert exercise.do("check", answer) == "passed"
    exercise.do("reset")
    page.fill("[data-name]", "Åse Ø")
    with page.expect_download() as download:
        anywhere.work("download")
    assert download.value.suggested_filename == "kvadrater-Åse-Ø.json"
    expect(page.locator("[data-portfolio] [role=status]")).to_contain_text("Look for")
    download.value.save_as(tmp_path / "work.json")
    text = (tmp_path / "work.json").read_text(encoding="utf-8")
    entry = json.loads(text)["exercises"]["count-cycles"]
    assert (entry["passed"], entry["solution"]) == (False, answer.split("\n"))
    exercise.button("solution").click()
    wrong = {text.encode("cp1252"): "UTF-8", b"": "empty", b"{": "not a"}
    for content, cause in wrong.items():
        (tmp_path / "wrong.json").write_bytes(content)
        page.set_input_files(CHOOSER, tmp_path / "wrong.json")
        expect(page.locator("[data-portfolio] [role=alert]")).to_contain_text(cause)
    assert exercise.code == answer
    for _ in range(3):
        exercise.button("hint").click()
    for cell in 0, 1:
        puzzle(f'[data-cell="{cell}"]').click()
    page.dblclick('[data-work="clear"]')
    assert exercise.code == answer
    anywhere.work("confirm")
    expect(page.locator("[data-portfolio] [role=status]")).to_contain_text("cleared")
    puzzle('[data-cell="5"]').click()
    assert "kvadrater:" not in page.evaluate("Object.keys(localStorage).join()")
    assert (puzzle["moves"], page.input_value("[data-name]")) == ("0", "")
    expect(exercise(".k-hints > li:visible, .k-answer:visible")).to_have_count(0)
    assert "blåbær" not in exercise.code
    page.keyboard.press("ControlOrMeta+z")
    assert "blåbær" not in exercise.code
    (tmp_path / "work.json").write_text(text, encoding="utf-16")
    page.set_input_files(CHOOSER, tmp_path / "work.json")
    expect(page.locator("[data-for][data-done]")).to_have_count(1)
    exercise.button("solution").click()
    assert (exercise.code, page.input_value("[data-name]")) == (answer, "Åse Ø")


def opens(reader, file):
    content = {"name": "work.json", "mimeType": "text/plain", "buffer": file.written().encode()}
    reader.page.set_input_files(CHOOSER, content)


def downloaded(reader):
    with reader.page.expect_download() as download:
        reader.work("download")
    return read_work_file(download.value.path().read_bytes())


@from_disk
def test_pupils_who_share_a_computer_keep_their_own_work(anywhere):
    """It waits for a load, since expect_navigation fails if one reload overtakes another."""
    anywhere.open("playground.html")
    page, scratch = anywhere.page, anywhere.exercise()
    scratch.write("ada = 1")
    page.fill("[data-name]", "Ada")

    opens(anywhere, WorkFile({"scratch": Work("bo = 2")}, "Bo", owner="b"))
    expect(page.locator('[data-question="open"]')).to_contain_text("Here: Ada. In the file: Bo.")
    assert scratch.code == "ada = 1"
    with page.expect_event("load"):
        anywhere.work("apart")
    anywhere.ready()
    assert (scratch.code, downloaded(anywhere).name) == ("bo = 2", "Bo")

    page.fill("[data-name]", "Cy")
    with page.expect_event("load"):
        anywhere.work("another")
    anywhere.ready()
    assert downloaded(anywhere).work == {}
    anywhere.work("clear")
    anywhere.work("confirm")
    anywhere.whose.get_by_role("button").click()
    with page.expect_event("load"):
        page.click('[data-pupil="Ada"]')
    anywhere.ready()
    assert (scratch.code, downloaded(anywhere).work["scratch"].replaced) == ("ada = 1", ())


@from_disk
def test_large_files_are_kept_downloaded_and_cleared(anywhere):
    contents = [bytes([n]) * 3_000_000 for n in range(2)]  # more than localStorage has room for
    blobs = {digest_of(content): content for content in contents}
    files = tuple(File(f"{n}.png", digest, 3_000_000) for n, digest in enumerate(blobs))
    anywhere.open("playground.html")
    opens(anywhere, WorkFile({"scratch": Work("x", files=files)}, blobs=blobs))
    status = anywhere.page.locator("[data-portfolio] [role=status]")
    expect(status).to_contain_text("is now in")
    anywhere.reload()
    file = downloaded(anywhere)
    assert (file.work["scratch"].files, file.blobs == blobs) == (files, True)
    anywhere.work("clear")
    anywhere.work("confirm")
    expect(status).to_contain_text("cleared")
    assert anywhere.page.evaluate("kvadrater.blobs.keys()") == []


def test_a_full_storage_stays_flagged_asks_before_leaving_and_deleting_makes_room(reader):
    reader.open("playground.html")
    page, scratch = reader.page, reader.exercise()
    scratch.write("# " + "big " * 500)
    scratch.program("new")
    page.evaluate("""() => { for (let size = 1 << 22, n = 0; size; size >>= 1)
        try { localStorage.setItem(n++, "x".repeat(size)); size <<= 1 } catch {} }""")
    scratch.write("print('a good deal of new code')")
    page.select_option("[data-studio] select", "scratch")
    expect(page.locator("[data-studio] .k-alert")).to_contain_text("Not saved: New program")
    with page.expect_event("dialog") as asking:
        page.evaluate("setTimeout(() => location.reload())")
    asking.value.dismiss()
    scratch.program("delete")
    expect(scratch('[role="alert"]:visible')).to_have_count(0)
    page.fill("[data-title]", "Typed")
    reader.reload()
    assert (scratch.code, page.input_value("[data-title]")) == (
        "print('a good deal of new code')",
        "Typed",
    )


def test_a_lessons_changed_game_goes_along_to_the_playground(reader):
    reader.open("lessons/own-game.html")
    reader.exercise("program-lights").write("print('mine')")
    reader.page.click('a.md-button[href*="example=lights"]')
    reader.page.wait_for_url("**/playground.html*")
    reader.ready()
    assert reader.exercise().code == "print('mine')"


def test_a_py_file_is_read_as_python_reads_it_and_a_file_of_work_is_no_program(card):
    def choose(content):
        file = {"name": "a.py", "mimeType": "text/plain", "buffer": content}
        card("[data-studio] [type=file]").set_input_files(file)

    choose("# coding: latin-1\r\nblå = 1".encode("latin-1"))
    expect(card(".k-editor")).to_contain_text("blå = 1")
    choose(WorkFile({}).written().encode())
    expect(card.alert).to_contain_text("is no program")


def test_when_indexed_db_aborts_the_old_file_stays_and_run_ends_with_a_message(reader):
    reader.open("playground.html")
    page, scratch = reader.page, reader.exercise()
    scratch.add_files({"a.txt": b"old"})
    page.evaluate("kvadrater.blobs.set = () => Promise.reject(null); 0")
    scratch.do("run", "print(open('a.txt').read()); open('a.txt', 'w').write('new')")
    expect(scratch.alert).to_contain_text("cannot be saved")
    page.once("dialog", lambda dialog: dialog.accept())
    reader.reload()
    assert (scratch.do("run", "print(open('a.txt').read())"), scratch.output[:3]) == ("done", "old")
    page.evaluate("kvadrater.blobs.get = () => Promise.reject(null); 0")
    assert scratch.do("run") == "error"
    expect(scratch(".k-notice")).to_contain_text("a.txt")
    downloaded(reader)
    expect(page.locator("[data-portfolio] [role=alert]")).to_contain_text("a.txt")
