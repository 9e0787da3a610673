"""The playground's links to the teachers' exercises that are saved in this browser."""

from pyscript import document

from kvadrater.browser.elements import append
from kvadrater.browser.exercise import page_workshop
from kvadrater.browser.page import Element, Page
from kvadrater.classroom.task_work import saved_tasks
from kvadrater.text.words import Text


def mount(element: Element, page: Page) -> None:
    workshop = page_workshop(page)
    card = document.querySelector(".k-set")
    current = card.getAttribute("data-exercise") if card else None
    items = element.querySelector("ul")

    def show() -> None:
        items.replaceChildren()
        for task, saved in saved_tasks(workshop.notebook):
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
        workshop.on_change.append(show_a_new_tick)
    show()
