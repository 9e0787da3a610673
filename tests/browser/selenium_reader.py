"""The few things that tests in Firefox and WebKitGTK do in the playground."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

WRITE = """const [editor, code] = arguments;
editor.focus();
document.execCommand("selectAll");
document.execCommand("insertText", false, code);"""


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
