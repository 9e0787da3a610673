"""From picking the bank's tasks, or making one with parts, to the class's table and to paper."""

import re

from playwright.sync_api import expect

from tests.classroom.page.people import InChromium, picks
from tests.support.page.axe import violations
from tests.support.page.maker import Maker
from tests.support.page.reader import Exercise

TASKS = "climbing-wall", "serial-loan", "way-to-school"


def solutions(page):
    """Work out part b of each task from its program."""
    wall, loan, school = (
        [float(n) for n in re.findall(r"\d+(?:\.\d+)?", text)]
        for text in page.locator(".k-program").all_inner_texts()
    )
    interest = sum(debt * loan[3] for debt in range(int(loan[0]), 0, -int(loan[4])))
    return [wall[1] // (wall[3] - wall[2]) + 1, round(interest), sorted(school[:5])[2]]


def test_two_pupils_get_other_numbers_and_the_table_marks_each_by_their_own(new_reader):
    teacher, ada, bo = (InChromium(new_reader()) for _ in range(3))
    teacher.open("teachers/homework.html")
    teacher.fill("#homework-title", "Week 9")
    teacher.click('[data-set="pick"]')
    teacher.fill(".k-picker [type=search]", "median")
    teacher.click('.k-picker li:has([data-add^="practice:way-to-school"]) summary')
    teacher.sees(".k-picker .k-paper-task", "Five pupils")
    assert violations(teacher.page) == []
    teacher.fill(".k-picker [type=search]", "")
    teacher.press("Escape")
    picks(teacher, "1p-2p", *(f"practice:{name}" for name in TASKS))
    teacher.page.check("[name=own_numbers]")
    teacher.click('[data-set="link"]')
    teacher.sees("[data-homework] .k-message", "ready")
    link = teacher.page.get_attribute("[data-homework] .k-link a", "href")
    link = "playground.html#" + link.partition("#")[2]

    files, keys = [], []
    for pupil, name in (ada, "Ada"), (bo, "Bo"):
        pupil.open(link)
        keys.append(solutions(pupil.page))
        typed = [*keys[-1][:2], keys[-1][2] + (name == "Bo") * 0.5]
        for card, number in zip(pupil.page.locator('[data-part="b"]').all(), typed, strict=True):
            card.locator("[data-reply]").fill(f"{number:g}")
            Exercise(card).do("check")
        pupil.sees(".k-progress", f"{2 + (name == 'Ada')} of 9 done")
        pupil.fill("[data-name]", name)
        pupil.open(link)
        assert solutions(pupil.page) == keys[-1]
        files.append(pupil.downloads('[data-work="hand-in"]'))
    programs = [pupil.page.locator(".k-program").all_inner_texts() for pupil in (ada, bo)]
    assert programs[0] != programs[1]

    teacher.open("teachers/class.html")
    teacher.upload("[data-class] [type=file]", files)
    for name, last in ("Ada", "passed"), ("Bo", "failed"):
        cells = teacher.page.locator(f'tr[data-pupil="{name}"] [data-for$="/b"]')
        for cell, state in zip(range(3), ["passed", "passed", last], strict=True):
            expect(cells.nth(cell)).to_have_attribute("data-state", state)
    cells.nth(2).locator("button").click()
    teacher.sees(".k-inside .k-task", "What is the value of b?")
    assert teacher.page.inner_text(".k-inside .k-listing") == programs[1][2]

    at_home = InChromium(new_reader())
    at_home.open(link)
    at_home.upload("[data-portfolio] [type=file]", files[0])
    at_home.sees(".k-progress", "3 of 9 done")
    assert solutions(at_home.page) == keys[0]


def test_eight_short_tasks_take_two_pages_and_the_key_one_more(reader):
    teacher = InChromium(reader)
    teacher.open("nb/teachers/homework.html")
    names = "jacket-sale scooter-hire two-buses bike-trip equal-groups used-car algae rent-before"
    picks(teacher, "", *(f"practice:{name}" for name in names.split()))
    teacher.click('.k-giving [data-set="paper"]')

    def pages():
        return reader.page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n")

    expect(reader.page.locator(".k-paper-key > div")).to_have_count(24)
    assert pages() == 3
    reader.page.check("[data-versions]")
    expect(reader.page.locator(".k-paper-key > div")).to_have_count(48)
    assert pages() in (5, 6)
    one, other = reader.page.locator("[data-paper] .k-sheet:not([data-key])").all_inner_texts()
    assert one.replace("variant A", "variant B") != other
    teacher.click('[data-item="0"] [data-set="out"]')
    expect(reader.page.locator("[data-paper]")).to_be_hidden()


def test_a_teacher_makes_a_task_with_parts_and_a_figure(reader):
    maker = Maker(reader)
    maker('[data-draft="new"]').click()
    maker(".k-figure-code summary").click()
    maker.fill(title="Box", words="A box.", kind="fill", figure="import turtle\nturtle.circle(30)")
    program = "def volume(side):\n    return ___\nprint(volume(3))"
    maker.fill(start=program, missing="side ** 3 if side > 0 else 0")
    maker('[data-parts="add"]').click()
    maker.fill(question="Half of it?", right="13,5", unit="cm³")
    maker('[data-parts="remove"]').click()
    maker('[data-parts="back"]').click()
    expect(maker("[name=right]")).to_have_value("13,5")
    maker('[data-parts="0"]').click()
    runs = maker.tried("passed", question="The volume?")
    assert "volume(4)" in runs and "volume(-1)" in runs
    expect(maker("[data-trial]")).to_contain_text("they all failed")
    assert violations(reader.page) == []

    reader.open("playground.html#" + maker.link.partition("#")[2])
    expect(reader.page.locator(".k-story .k-task-figure")).to_be_visible()
    a, b = map(Exercise, reader.page.locator("[data-part]").all())
    for card, answer, state in (
        (a, "27", "failed"),
        (a, "max(side, 0) ** 3", "passed"),
        (b, "27/2", "passed"),
    ):
        card("[data-reply]").fill(answer)
        assert card.do("check") == state
    reader.reload()
    expect(reader.page.locator("[data-exercise]")).to_have_attribute("data-done", "")
    expect(reader.page.locator(".k-tasks li")).to_contain_text("Box ✓")
