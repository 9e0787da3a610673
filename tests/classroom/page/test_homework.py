"""A homework's whole round: set, done, marked, answered, mended and handed in again."""

import pytest
from playwright.sync_api import expect

from kvadrater.classroom.homework import read_homework
from kvadrater.exercises.links import content_in
from kvadrater.saving.work_file import read_work_file
from tests.classroom.page.people import InChromium, in_firefox, picks
from tests.support.page.axe import violations
from tests.support.server import serving

SUM = "a = int(input('First: '))\nb = int(input('Second: '))\nprint('Sum:', a + b)  # secret"
RIGHT, KNOWN = "print(int(input('?')) + int(input('?')))", "print({'1': 3, '5': 14}.get(input()))"
WRITING, FILES = '[data-kind="write"]', "[data-class] [type=file]"
COMMENT = "=Add <b>both</b> numbers."


def in_the_site(link):
    return "playground.html#" + link.partition("#")[2]


def sets_homework(teacher):
    teacher.open("teachers/homework.html")
    teacher.fill("#homework-title", "Week <3")
    teacher.click('[data-set="write"]')
    teacher.fill("#maker-title", "Add up")
    teacher.write('[data-field="answer"]', SUM)
    teacher.choose("#maker-by", "output")
    teacher.fill("#maker-runs", "1; 2\n5; 9")
    teacher.fill("#maker-kept", "4000; 321")
    teacher.click('[data-set="done"]')
    teacher.sees(".k-items", "Add up")
    picks(teacher, "", "site:count-even", "practice:precedence")
    teacher.click('[data-set="link"]')
    teacher.sees("[data-homework] .k-message", "ready")
    teacher.click('[data-set="share"]')
    return teacher.value("[data-homework] .k-share input")


def does_it(pupil, link, name, code):
    pupil.open(in_the_site(link))
    pupil.write(WRITING, code)
    pupil.click(f'{WRITING} [data-action="check"]')
    pupil.sees(".k-progress", "1 of 3 done")
    pupil.fill('[data-exercise="count-even"] [data-reply]', f"{name} says it counts.")
    pupil.click('[data-work="hand-in"]')
    pupil.sees("[data-portfolio] [role=alert]", "Write your name")
    pupil.fill("[data-name]", name)


def the_round(person):
    teacher, ada, bo, cy = (person() for _ in range(4))
    link = sets_homework(teacher)
    assert not [
        word for word in ("secret", "4321") if word in str(content_in(link.partition("=")[2]))
    ]
    name = read_homework(link.partition("=")[2]).names[0]
    for pupil, who, code in (ada, "Ada", RIGHT), (bo, "Bo", KNOWN), (cy, "Cy", KNOWN + " # mine"):
        does_it(pupil, link, who, code)
    cy.click('[data-work="text"]')
    cy.sees("[data-portfolio] [role=status]", "aste")

    teacher.open("teachers/class.html")
    for pupil, who in (ada, "Ada"), (bo, "Bo"):
        teacher.upload(FILES, pupil.downloads('[data-work="hand-in"]'))
        teacher.sees(f'[data-pupil="{who}"]')
    teacher.click('[data-table="paste"]')
    teacher.fill("[data-paste]", f"Hi!\n{cy.value('[data-hand-in-text]')}\nFrom Cy")
    teacher.sees(".k-summary", "3 pupils.")
    teacher.sees("[data-hardest]", "2 not passed")
    teacher.click(f'[data-compare="{name}"]')
    teacher.sees(".k-groups b", "Bo, Cy")
    teacher.click('[data-group="0"]')
    teacher.fill("[data-comment]", COMMENT)
    teacher.press("Escape")
    teacher.click('[data-pupil="Ada"] [data-for="count-even"] button')
    teacher.click('button[data-mark="passed"]')
    teacher.press("ArrowDown")
    teacher.sees("#k-whose", "Bo")
    assert teacher.value("dialog [data-reply]") == "Bo says it counts."

    teacher.open("teachers/class.html")
    teacher.sees('[data-pupil="Ada"] [data-for="count-even"][data-state="passed"]')
    teacher.sees(".k-summary", "3 pupils")
    teacher.click('[data-table="feedback"]')
    teacher.click(".k-inside summary")
    teacher.click('[data-to="Bo"] [data-letter="link"]')
    feedback = teacher.value(".k-inside .k-share input")
    assert not [
        word
        for word in ("Ada", "Cy", "4321")
        if word in str(content_in(feedback.partition("=")[2]))
    ]
    teacher.press("Escape")

    bo.open(in_the_site(feedback))
    bo.sees(f"{WRITING} .k-comment", COMMENT)
    bo.write(WRITING, RIGHT)
    teacher.upload(FILES, bo.downloads('[data-work="hand-in"]'))
    teacher.sees(f'[data-pupil="Bo"] [data-for="{name}"][data-state="passed"]', "(✓)")
    teacher.sees(".k-summary", "3 pupils")
    teacher.click(f'[data-pupil="Bo"] [data-for="{name}"] button')
    teacher.sees(".k-changes ins", RIGHT)
    teacher.press("Escape")
    return teacher, ada, feedback


def test_the_whole_round(new_reader):
    sources = iter(["disk", "http", "disk", "disk"])
    teacher, ada, bos_feedback = the_round(lambda: InChromium(new_reader(next(sources))))
    assert violations(teacher.page) == []

    ada.open(in_the_site(bos_feedback))
    ada.sees(".k-homework > .k-alert", "This feedback is for Bo")
    ada.open("playground.html")
    ada.click(".k-tasks li a")
    ada.sees(".k-progress", "1 of 3 done")
    expect(ada.page.locator(".k-comment")).to_have_count(0)
    ada.page.locator('[data-exercise="scratch"]').wait_for(state="detached")
    assert len(read_work_file(ada.downloads('[data-work="hand-in"]').read_bytes()).work) == 3
    assert violations(ada.page) == []

    at_home = InChromium(new_reader("http"))
    at_home.open("nb/teachers/class.html")
    at_home.upload(".k-teachers-file [type=file]", teacher.downloads('[data-teacher="save"]'))
    at_home.sees('[data-pupil="Cy"] [data-state="failed"][data-commented]')
    teacher.downloads('[data-teacher="remove"]')
    teacher.sees(".k-teachers-file [role=status]", "removed")
    expect(teacher.page.locator("[data-pupil]")).to_have_count(0)
    assert teacher.page.evaluate("kvadrater.blobs.keys()") == []


@pytest.mark.engines
def test_the_whole_round_in_firefox(server, tmp_path):
    with in_firefox(server.url, tmp_path) as person:
        the_round(person)


def test_a_homework_travels_as_a_file_to_a_pupil_and_with_its_answers_to_a_colleague(new_reader):
    teacher, pupil, colleague = (InChromium(new_reader(s)) for s in ("http", "disk", "http"))
    sets_homework(teacher)
    assert violations(teacher.page) == []
    pupil.open("nb/playground.html")
    pupil.sees('[data-work="open"]:enabled')
    pupil.upload("[data-portfolio] [type=file]", teacher.downloads('[data-set="file"]'))
    pupil.sees(".k-homework h1", "Week <3")
    colleague.open("teachers/homework.html")
    colleague.upload(".k-teachers-file [type=file]", teacher.downloads('[data-set="colleague"]'))
    colleague.click('[data-set="edit"]')
    colleague.sees('[data-field="answer"]', "# secret")


def test_making_the_link_can_be_stopped_and_made_again(reader):
    teacher = InChromium(reader)
    teacher.open("teachers/homework.html")
    teacher.fill("#homework-title", "Slow")
    teacher.click('[data-set="write"]')
    teacher.fill("#maker-title", "Endless")
    teacher.fill("#maker-calls", "1")
    teacher.write('[data-field="answer"]', "while True: pass")
    teacher.click('[data-set="done"]')
    teacher.sees(".k-items", "Endless")
    teacher.click('[data-set="link"]')
    teacher.click('[data-set="stop"]')
    expect(reader.page.locator("[data-homework] .k-message")).to_be_empty()
    teacher.click('[data-set="link"]')
    teacher.sees("[data-homework] .k-alert", "Exercise 1: Your answer does not run")


def test_the_code_for_a_frame_works_with_a_query_and_sizes_itself(new_reader, tmp_path):
    reader = new_reader()
    reader.open("play/magic.html?size=3").act("share")
    reader.page.click("[data-frame]")
    (tmp_path / "index.html").write_text(reader.page.input_value(".k-share input"))
    with serving(tmp_path) as platform:
        reader.page.goto(platform.url)
        game = reader.page.frame_locator("iframe").locator('[data-puzzle][data-state="playing"]')
        height = game.bounding_box()["height"]
        reader.page.wait_for_function(
            f"Math.abs(document.querySelector('iframe').height - {height}) < 120"
        )
        reader.requests[:] = [url for url in reader.requests if not url.startswith(platform.url)]
    reader.expects_errors = True  # the platform has no icon


def test_a_challenge_is_handed_in_the_same_way(reader):
    reader.open("play/challenge.html").win()
    reader.page.fill("[data-name]", "Ada")
    file = read_work_file(InChromium(reader).downloads('[data-work="hand-in"]').read_bytes())
    assert (len(file.challenges), file.work, file.records) == (1, {}, {})
