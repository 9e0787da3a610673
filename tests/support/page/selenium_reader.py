"""Starting Firefox and WebKitGTK, and the few things that tests do in them."""

import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

WRITE = """const [editor, code] = arguments;
editor.focus();
editor.select ? editor.select() : editor.dispatchEvent(
    new KeyboardEvent("keydown", { key: "a", ctrlKey: true, bubbles: true }));
document.execCommand("insertText", false, code);"""


def installed(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed; .ci/run installs it"
    return path


def firefox(downloads=None):
    options = webdriver.FirefoxOptions()
    if downloads:
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
    options.add_argument("-headless")
    options.binary_location = installed("firefox-esr", "firefox")
    options.set_preference("security.fileuri.strict_origin_policy", True)  # as readers have it
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    browsers = [str(path) for path in Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")]
    options.binary_location = installed("MiniBrowser", *browsers)
    options.add_argument("--automation")
    # With no graphics card, compositing takes a fifth of the processor's time.
    plain = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"), env=plain)
    return webdriver.WebKitGTK(options, service)


def find(driver, selector):
    return WebDriverWait(driver, 60, 0.2, [StaleElementReferenceException]).until(
        lambda _: driver.find_element("css selector", selector)
    )


def open_playground(driver, base, code):
    driver.get(base + "playground.html")
    driver.execute_script("arguments[0].scrollIntoView()", find(driver, ".k-editor"))
    driver.execute_script(WRITE, find(driver, ".cm-content"), code)


def run(driver):
    """The output."""
    click(driver, '[data-action="run"]:enabled')
    return find(driver, '[data-exercise][data-state="done"] [data-output]').text


def click(driver, selector):
    driver.execute_script("arguments[0].click()", find(driver, selector))


def wait_for_text(driver, selector, text):
    WebDriverWait(driver, 60, 0.2).until(
        lambda _: text in find(driver, selector).get_attribute("textContent")
    )
