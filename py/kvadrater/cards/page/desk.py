"""What a page's cards share. Only one of them at a time has the interpreter."""

from collections.abc import Callable
from functools import cache
from typing import Any

from kvadrater.cards.page.interpreter import Interpreter
from kvadrater.cards.page.sound import Speaker
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.page.browser import ask_before_leaving, blobs_of, store_of
from kvadrater.web.page import Page


class Desk:
    def __init__(self, notebook: Notebook) -> None:
        self.interpreter = Interpreter()
        self.speaker = Speaker()
        self.notebook = notebook
        self.cards: list[Any] = []
        self.active: Any = None  # the Running of the card that has the interpreter
        self.on_change: list[Callable[[], object]] = []  # when saved work may have changed

    def stop(self) -> None:
        """Make way for another program."""
        self.speaker.hush()
        if self.active:
            self.active.stop()

    def changed(self) -> None:
        for follower in self.on_change:
            follower()


@cache
def desk_of(page: Page) -> Desk:
    notebook = Notebook(store_of(page), blobs_of(store_of(page)))
    ask_before_leaving(notebook.unsaved)
    page.follow_storage(notebook.save_again)
    return Desk(notebook)
