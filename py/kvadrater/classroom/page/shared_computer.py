"""Telling a teacher what lies on a computer that pupils use, and taking it away in one press."""

from kvadrater.classroom import teachers_file
from kvadrater.classroom.drafts import HOMEWORK_KEY, KEY
from kvadrater.classroom.marking.storage import HAND_IN, blobs_in_use
from kvadrater.saving.page.browser import follow_saving, site_of, teachers_blobs
from kvadrater.saving.store import Store
from kvadrater.studio.pupils import known_pupils
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.files import download
from kvadrater.web.page import Element, Page, enable, listen, spawn


def mount(element: Element, page: Page) -> None:
    SharedComputer(element, page)


class SharedComputer:
    def __init__(self, element: Element, page: Page) -> None:
        self._element = element
        self._page = page
        self._site = site_of(page)
        self._store, self._blobs = self._site.teachers, teachers_blobs(page)
        self._taken = ""  # the file, since a browser never says whether a download happened
        listen(element, "click", self._click)
        follow_saving(page, self._show)
        enable(element)
        self._show()

    def _button(self, action: str) -> Element:
        return self._element.querySelector(f'[data-teacher="{action}"]')

    def _show(self) -> None:
        pupils, things = known_pupils(self._site), _things_in(self._store)
        names = [name or Text("someone with no name") for name in dict.fromkeys(pupils.values())]
        others = Text("Pupils have saved work on this computer: {names}.", names=names)
        risk = (
            Text("They can read what you have here: {things}.", things=things)
            if things
            else Text("They can read what you save here.")
        )
        self._element.hidden = not (pupils or self._taken)
        self._page.show(self._element.querySelector("p"), sentences([others, risk]))
        self._button("take-away").hidden = not things
        self._button("bring-back").hidden = not self._taken

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-teacher")
        if action and event.detail < 2:
            spawn(self._take_away() if action == "take-away" else self._bring_back())

    async def _take_away(self) -> None:
        store, digests = self._store, set(blobs_in_use(self._store))
        keys = teachers_file.teachers_keys(store)
        text = await teachers_file.written(store, self._blobs, keys)
        if digests - (await self._blobs.read(digests)).keys():
            self._report("", Text("Some hand-ins could not be read, so nothing is removed."))
            return
        news = download(self._page.say(Text("kvadrater-teacher-with-answers.json")), text)
        self._taken, outcomes = text, [store.remove(key) for key in keys]
        if await self._blobs.keep_only(blobs_in_use(store)) and all(outcomes):
            onward = Text("Move it to a place of your own, since pupils can open the downloads.")
            self._report(sentences([Text("It is all removed from this computer."), news, onward]))
        else:
            self._report(news, Text("This browser did not let us clear everything."))
        self._button("bring-back").focus()

    async def _bring_back(self) -> None:
        try:
            await teachers_file.merge(
                self._store, self._blobs, self._taken.encode(errors="replace")
            )
        except Impossible as error:
            self._report("", error.reason)
        else:
            self._taken = ""
            self._report("")
            self._button("take-away").focus()

    def _report(self, news: Words, trouble: Words = "") -> None:
        self._page.storage_changed()
        self._page.show(self._element.querySelector("[role=status]"), news)
        self._page.alert(self._element, trouble)


def _things_in(store: Store) -> list[Text]:
    exercises, homework, hand_ins = (len(store.names(key)) for key in (KEY, HOMEWORK_KEY, HAND_IN))
    things = [
        Text.plural("{n} exercise with its answer", "{n} exercises with answers", n=exercises),
        Text.plural("{n} homework", "{n} homeworks", n=homework),
        Text.plural("{n} hand-in with your marking", "{n} hand-ins with your marking", n=hand_ins),
    ]
    return [thing for thing in things if thing.values["n"]]
