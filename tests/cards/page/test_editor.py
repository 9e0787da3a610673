from playwright.sync_api import expect

from tests.support.page.axe import violations

LONG = "total = 0\n" + "total += 1\n" * 100


def test_dictated_lines_find_and_replace_and_the_suggestions_in_dark_colours(new_reader):
    reader = new_reader(color_scheme="dark")
    reader.open("playground.html")
    card, keys = reader.exercise(), reader.page.keyboard
    card.write(LONG)
    keys.insert_text("total += 1\nprint(total)")
    assert card.do("run") == "done"
    expect(card(".k-printed samp")).to_have_text("101")

    card.focus()
    keys.press("ControlOrMeta+f")
    keys.type("+= 1")
    card('[name="replace"].cm-textfield').press_sequentially("+= 2")
    card('[name="replaceAll"]').click()
    card.do("run")
    expect(card(".k-printed samp")).to_have_text("202")

    card.focus()
    keys.press("Enter")
    keys.press("Control+Space")
    expect(card("[role=listbox]")).to_be_visible()
    assert violations(reader.page, ".cm-tooltip, .cm-panels") == []
