"""A teacher's own exercise on the playground, with an ordinary card for each part."""

from kvadrater.cards import shell
from kvadrater.cards.page.desk import desk_of
from kvadrater.cards.shell import Shell
from kvadrater.classroom.pupils_work import keep_attached, open_parts
from kvadrater.exercises.exercise import Exercise
from kvadrater.exercises.links import read_exercise
from kvadrater.exercises.page.markdown import prepare_for
from kvadrater.exercises.page.story import StoryOnPage
from kvadrater.exercises.tasks.layout import exercise_html
from kvadrater.studio.shells import with_sharing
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
        saved = open_parts(desk.notebook, exercise)
    except Impossible as error:
        element.className, element.innerHTML = "k-card k-set", shell.alert()
        element.setAttribute("data-state", "error")
        page.alert(element, error.reason)
        return

    def on_its_own(card: Shell, part: Exercise) -> Shell:
        if len(exercise.parts) > 1 or card.code is None:
            return card
        if part.is_open:  # the pupil makes something of their own, to give away
            return with_sharing(card, part.title, page.language)
        return card._replace(lesser={**card.lesser, **shell.SAVE})

    document.title = exercise.title
    element.insertAdjacentHTML("afterend", exercise_html(exercise, page.language, "", on_its_own))
    shown = element.nextElementSibling
    element.remove()
    shown.classList.add("k-set")
    StoryOnPage(shown, page, desk, saved)
    desk.on_change.append(lambda: keep_attached(saved, exercise))
    page.storage_changed()  # the list of exercises gets this one
