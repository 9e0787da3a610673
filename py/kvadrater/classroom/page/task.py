"""A teacher's own exercise on the playground, as an ordinary card. Its words go in as text."""

from kvadrater.cards import shell
from kvadrater.cards.page.desk import desk_of
from kvadrater.classroom.task import read_task
from kvadrater.classroom.task_work import keep_attached, open_task
from kvadrater.exercises.page.card import ExerciseOnPage
from kvadrater.studio.shells import giveable
from kvadrater.text.words import Impossible
from kvadrater.web.dom import document
from kvadrater.web.page import Element, Page


def mount(element: Element, page: Page) -> None:
    payload, desk = element.getAttribute("data-payload"), desk_of(page)
    try:
        task = read_task(payload)
        saved = open_task(desk.notebook, task)
    except Impossible as error:
        element.className, element.innerHTML = "k-card k-set", shell.alert()
        element.setAttribute("data-state", "error")
        page.alert(element, error.reason)
        return
    document.title = task.title
    card = task.exercise().shell(page.language)
    if task.checks or task.kind != "write":
        card = card._replace(lesser={**card.lesser, **(shell.SAVE if task.checks else {})})
    else:  # the pupil makes something of their own, to give away
        card = giveable(card, task.title, page.language)
    element.outerHTML = card._replace(classes="k-set", mount="").html(page.language)
    ExerciseOnPage(document.querySelector(".k-set"), page, desk, saved)
    desk.on_change.append(lambda: keep_attached(saved, task))
