"""Saving a teacher's things to a file, opening one, and removing them from this computer."""

from kvadrater.classroom import teachers_file
from kvadrater.saving.page.browser import site_of, teachers_blobs
from kvadrater.saving.page.persistence import Persistence
from kvadrater.saving.work_file import LARGEST_FILE
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.files import download, read_bytes, when_chosen
from kvadrater.web.page import Element, Page, enable, listen, spawn


def mount(element: Element, page: Page) -> None:
    store, blobs, persistence = site_of(page).teachers, teachers_blobs(page), Persistence()
    chooser, question = map(element.querySelector, ("[type=file]", ".k-confirm"))

    def report(news: Words, trouble: Words = "") -> None:
        page.show(element.querySelector("[role=status]"), news)
        page.alert(element, trouble)

    def click(event: Element) -> None:
        action = event.target.getAttribute("data-teacher")
        if not action or event.detail > 1:
            return
        question.hidden = action != "remove"
        if action == "save":
            spawn(save())
        elif action == "open":
            chooser.click()
        elif action == "confirm":
            for key in teachers_file.teachers_keys(store):
                store.remove(key)
            spawn(remove_blobs())
        focus = '[data-teacher="cancel"]' if action == "remove" else '[data-teacher="remove"]'
        if action in ("remove", "confirm", "cancel"):
            element.querySelector(focus).focus()

    async def save() -> None:
        text = await teachers_file.written(store, blobs, teachers_file.teachers_keys(store))
        report(download(page.say(Text("kvadrater-teacher-with-answers.json")), text))

    async def remove_blobs() -> None:
        await blobs.keep_only(())
        page.storage_changed()
        report(Text("It is all removed from this computer."))

    async def open_file(file: Element) -> None:
        try:
            await teachers_file.merge(store, blobs, await read_bytes(file, 5 * LARGEST_FILE))
            report(Text("What the file held is now here."))
        except Impossible as error:
            report("", error.reason)
        page.storage_changed()

    def keep(event: Element) -> None:
        if teachers_file.teachers_keys(store):
            persistence.ask(is_milestone=True)

    listen(element, "click", click)
    listen(element.parentElement, "click", keep)
    when_chosen(chooser, lambda files: spawn(open_file(files[0])))
    enable(element)
