"""One person with a browser profile of their own, in Chromium or in Firefox."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.page import selenium_reader
from tests.support.page.selenium_reader import WRITE, find


def picks(teacher, course, *items):
    """An item may be only the start of one."""
    teacher.click('[data-set="pick"]')
    teacher.choose(".k-picker [data-course]", course)
    for item in items:
        teacher.click(f'[data-add^="{item}"]')
    teacher.click('[data-set="picked"]')


class InChromium:
    def __init__(self, reader):
        self.page, self.base, self.ready = reader.page, reader.base, reader.ready
        self.click, self.fill = self.page.click, self.page.fill
        self.choose, self.value = self.page.select_option, self.page.input_value
        self.press = self.page.keyboard.press

    def open(self, address):
        self.page.goto("about:blank")
        self.page.goto(self.base + address)
        self.ready(unfolded=False)

    def sees(self, selector, text=""):
        expect(self.page.locator(selector).first).to_contain_text(text)

    def write(self, within, code):
        self.page.locator(f"{within} .k-editor, {within}.k-editor").scroll_into_view_if_needed()
        self.page.focus(f"{within} .cm-content")
        self.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def downloads(self, selector):
        with self.page.expect_download() as download:
            self.click(selector)
        return download.value.path()

    def upload(self, selector, path):
        self.page.set_input_files(selector, path)


class InFirefox:
    def __init__(self, driver, base, folder):
        self.driver, self.base, self.folder = driver, base, folder

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(self.base + address)
        find(self.driver, 'body:not(:has([data-state="loading"]))')

    def click(self, selector):
        selenium_reader.click(self.driver, selector)

    def fill(self, selector, text):
        field = find(self.driver, selector)
        self.driver.execute_script(WRITE, field, text)

    def choose(self, selector, value):
        self.driver.execute_script("arguments[0].scrollIntoView()", find(self.driver, selector))
        Select(find(self.driver, selector)).select_by_value(value)

    def value(self, selector):
        return find(self.driver, selector).get_attribute("value")

    def press(self, key):
        keys = {"Escape": Keys.ESCAPE, "ArrowDown": Keys.ARROW_DOWN}
        ActionChains(self.driver).send_keys(keys[key]).perform()

    def sees(self, selector, text=""):
        selenium_reader.wait_for_text(self.driver, selector, text)

    def write(self, within, code):
        self.driver.execute_script("arguments[0].scrollIntoView()", find(self.driver, within))
        self.fill(f"{within} .cm-content", code)

    def downloads(self, selector):
        before = set(self.folder.iterdir())
        self.click(selector)

        def arrived(_):
            new = set(self.folder.iterdir()) - before
            is_whole = all(path.suffix != ".part" and path.stat().st_size for path in new)
            return is_whole and next(iter(new), None)

        return WebDriverWait(self.driver, 60, 0.2, [FileNotFoundError]).until(arrived)

    def upload(self, selector, path):
        field = find(self.driver, selector)
        self.driver.execute_script("arguments[0].hidden = false", field)
        field.send_keys(str(path))


@contextmanager
def in_firefox(base, folder):
    """Gives a function that starts one more."""
    with ExitStack() as stack:
        yield lambda: InFirefox(stack.enter_context(selenium_reader.firefox(folder)), base, folder)
