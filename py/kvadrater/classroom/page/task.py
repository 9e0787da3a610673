"""A teacher's own exercise on the playground, as an ordinary card."""

from kvadrater.cards import shell
from kvadrater.cards.page.desk import desk_of
from kvadrater.classroom.pupils_work import keep_attached, open_exercise
from kvadrater.exercises.links import read_exercise
from kvadrater.exercises.page.card import ExerciseOnPage
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.studio.shells import giveable
from kvadrater.text.words import Impossible
from kvadrater.web.dom import document
from kvadrater.web.page import Element, Page, spawn


def mount(element: Element, page: Page) -> None:
    spawn(_show(element, page))


async def _show(element: Element, page: Page) -> None:
    payload, desk = element.getAttribute("data-payload"), desk_of(page)
    try:
        exercise = read_exercise(payload)
        await prepare_for(exercise.markdown)
        saved = open_exercise(desk.notebook, exercise)
    except Impossible as error:
        element.className, element.innerHTML = "k-card k-set", shell.alert()
        element.setAttribute("data-state", "error")
        page.alert(element, error.reason)
        return
    document.title, card = exercise.title, exercise.shell(page.language)
    if exercise.is_open:  # the pupil makes something of their own, to give away
        card = giveable(card, exercise.title, page.language)
    elif card.code is not None:
        card = card._replace(lesser={**card.lesser, **shell.SAVE})
    element.outerHTML = card._replace(classes="k-set", mount="").html(page.language)
    ExerciseOnPage(document.querySelector(".k-set"), page, desk, saved)
    desk.on_change.append(lambda: keep_attached(saved, exercise))
    page.storage_changed()  # the list of exercises gets this one
