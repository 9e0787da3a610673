"""A homework as sheets of paper, shown under its form."""

from kvadrater.classroom.drafts import HomeworkDraft
from kvadrater.classroom.homework_builder import Sources, for_paper
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.exercises.tasks.paper import sheets_html
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Text
from kvadrater.web.device_files import print_page
from kvadrater.web.page import Element, Page, listen


class Printing:
    def __init__(self, element: Element, page: Page, sources: Sources, ask: Ask) -> None:
        self.versions = element.querySelector("[data-versions]")
        self._element, self._page, self._sources = element, page, sources
        self._ask = ask
        self._shown: HomeworkDraft | None = None
        button = element.querySelector('[data-action="print"]')
        listen(button, "click", lambda _: page.alert(element, print_page()))

    async def show(self, draft: HomeworkDraft) -> None:
        """Raise Impossible, with the reason, if an exercise cannot be printed."""
        write, has_draws = Writer(self._page.language), "practice:" in draft.items
        self._shown, count = draft, 2 if has_draws and self.versions.checked else 1
        versions = await for_paper(draft, count, self._sources, self._ask)
        texts = [text for some, _ in versions for one in some for text in one.markdown]
        await prepare_for(["`a key has code`", draft.words, *texts])
        if self._shown is draft:
            title = draft.title.strip() or write.say(Text("Exercises"))
            html = sheets_html(title, draft.words, versions, write)
            self._element.querySelector(".k-sheets").innerHTML = html
            self.versions.parentElement.hidden = not has_draws
            self._element.hidden = False
            self._element.scrollIntoView()

    def drop_unless(self, draft: HomeworkDraft | None) -> None:
        """No sheet stays on show for other words or exercises than those in the form."""
        if self._shown and (not draft or self._shown[:4] != draft[:4]):
            self._shown, self._element.hidden = None, True
