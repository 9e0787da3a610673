"""Sharing a program away, as a link and as a file."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from kvadrater.saving.links import wrap
from tests.support.browser import from_disk
from tests.support.page.maker import Maker
from tests.support.page.selenium_reader import click, find, open_playground, wait_for_text
from tests.support.programs import DOTS, link_to

TITLE = "Blå <i>prikker</i> @@wasm@@"
ASKING_TURTLE = """\
import turtle
turtle.bgcolor(input("Colour: "))
print("Thanks </script>")
turtle.done()
"""
# WebDriver has no say in downloads, so the file is taken as the page hands it over.
CATCH_THE_FILE = """const done = arguments[0];
URL.createObjectURL = (file) => (file.text().then(done), "#");
HTMLAnchorElement.prototype.click = () => {};
document.querySelector('[data-action="export"]').click();"""


def shared_link(card):
    card.button("share").click()
    return card(".k-share input[readonly]").input_value()


def name_it(card, title):
    card("[data-title]").fill(title)
    card("[data-title]").press("Enter")


def stored(reader):
    everything = reader.page.evaluate("({...localStorage})")
    return {key: text for key, text in everything.items() if key.startswith("kvadrater")}


def test_a_link_plays_when_asked_and_gives_a_copy_beside_the_readers_own(new_reader):
    maker, friend = new_reader(), new_reader()
    maker.open("playground.html")
    card = maker.exercise()
    card.write(DOTS)
    name_it(card, TITLE)
    link = shared_link(card)
    expect(card(".k-share img")).to_be_visible()
    for change in lambda: card.write("1"), lambda: card.at_hand('[data-example="lights"]').click():
        shared_link(card)
        change()
        expect(card(".k-share")).to_be_hidden()

    friend.open("playground.html")
    friend.exercise().write("mine = 1")
    before = stored(friend)
    with friend.page.expect_event("load"):  # the link is pasted into the same tab
        friend.page.goto(link)
    game = friend.exercise("shared")
    game.becomes("idle")
    assert game(".k-title").inner_text() == friend.page.title() == TITLE
    assert game("button:visible").all_inner_texts() == ["See the code", "Play"]
    assert game.do("run") == "live"
    game.canvas.click()
    expect(game(".k-said")).to_have_text(re.compile(r"^\[\(1\d\d"))
    assert stored(friend) == before

    game.button("see-code").click()
    copy = friend.exercise()
    copy.becomes("idle")
    assert (copy.code, copy("[data-title]").input_value()) == (DOTS, TITLE)
    copy("select").select_option("scratch")
    assert copy.code == "mine = 1"


def test_a_link_that_is_too_long_for_a_learning_platform_comes_after_a_file(reader):
    reader.open("playground.html?example=magic")
    card = reader.exercise()
    assert len(shared_link(card)) > 2024
    expect(card(".k-share > :first-child")).to_contain_text("too long for some learning")
    card.write("print(1)")
    shared_link(card)
    expect(card(".k-file-first")).to_have_count(0)

    maker, words = Maker(reader), Random(1).randbytes(1500).hex(" ", 4)
    maker.tried("passed", words=words)
    maker('[data-action="share"]').click()
    with reader.page.expect_download() as download:
        maker(".k-file-first button").click()
    reader.open("playground.html")
    expect(reader.page.locator('[data-work="open"]')).to_be_enabled()
    reader.page.set_input_files("[data-portfolio] [type=file]", download.value.path())
    reader.page.click("[data-who] [data-pupil]")
    expect(reader.page.locator(".k-set")).to_contain_text(words)


def test_a_programs_name_is_seen_whole_and_run_is_on_a_laptops_first_screen(reader):
    reader.open("nb/playground.html")
    card = reader.exercise()
    name_it(card, "Mitt magiske kvadrat med farger")
    for width in 360, 820, 1366:
        reader.page.set_viewport_size({"width": width, "height": 768})
        assert card("[data-title]").evaluate("field => field.scrollWidth <= field.clientWidth")
    reader.page.evaluate("scrollTo(0, 0)")
    expect(card.button("run")).to_be_in_viewport(ratio=1)


def test_the_studio_never_shows_and_a_bad_link_has_a_way_on(reader):
    page = reader.page
    page.goto(reader.base + link_to(DOTS)[:-9], wait_until="domcontentloaded")
    assert not page.locator(".k-studio, .k-editor").locator("visible=true").count()
    alert = page.locator(".k-player .k-alert")
    expect(alert).to_contain_text("cut short")
    page.goto(f"{reader.base}playground.html#program=2{wrap({})[1:]}")
    expect(alert).to_contain_text("newer")
    expect(page.locator(".k-player button:visible")).to_have_count(0)
    page.get_by_text("Go to the playground").click()
    reader.exercise().becomes("idle")
    expect(page.locator(".k-studio")).to_be_visible()


def test_where_nothing_can_be_saved_the_code_shows_in_place(reader):
    reader.context.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    reader.open(link_to("print(input())"))
    game = reader.exercise("shared")
    assert game.do("run") == "waiting"
    game.answer("hello")
    game.becomes("done")
    game.button("see-code").click()
    assert game.code == "print(input())"


@from_disk
def test_an_exported_file_plays_from_an_empty_folder(anywhere, tmp_path):
    anywhere.open("nb/playground.html")
    page, card = anywhere.page, anywhere.exercise()
    card.write(ASKING_TURTLE)
    name_it(card, TITLE)
    shared_link(card)
    expect(card(".k-share")).to_contain_text(re.compile("bare på denne.*Last ned fila"))
    expect(card(".k-share img")).to_have_count(0)
    assert not [url for url in anywhere.requests if "/export-" in url]
    with page.expect_download() as download:
        card.button("export").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert file.name == "Blå-i-prikker-i-wasm.html"
    assert file.stat().st_size <= 11_500_000

    assert anywhere.foreign_requests() == []
    anywhere.requests.clear()
    anywhere.base = file.as_uri()  # so that a request for anything else fails the test
    page.goto(file.as_uri())
    game = anywhere.exercise("shared")
    game.answer("red")
    game.becomes("live")
    assert "Thanks </script>" in game.output
    assert game.colour_at(0.1, 0.1) == [255, 0, 0]
    assert game(".k-title").inner_text() == page.title() == TITLE
    expect(game(".k-editor")).to_be_hidden()
    page.get_by_text("Se koden").click()
    assert game.code == ASKING_TURTLE
    page.locator("footer > details > summary").click()
    for name in "Kvadrater", "CPython", "Pyodide", "@pyscript/core", "turtle":
        expect(page.locator(".k-licences summary", has_text=name).first).to_be_visible()


def test_an_export_that_lacks_a_part_says_so_and_can_be_tried_again(reader, server):
    reader.expects_errors = True
    reader.open("lessons/own-game.html?embed=program-lights")
    card = reader.exercise("program-lights")
    server.interfere = lambda handler, path: "export-" in path.name and not handler.send_error(503)
    card.button("export").click()
    expect(card(".k-notice")).to_contain_text("could not be made")
    server.interfere = lambda handler, path: False
    with reader.page.expect_download() as download:
        card.button("export").click()
    assert download.value.suggested_filename == "Lights-Out.html"


@pytest.mark.engines
def test_other_engines_export_from_disk_and_play_the_file(driver, unpacked, tmp_path):
    open_playground(driver, unpacked.as_uri() + "/", DOTS.replace("dots = []", "dots = [(9, 9)]"))
    file = tmp_path / "game.html"
    file.write_text(driver.execute_async_script(CATCH_THE_FILE), encoding="utf-8")
    driver.get(file.as_uri())
    find(driver, '[data-state="live"]')
    wait_for_text(driver, ".k-said", "[(9, 9)]")
    click(driver, "[data-screen] button")
    wait_for_text(driver, ".k-said", "[]")
