import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.examples.reading import lesson
from tests.support.exercises import load_exercise
from tests.support.page.axe import check_access, fits_a_phone
from tests.support.page.reader import Puzzle
from tests.support.paths import SITE

LESSONS = sorted(f"lessons/{path.stem}.html" for path in (SITE / "en" / "lessons").glob("*.md"))
WITH_EVERY_COLOUR = ("lessons/first-steps.html", "lessons/fewest-swaps.html")
MEASURE_SHIFT = """
    self.shift = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((entry) => shift += entry.value))
        .observe({type: "layout-shift", buffered: true});
"""


def figure(reader, name):
    return Puzzle(reader.page.locator(f'[data-figure="{name}"]'))


@pytest.mark.parametrize("address", LESSONS)
def test_a_lesson_from_top_to_bottom(new_reader, address):
    """In one visit, since opening a lesson takes longer than most of what is done in it."""
    size = {"width": 360 if LESSONS.index(address) % 2 else 1366, "height": 768}
    reader = new_reader("disk", viewport=size, has_touch=True, reduced_motion="reduce")
    reader.context.add_init_script(MEASURE_SHIFT)
    reader.open("nb/" + address, unfolded=False)
    nothing_shifts_when_python_takes_over(reader.page)
    reader.page.set_viewport_size({"width": 1366, "height": 768})
    assert reader.page.evaluate("document.documentElement.scrollHeight") <= 8000
    reader.ready(unfolded=True)
    every_writing_exercise_passes(reader)
    figures = reader.page.locator("[data-figure]:not(.k-card *)").all()
    assert len(figures) == lesson(address[8:-5]).count("::: figure")
    for one in figures:
        answers_to_mouse_touch_and_keyboard(Puzzle(one))
    check_access(reader.page, colours=address in WITH_EVERY_COLOUR)
    assert fits_a_phone(reader.page)


def nothing_shifts_when_python_takes_over(page):
    for editor in page.locator(".k-editor:visible").all():
        editor.scroll_into_view_if_needed()
        expect(editor.locator(".cm-content")).to_be_visible()
    assert page.evaluate("shift") < 0.02


def every_writing_exercise_passes(reader):
    """What fails, and why, is tested without a browser."""
    games = "games => games.map(game => game.dataset.position + game.dataset.minimum)"
    untouched = reader.page.locator("article > [data-puzzle]").evaluate_all(games)
    names = reader.page.locator('[data-kind="write"]').evaluate_all(
        "all => all.map(one => one.dataset.exercise)"
    )
    for name in names:
        exercise, file = reader.exercise(name), load_exercise(name)
        assert exercise.do("check", file.answer) == "passed"
        expect(exercise(".k-answer")).to_be_visible()
        if file.play:
            assert exercise.do("play") == "done"
            exercise.game.becomes("playing")
    assert reader.page.locator("article > [data-puzzle]").evaluate_all(games) == untouched
    expect(reader.page.locator("[data-for][data-done]")).to_have_count(len(names))
    failing = reader.exercise(names[0])
    assert failing.do("check", "print('x')  # a\n[][9]") == "error"  # for axe to look at
    failing.button("hint").click()


def answers_to_mouse_touch_and_keyboard(figure):
    button = figure('button:not([aria-disabled], [aria-pressed="true"])').first
    for press in button.click, button.tap, partial(button.press, "Enter"):
        before = figure.picture()
        press()
        assert figure.picture() != before, (figure["figure"], press)
    assert figure("canvas").get_attribute("aria-label")


def test_live_figures_follow_and_steer_the_game_and_the_dial_drags(reader):
    puzzle = reader.open("lessons/angles.html?angles=0,80,80,270")
    puzzle('[data-turn="1+"]').click()
    listed = figure(reader, "angle-list")("canvas")
    expect(listed).to_have_attribute("aria-label", re.compile("0, 90, 80, 270"))
    figure(reader, "costs")('[data-press="deceptive"]').click()
    assert puzzle["position"] == "0,100,230,240"
    expect(listed).to_have_attribute("aria-label", re.compile("0, 100, 230, 240"))
    dial = figure(reader, "dial")
    box = dial("canvas").bounding_box()
    dial("canvas").hover()
    reader.page.mouse.down()
    dial("canvas").hover(position={"x": 5, "y": box["width"] * 126 / 360})
    expect(dial(".k-status")).to_contain_text("v = 180°")


@pytest.mark.parametrize("address", LESSONS[::3])
def test_a_lesson_reads_whole_without_javascript_and_in_print(new_reader, address):
    reader = new_reader("disk", java_script_enabled=False)
    page = reader.page
    page.goto(reader.base + address)
    for media in ("screen", "print"):
        page.emulate_media(media=media)
        expect(page.locator(".k-picture > svg:visible")).to_have_count(
            page.locator(":is([data-puzzle], [data-figure]):not(details *)").count()
        )
        expect(page.locator(".k-editor textarea:visible").first).to_have_value(re.compile(r"\("))
        expect(page.locator("progress:visible")).to_have_count(0)


def test_search_and_the_colour_switch_work_on_a_plain_page_which_loads_no_python(anywhere):
    for prefix, word in ("", "Python"), ("nb/", "løkker"):
        anywhere.open(prefix + "teachers/index.html")
        field, links = (
            anywhere.page.locator("[name=query]"),
            anywhere.page.locator(".md-search-result__link"),
        )
        field.press_sequentially(word, delay=40)
        expect(links.first).to_be_visible()
        targets = links.evaluate_all("links => links.map(link => link.href)")
        assert {target.startswith(anywhere.base + "nb/") for target in targets} == {bool(prefix)}
    assert not [url for url in anywhere.requests if "/runtime/" in url]
    field.fill("")
    field.press_sequentially("sekskant")
    expect(links.and_(anywhere.page.locator('[href*="#exercise-other-shape"]'))).to_have_count(1)
    anywhere.page.keyboard.press("Escape")
    anywhere.page.locator('[data-md-component="palette"] label:visible').click()
    expect(anywhere.page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_on_a_tablet_a_result_on_the_same_page_is_scrolled_to(new_reader):
    reader = new_reader(viewport={"width": 820, "height": 900})
    reader.open("lessons/next-steps.html")
    page = reader.page
    page.evaluate("scrollTo(0, 300)")
    page.click('.md-header__button[for="__search"]')
    page.locator("[name=query]").press_sequentially("modulo", delay=40)
    expect(page.locator("body[data-md-scrolllock]")).to_have_count(1)
    page.click('.md-search-result__link[href$="#remainder"]')
    page.wait_for_timeout(600)  # the theme lets the page go a moment after
    expect(page.locator("#remainder")).to_be_in_viewport(timeout=3000)


def test_worksheets_repeat_from_their_link_print_on_a4_and_make_a_challenge(new_reader):
    teacher = new_reader("disk")
    teacher.open("teachers/worksheets.html")
    for name, value in {"puzzle": "square", "level": "easy", "count": "7"}.items():
        teacher.page.select_option(f"[name={name}]", value)
    sheets = teacher.page.inner_html(".k-sheets")
    pdf = teacher.page.pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 3  # six puzzles, one more, and the key
    colleague = new_reader("disk")
    colleague.open(teacher.page.url.removeprefix(teacher.base))
    assert colleague.page.inner_html(".k-sheets") == sheets

    teacher.page.select_option("[name=count]", "2")
    teacher.page.click('[data-action="challenge"]')
    puzzle = colleague.open(teacher.page.input_value(".k-share input").removeprefix(teacher.base))
    for _ in range(2):
        puzzle.win()
        puzzle.act("next")
        colleague.reload()
    expect(puzzle(".k-status")).to_contain_text("You solved 2 of 2")
    assert puzzle("canvas").get_attribute("aria-label").count("perfect") == 2
