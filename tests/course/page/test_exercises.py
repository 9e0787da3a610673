"""The exercises in the lessons, and their editor."""

from playwright.sync_api import expect

from tests.support.browser import from_disk
from tests.support.exercises import load_exercise


@from_disk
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
    reader.open("lessons/magic.html?embed=stale-selection")
    exercise = reader.exercise("stale-selection")
    exercise.do(
        "play",
        load_exercise("stale-selection").answer.replace("first = self.cell", "first = 1 / 0"),
    )
    exercise.game('[data-cell="0"]').click()
    exercise.becomes("error")
    expect(exercise(".k-error-line")).to_contain_text("1 / 0")
    expect(exercise.game.element).to_be_hidden()


def test_the_worker_and_turtle_do_not_load_before_they_are_needed(reader):
    def loaded(part):
        return sum(f"/runtime/{part}." in url for url in reader.requests)

    reader.open("lessons/angles.html").win()
    assert (loaded("wasm"), loaded("wholeStdlib")) == (1, 0)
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
