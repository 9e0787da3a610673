"""Games that move, in a browser: held keys, fingers, sound and pausing."""

import io
import re
import wave

from playwright.sync_api import expect

from kvadrater.studio.build import example_code
from tests.support.page.reader import PHONE
from tests.support.programs import link_to

# It waits for both players, and then each bat must be at its own end in time.
PONG = (
    example_code("pong", "en")
    .replace("    move_ball()\n", "    if (left, right) == (0, 230): move_ball()\n")
    .replace("dx, dy = 3.0, 2.0", "dx, dy = 6, 4")
    .replace("dy = (y - bat - BAT / 2) / 10", "dy = -dy; message(f'hit {hits + 1}')")
)
HELD = """\
from kvadrater.sketch import *
frame_rate(30)
presses = 0
def draw():
    message(f"{presses}:" + "".join(key for key in "ws" if key_is_down(key)))
def mouse_pressed(x, y):
    global presses
    presses += 1
    sound("coin")
    sound("beep.wav")
"""
LISTENING = """
self.started = [];
for (const kind of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
  const { start } = kind.prototype;
  kind.prototype.start = function (...when) {
    started.push(this.constructor.name);
    start.apply(this, when);
  };
}"""
HUMMING = """\
from kvadrater.sketch import *
frame_rate(30)
def draw(): message("on")
def key_pressed(key):
    if key == "e": 1 / 0
    tone(440, 9000)
"""
COUNTING_VOICES = """
navigator.audioSession = { type: "auto" };
self.voices = 0;
const { start } = AudioScheduledSourceNode.prototype;
AudioScheduledSourceNode.prototype.start = function (...when) {
  voices++;
  this.addEventListener("ended", () => voices--);
  start.apply(this, when);
};"""
# As on a slow processor, a frame's reply has come, but is not read until Python gives up on it.
READING_LATE = """() => {
  const { openWorker } = kvadrater;
  kvadrater.openWorker = () => {
    const worker = openWorker(), { ask, end } = worker;
    let ended;
    const givenUp = new Promise((resolve) => (ended = resolve));
    worker.end = () => (end(), ended());
    worker.ask = async (...all) => {
      const reply = await ask(...all);
      if (self.isSlow) await ((self.isSlow = false), givenUp);
      return reply;
    };
    return worker;
  };
}"""


def touch(page, *elements):
    """Put a finger on each, and lift any others."""
    boxes = [element.bounding_box() for element in elements]
    points = [{"x": box["x"] + 20, "y": box["y"] + 20, "id": n} for n, box in enumerate(boxes)]
    page.fingers = getattr(page, "fingers", None) or page.context.new_cdp_session(page)
    kind = "touchStart" if points else "touchEnd"
    page.fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_rally_is_won_with_two_keys_held_at_once(reader):
    reader.open(link_to(PONG))
    game = reader.exercise("shared")
    assert game.do("run") == "live"
    reader.page.keyboard.down("w")
    reader.page.keyboard.down("ArrowDown")
    game.says("hit 2")


def test_a_rally_is_won_with_two_fingers_and_the_game_fills_a_phone(new_reader):
    reader = new_reader(**PHONE)
    reader.open(link_to(PONG))
    game = reader.exercise("shared")
    assert game.do("run") == "live"
    assert game("[data-key]:visible").all_inner_texts() == ["W", "S", "↑", "↓"]
    game.button("full-screen").tap()
    expect(game(".k-player-top")).to_be_hidden()
    reader.page.wait_for_function("document.fullscreenElement")
    touch(reader.page, game('[data-key="w"]'), game('[data-key="ArrowDown"]'))
    game.says("hit 2")
    touch(reader.page)
    expect(game("[data-held]")).to_have_count(0)
    game.button("full-screen").tap()
    expect(game(".k-player-top")).to_be_visible()


def test_keys_are_let_go_a_finger_counts_as_it_lands_and_sound_can_be_turned_off(new_reader):
    reader, beep = new_reader(**PHONE), io.BytesIO()
    with wave.open(beep, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes(800))
    reader.context.add_init_script(LISTENING)
    reader.open("playground.html")
    card, page = reader.exercise(), reader.page
    card.add_files({"beep.wav": beep.getvalue()})
    assert card.do("run", HELD) == "live"
    page.keyboard.down("w")
    card.says("0:w")
    page.keyboard.press("Meta")  # a Mac sends no keyup for the w
    card.says("0:")
    page.keyboard.up("w")
    page.keyboard.down("w")
    page.keyboard.down("s")
    card.says("0:ws")
    card.focus()
    card.says("0:")
    expect(card.button("mute")).to_be_hidden()
    card.canvas.scroll_into_view_if_needed()
    touch(page, card.canvas)
    card.says("1:")
    touch(page)
    page.wait_for_function("started.length === 3")
    assert page.evaluate("started") == ["OscillatorNode"] * 2 + ["AudioBufferSourceNode"]
    card.button("mute").click()
    reader.reload()
    card.do("run")
    card.canvas.tap()
    card.says("1:")
    assert page.evaluate("started") == []
    card.button("unmute").click()
    card.canvas.tap()
    page.wait_for_function("started.length === 3")


def test_a_game_is_paused_stepped_through_and_played_on(reader):
    reader.open("playground.html?example=pong")
    card = reader.exercise()
    card.becomes("live")
    card.button("pause").click()
    x = card(
        ".k-variables tr",
    ).filter(has=reader.page.locator("th", has_text=re.compile("^x$")))
    before = float(x.locator("td").inner_text())
    reader.page.wait_for_timeout(200)
    card.button("next-frame").click()
    expect(card(".k-walk [role=status]")).to_contain_text("draw() is called")
    card('[data-step="last"]').click()
    assert 3 <= abs(float(x.locator("td").inner_text()) - before) < 3.5
    card.button("go-on").click()
    expect(card(".k-walk")).to_be_hidden()
    expect(card.canvas).to_be_focused()
    card.says(re.compile("wins"))
    with reader.page.expect_download() as download:
        card.button("save-picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")


def test_a_sound_is_heard_on_a_silenced_ipad_and_ends_at_pause_or_an_error(reader):
    reader.context.add_init_script(COUNTING_VOICES)
    reader.open("playground.html")
    card, page = reader.exercise(), reader.page
    for ending in card.button("pause").click, lambda: page.keyboard.press("e"):
        assert card.do("run", HUMMING) == "live"
        page.keyboard.press("a")
        page.wait_for_function("voices === 1")
        ending()
        page.wait_for_function("voices === 0", timeout=5000)
    assert page.evaluate("navigator.audioSession.type") == "playback"
    assert card.do("run", "from kvadrater.sketch import *\ntone(440, 9000)") == "done"
    page.wait_for_timeout(300)
    assert page.evaluate("voices") == 1  # a program's last line is heard to its end


def test_a_game_that_is_left_on_a_slow_processor_does_not_spoil_the_next_run(reader):
    reader.open("playground.html")
    card, page = reader.exercise(), reader.page
    page.evaluate(READING_LATE)
    assert card.do("run", "import js") == "done"  # a new worker follows
    assert card.do("run", HELD) == "live"
    page.evaluate("self.isSlow = true")
    page.wait_for_function("!self.isSlow")
    assert card.do("run", "print(6 * 7)") == "done", card.output
    assert "42" in card.output
