"""The teacher's worksheets."""

import asyncio
from collections.abc import Iterator
from random import Random
from time import monotonic

from kvadrater.classroom import reading_sheets
from kvadrater.exercises.practice.questions import Question
from kvadrater.play.puzzle import Puzzle, Settings, extras_of, kind_names
from kvadrater.play.series.puzzles import (
    DEFAULTS,
    more_puzzles,
    read_series,
    sealed_link,
    series_options,
)
from kvadrater.play.series.worksheets import sheets
from kvadrater.text.query import parameters, query
from kvadrater.text.words import Impossible, Text
from kvadrater.web.device_files import print_page
from kvadrater.web.dom import window
from kvadrater.web.page import Element, Page, enable, listen, setup_of, spawn
from kvadrater.web.sharing import share, withdraw

SLICE = 0.05  # seconds of work before the browser gets a turn


def mount(element: Element, page: Page) -> None:
    Worksheets(element, page)
    page.when_idle += [extras_of(kind).warm_up for kind in kind_names()]


class Worksheets:
    def __init__(self, element: Element, page: Page) -> None:
        self._element = element
        self._page = page
        self._menus = list(element.querySelectorAll("select"))
        self._made: list[Puzzle] = []  # more than are shown, after How many has gone down
        self._questions: list[Question] = []
        self._making: Iterator[Puzzle] | None = None
        listen(element, "change", lambda event: self._deal(keep=event.target.name == "count"))
        listen(element, "click", self._click)
        enable(element)
        element.classList.add("k-live")
        try:
            self._open_link()
        except Impossible as error:
            self._set_state("failed")
            reason = Text("This link does not hold a puzzle. {reason}", reason=error.reason)
            page.alert(element, reason)

    def _open_link(self) -> None:
        self._made = read_series(self._page.link)
        self._questions = reading_sheets.read_questions(self._page.link)
        options = series_options(dict(self._page.link), reading_sheets.CHOICES)
        if self._made:
            options = {**options, "count": str(len(self._made))}
        elif not any(name in DEFAULTS for name, _ in self._page.link):
            self._made = read_series(parameters(setup_of(self._element)))
        for menu in self._menus:
            menu.value = options[menu.name]
        self._deal(keep=True)

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-action")
        if action == "new":
            self._deal(keep=False)
        elif action == "print":
            self._page.alert(self._element, print_page())
        elif action == "share":
            share(self._element, window.location.href, self._page)
        elif action == "challenge":
            share(self._element, self._element.querySelector(".k-play-them").href, self._page)

    def _deal(self, keep: bool) -> None:
        options = series_options(
            {menu.name: menu.value for menu in self._menus}, reading_sheets.CHOICES
        )
        self._made = self._made if keep else []
        self._questions = self._questions if keep else []
        self._page.alert(self._element, "")
        withdraw(self._element)
        is_reading = options["puzzle"] == reading_sheets.READING
        for part in self._element.querySelectorAll('[data-action="challenge"], .k-play-them'):
            part.hidden = is_reading
        if is_reading:
            self._show_questions(options)
        else:
            wanted = {**options, "language": self._page.language}
            self._making = more_puzzles(self._made, wanted, Random())
            self._work(self._making, options)

    def _show_questions(self, options: Settings) -> None:
        self._making = None
        self._questions = reading_sheets.more_questions(self._questions, options, Random())
        shown = self._questions[: int(options["count"])]
        html = reading_sheets.sheets_of(shown, self._page.language)
        self._element.querySelector(".k-sheets").innerHTML = html
        self._page.carry(query(reading_sheets.questions_link(shown, options)), in_address_bar=True)
        self._set_state("idle")

    def _work(self, making: Iterator[Puzzle], options: Settings) -> None:
        """Hard puzzles take time to find, so they are made a few at a time."""

        async def go_on() -> None:
            await asyncio.sleep(0.004)
            if making is self._making:
                self._work(making, options)

        began = monotonic()
        for puzzle in making:
            self._made.append(puzzle)
            if monotonic() - began > SLICE:
                self._set_state("working")
                so_far = Text("Made {n} of {count} …", n=len(self._made), count=options["count"])
                self._page.show(self._element.querySelector(".k-progress"), so_far)
                spawn(go_on())
                return
        self._show(self._made[: int(options["count"])], options)

    def _show(self, puzzles: list[Puzzle], options: Settings) -> None:
        self._element.querySelector(".k-sheets").innerHTML = sheets(puzzles, self._page.language)
        self._page.carry(query(sealed_link(puzzles, options)), in_address_bar=True)
        self._set_state("idle")
        challenge = self._page.address("challenge", query(sealed_link(puzzles)))
        self._element.querySelector(".k-play-them").href = challenge

    def _set_state(self, state: str) -> None:
        """Only sheets that agree with the menus can be printed or handed on."""
        self._element.setAttribute("data-state", state)
        self._element.querySelector(".k-play-them").removeAttribute("href")
        self._page.show(self._element.querySelector(".k-progress"), "")
        for button in self._element.querySelectorAll('button:not([data-action="new"])'):
            button.disabled = state != "idle"
