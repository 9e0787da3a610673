"""Keeping work on an iPad and in Firefox. Chromium stands in for them, under their names."""

from playwright.sync_api import expect

from kvadrater.saving.pasted import work_in
from tests.support.exercises import load_exercise

COUNT = "self.asked = 0; navigator.storage.persist = async () => Boolean(++asked);"
IPAD = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
navigator.standalone = false;
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    if (self.refusal) throw new DOMException("", refusal);
    self.shared = [file.name, await file.text(), navigator.userActivation.isActive];
};"""


def test_safari_is_warned_and_the_installed_site_offers_the_share_sheet(new_reader):
    reader = new_reader()
    page = reader.page
    page.add_init_script(COUNT + IPAD)
    reader.open("playground.html")
    expect(page.locator(".k-erased:visible")).to_contain_text("after a week")
    assert page.evaluate("asked") == 0
    for code in "print(1)", "print('blåbær')":
        reader.exercise().write(code)
    assert page.evaluate("asked") == 1

    page.add_init_script("navigator.standalone = true")
    reader.reload()
    expect(page.locator(".k-erased")).to_be_hidden()
    page.fill("[data-name]", "Kari")
    reader.work("download")
    name, text, in_the_click = page.wait_for_function("self.shared").json_value()
    assert ("Kari" in name, "print(" in text, in_the_click) == (True, True, True)
    for refusal, is_told in ("AbortError", False), ("NotAllowedError", True):
        page.evaluate("name => self.refusal = name", refusal)
        reader.work("download")
        expect(page.locator('[data-outcome="refused"]')).to_be_visible(visible=is_told)
    [copied] = work_in(page.input_value(".k-other-ways textarea").encode())
    assert copied.work["scratch"].code == "print('blåbær')"


def test_firefox_is_asked_at_the_first_pass_and_not_while_typing(new_reader):
    reader = new_reader(user_agent="Mozilla/5.0 Gecko/20100101 Firefox/153.0")
    page = reader.page
    page.add_init_script(COUNT)
    reader.open("lessons/angles.html?embed=short-way")
    expect(page.locator(".k-erased")).to_be_hidden()
    card = reader.exercise("short-way")
    card.write(load_exercise("short-way").answer)
    assert page.evaluate("asked") == 0
    assert (card.do("check"), page.evaluate("asked")) == ("passed", 1)
