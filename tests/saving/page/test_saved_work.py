"""A pupil's code: kept, shared between tabs, downloaded and opened again."""

import json

from playwright.sync_api import expect

from kvadrater.saving.work import Work, write_file
from tests.support.exercises import load_exercise

CHOOSER = "[data-portfolio] [type=file]"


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
    assert "minimum_clicks" in scratch.code
    scratch.button("undo-reset").click()
    assert scratch.code == "while True: pass"


def test_two_tabs_do_not_erase_each_others_work(anywhere):
    anywhere.open("lessons/fewest-swaps.html")
    first, stale = anywhere.exercise("count-cycles"), anywhere.exercise("nearest-answer")
    anywhere.new_tab()
    anywhere.open("lessons/fewest-swaps.html")
    anywhere.exercise("nearest-answer").write("second = 2")
    first.element.page.bring_to_front()
    first.write("first = 1")
    assert stale.code == "second = 2"
    anywhere.page.bring_to_front()
    anywhere.reload()
    assert anywhere.exercise("count-cycles").code == "first = 1"
    assert anywhere.exercise("nearest-answer").code == "second = 2"


def test_the_page_says_when_saving_is_impossible(anywhere):
    anywhere.context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    anywhere.open("playground.html")
    scratch = anywhere.exercise()
    assert scratch.do("run", "print(6 * 7)") == "done"
    assert "42" in scratch.output
    expect(scratch.alert).to_contain_text("cannot be saved")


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
    wrong = {text.encode("cp1252"): "UTF-8", b"": "empty", bytes(5_000_001): "limit", b"{": "not a"}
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
    puzzle('[data-cell="5"]').click()
    assert "kvadrater:" not in page.evaluate("Object.keys(localStorage).join()")
    assert (puzzle["moves"], page.input_value("[data-name]")) == ("0", "")
    expect(exercise(".k-hints > li:visible, .k-answer:visible")).to_have_count(0)
    assert "blåbær" not in exercise.code
    page.keyboard.press("ControlOrMeta+z")
    assert "blåbær" not in exercise.code
    page.set_input_files(CHOOSER, tmp_path / "work.json")
    expect(page.locator("[data-for][data-done]")).to_have_count(1)
    exercise.button("solution").click()
    assert (exercise.code, page.input_value("[data-name]")) == (answer, "Åse Ø")


def test_a_file_asks_before_it_replaces_work_and_takes_no_tick_along(reader, tmp_path):
    reader.open("lessons/fewest-swaps.html")
    exercise, answer = reader.exercise("count-cycles"), load_exercise("count-cycles").answer
    assert exercise.do("check", answer) == "passed"
    exercise.write("broken")
    assert (exercise["state"], exercise.output.strip()) == ("idle", "")
    file = write_file("lessons/fewest-swaps", {"count-cycles": Work("another = 'pupil'")})
    (tmp_path / "other.json").write_text(file)
    for choice, code, ticks in ("keep", "broken", 2), ("replace", "another = 'pupil'", 0):
        reader.page.set_input_files(CHOOSER, tmp_path / "other.json")
        reader.work(choice)
        assert (exercise.code, reader.page.locator("[data-done]").count()) == (code, ticks)
    exercise.button("undo-reset").click()
    assert exercise.code == "broken"
