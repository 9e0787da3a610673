"""The playground's links to the teachers' exercises that are saved in this browser."""

from kvadrater.cards.page.running import desk_of
from kvadrater.classroom.task_work import saved_tasks
from kvadrater.text.words import Text
from kvadrater.web.dom import document
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page


def mount(_: Element, page: Page) -> None:
    element = document.querySelector(".k-tasks")
    desk = desk_of(page)
    card = document.querySelector(".k-set")
    current = card.getAttribute("data-exercise") if card else None
    items = element.querySelector("ul")

    def show() -> None:
        items.replaceChildren()
        for task, saved in saved_tasks(desk.notebook):
            link = append(append(items, "li"), "a", task.title)
            link.href = f"#exercise={saved.work.task}"
            if saved.work.passed:
                append(link, "b", f" ✓ {page.say(Text('Done'))}")
            if task.name == current:
                link.setAttribute("aria-current", "page")
        element.hidden = not (card or items.firstChild)

    def show_a_new_tick() -> None:
        """Not at every key press, since the list reads all the work there is."""
        if card.hasAttribute("data-done") and not items.querySelector("[aria-current] b"):
            show()

    page.follow_storage(show)
    if card:
        element.querySelector(":scope > a").hidden = False
        desk.on_change.append(show_a_new_tick)
    show()
