"""Two pupils and a teacher at one computer."""

import json
import re

from playwright.sync_api import expect

from kvadrater.saving.work_file import read_work_file
from tests.support.page.axe import check_access, fits_a_phone
from tests.support.page.maker import Maker
from tests.support.page.reader import Exercise
from tests.support.paths import DATA
from tests.support.programs import link_to

SAMPLES = json.loads((DATA / "homework-v1.json").read_bytes())
HOMEWORK, FEEDBACK = (f"playground.html#{k}={SAMPLES[k]}" for k in ("homework", "feedback"))


def sits_down(reader, address):
    reader.new_tab()
    reader.open(address)
    return reader.page


def first_card(reader):
    return Exercise(reader.page.locator('[data-kind="write"]').first)


def hands_in(reader):
    with reader.page.expect_download() as download:
        reader.work("hand-in")
    return download.value.path()


def test_two_pupils_and_a_teacher_take_turns(new_reader):
    reader = new_reader("disk")
    adas = sits_down(reader, HOMEWORK)
    first_card(reader).write("ada = 1")
    expect(reader.whose).to_contain_text("Work with no name")
    adas.fill("[data-name]", "Ada <b>")
    expect(reader.whose).to_contain_text("Ada <b>’s work")

    page = sits_down(reader, HOMEWORK)
    expect(page.locator("[data-who] [data-pupil]")).to_have_text(["Ada <b>"])
    assert "ada = 1" not in page.content()
    expect(page.locator("[data-portfolio]")).to_be_hidden()
    reader.reload()  # is no answer
    reader.is_called("Bo")
    assert "ada" not in first_card(reader).code
    first_card(reader).write("bo = 2")
    reader.reload()
    assert first_card(reader).code == "bo = 2"
    assert reader.whose.bounding_box()["y"] < 150
    bos = hands_in(reader)
    file = read_work_file(bos.read_bytes())
    words = re.sub(r"[0-9a-f]{8,}", "", file.written())  # a random key can spell her name
    assert file.name == "Bo" and "ada" not in words.lower()
    expect(adas.locator("[data-who] [data-pupil]")).to_have_text(["Ada <b>", "Bo"])
    adas.close()
    page.close()

    reader.new_tab()
    Maker(reader).fill(answer="the_answer = 3")
    page = reader.page
    notice = page.locator(".k-shared-computer")
    expect(notice).to_contain_text("Ada <b> and Bo. They can read what you have here: 1 exercise")
    reader.open("teachers/class.html")
    page.set_input_files("[data-class] [type=file]", bos)
    expect(notice).to_contain_text("1 class")
    for way_on in "bring-back", None:
        with page.expect_download() as download:
            page.click('[data-teacher="take-away"]')
        expect(notice).to_contain_text("It is all removed")
        expect(page.locator("tr[data-pupil]")).to_have_count(0)
        expect(page.locator("[data-class]")).to_have_attribute("data-state", "ready")
        assert "the_answer" not in page.evaluate("JSON.stringify(localStorage)")
        assert page.evaluate("kvadrater.blobs.keys()") == []
        saved = json.loads(download.value.path().read_bytes())
        assert "the_answer = 3" in str(saved) and saved["sections"]
        if way_on:
            page.click(f'[data-teacher="{way_on}"]')
            expect(page.locator("tr[data-pupil]")).to_have_count(1)

    page = sits_down(reader, HOMEWORK)
    page.click('[data-pupil="Ada <b>"]')
    assert first_card(reader).code == "ada = 1"
    page.fill("[data-name]", "Bo")
    reader.work("hand-in")
    expect(page.locator("[data-portfolio] [role=alert]")).to_contain_text("whether this work")
    reader.whose.get_by_role("button").click()
    with page.expect_event("load"):
        page.click('[data-pupil="Bo"]')
    assert first_card(reader).code == "bo = 2"


def test_who_only_plays_or_reads_is_asked_nothing_and_a_name_takes_only_what_is_claimed(reader):
    reader.open("lessons/magic.html").act("hint")
    expect(reader.whose).to_be_hidden()
    page = sits_down(reader, HOMEWORK)
    first_card(reader).write("mine = 1")
    for address in link_to("print(1)"), "playground.html", "lessons/first-steps.html":
        page = sits_down(reader, address)
        expect(reader.whose).to_contain_text("Work with no name")
        expect(page.locator("[data-who]")).to_have_count(0)
        page.close()

    page = sits_down(reader, HOMEWORK.replace("#", "?embed=#"))
    page.click('[data-choice="claim"]')
    expect(page.locator("[data-who] [role=alert]")).to_contain_text("Write your name")
    page.fill("[data-who] input", "Ada")
    page.click('[data-choice="claim"]')
    assert first_card(reader).code == "mine = 1"
    expect(reader.whose).to_contain_text("Ada’s work")

    page = sits_down(reader, FEEDBACK)
    expect(page.locator("[data-who]")).to_be_focused()
    check_access(page)
    assert fits_a_phone(page)
    reader.is_called("Cy")
    expect(page.locator(".k-homework > .k-alert")).to_contain_text("This feedback is for")
    expect(reader.whose).to_contain_text("Cy’s work")


def test_a_full_storage_gives_no_new_pupil_anothers_work(reader):
    sits_down(reader, HOMEWORK)
    first_card(reader).write("ada = 1")
    reader.context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    page = sits_down(reader, HOMEWORK)
    reader.is_called("Bo")
    expect(page.locator("[data-who] [role=alert]")).to_contain_text("no room")
    page.click('[data-pupil=""]')
    assert first_card(reader).code == "ada = 1"
