"""A short suite in Firefox and WebKitGTK. WebKitGTK needs a display, such as xvfb-run's."""

import pytest
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys

from tests.support.page.reader import best_buttons
from tests.support.page.selenium_reader import find

pytestmark = pytest.mark.engines


def test_win_both_games_pass_an_exercise_and_stop_a_loop(driver, server, unpacked):
    def click(selector):
        """With the pointer, and not from a script."""
        element = find(driver, selector)
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def position_in_play():
        return find(driver, '[data-puzzle][data-state="playing"]').get_attribute("data-position")

    def attempt(action, line, outcome):
        card = '[data-exercise="short-way"]'
        click(f"{card} .k-title")
        click(f"{card} .cm-content")
        keys = ActionChains(driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keys.send_keys(line).perform()
        click(f'{card} [data-action="{action}"]')
        return find(driver, f'{card}[data-state="{outcome}"] [data-output]').text

    for kind, base in ("magic", server.url), ("angles", unpacked.as_uri() + "/"):
        driver.get(f"{base}nb/lessons/{kind}.html")
        position = position_in_play()
        for selector in best_buttons(kind, position):
            click(selector)
        assert "Perfekt" in find(driver, '[data-puzzle][data-state="solved"] .k-status').text
    assert "Linje 1" in attempt("run", "while 1: pass", "stopped")
    answer = "turn_needed = lambda angle, target: (target - angle + 180) % 360 - 180"
    assert "Bra jobbet" in attempt("check", answer, "passed")
    click('[data-action="new"]')
    driver.refresh()
    assert position_in_play() != position
    assert find(driver, '[data-exercise="short-way"][data-done]')
