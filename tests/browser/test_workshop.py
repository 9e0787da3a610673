import json
import re

import pytest
from playwright.sync_api import expect

from kvadrater.workshop.exercise import exercise_names, load_exercise
from kvadrater.workshop.work import Work, write_file

CHOOSER = "[data-portfolio] [type=file]"
COUNT_WORKERS = """
    self.workers = 0;
    self.Worker = class extends Worker {
        constructor(url, options) { super(url, options); workers += options?.type === "module" }
    };
"""


@pytest.fixture
def scratch(anywhere):
    anywhere.context.add_init_script(COUNT_WORKERS)
    anywhere.open("playground.html")
    return anywhere.exercise()


from_disk = pytest.mark.parametrize("anywhere", ["disk"], indirect=True)  # slow, and alike on both


def still_works(exercise):
    return exercise.do("run", "print(6 * 7)") == "done" and "42" in exercise.output


def test_every_exercise_in_the_real_runtime(reader):
    seen = []
    for lesson in ("angles", "magic", "fewest-swaps", "own-game"):
        reader.open(f"nb/lessons/{lesson}.html")
        games = "games => games.map(game => game.dataset.position + game.dataset.minimum)"
        untouched = reader.page.locator("article > [data-puzzle]").evaluate_all(games)
        for card in reader.page.locator('[data-exercise][id^="exercise-"]').all():
            seen.append(card.get_attribute("data-exercise"))
            exercise, file = reader.exercise(seen[-1]), load_exercise(seen[-1])
            assert exercise.do("check") in ("failed", "error")
            for mistake in file.mistakes[:1]:
                assert exercise.do("check", mistake) in ("failed", "error")
                expect(exercise.alert).to_be_visible()
            assert exercise.do("check", file.answer) == "passed"
            expect(exercise(".k-answer")).to_be_visible()
            if file.play:
                assert exercise.do("play") == "done"
                exercise.game.becomes("playing")
        assert reader.page.locator("article > [data-puzzle]").evaluate_all(games) == untouched
        expect(reader.page.locator("[data-for]:not([data-done])")).to_have_count(0)
    assert sorted(seen) == exercise_names()


def test_the_three_by_three_exercise_is_edited_and_played_to_a_win(anywhere):
    own = anywhere.open("lessons/magic.html")
    exercise = anywhere.exercise("three-by-three")
    code = load_exercise("three-by-three").start
    edits = {
        "4, 5, 12, 13, 14, 3, 9, 8, 15, 10, 2, 7, 1, 16, 11, 6": "2, 7, 6, 9, 5, 1, 4, 3, 8",
        **{"SIZE = 4": "SIZE = 3", "* 4 : n * 4 + 4": "* 3 : n * 3 + 3", "34": "15", "16": "9"},
    }
    for old, new in edits.items():
        code = code.replace(old, new)
    assert exercise.do("check", code) == "passed"
    assert exercise.do("play") == "done"
    expect(exercise.element).to_contain_text("This game runs your code")
    expect(exercise.game("[data-cell]")).to_have_count(9)
    exercise.game.win()
    assert own["moves"] == "0"
    exercise.write(code + "# changed")
    expect(exercise("[data-output]")).to_contain_text("the old code is still running")
    assert exercise.do("again") == "done"
    exercise.game.becomes("playing")
    expect(exercise(".k-stale")).to_be_hidden()


def test_a_crash_in_the_learners_game_shows_its_line(reader):
    reader.open("lessons/magic.html")
    exercise = reader.exercise("stale-selection")
    exercise.do(
        "play",
        load_exercise("stale-selection").answer.replace("first = self.cell", "first = 1 / 0"),
    )
    exercise.game('[data-cell="0"]').click()
    exercise.becomes("error")
    expect(exercise(".k-error-line")).to_contain_text("1 / 0")
    expect(exercise.game.element).to_be_hidden()


def test_nothing_of_the_workshop_loads_before_it_is_needed(reader):
    def loaded(part):
        return sum(f"/runtime/{part}." in url for url in reader.requests)

    reader.open("lessons/angles.html").win()
    assert (loaded("wasm"), loaded("editor"), loaded("wholeStdlib")) == (1, 0, 0)
    exercise = reader.exercise("short-way")
    exercise.do("run")
    assert (loaded("wasm"), loaded("editor"), loaded("wholeStdlib")) == (1, 1, 1)
    assert loaded("turtle") == 0
    answer = exercise(".k-answer")
    for shown in (1, 2):
        exercise.button("hint").click()
        expect(exercise(".k-hints > li:visible")).to_have_count(shown)
        expect(answer).to_be_hidden()
    exercise.button("hint").click()
    expect(answer.locator("code")).to_be_visible()


def test_typing_in_the_editor(reader):
    reader.open("nb/playground.html")
    scratch, keys = reader.exercise(), reader.page.keyboard
    scratch.write("if sfnp:")
    keys.press("Enter")
    keys.type("æøå")
    keys.press("Tab")
    # Windows reports AltGr as Ctrl and Alt.
    session = reader.context.new_cdp_session(reader.page)
    for character in "[]{}\\":  # each closing bracket is typed over the one that came by itself
        event = {"type": "keyDown", "modifiers": 3, "key": character, "code": "Digit8"}
        session.send("Input.dispatchKeyEvent", event)
        session.send("Input.dispatchKeyEvent", {"type": "char", "text": character})
    assert scratch.code == "if sfnp:\n        æøå[]{}\\"
    keys.press("Escape")
    keys.press("Tab")
    expect(scratch.button("run")).to_be_focused()
    scratch.do("run", "print(“hei”)")
    expect(scratch.alert).to_contain_text("tegnet “ (U+201C)")
    scratch.write("print(“hei”) ")
    expect(scratch.button("fix")).to_be_hidden()  # it would have undone the typing
    scratch.do("run", "print(“hei”)")
    scratch.button("fix").click()
    assert (scratch.code, scratch.do("run")) == ('print("hei")', "done")
    scratch.write("import kvadrater.sketch\n")
    keys.type("backgr")
    expect(scratch(".cm-completionDetail")).to_contain_text("tegneflaten")
    keys.press("Tab")
    keys.type("(")
    assert scratch.code.endswith("\nbackground()")


def test_the_playground_has_the_standard_library_and_an_input_box_that_is_kept(anywhere, scratch):
    assert scratch.do("run") == "done"
    scratch("summary").click()
    scratch("[data-input]").fill("41")
    anywhere.reload()
    code = "import statistics, fractions, sqlite3, decimal, datetime, unittest\n"
    assert scratch.do("run", code + "print(int(input()) + 1)\ninput()") == "waiting"
    assert "42" in scratch.output


@from_disk
def test_an_endless_loop_stops_by_itself_with_its_line(scratch):
    assert scratch.do("run", "n = 0\nwhile True: n += 1") == "stopped"
    expect(scratch.alert).to_contain_text("after 5 seconds")
    expect(scratch(".k-error-line")).to_have_text("while True: n += 1")
    assert still_works(scratch)
    assert scratch.element.page.evaluate("workers") == 1


@pytest.mark.parametrize(
    "code",
    [
        "print('began')\nimport itertools\nsum(itertools.repeat(0))",
        "print('began')\nwhile True:\n    try:\n        while True: pass\n    except KeyboardInterrupt: pass",  # noqa: E501
    ],
    ids=["inside C", "catching"],
)
@from_disk
def test_a_loop_that_cannot_be_interrupted_ends_the_worker(scratch, code):
    assert scratch.do("run", code) == "stopped"
    assert "began" in scratch.output
    assert "restarted" in scratch.output
    assert still_works(scratch)
    assert scratch.element.page.evaluate("workers") == 2


def test_nothing_that_a_run_changes_reaches_the_next(reader):
    reader.context.add_init_script(COUNT_WORKERS)
    reader.open("lessons/magic.html")
    exercise = reader.exercise("shuffle")
    imports = "import builtins, decimal, keyword, math, os, random, sys\n"
    probe = imports + (
        "import this\nprint(math.pi, len(keyword.kwlist), decimal.getcontext().prec, sys.path,"
        " os.environ.get('X'), os.listdir(), 'x' in dir(), random.Random.random is None)"
    )
    exercise.do("run", probe)
    clean = exercise.output
    meddling = imports + (
        "x = math.pi = 3; keyword.kwlist.clear(); decimal.getcontext().prec = 2\n"
        "sys.path.append('x'); os.environ['X'] = 'x'; random.seed(1); print(random.random())\n"
        "random.Random.random = random.shuffle = builtins.len = None"
    )
    assert exercise.do("run", meddling) == "done"
    seeded = exercise.output
    assert exercise.do("check", load_exercise("shuffle").answer) == "passed"
    draws = set()
    for _ in range(2):
        exercise.do("run", "import random\nprint(random.random())")
        draws.add(exercise.output)
    assert len(draws | {seeded}) == 3
    assert (exercise.do("run", probe), exercise.output) == ("done", clean)
    assert reader.page.evaluate("workers") == 1
    for beyond_python in "open('random.py', 'w').write('1')", "import js\njs.Math.random = 1":
        assert exercise.do("run", beyond_python) == "done"
    assert (exercise.do("run", probe), exercise.output) == ("done", clean)
    assert reader.page.evaluate("workers") == 3


@from_disk
def test_stop_and_a_double_click_on_run(scratch):
    scratch.write("print('began')\nwhile True: pass")
    scratch.button("run").click()
    expect(scratch("[data-output]")).to_contain_text("began")
    assert scratch.do("stop") == "stopped"
    scratch.write("print(6 * 7)")
    for _ in range(2):  # on a worker that is starting, and on one that is ready
        scratch.button("run").dblclick()
        scratch.becomes("done")
        assert scratch.output.split() == ["42", "The", "program", "has", "finished."]


@from_disk
def test_output_is_capped_text_and_memory_and_crashes_are_messages(anywhere, scratch):
    anywhere.expects_errors = True  # Pyodide reports its own crash
    scratch.do("run", "for n in range(50000): print('<b>x</b>')")
    assert scratch.output.startswith("<b>x</b>")
    assert "cut after 20000" in scratch.output
    assert len(scratch.output) < 21_000
    assert scratch.do("run", "a = []\nwhile True: a.append(bytes(10**7))") == "error"
    expect(scratch.alert).to_contain_text("out of memory")
    assert scratch.do("run", "def f(): f()\nf()") == "error"
    expect(scratch.alert).to_contain_text("calls itself")
    through_c = "class A:\n    def __str__(self): return str(self)\nprint(A())"
    assert scratch.do("run", through_c) == "error"
    expect(scratch.alert).to_contain_text(re.compile("calls? itself"))
    cached = "import functools\n@functools.cache\ndef fib(n): return n < 2 or fib(n-1) + fib(n-2)"
    scratch.do("run", cached + "\nprint(fib(550) % 1000, 'is the end')")
    assert re.search("is the end\n|calls? itself", scratch.output)
    assert scratch.do("run", "import os\nos._exit(1)") == "error"
    expect(scratch.alert).to_contain_text("restarted")
    assert still_works(scratch)


def test_code_comes_back_after_a_crash_without_running_and_reset_can_be_undone(anywhere, scratch):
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
    assert still_works(anywhere.exercise())
    expect(anywhere.exercise().alert).to_contain_text("cannot be saved")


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
