"""The front page's lessons: how many of each one's exercises the pupil has done."""

from kvadrater.saving.page.browser import store_of
from kvadrater.saving.work import restore_work
from kvadrater.text.words import Text
from kvadrater.web.page import Element, Page


def mount(element: Element, page: Page) -> None:
    def show() -> None:
        for lesson in element.querySelectorAll("[data-lesson]"):
            _show_lesson(lesson, page)

    page.follow_storage(show)
    show()


def _show_lesson(lesson: Element, page: Page) -> None:
    done = count = 0
    for pip in lesson.querySelectorAll("[data-for]"):
        work = restore_work(store_of(page).load(f"code:{pip.getAttribute('data-for')}"))
        passed = bool(work and work.passed)
        pip.toggleAttribute("data-done", passed)
        done, count = done + passed, count + 1
    words = Text.plural("{n} exercise", "{n} exercises", n=count)
    if done:
        words = Text("{done} of {count} done", done=done, count=count)
    lesson.querySelector("[data-count]").textContent = page.say(words)
    lesson.toggleAttribute("data-done", done == count)
