"""The practice page: one task at a time, from the course and the topic that the pupil chooses."""

import re
from random import Random

from kvadrater.cards.page.desk import desk_of
from kvadrater.cards.shell import Shell
from kvadrater.drawing.markup import Writer
from kvadrater.exercises.case_runner import Unfinished
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.page.bank import site_bank
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.exercises.page.story import StoryOnPage
from kvadrater.exercises.practice.bank import SHORT, Bank
from kvadrater.exercises.practice.progress import Practice
from kvadrater.exercises.tasks.layout import exercise_html
from kvadrater.saving.notebook import SavedCode
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.saving.work import Work
from kvadrater.text.query import parameters, query
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.dom import window
from kvadrater.web.elements import bring_into_view, fill_menu, focus_quietly
from kvadrater.web.page import Element, Page, enable, listen, our_fault, spawn

_UNKNOWN = Text("This link names a task or a course that is not here. Choose another.")
_UNSAVED = Text("Your answers cannot be saved in this browser.")


def mount(element: Element, page: Page) -> None:
    async def start() -> None:
        if bank := await site_bank(page):
            await PracticeOnPage(element, page, bank).start()

    spawn(start())


class PracticeOnPage:
    def __init__(self, element: Element, page: Page, bank: Bank) -> None:
        self._element, self._page, self._bank = element, page, bank
        self._desk = desk_of(page)
        self._practice = Practice(self._desk.notebook.store, bank, Random())
        self._course, self._topic = element.querySelectorAll(".k-menus select")
        self._story: StoryOnPage | None = None
        self._kept: list[Work] = []  # as they were last saved
        self._shown = self._practice.question

    async def start(self) -> None:
        link = dict(parameters(window.location.search.replace("?", "&")))
        practice, trouble = self._practice, _UNKNOWN if {"task", "course"} & link.keys() else ""
        if link.get("task") in self._bank.entries:
            draw = link.get("draw", "")
            practice.open(link["task"], int(draw) if re.fullmatch("[0-9]{1,9}", draw) else None)
            trouble = ""
        elif link.get("course") in self._bank.courses:
            if (link["course"], link.get("topic", "")) != (practice.course, practice.topic):
                practice.go_on(link["course"], link.get("topic", ""))
            trouble = ""
        self._desk.on_change.append(self._follow)
        listen(self._element, "change", self._choose)
        listen(self._element, "click", self._click)
        enable(self._element.querySelector(".k-menus"))
        await self._show(trouble)

    def _choose(self, event: Element) -> None:
        if event.target in (self._course, self._topic):
            course, is_same = self._course.value, event.target == self._topic
            self._practice.go_on(course, self._topic.value if is_same else "1" * (course == SHORT))
            spawn(self._show())

    def _click(self, event: Element) -> None:
        if event.target.getAttribute("data-action") == "next" and event.detail < 2:
            self._practice.go_on(self._practice.course, self._practice.topic)
            spawn(self._show(takes_focus=True))

    async def _show(self, trouble: Words = "", takes_focus: bool = False) -> None:
        practice, question, desk = self._practice, self._practice.question, self._desk
        topics = {"": Text("All topics"), **self._bank.topics(practice.course)}
        fill_menu(self._course, self._bank.courses, practice.course, self._page)
        fill_menu(self._topic, topics, practice.topic, self._page)
        desk.stop()
        try:
            exercise = await self._bank.exercise(question, "practice", desk.interpreter.ask)
            await prepare_for(exercise.markdown)
        except (Impossible, Unfinished) as error:
            why = error.reason if isinstance(error, Impossible) else our_fault(error)
            self._page.alert(self._element, why)
            return
        if question != practice.question:  # the pupil has gone on meanwhile
            return
        self._page.alert(self._element, trouble)
        story = self._put(exercise)
        link = {"task": question.name, "draw": str(question.seed)}
        self._page.carry(query(link) * (question.name in self._bank.tasks), in_address_bar=True)
        self._show_score()
        if takes_focus:
            if len(story.cards) == 1:  # on a phone, the keyboard would cover a story
                focus_quietly(story.element.querySelector("[data-reply]"))
            else:
                story.element.tabIndex = -1
                focus_quietly(story.element)
            bring_into_view(self._element.querySelector(".k-menus"))

    def _put(self, exercise: Exercise) -> StoryOnPage:
        def with_next(card: Shell, part: Exercise) -> Shell:
            return card._replace(lesser={}, actions={**card.actions, "next": Text("Next")})

        parts, write = exercise.each_part(), Writer(self._page.language)
        if self._story:
            self._story.remove()
        else:
            self._element.querySelector("[data-exercise]").remove()  # it kept the room
        more = {"change": with_next} if len(parts) == 1 else {}
        html = exercise_html(exercise, write.language, **more)  # type: ignore[arg-type]
        self._element.insertAdjacentHTML("beforeend", html)
        element = self._element.lastElementChild
        if len(parts) > 1:
            button = write("button", Text("Next task"), type="button", data_action="next")
            element.insertAdjacentHTML("beforeend", write("div", button, class_="k-actions k-next"))
        saved = [SavedCode(Store(MemoryStorage()), part.name, part.start) for part in parts]
        for one, work in zip(saved, self._practice.works, strict=False):
            one.change(lambda _, work=work: work)  # type: ignore[misc]
        self._kept, self._shown = [one.work for one in saved], self._practice.question
        self._story = StoryOnPage(element, self._page, self._desk, saved)
        return self._story

    def _follow(self) -> None:
        works = [card.card.work for card in self._story.cards] if self._story else []
        if self._story and works != self._kept and self._shown == self._practice.question:
            before, self._kept = self._kept, works
            self._page.alert(self._element, "" if self._practice.keep(works, before) else _UNSAVED)
            self._show_score()
            if all(work.passed for work in works) and not all(work.passed for work in before):
                focus_quietly(self._story.element.querySelector('[data-action="next"]'))

    def _show_score(self) -> None:
        record = self._practice.record
        score = Text("Right at the first try: {n} of {count}", n=record.right, count=record.tried)
        self._page.show(self._element.querySelector(".k-score"), score if record.tried else "")
