"""The dialog in which a teacher finds exercises, looks at them and adds them."""

from collections.abc import Awaitable, Callable

from kvadrater.classroom.homework_builder import Sources
from kvadrater.classroom.picker_items import PickerItem, PickerItems, key_of
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import read_exercise
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.exercises.practice.questions import read_question
from kvadrater.exercises.tasks.paper import task_html
from kvadrater.runner.messages import Ask
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.elements import fill_menu
from kvadrater.web.page import Element, Page, listen, spawn


class Picker:
    def __init__(
        self,
        dialog: Element,
        page: Page,
        choices: PickerItems,
        preview: Callable[[str], Awaitable[Exercise]],
        toggle: Callable[[str], tuple[list[str], Words]],
    ) -> None:
        """toggle adds an item or takes it out, and gives the homework's items and any trouble."""
        self._dialog, self._page, self._choices = dialog, page, choices
        self._write = Writer(page.language)
        self._preview, self._toggle = preview, toggle
        self._course, self._topic = dialog.querySelectorAll("select")
        self._words = dialog.querySelector("[type=search]")
        self._items: list[str] = []
        listen(dialog, "input", self._input)
        listen(dialog, "click", self._click)
        listen(dialog, "keydown", lambda event: event.stopPropagation())  # the theme's shortcuts

    def open(self, items: list[str]) -> None:
        courses = self._choices.courses()
        course = self._course.value if self._course.length else next(iter(courses))
        fill_menu(self._course, {"": Text("Everything"), **courses}, course, self._page)
        self._items = items
        self._show()
        self._dialog.showModal()

    def _input(self, event: Element) -> None:
        if event.target == self._words and not self._choices.find(*self._filters()):
            self._course.value = ""  # what is sought may be in another course
        if event.target == self._course:
            self._topic.value = ""
        self._show()

    def _filters(self) -> tuple[str, str, str]:
        return self._course.value, self._topic.value, self._words.value

    def _show(self) -> None:
        topics = self._choices.topics(self._course.value)
        fill_menu(self._topic, {"": Text("All topics"), **topics}, self._topic.value, self._page)
        self._topic.disabled = not topics
        rows = map(self._row, self._choices.find(*self._filters()))
        nothing = self._write("li", Text("Nothing was found. Try other words."))
        self._dialog.querySelector("ul").innerHTML = joined(rows) or nothing
        self._show_taken("")

    def _row(self, choice: PickerItem) -> Html:
        write = self._write
        title = write("summary", write("b", choice.title), " ", write("small", choice.about))
        preview = write("details", title, write("div", class_="k-sheet k-paper"))
        return write("li", preview, write("button", type="button", data_add=choice.item))

    def _show_taken(self, trouble: Words) -> None:
        taken = set(map(key_of, self._items))
        for button in self._dialog.querySelectorAll("[data-add]"):
            is_taken = key_of(button.getAttribute("data-add")) in taken
            button.textContent = self._page.say(Text("Added") if is_taken else Text("Add"))
            button.setAttribute("aria-pressed", str(is_taken).lower())
        count = Text.plural("{n} exercise", "{n} exercises", n=len(self._items))
        self._page.show(self._dialog.querySelector("[role=status]"), trouble or count)

    def _click(self, event: Element) -> None:
        if (item := event.target.getAttribute("data-add")) and event.detail < 2:
            self._items, trouble = self._toggle(item)
            self._show_taken(trouble)
        elif event.target.getAttribute("data-set") == "picked":
            self._dialog.close()
        elif summary := event.target.closest("summary"):
            spawn(self._look_at(summary.closest("li")))

    async def _look_at(self, row: Element) -> None:
        item, box = row.lastElementChild.getAttribute("data-add"), row.querySelector(".k-paper")
        item = next((one for one in self._items if key_of(one) == key_of(item)), item)
        try:
            exercise = await self._preview(item)
            await prepare_for(exercise.markdown)
            box.innerHTML = task_html(exercise, self._write)
        except Impossible as error:
            self._page.show(box, error.reason)


async def exercise_to_show(item: str, sources: Sources, ask: Ask) -> Exercise:
    source, _, name = item.partition(":")
    if question := source == "practice" and read_question(name, sources.bank.entries):
        return await sources.bank.exercise(question, name, ask)
    if source == "site":
        return sources.site[name]
    found = sources.own.of_family(name)
    if not (found and found[1].link):
        raise Impossible(Text("It has not been tried yet. Add it, and press Edit."))
    return read_exercise(found[1].link)
