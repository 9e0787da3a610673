"""The exercises in reading code, as a pupil does them."""

from playwright.sync_api import expect

from kvadrater.exercises.practice.questions import read_question
from tests.support.exercises import load_exercise
from tests.support.page.axe import violations
from tests.support.page.reader import PHONE


def place(card, *lines):
    for line in lines:
        card(".k-spare").get_by_role("button", name=line, exact=True).tap()


def test_each_kind_is_done_on_a_phone_saved_and_marked_by_the_teacher(new_reader):
    reader = new_reader("disk", **PHONE)
    reader.open("nb/lessons/next-steps.html")
    predict, trace, order, choose, explain = map(
        reader.exercise, ["double-twice", "doubling", "list-total", "ticket-price", "count-even"]
    )
    expect(predict.button("run")).to_be_hidden()
    predict("[data-reply]").fill("9\n10")
    assert predict.do("check") == "failed"
    predict.button("step-case").tap()
    expect(predict(".k-walk")).to_be_visible()
    expect(predict(".k-printed samp")).to_have_text("9")
    predict("[data-reply]").fill(" 9 \n20\n")
    assert predict.do("check") == "passed"

    for field, value in zip(
        trace("[data-reply]").all(), ["6", "1", "12", "2", "25", "3"], strict=True
    ):
        field.fill(value)
    assert trace.do("check") == "failed"
    trace('[data-mark="wrong"] input').fill("24,0")
    assert trace.do("check") == "passed"

    place(order, "total = 0", "for number in [7, 12, 9]:", "total += number")
    order('[data-move="right"]').tap()
    place(order, "print(total)")
    assert order.do("check") == "failed"
    order('[data-move="left"]').tap()
    assert order.do("check") == "passed"

    choose("label").first.tap()
    assert (choose.do("check"), "Er 16 mindre" in choose.output) == ("failed", True)
    choose("label").nth(1).tap()
    assert choose.do("check") == "passed"

    explain("[data-reply]").fill("Teller <b>partall")
    expect(explain(".k-answer")).to_be_hidden()
    explain.do("check")
    expect(explain(".k-answer p")).to_be_visible()
    assert violations(reader.page, "[data-kind]") == []

    reader.reload()
    expect(reader.page.locator("[data-for][data-done]")).to_have_count(5)
    expect(order(".k-placed button")).to_have_count(4)
    with reader.page.expect_download() as download:
        reader.work("download")
    teacher = new_reader()
    teacher.open("teachers/class.html")
    file = {
        "name": "a.json",
        "mimeType": "text/plain",
        "buffer": download.value.path().read_bytes(),
    }
    teacher.page.set_input_files("[data-class] [type=file]", file)
    expect(teacher.page.locator('td[data-state="passed"]')).to_have_count(4)
    teacher.page.click('td[data-for="count-even"] button')
    expect(teacher.page.locator("dialog [data-reply]")).to_have_value("Teller <b>partall")


def test_lines_are_ordered_by_dragging_and_by_keyboard_and_come_as_help(reader):
    reader.open("lessons/first-steps.html")
    question = reader.exercise("first-question")
    assert question.do("run") == "waiting"
    expect(question(".k-input")).to_be_hidden()  # a beginner has no use for it
    card, keys = reader.exercise("corner"), reader.page.keyboard
    line = card(".k-spare").get_by_role
    for code in "turtle.forward(50)", "turtle.left(90)", "import turtle":
        line("button", name=code).drag_to(card(".k-placed"), target_position={"x": 60, "y": 3})
    line("button", name="turtle.forward(150)").press("Enter")
    assert card.do("check") == "failed"
    card('[data-placed="3"]').press("ArrowUp")
    keys.press("ArrowUp")
    assert card.do("check") == "passed"

    card = reader.exercise("loop-square")
    for _ in range(3):
        expect(card.button("order")).to_be_hidden()
        assert card.do("check") == "failed"
    card.button("order").click()
    for code in load_exercise("loop-square").answer.strip().split("\n")[2:]:
        card(".k-spare").get_by_role("button", name=code.strip()).click()
        if "forward" in code:
            keys.press("ArrowRight")
    assert card.do("check") == "passed"
    assert '"ordered":true' in reader.page.evaluate("localStorage['kvadrater:code:loop-square']")


def test_practice_marks_goes_on_and_keeps_its_place(reader):
    reader.open("practice.html")
    card, page = reader.exercise("practice"), reader.page
    card("[data-reply]").fill("no idea")
    assert card.do("check") == "failed"
    card.button("next").click()
    expect(card("[data-reply]")).to_have_value("")  # the next question has come
    saved = page.evaluate("JSON.parse(localStorage['kvadrater:practice']).data.question")
    card("[data-reply]").fill(read_question(saved).key())
    reader.reload()
    assert card.do("check") == "passed"
    expect(page.locator(".k-score")).to_have_text("Right at the first try: 1 of 2")
    page.keyboard.press("Enter")
    expect(card("[data-reply]")).to_have_value("")
    assert reader.exercise("first-elif").do("run") == "done"
    assert "teenager" in reader.exercise("first-elif").output
    page.get_by_role("link", name="worksheets", exact=True).click()
    expect(page.locator(".k-sheet .k-listing")).to_have_count(6)


def test_worksheets_print_programs_with_a_key(reader):
    reader.open("teachers/worksheets.html")
    reader.page.select_option("[name=puzzle]", "reading")
    expect(reader.page.locator(".k-sheet .k-listing")).to_have_count(6)
    expect(reader.page.locator(".k-paper-key > div")).to_have_count(6)
    sheets = reader.page.inner_html(".k-sheets")
    reader.reload()
    assert reader.page.inner_html(".k-sheets") == sheets
    assert reader.page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 2
