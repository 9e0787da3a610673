"""Lesson 2's program and web page in a pupil's hands, and the front page's progress."""

import re

from playwright.sync_api import expect

from tests.examples.reading import changed, lesson, snippets, source
from tests.support.exercises import load_exercise
from tests.support.languages import LANGUAGES
from tests.support.oracles import adds_up
from tests.support.paths import MODULES

# Where a pupil's own page fetches from, and our copy of each.
COPIES = {
    r"https://pyscript\.net/releases/[\d.]+/(.+)": MODULES / "@pyscript" / "core" / "dist",
    r"https://[^/]+/pyodide/v[\d.]+/full/(.+)": MODULES / "pyodide",
}
NOTE_TEXTS = """
    self.written = [];
    const write = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (words, ...place) {
        written.push(words);
        write.call(this, words, ...place);
    };
"""
GOLD, WHITE = [255, 215, 0], [255, 255, 255]


class Magic:
    """The running program, as far as a pupil can see it."""

    def __init__(self, card, code, size):
        self.card, self.size = card, size
        self.canvas = card.canvas
        card.write(code)
        card.do("run")
        card.becomes("live")

    def shows(self, count):
        expect(self.canvas).to_have_attribute("aria-label", re.compile(rf"^(\S+ ?){{{count}}}$"))

    def tiles(self):
        return self.canvas.get_attribute("aria-label").split()[: self.size**2]

    def wrong(self):
        self.canvas.evaluate("() => new Promise(requestAnimationFrame)")
        return [n for n in range(self.size**2) if self.colour(n) != WHITE]

    def colour(self, cell):
        return self.card.colour_at(*self._place(cell))

    def swap(self, *cells):
        before, box = self.canvas.get_attribute("aria-label"), self.canvas.bounding_box()
        for x, y in map(self._place, cells):
            self.canvas.click(position={"x": x * box["width"], "y": y * box["height"]})
        expect(self.canvas).not_to_have_attribute("aria-label", before)

    def win(self, message):
        """Try the loose tiles in the first wrong cell, until it turns white."""
        tried = {}
        while wrong := self.wrong():
            tiles, seen = self.tiles(), tried.setdefault(wrong[0], set())
            seen.add(tiles[wrong[0]])
            self.swap(wrong[0], next(cell for cell in wrong if tiles[cell] not in seen))
        self.card.says(message)

    def _place(self, cell):
        return [(n + 0.2) / (self.size + 1) for n in reversed(divmod(cell, self.size))]


def test_a_pupil_restyles_magic_and_wins_it(new_reader):
    reader = new_reader("disk")
    reader.open("nb/lessons/magic.html?embed=program-magic")
    card = reader.exercise("program-magic")
    paint, cell_and_message = snippets("magic", "nb")
    code = source("magic", "nb")
    assert card.code.startswith(code[:300])

    code = changed(code, paint, cell_and_message).replace("randint(4, 10)", "randint(1, 2)")
    game = Magic(card, code, 4)
    game.shows(24)
    assert game.colour(game.wrong()[0]) == GOLD
    assert round(game.canvas.bounding_box()["width"]) in range(250, 253)  # with its border
    game.win("Du er en trollmann!")
    assert adds_up([int(tile) for tile in game.tiles()])


def test_the_lessons_web_page_works_when_it_is_saved(browser, tmp_path):
    def answer(route):
        for address, folder in COPIES.items():
            if found := re.fullmatch(address, route.request.url):
                headers = {"Access-Control-Allow-Origin": "*"}
                return route.fulfill(path=folder / found[1], headers=headers)
        return route.abort()

    pages = [re.search(r"(?s)```html\n(.*?)```", lesson("magic", code))[1] for code in LANGUAGES]
    assert len({re.sub(r'lang=".*|<title>.*|"new">.*', "", page) for page in pages}) == 1
    saved = tmp_path / "square.html"
    saved.write_text(pages[-1], encoding="utf-8")
    with browser.new_context(offline=True) as context:
        context.route(re.compile("^https?:"), answer)
        context.add_init_script(NOTE_TEXTS)
        page = context.new_page()
        page.goto(saved.as_uri())
        page.wait_for_function("written.length == 9", timeout=90_000)
        page.click("button", click_count=9)
        page.wait_for_function("written.length == 90")
        written = page.evaluate("written")
    squares = {tuple(written[at : at + 9]) for at in range(0, 90, 9)}
    assert len(squares) > 1
    assert all(adds_up(square) and sorted(square) == [*range(1, 10)] for square in squares)


def test_a_listing_can_be_tried_and_the_front_page_counts_what_is_done(reader):
    reader.open("lessons/fewest-swaps.html")
    reader.page.locator(".k-try > summary").first.click()
    trial = reader.exercise("try-cycles-cycles")
    trial.do("run")
    expect(trial(".k-printed samp")).to_have_text("4")
    assert reader.exercise("find-home").do("check", load_exercise("find-home").answer) == "passed"
    reader.open("index.html")
    card = reader.page.locator('[data-lesson="fewest-swaps"]')
    expect(card.locator("[data-count]")).to_have_text("1 of 3 done")
    expect(reader.page.locator("[data-lessons] [data-done]")).to_have_count(1)
    card.click()
    assert reader.page.url.endswith("lessons/fewest-swaps.html")
