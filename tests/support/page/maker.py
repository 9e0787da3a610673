"""What a teacher does in the exercise maker."""

from kvadrater.exercises.links import read_exercise
from tests.support.page.reader import Widget


class Maker(Widget):
    def __init__(self, reader):
        reader.open("teachers/exercise.html")
        super().__init__(reader.page.locator(".k-maker"))

    def fill(self, **fields):
        for name, text in fields.items():
            if name in ("start", "answer"):
                self(f'[data-field="{name}"]').scroll_into_view_if_needed()
                self(f'[data-field="{name}"] .cm-content').focus()
                self.page.keyboard.press("ControlOrMeta+a")
                self.page.keyboard.insert_text(text)
            elif name in ("kind", "by"):
                self(f'[name="{name}"]').select_option(text)
            else:
                self(f'[name="{name}"]').fill(text)

    def tried(self, state, **fields):
        self.fill(**fields)
        self('[data-action="try"]').click()
        self.becomes(state)
        return self(".k-trial").inner_text()

    def open(self, link):
        if self("form").is_hidden():
            self('[data-draft="open"]').click()
        self("#maker-link").fill(link)
        self("#maker-link").press("Enter")

    @property
    def link(self):
        return self(".k-share input").input_value()


def exercise_of(link):
    return read_exercise(link.partition("#exercise=")[2])
