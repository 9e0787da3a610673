"""The bank's tasks, as a pupil meets them."""

import re

from playwright.sync_api import expect

from kvadrater.exercises.build.exercise_files import read_fields
from kvadrater.exercises.build.exercise_folder import drawn_fields
from tests.support.exercises import FOLDER
from tests.support.page.axe import violations
from tests.support.page.reader import PHONE, Exercise


def part(reader, letter):
    return Exercise(reader.page.locator(f'[data-exercise] [data-part="{letter}"]'))


def answers(card, text):
    card("[data-reply]").fill(text)
    return card.do("check")


def test_a_task_from_the_list_is_answered_explained_stepped_and_kept(new_reader):
    reader = new_reader("disk", **PHONE)
    page = reader.page
    reader.open("nb/tasks.html")
    page.click('a[data-task="algae"][data-course="1p-2p"][data-topic="growth"]')
    page.wait_for_url(re.compile("task=algae&draw="))
    reader.ready(unfolded=False)
    start, percent = map(int, re.findall(r"\d+", page.inner_text(".k-story > .k-task"))[:2])
    a, b, c = (part(reader, letter) for letter in "abc")
    assert [one["kind"] for one in (a, b, c)] == ["fill", "number", "choose"]
    expect(page.locator(".k-story [data-action=step]:visible, .k-answer:visible")).to_have_count(0)

    assert answers(a, f"areal * {percent / 100}") == "failed"
    assert "bare økningen" in a.output
    a(".k-see").click()
    expect(page.locator("#growth")).to_be_visible()
    assert answers(a, f"areal + areal * {percent} / 100") == "passed"
    assert answers(b, "1") == "failed"
    b.button("hint").click()
    expect(b(".k-answer math").first).to_be_visible()
    assert answers(b, f"{start * (100 + percent) ** 2 // 10000},0 m²") == "passed"
    c(".k-choices label").last.click()
    expect(page.locator(".k-program")).to_be_in_viewport(ratio=0.9)
    c.do("check")

    page.click('[data-action="values"]')
    expect(page.locator(".k-values-table tbody tr")).to_have_count(2)
    page.click('.k-afterwards [data-action="step"]')
    expect(page.locator(".k-program .k-step-line")).to_have_attribute("data-line", "1")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert violations(page) == []

    reader.reload()
    assert (a["done"], b["done"]) == ("", "")
    expect(page.locator(".k-score")).to_contain_text("0 av 1")
    page.select_option("[name=course]", "1t")
    page.select_option("[name=topic]", "area")
    expect(page.locator(".k-story .k-task-figure")).to_be_visible()
    first = page.inner_text(".k-story > .k-title")
    page.click('[data-action="next"]')
    expect(page.locator(".k-story > .k-title")).not_to_have_text(first)


def test_a_draw_has_the_same_numbers_as_on_a_desktop_and_a_bad_link_says_so(reader):
    def numbers(code):
        return re.findall(r"\d[\d.]*", code)

    fields = read_fields(FOLDER / "bank" / "jacket-sale.toml", "en")
    seven, eight = (numbers(drawn_fields(fields, draw, "en")["program"]) for draw in (7, 8))
    reader.open("nb/practice.html?task=jacket-sale?draw=7", unfolded=False)
    assert numbers(reader.page.inner_text(".k-program")) == seven != eight
    reader.open("practice.html?task=gone", unfolded=False)
    expect(reader.page.locator("[data-practice] > .k-alert")).to_contain_text("not here")


def test_only_the_pages_that_draw_tasks_know_of_the_bank(site):
    pages = {
        p.name
        for p in site.rglob("*.html")
        if re.search(r"tasks\.\w{12}\.js", p.read_text("utf-8"))
    }
    assert pages == {"practice.html", "homework.html"}
