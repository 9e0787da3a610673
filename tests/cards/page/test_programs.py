"""Programs that draw, wait and are stepped through, on the real runtime."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import from_disk
from tests.support.page.axe import violations
from tests.support.page.reader import PHONE
from tests.support.programs import DOTS, GUESS, KEY_LOOP, TERMINAL, guess_to_the_end

# As in a browser that lacks it. A worker's script is in its address.
NO_STACK_SWITCHING = """
    self.Worker = class extends Worker {
        constructor(url, options) {
            super(`${url}`.replace(/^data:.*?,/, "$&delete WebAssembly.Suspending;"), options);
        }
    };
"""


def studio(reader, address="playground.html"):
    reader.open(address)
    return reader.exercise()


def test_a_sketch_takes_the_mouse_its_buttons_and_the_keyboard_and_is_sharp(new_reader):
    reader = new_reader(device_scale_factor=2.5)
    card, keys = studio(reader), reader.page.keyboard
    assert card.do("run", DOTS) == "live"
    box = card.canvas.bounding_box()
    assert (box["width"], card.canvas.evaluate("c => c.width")) == (300, 750)
    card.canvas.click(position={"x": 75, "y": 50})
    card.says(re.compile(r"\(7[45], (49|50)\)"))
    expect(card.canvas).to_have_attribute("aria-label", "1 <b>")
    assert (card.colour_at(0.25, 0.25), card.colour_at(0.5, 0.5)) == ([255, 99, 71], [255] * 3)
    keys.press("Tab")
    keys.press("Enter")
    card.says("[]")
    for key in "Shift+Tab", "ArrowRight", "ArrowRight", "Enter":
        keys.press(key)
    card.says(re.compile(r"\(17[45], 100\)"))
    expect(card(".k-pointer")).to_be_visible()
    assert violations(reader.page) == []
    card.canvas.click(position={"x": 1, "y": 1})
    card.becomes("error")
    expect(card(".k-error-line")).to_contain_text("1 / 0")


def test_on_a_phone_a_tap_is_a_press_at_the_sketchs_own_place_and_a_pad_gives_keys(new_reader):
    reader = new_reader(**PHONE)
    card = studio(reader)
    assert card.do("run", DOTS.replace("300, 200", "3000, 2000")) == "live"
    expect(card.canvas).to_be_in_viewport(ratio=1)
    card.canvas.tap()
    card.says(re.compile(r"\((149|150)\d, (99|100)\d\)"))
    card.do("run", DOTS + "def key_pressed(key): print(key)")
    card('[data-key="ArrowUp"]').tap()
    expect(card(".k-printed samp")).to_have_text("ArrowUp")
    assert reader.page.evaluate("document.documentElement.scrollWidth") == 320


def test_timers_run_on_but_an_endless_draw_is_stopped_and_can_have_longer(card):
    card.do(
        "run",
        "from kvadrater.sketch import *\nframe_rate(60)\nframes = []\n"
        "def draw():\n    frames.append(1)\n    while len(frames) > 20: pass",
    )
    card.becomes("stopped")
    expect(card(".k-error-line")).to_contain_text("while")
    card.button("longer").click()
    card.becomes("live")
    assert card.do("stop") == "stopped"


@pytest.mark.parametrize("switching", [True, False], ids=["waiting", "replay"])
def test_input_asks_in_place(new_reader, switching):
    reader = new_reader("disk")
    if not switching:
        reader.context.add_init_script(NO_STACK_SWITCHING)
    card = studio(reader)
    assert card.do("run", GUESS) == "waiting"
    card.answer("not a number")
    expect(card(".k-printed")).to_contain_text("Again")

    def answer(guess, count):
        card.answer(guess)
        expect(card(".k-printed")).to_contain_text(f"#{count}")
        return card.output

    guess_to_the_end(answer)
    card.becomes("done")
    assert card.output.count("Started") == 1
    expect(card(".k-notice")).to_be_hidden()
    assert card.do("run", TERMINAL) == "waiting"
    expect(card("[data-answer]")).to_have_css("-webkit-text-security", "disc")
    reader.page.keyboard.type("half")
    card.do("stop")
    card.do("run")
    card.answer("abc")
    expect(card(".k-printed samp")).to_have_text("3 /\\_/\\")
    card.answer("x")
    expect(card(".k-printed samp")).to_contain_text("x")
    card.becomes("waiting")
    card.button("end-input").click() if switching else reader.page.keyboard.press("Control+d")
    card.becomes("done")
    assert card(".k-printed samp").inner_text().split() == ["3", "/\\_/\\", "x", "X"]
    card.write(KEY_LOOP)
    card.button("run").click()
    expect(card(".k-pane")).to_have_attribute("data-wants", re.compile("key"))
    card.canvas.press("ArrowUp")
    expect(card("[data-output]")).to_contain_text("Up at last" if switching else "with ontimer")


def test_pauses_do_not_count_or_need_a_new_worker_but_a_flood_is_stopped(card):
    assert card.do("run", "input()") == "waiting"
    assert violations(card.page) == []
    (first,) = [worker for worker in card.page.workers if worker.url.startswith("data:")]
    assert card.do("run", "import time\nfor n in range(8): time.sleep(1)") == "done"
    assert first in card.page.workers
    assert card.do("run", "import asyncio\nprint(asyncio.run(asyncio.sleep(0.01, 42)))") == "done"
    assert "42" in card.output
    assert card.do("run", "import js\nwhile True: js.postMessage('x')") == "error"
    expect(card.alert).to_contain_text("more than the page can show")


def test_the_failing_call_is_stepped_through_by_keyboard_on_a_small_screen(new_reader):
    reader = new_reader("disk", **PHONE)
    reader.open("lessons/angles.html", unfolded=False)
    card, keys = reader.exercise("short-way"), reader.page.keyboard
    code = "def turn_needed(angle, target):\n    turn = 1\n    print('here')\n    return turn"
    assert card.do("check", code) == "failed"
    card.do("step-case")
    caption = card(".k-walk [role=status]")
    expect(caption).to_contain_text("Step 1 of 6. turn_needed(")
    for key in "Enter", "ArrowRight":
        keys.press(key)
    expect(card(".k-step-line")).to_contain_text("print")
    expect(card(".k-variables tr:has(mark)")).to_have_text("turn1")
    for part in ".k-step-line", ".k-variables mark", '[data-step="next"]':
        expect(card(part)).to_be_in_viewport()
        assert card(part).bounding_box()["y"] > 48  # and not under the header
    assert "here" not in card.output
    keys.press("End")
    assert "here" in card.output
    keys.press("ArrowLeft")
    expect(caption).to_contain_text("Line 4 returns 1.")
    assert violations(reader.page, "#exercise-short-way") == []


def test_stepping_goes_through_the_same_run_and_its_drawing_in_both_directions(card):
    code = "import random\nfrom kvadrater.sketch import *\nbackground('red')\nbackground('blue')\n"
    card.do("run", code + "print(random.random())")
    printed = card(".k-printed").inner_text()
    label = "box => getComputedStyle(box, '::before').content"
    assert card(".k-printed").evaluate(label) == "none"
    card.do("step")
    for way, colour in ("last", [0, 0, 255]), ("back", [0, 0, 255]), ("back", [255, 0, 0]):
        card(f'[data-step="{way}"]').click()
        card.page.wait_for_timeout(100)
        assert card.colour_at(0.5, 0.5) == colour
    card('[data-step="last"]').click()
    assert card(".k-printed").inner_text() == printed
    assert card(".k-printed").evaluate(label) == '"Output"'


@from_disk
def test_the_studio_keeps_several_programs_and_opens_and_saves_files(anywhere, tmp_path):
    card, page = studio(anywhere), anywhere.page
    titles = card("select option")
    card.write("first = 1")
    anywhere.open("playground.html?example=magic")
    card.becomes("live")
    card("[data-title]").fill("<b>Spillet</b> mitt")
    card.program("copy")
    card.at_hand('[data-program="delete"]').dblclick()
    anywhere.reload()
    expect(titles).to_have_text(["My program", "<b>Spillet</b> mitt"])
    assert card.code == "first = 1"
    card.program("undelete")
    expect(titles).to_have_count(3)
    (tmp_path / "bær.py").write_bytes("print('blåbær')".encode("cp1252"))
    card("[data-studio] [type=file]").set_input_files(tmp_path / "bær.py")
    expect(card.alert).to_contain_text("Save it as UTF-8")
    (tmp_path / "bær.py").write_bytes("print('blåbær')\r\n".encode("utf-8-sig"))
    card("[data-studio] [type=file]").set_input_files(tmp_path / "bær.py")
    expect(card("[data-title]")).to_have_value("bær")
    with page.expect_download() as download:
        card.button("save").click()
    assert download.value.suggested_filename == "bær.py"
    assert download.value.path().read_bytes() == "print('blåbær')\n".encode()
    dropped = page.evaluate_handle(
        """() => { const data = new DataTransfer();
            data.items.add(new File([new Uint8Array([229])], "å.py")); return data }"""
    )
    card(".cm-content").dispatch_event("drop", {"dataTransfer": dropped})
    expect(card.alert).to_contain_text("“å.py” is not UTF-8")
    assert card.code == "print('blåbær')\n"


def test_the_word_of_damage_names_the_button_as_it_is_labelled(reader):
    reader.open("nb/lessons/angles.html?embed=short-way")
    card = reader.exercise("short-way")
    card.write("print('mitt')")
    key = "Object.keys(localStorage).find((key) => key.endsWith('code:short-way'))"
    reader.page.evaluate(f"localStorage[{key}] = localStorage[{key}].slice(0, -2)")
    reader.reload()
    named = card(".k-unsaved").inner_text().partition("«")[2].partition("»")[0]
    card.element.get_by_role("button", name=named, exact=True).click(timeout=3000)
    assert card.code == "print('mitt')"
