"""What a reader does on a page, through the public markup alone."""

from itertools import groupby
from mimetypes import guess_type

from playwright.sync_api import expect

from kvadrater.play.game import solution
from tests.play.helpers import read

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True, "is_mobile": True}
IPAD = (
    "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
)
NEAR = "board=2,13,14,7,15,4,5,10,1,8,12,11,3,9,16,6"


def solving(address):
    """Selectors for the buttons of a shortest solution."""
    moves = solution(read(address))
    if address.startswith("angles"):
        return [f'[data-turn="{line}{"+" if way > 0 else "-"}"]' for line, way in moves]
    return [f'[data-cell="{cell}"]' for move in moves for cell in move]


def best_buttons(kind, position):
    return solving(f"{kind}?{'angles' if kind == 'angles' else 'mode=guided&board'}={position}")


def files_to(contents):
    """As set_input_files takes them."""
    return [
        {"name": name, "mimeType": guess_type(name)[0] or "text/plain", "buffer": content}
        for name, content in contents.items()
    ]


class Reader:
    def __init__(self, context, base):
        self.context, self.base = context, base
        self.errors, self.requests = [], []
        self.expects_errors = False
        context.on("request", lambda request: self.requests.append(request.url))
        context.on("console", lambda m: self.errors.append(m.text) if m.type == "error" else None)
        context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.page = context.new_page()

    def foreign_requests(self):
        return [url for url in self.requests if not url.startswith((self.base, "data:", "blob:"))]

    def open(self, address, unfolded=True):
        self.page.goto(self.base + address)
        return self.ready(unfolded)

    def ready(self, unfolded=True):
        # expect() would look only twice a second.
        self.page.wait_for_function("!document.querySelector('[data-state=loading]')", polling=50)
        if unfolded:
            self.page.evaluate(
                "for (const part of document.querySelectorAll('.more')) part.open = true"
            )
        return self.puzzle

    def reload(self):
        self.page.reload()
        return self.ready()

    def new_tab(self):
        self.page = self.context.new_page()

    @property
    def puzzle(self):
        return Puzzle(self.page.locator("[data-puzzle]").first)

    def exercise(self, name="scratch"):
        return Exercise(self.page.locator(f'[data-exercise="{name}"]'))

    @property
    def whose(self):
        return self.page.locator("[data-whose] p")

    def is_called(self, name):
        """Answer the question of who is working."""
        self.page.fill("[data-who] input", name)
        self.page.press("[data-who] input", "Enter")

    def work(self, action):
        self.page.click(f'[data-work="{action}"]')


class Widget:
    def __init__(self, element):
        self.element, self.page = element, element.page

    def __getitem__(self, name):
        return self.element.get_attribute(f"data-{name}")

    def __call__(self, selector):
        return self.element.locator(selector)

    def becomes(self, state):
        expect(self.element).to_have_attribute("data-state", state)

    @property
    def alert(self):
        return self('[role="alert"]:visible').first


class Puzzle(Widget):
    def act(self, *actions):
        for action in actions:
            self(f'[data-action="{action}"]').click()

    def win(self):
        for selector, run in groupby(best_buttons(self["puzzle"], self["position"])):
            self(selector).click(click_count=len(list(run)))
        self.becomes("solved")

    def picture(self):
        return self("canvas").evaluate("canvas => canvas.toDataURL()")


class Exercise(Widget):
    def button(self, action):
        return self.at_hand(f'[data-action="{action}"]')

    def at_hand(self, selector):
        """If it is in the playground's menu, that is opened."""
        if self(f".k-menu:not([open]) {selector}").count():
            self(".k-menu > summary").click()
        return self(selector).first

    def reload(self):
        self.page.reload()
        expect(self.element).not_to_have_attribute("data-state", "loading")

    def program(self, action):
        self.at_hand(f'[data-program="{action}"]').click()

    def tab(self, name):
        return self(f'[data-tab="{name}"]')

    @property
    def file_tabs(self):
        return self('[data-tab]:not([data-tab="main.py"])')

    def file(self, action, name=None):
        """Press one of the buttons under Files."""
        if name:
            self.tab(name).click()
        if self('[data-file="tools"][aria-expanded="false"]').count():
            self('[data-file="tools"]').click()
        self(f'[data-file="{action}"]').first.click()

    def new_file(self, name, text=""):
        if not self("[data-new-name]").is_visible():
            self('[data-file="tools"]').click()
        self("[data-new-name]").fill(name)
        self.page.keyboard.press("Enter")
        expect(self(".cm-content")).to_be_focused()
        self.page.keyboard.insert_text(text)

    def focus(self):
        self(".k-editor").scroll_into_view_if_needed()
        self(".cm-content").focus()

    def write(self, code):
        self.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def do(self, action, code=None):
        if code is not None:
            self.write(code)
        self.button(action).click()
        expect(self.element).not_to_have_attribute("data-state", "running")
        return self["state"]

    @property
    def code(self):
        self.focus()
        return "\n".join(self(".cm-line").all_text_contents())

    @property
    def output(self):
        return self("[data-output]").inner_text()

    @property
    def game(self):
        return Puzzle(self("[data-puzzle]"))

    @property
    def canvas(self):
        return self("[data-screen] canvas")

    def says(self, words):
        expect(self(".k-said")).to_have_text(words)

    def answer(self, text):
        self.becomes("waiting")
        self.page.keyboard.type(text + "\n")

    def add_files(self, contents, count=None):
        self("[data-files] [type=file]").set_input_files(files_to(contents))
        expect(self.file_tabs).to_have_count(count or len(contents))

    def turns(self, across, down, is_right):
        """Wait until the colour there is right."""
        for _ in range(200):
            if is_right(*self.colour_at(across, down)):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(self.colour_at(across, down))

    def colour_at(self, across, down):
        """The place is in parts of the canvas."""
        return self.canvas.evaluate(
            """(canvas, [x, y]) => [...canvas.getContext("2d")
                .getImageData(x * canvas.width, y * canvas.height, 1, 1).data.slice(0, 3)]""",
            [across, down],
        )
