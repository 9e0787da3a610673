"""One game or exercise by itself, and the site in a frame on another origin."""

import json
import re
from html import escape

import pytest
from playwright.sync_api import expect

from kvadrater.exercises.links import payload_of
from kvadrater.saving.pasted import work_in
from kvadrater.studio.shared_program import SharedProgram
from tests.support.exercises import load_exercise
from tests.support.linked import linked
from tests.support.page.reader import Exercise, Puzzle
from tests.support.server import serving

AROUND = ".md-header:visible, .md-sidebar:visible, .md-footer:visible, h1:visible"
# Notes anything of the site that could be drawn, whenever the parser has added to the page.
WATCH = """self.flashed = false;
new MutationObserver(() => {
    const around = document.querySelectorAll(".md-header, .md-sidebar, h1");
    flashed ||= [...around].some((one) => one.checkVisibility());
}).observe(document, { childList: true, subtree: true });"""


@pytest.fixture
def framed(new_reader, server, tmp_path):
    """Opens an address of ours in a frame of a learning platform, which is another site."""
    reader = new_reader(permissions=["clipboard-read"])
    with serving(tmp_path) as platform:
        address = platform.url.replace("127.0.0.1", "localhost")

        def open_in_frame(ours, attributes=""):
            frame = f'<iframe src="{escape(server.url + ours)}" width=800 height=680 {attributes}>'
            name = f"{len(list(tmp_path.iterdir()))}.html"
            (tmp_path / name).write_text(f'<link rel=icon href="data:,">{frame}</iframe>')
            reader.page.goto(address + name)
            inside = reader.page.frames[1]
            expect(inside.locator('[data-state="loading"]')).to_have_count(0)
            return inside

        yield reader, open_in_frame
        reader.requests[:] = [url for url in reader.requests if not url.startswith(address)]


def test_a_game_stands_alone_without_a_flash_after_new_and_a_reload(reader):
    page = reader.page
    page.add_init_script(WATCH)
    game = reader.open("play/magic.html?embed=game&size=3")
    first = game["position"]
    assert first.count(",") == 8
    expect(page.locator(f"{AROUND}, [data-options], .k-framed:visible")).to_have_count(0)
    game.act("new")
    position = game["position"]
    assert position != first and "?embed=game&" in page.url
    assert reader.reload()["position"] == position
    assert not page.evaluate("flashed")

    page.goto(reader.base + "lessons/angles.html?embed=<b>shortway")
    alert = page.locator(".k-unknown")
    expect(alert).to_contain_text("named “<b>shortway”")
    expect(alert).to_contain_text(re.compile("write: game, .*short-way"))
    assert alert.locator("a").evaluate("a => a.href") == reader.base + "lessons/angles.html"
    page.goto(reader.base + "licences.html?embed=")
    assert "no game or exercise to show" in alert.inner_text()
    page.goto(reader.base + "lessons/magic.html?embed")
    expect(page.locator("article > [role=group]")).to_have_attribute("data-puzzle", "magic")


def test_in_a_frame_a_pupil_is_warned_hands_in_and_can_leave(framed):
    reader, open_in_frame = framed
    frame = open_in_frame("lessons/angles.html?embed=short-way")
    expect(frame.locator(".k-framed")).to_contain_text("may not be kept")
    expect(frame.locator(f"{AROUND}, [data-puzzle]")).to_have_count(0)
    card = Exercise(frame.locator("[data-exercise]"))
    assert card.do("check", load_exercise("short-way").answer) == "passed"
    frame.fill("[data-name]", "Åse")
    with reader.page.expect_download() as download:
        frame.click('[data-work="download"]')
    handed_in = download.value.path().read_text(encoding="utf-8")
    assert "turn -= 360" in handed_in and json.loads(handed_in)["name"] == "Åse"
    with reader.context.expect_page() as opened:
        frame.click(".k-framed a")
    expect(opened.value).to_have_url(reader.base + "lessons/angles.html#exercise-short-way")
    opened.value.close()

    program = SharedProgram("Mine", "print(6 * 7)")
    frame = open_in_frame(f"playground.html?embed=#program={program.payload()}")
    expect(frame.locator("article > [role=group]:visible")).to_contain_text("Mine")
    frame.click('[data-action="run"]')
    expect(frame.locator("[data-output]")).to_contain_text("42")
    assert frame.get_attribute(".k-framed a", "href").endswith(f".html#program={program.payload()}")

    task = linked("f1", "Twice", "Write twice.", "", (("twice(2)", "4"),), ())
    frame = open_in_frame(f"playground.html?embed=#exercise={payload_of(task)}")
    frame.click('[data-pupil="Åse"]')
    card = Exercise(frame.locator('.k-set:not([data-state="loading"])'))
    assert card.do("check", "def twice(x): return x + x") == "passed"
    with reader.page.expect_download() as download:
        frame.click('[data-work="download"]')
    assert "x + x" in download.value.path().read_text(encoding="utf-8")

    frame = open_in_frame("teachers/index.html")
    expect(frame.locator(".k-framed")).to_be_visible()
    expect(frame.locator("h1")).to_be_visible()


def test_a_sandbox_without_storage_downloads_or_tabs_still_lets_a_pupil_hand_in(framed):
    reader, open_in_frame = framed
    reader.expects_errors = True  # the browser reports each thing that the sandbox stops
    sandbox = 'sandbox="allow-scripts"'
    frame = open_in_frame("play/magic.html?embed=&size=3", sandbox)
    Puzzle(frame.locator("[data-puzzle]")).win()
    frame.click(".k-framed a")
    address = frame.locator(".k-framed input:visible").input_value()
    assert address.startswith(reader.base + "play/magic.html?") and "embed" not in address

    frame = open_in_frame("playground.html?embed=", sandbox)
    card = Exercise(frame.locator("[data-exercise]"))
    assert (card.do("run", "print(6 * 7)"), card.output.split()[0]) == ("done", "42")
    frame.click('[data-work="download"]')
    frame.click('[data-way="copy"]')
    expect(frame.locator('[data-outcome="copied"]')).to_be_visible()
    copied = reader.page.evaluate("navigator.clipboard.readText()")
    assert work_in(copied.encode())[0].work["scratch"].code == "print(6 * 7)"
