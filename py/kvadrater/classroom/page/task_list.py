"""The playground's links to the homework and the teachers' exercises that are saved here."""

from kvadrater.cards.page.desk import desk_of
from kvadrater.classroom.pupils_work import progress, saved_exercises, saved_homework
from kvadrater.text.words import Text
from kvadrater.web.dom import document, window
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page


def mount(_: Element, page: Page) -> None:
    element, desk = document.querySelector(".k-tasks"), desk_of(page)
    is_on_one = bool(document.querySelector(".k-set, .k-homework, [data-link=exercise]"))
    items, ticks = element.querySelector("ul"), 0

    def add(title: str, address: str, news: str) -> None:
        link = append(append(items, "li"), "a", title)
        link.href = address
        append(link, "b", news)
        if address == window.location.hash:
            link.setAttribute("aria-current", "page")

    def show() -> None:
        items.replaceChildren()
        for homework in saved_homework(desk.notebook.store):
            done, count = progress(desk.notebook, homework.items)
            add(homework.title, f"#homework={homework.payload()}", f" {done}/{count}")
        for task, saved in saved_exercises(desk.notebook):
            done, count = progress(desk.notebook, [task])
            done_now = f" ✓ {page.say(Text('Done'))}" * (done == count)
            add(task.title, f"#exercise={saved.work.task}", done_now)
        element.hidden = not (is_on_one or items.firstChild)

    def show_a_new_tick() -> None:
        """Not at every key press, since the list reads all the work there is."""
        nonlocal ticks
        if ticks != (ticks := document.querySelectorAll("[data-part][data-done]").length):
            show()

    page.follow_storage(show)
    element.querySelector(":scope > a").hidden = not is_on_one
    desk.on_change.append(show_a_new_tick)
    show()
