"""Three weeks with one class: a homework, a test, and one that comes late."""

import json

from playwright.sync_api import expect

from kvadrater.exercises.links import content_in
from tests.classroom.page.people import InChromium, picks
from tests.support.exercises import library
from tests.support.page.axe import violations
from tests.support.paths import DATA

LIST = "Etternavn\tFornavn\nEk\tAda\nLi\tBo\nNes\tCy"
FILES, OPEN = "[data-class] [type=file]", "[data-portfolio] [type=file]"
CHOICE, WORDS = '[data-kind="choose"]', '[data-kind="explain"]'


def sets(teacher, title, deadline="", is_test=False):
    if teacher.page.is_visible('[data-set="new"]'):
        teacher.click('[data-set="new"]')
    teacher.fill("#homework-title", title)
    teacher.fill("#homework-deadline", deadline)
    teacher.page.set_checked("[name=is_test]", is_test)
    picks(teacher, ":lessons", "site:ticket-price", "site:count-even")
    teacher.click('[data-set="link"]')
    teacher.sees("[data-homework] .k-message", "ready")
    return (
        "playground.html#"
        + teacher.page.get_attribute("[data-homework] .k-link a", "href").partition("#")[2]
    )


def hands_in(pupil, link, name, choices, checks=True):
    pupil.open(link)
    for choice in choices:
        pupil.click(f'{CHOICE} [value="{choice}"]')
        if checks:
            pupil.click(f'{CHOICE} [data-action="check"]')
            pupil.sees(f'{CHOICE}:is([data-state="passed"], [data-state="failed"])')
    pupil.fill(f"{WORDS} [data-reply]", "vet ikke")
    pupil.fill("[data-name]", name)
    return pupil.downloads('[data-work="hand-in"]')


def column(teacher, attribute, cell=""):
    expect(teacher.page.locator("[data-class]")).to_have_attribute("data-state", "ready")
    return [
        one.get_attribute(attribute) for one in teacher.page.locator(f"tr[data-pupil] {cell}").all()
    ]


def posts_feedback(teacher):
    teacher.click('[data-table="feedback"]')
    teacher.click('[data-to-all] [data-letter="link"]')
    link = teacher.value(".k-inside .k-share input")
    teacher.press("Escape")
    return "playground.html#" + link.partition("#")[2]


def test_three_weeks_with_one_class(new_reader):
    teacher, ada, bo, at_home = (InChromium(new_reader(s)) for s in ("disk", "http") * 2)
    teacher.open("teachers/homework.html")
    links = [
        sets(teacher, "Week 1"),
        sets(teacher, "Test", is_test=True),
        sets(teacher, "Week 3", "2020-01-03"),
    ]
    right = library("en").load("ticket-price").part.setup["right"]
    adas, bos = (
        hands_in(ada, links[0], "ek ada", [right]),
        hands_in(bo, links[0], "Bo", [right % 3 + 1, right]),
    )
    bo.sees(".k-terms", "sees your first answer")
    teacher.open("teachers/class.html")
    teacher.click("[data-action=roster]")
    teacher.fill("[data-roster]", LIST)
    teacher.click('[data-table="close-list"]')
    teacher.sees('[data-pupil="Cy Nes"][data-handed-in="no"]')
    teacher.upload(FILES, [adas, bos])
    teacher.click('.k-doubts button:text("Bo Li")')
    teacher.sees(".k-summary", "2 of 3 have handed in")
    expect(teacher.page.locator("[data-missing] p")).to_have_text("Cy Nes")
    assert column(teacher, "data-look", "[data-for]") == [
        "at-once",
        "to-read",
        "in-the-end",
        "to-read",
    ]
    teacher.click('[data-table="read"]')
    teacher.fill("[data-comment]", "For the first alone")
    teacher.click('[data-mark="passed"]')
    teacher.click('[data-go="unread"]')
    teacher.fill("[data-comment]", "For the second alone")
    teacher.press("Escape")
    teacher.sees(".k-reminder:visible", "in this browser only")
    assert violations(teacher.page) == []

    feedback = posts_feedback(teacher)
    assert not [
        w
        for w in ("Ada Ek", "ek ada", "Bo Li", "alone")
        if w in str(content_in(feedback.partition("=")[2]))
    ]
    for pupil, own, other in (ada, "first", "second"), (bo, "second", "first"):
        pupil.open(feedback)
        pupil.sees(f"{WORDS} .k-comment", f"For the {own} alone")
        assert f"{other} alone" not in pupil.page.content() + pupil.page.evaluate(
            "JSON.stringify(localStorage)"
        )
    at_home.open(feedback)
    at_home.sees(".k-homework > .k-alert", "opens with what you handed in")
    at_home.upload(OPEN, bos)
    at_home.sees(f"{WORDS} .k-comment", "For the second alone")
    teacher.click('[data-pupil="Bo Li"] [data-for="count-even"] button')
    teacher.fill("[data-comment]", "For the second alone\n\nAnd one more thing")
    teacher.press("Escape")
    at_home.open(posts_feedback(teacher))
    expect(at_home.page.locator("[data-new]")).to_have_text("And one more thingNew")
    assert violations(at_home.page) == []

    tests = [
        hands_in(ada, links[1], "ek ada", [right % 3 + 1], False),
        hands_in(bo, links[1], "Bo", [right], False),
    ]
    bo.page.focus(f"{CHOICE} :checked")
    bo.press("Enter")
    bo.sees(f'{CHOICE}[data-state="idle"]')
    expect(bo.page.locator(".k-homework").locator("[data-action]:visible")).to_have_text(
        ["Reset"] * 2
    )
    teacher.upload(FILES, tests)
    teacher.sees("[data-shown] :checked", "Test")
    assert column(teacher, "data-state", "[data-for]") == [
        "failed",
        "unchecked",
        "passed",
        "unchecked",
    ]
    teacher.click(".k-more summary")
    teacher.click('[data-table="terms"]')
    teacher.page.check("[data-has-points]")
    teacher.page.locator("[data-most]").first.fill("2,5")
    teacher.press("Tab")
    teacher.press("Escape")
    teacher.sees('[data-pupil="Bo Li"] [data-score]', "2.5/3.5")
    teacher.click('[data-table="read"]')
    teacher.fill("[data-points] input", "30")
    teacher.sees(".k-marker .k-alert:visible", "from 0 to 1 points")
    teacher.press("Escape")
    at_home.open(posts_feedback(teacher))  # the first week's key is no key to this
    at_home.sees('.k-homework[data-state="locked"]')

    teacher.upload(FILES, hands_in(bo, links[2], "Bo", []))
    teacher.sees("[data-shown] :checked", "Week 3")
    teacher.open("teachers/class.html")
    assert column(teacher, "data-handed-in") == ["no", "late", "no"]
    teacher.click('[data-table="term"]')
    teacher.sees(".k-summary", "3 homeworks")
    assert teacher.page.locator("[data-score]").all_inner_texts() == ["2/7.5", "4.5/7.5", "0/7.5"]
    teacher.sees(".k-checking", "of 0 answers")
    assert violations(teacher.page) == []
    lines = teacher.downloads('[data-table="csv"]').read_text(encoding="utf-16").splitlines()
    assert lines[1].split("\t")[:6] == ['"Ada Ek"', "2", '"7.5"', "2", "0", '""']
    teacher.downloads('[data-table="save"]')
    expect(teacher.page.locator(".k-reminder")).to_be_hidden()
    teacher.sees("[data-saved]", "Last saved to a file: 20")


def test_a_classs_feedback_of_version_2_opens_whole(new_reader):
    sample = json.loads((DATA / "class-feedback-v2.json").read_bytes())
    told = [
        ["passed. 2.5 of 2.5 points", "passed. 1 of 1 points", "Si hvorfor også, Åse."],
        ["not passed yet. 0 of 2.5 points", "not passed yet. 0 of 1 points", "at the loop again."],
    ]
    for hand_in, lines in zip(sample["hand-ins"], told, strict=True):
        pupil, content = InChromium(new_reader("http")), json.dumps(hand_in).encode()
        pupil.open(f"playground.html#feedback={sample['feedback']}")
        pupil.sees(".k-homework > .k-alert", "Week 1")
        pupil.upload(OPEN, {"name": "work.json", "mimeType": "text/plain", "buffer": content})
        expect(pupil.page.locator(".k-comment > p")).to_contain_text(lines)
