"""A teacher's own exercise on the playground, as an ordinary card. Its words go in as text."""

import json

from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.running import desk_of
from kvadrater.classroom.task import Task, paragraphs, read_task
from kvadrater.classroom.task_work import keep_attached, open_task
from kvadrater.text.words import Impossible
from kvadrater.web.dom import document
from kvadrater.web.elements import append
from kvadrater.web.page import Element, Page


def mount(element: Element, page: Page) -> None:
    payload, desk = element.getAttribute("data-payload"), desk_of(page)
    try:
        task = read_task(payload)
        saved = open_task(desk.notebook, task)
    except Impossible as error:
        for part in element.querySelectorAll(".k-title, .k-bench"):
            part.remove()
        element.setAttribute("data-state", "error")
        page.alert(element, error.reason)
        return
    _fill(element, task)
    CardOnPage(element, page, desk, saved)
    desk.on_change.append(lambda: keep_attached(saved, task))


def _fill(element: Element, task: Task) -> None:
    document.title = task.title
    element.setAttribute("data-exercise", task.name)
    element.setAttribute("data-setup", json.dumps(task.setup()))
    element.setAttribute("aria-label", task.title)
    element.querySelector(".k-title span").textContent = task.title
    _write(element.querySelector(".k-task"), task.words)
    for hint in task.hints:
        _write(append(element.querySelector(".k-hints"), "li"), hint)
    element.querySelector("[data-mount]").setAttribute("data-untitled", task.title)
    is_open = not task.checks  # then the pupil makes something of their own, to give away
    wanted = {"check": task.checks, "hint": task.hints, "share": is_open, "export": is_open}
    for action, is_wanted in wanted.items():
        if not is_wanted:
            element.querySelector(f'[data-action="{action}"]').remove()


def _write(parent: Element, words: str) -> None:
    for pieces in paragraphs(words):
        paragraph = append(parent, "p")
        for index, piece in enumerate(pieces):
            append(paragraph, "code" if index % 2 else "span", piece)
