"""Opening a teacher's feedback, which is never saved with another pupil's work."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from kvadrater.cards.page.desk import Desk
from kvadrater.classroom.feedback import ClassFeedback, Feedback, Notes, read_feedback
from kvadrater.classroom.homework import KEY, Homework, read_homework
from kvadrater.classroom.pupils_work import keep_feedback
from kvadrater.saving.feedback_keys import keys_for
from kvadrater.saving.notebook import Notebook
from kvadrater.saving.store import MemoryStorage, Store
from kvadrater.saving.work_file import WorkFile
from kvadrater.studio.portfolio import Portfolio
from kvadrater.text.words import Impossible, Text
from kvadrater.web.cipher import BrowserCipher, can_encrypt
from kvadrater.web.dom import document
from kvadrater.web.page import Element, Page

_NO_PART = Text(
    "This feedback has nothing for what you handed in from here. If you handed in from another"
    " computer, open that file below. Otherwise ask your teacher."
)


class Received(NamedTuple):
    homework: Homework
    desk: Desk  # to show it on
    notes: Notes | None = None  # if they are new there


async def receive(payload: str, element: Element, page: Page, desk: Desk) -> Received:
    feedback = read_feedback(payload)
    if isinstance(feedback, Feedback):
        desk = _desk_for(feedback, element, page, desk)
        homework, notes = feedback.homework, feedback.notes
    else:
        homework, notes = await _unlocked(feedback, element, page, desk.notebook.store)
    is_news = keep_feedback(desk.notebook.store, homework.family, notes, feedback.time)
    return Received(homework, desk, notes if is_news else None)


def _desk_for(feedback: Feedback, element: Element, page: Page, desk: Desk) -> Desk:
    portfolio = Portfolio(desk.notebook)
    has_the_name = portfolio.name.casefold() == feedback.name.casefold()
    is_owner = has_the_name or portfolio.is_owner_of(WorkFile({}, owner=feedback.owner))
    if not is_owner and (portfolio.name or not portfolio.is_empty):
        others = Text(
            "This feedback is for {name}, and the work on this computer is someone else's, so"
            " nothing here is saved. If it is for you, write your name under “Your work”.",
            name=feedback.name,
        )
        page.alert(element, others)
        return Desk(Notebook(Store(MemoryStorage())))
    if portfolio.is_empty:  # so that the next hand-in comes to the same row
        portfolio.adopt(feedback.name, feedback.owner)
    return desk


async def _unlocked(
    feedback: ClassFeedback, element: Element, page: Page, store: Store
) -> tuple[Homework, Notes]:
    """It waits until the pupil has opened a hand-in with their key, if none is here."""
    if not can_encrypt():
        raise Impossible(
            Text("This browser cannot unlock a class's feedback. Ask for a link of your own.")
        )
    about, changed = KEY + feedback.family, asyncio.Event()
    pasting = document.querySelector("[data-portfolio] [data-paste]")
    page.follow_storage(changed.set)
    while True:
        changed.clear()
        keys = keys_for(store, about)
        if (notes := await feedback.notes_for(keys, BrowserCipher())) is not None:
            with suppress(Impossible):
                homework = read_homework(str(store.load(about)))
                break
        no_key = Text(
            "This is your teacher's feedback on “{title}”. Your part opens with what you handed in."
            " Press “Open a file” below and choose that file, or paste the text.",
            title=feedback.title,
        )
        page.alert(element, _NO_PART if keys else no_key)
        element.setAttribute("data-state", "locked")
        pasting.hidden = False
        await changed.wait()
    page.unfollow_storage(changed.set)
    page.alert(element, "")
    pasting.hidden = True
    return homework, notes
