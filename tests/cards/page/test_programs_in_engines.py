"""Asking, turtle and a sketch in Firefox, and in WebKitGTK, which has no stack switching."""

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.page.selenium_reader import WRITE, find, open_playground
from tests.support.programs import DOTS, GUESS, guess_to_the_end

pytestmark = pytest.mark.engines
TURTLE = """\
import turtle
turtle.color("red")
turtle.begin_fill()
for corner in (60, -60), (60, 60), (-60, 60), (-60, -60), (60, -60): turtle.goto(corner)
turtle.end_fill()
turtle.done()
"""
MIDDLE = """const [canvas] = arguments;
const pen = canvas.getContext("2d");
return [...pen.getImageData(canvas.width * 0.45, canvas.height * 0.45, 1, 1).data]"""


def test_guess_a_number_draw_with_turtle_and_click_a_sketch(driver, unpacked):
    def run(code, state):
        driver.execute_script(WRITE, find(driver, ".cm-content"), code)
        driver.execute_script("arguments[0].click()", find(driver, '[data-action="run"]:enabled'))
        return find(driver, f'[data-exercise][data-state="{state}"]')

    def until(condition):
        return WebDriverWait(driver, 60, 0.1).until(lambda _: condition())

    def answer(guess, count):
        find(driver, '[data-state="waiting"] [data-answer]').send_keys(guess + Keys.ENTER)
        until(lambda: f"#{count}" in find(driver, "[data-output]").text)
        return find(driver, "[data-output]").text

    open_playground(driver, unpacked.as_uri() + "/", "")
    run(GUESS, "waiting")
    guess_to_the_end(answer)
    assert find(driver, '[data-state="done"] [data-output]').text.count("Started") == 1
    assert not find(driver, ".k-notice").is_displayed()
    run(TURTLE, "live")
    canvas = find(driver, "[data-screen] canvas")
    assert until(lambda: driver.execute_script(MIDDLE, canvas) == [255, 0, 0, 255])
    run(DOTS, "live")
    canvas.click()
    assert until(lambda: canvas.get_attribute("aria-label") == "1 <b>")
