"""Writing code on a touch screen."""

from playwright.sync_api import expect

from kvadrater.web.build.rendering import listing
from tests.support.page.axe import violations
from tests.support.page.reader import PHONE

# The left edge of the first character on each of the rows that an element's text takes.
ROWS = """(element) => {
    const rows = new Map(), range = document.createRange();
    const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let node; (node = nodes.nextNode()); )
        for (const { index } of node.data.matchAll(/\\S/g)) {
            range.setStart(node, index), range.setEnd(node, index + 1);
            const { top, left } = range.getBoundingClientRect();
            if (!rows.has(Math.round(top / 8))) rows.set(Math.round(top / 8), left);
        }
    return [...rows.values()];
}"""


def hangs(line):
    first, *others = line.evaluate(ROWS)
    return bool(others) and min(others) > first


def test_a_phone_has_a_row_of_keys_and_wraps_long_lines_beneath_their_indentation(new_reader):
    reader = new_reader(**PHONE)
    reader.open("lessons/angles.html")
    card = reader.exercise("short-way")
    card.write("if x")
    row = card(".k-key-row")
    expect(row).to_be_in_viewport(ratio=1)
    for key in "Indent", "(", ")", "Indent", "Indent less", ":":
        row.get_by_role("button", name=key, exact=True).tap()
    expect(card(".cm-content")).to_be_focused()
    assert card.code == "    if x():"
    row.get_by_role("button", name="Undo").tap()
    assert card.code != "    if x():"
    assert violations(reader.page, "#exercise-short-way") == []
    card.write("if x:\n        total = " + "angle + " * 9)
    assert hangs(card(".cm-line").last)
    card.write("if x:\n        " + "a_long_name." * 4)
    assert hangs(card(".cm-line").last)
    assert card(".cm-scroller").evaluate("box => box.scrollWidth <= box.clientWidth")
    indented = reader.page.locator('.k-line[style="--indent:4"]:visible')
    assert hangs(max(indented.all(), key=lambda line: len(line.text_content())))


def test_a_long_first_word_in_a_listing_begins_on_the_first_row(new_reader):
    reader = new_reader(**PHONE)
    reader.open("teachers/index.html")
    html = listing("if x:\n    " + "a_long_name." * 6)
    reader.page.locator("article").evaluate("(article, html) => article.innerHTML = html", html)
    assert hangs(reader.page.locator(".k-line"))


def test_on_a_tablet_the_running_game_leaves_the_editor_in_view(new_reader):
    reader = new_reader(**PHONE | {"viewport": {"width": 768, "height": 1024}})
    reader.open("lessons/magic.html", unfolded=False)
    card = reader.exercise("program-magic")
    assert card.do("run") == "live"
    card.focus()
    for height in 1024, 560:  # with the keyboard up too
        reader.page.set_viewport_size({"width": 768, "height": height})
        editor, game = (card(part).bounding_box() for part in (".k-editor", ".k-pane"))
        assert editor["x"] + editor["width"] <= game["x"]
    expect(card(".cm-line").first).to_be_in_viewport()
