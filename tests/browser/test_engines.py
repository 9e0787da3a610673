"""A short suite in Firefox and WebKitGTK. WebKitGTK needs a display, such as xvfb-run's."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.reader import best_buttons

pytestmark = pytest.mark.engines


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed; .ci/run installs it"
    return path


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = installed("firefox-esr", "firefox")
    options.set_preference("security.fileuri.strict_origin_policy", True)  # as readers have it
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    browsers = [str(path) for path in Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")]
    options.binary_location = installed("MiniBrowser", *browsers)
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(installed("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    os.environ["SE_OFFLINE"] = os.environ["SE_AVOID_STATS"] = "true"
    with request.param() as running:
        running.set_window_size(1200, 900)
        yield running


@pytest.mark.parametrize("source", ["disk", "http"])
def test_win_both_games_pass_an_exercise_and_stop_a_loop(driver, server, unpacked, source):
    base = server.url if source == "http" else unpacked.as_uri() + "/"

    def find(selector):
        return WebDriverWait(driver, 60).until(
            lambda _: driver.find_element("css selector", selector)
        )

    def click(selector):
        element = find(selector)
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def attempt(action, line, outcome):
        card = '[data-exercise="short-way"]'
        click(f"{card} .k-title")
        click(f"{card} .cm-content")
        keys = ActionChains(driver).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keys.send_keys(line).perform()
        click(f'{card} [data-action="{action}"]')
        return find(f'{card}[data-state="{outcome}"] [data-output]').text

    for kind in ("magic", "angles"):
        driver.get(f"{base}nb/lessons/{kind}.html")
        position = find('[data-puzzle][data-state="playing"]').get_attribute("data-position")
        for selector in best_buttons(kind, position):
            click(selector)
        assert "Perfekt" in find('[data-puzzle][data-state="solved"] .k-status').text
    assert "Linje 1" in attempt("run", "while 1: pass", "stopped")
    answer = "turn_needed = lambda angle, target: (target - angle + 180) % 360 - 180"
    assert "Bra jobbet" in attempt("check", answer, "passed")
    click('[data-action="new"]')
    driver.refresh()
    assert find('[data-puzzle][data-state="playing"]').get_attribute("data-position") != position
    assert find('[data-exercise="short-way"][data-done]')
