"""The card for a teacher's things: saving the file, opening one, and taking it all away.

On a computer that pupils use, a second one at the top of the page says what lies here.
"""

from contextlib import suppress

from kvadrater.classroom import teachers_file
from kvadrater.classroom.drafts import HOMEWORK_KEY, KEY
from kvadrater.classroom.marking.sheet import date_of
from kvadrater.classroom.page.keeper import keeper_of
from kvadrater.classroom.term.gradebook import Gradebook
from kvadrater.classroom.term.migration import old_blobs
from kvadrater.saving.page.browser import follow_saving, site_of
from kvadrater.studio.pupils import known_pupils
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.device_files import read_bytes, when_chosen
from kvadrater.web.page import Element, Page, enable, listen, spawn

OPENED = Text("What the file held is now here.")


def mount(element: Element, page: Page) -> None:
    TeachersFileOnPage(element, page)


class TeachersFileOnPage:
    def __init__(self, element: Element, page: Page) -> None:
        self._element = element
        self._page = page
        self._keeper = keeper_of(page)
        self._chooser = element.querySelector("[type=file]")  # the warning has none
        self._taken = ""  # the file, since a browser never says whether a download happened
        listen(element, "click", self._click)
        if self._chooser:
            when_chosen(self._chooser, lambda files: spawn(self._act("merge", files[0])))
        follow_saving(page, lambda: spawn(self._show()))
        enable(element)
        spawn(self._show())

    def _button(self, *actions: str) -> Element:
        return self._element.querySelector(",".join(f'[data-teacher="{a}"]' for a in actions))

    async def _show(self) -> None:
        self._button("bring-back").hidden = not self._taken
        if self._chooser:
            when = date_of(self._keeper.here.saved)
            told = Text("Last saved to a file: {when}.", when=when) if when else ""
            self._page.show(self._element.querySelector("[data-saved]"), told)
            return
        pupils = known_pupils(site_of(self._page))
        things = await self._things() if pupils else []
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

    async def _things(self) -> list[Text]:
        store, classes = self._keeper.store, 0
        with suppress(OSError):
            book = await Gradebook.open(self._keeper.ledger, store)
            classes = len(book.classes()) + len(book.classes(removed=True))
        classes += bool(old_blobs(store))
        exercises, homework = (len(store.names(key)) for key in (KEY, HOMEWORK_KEY))
        things = [
            Text.plural("{n} exercise with its answer", "{n} exercises with answers", n=exercises),
            Text.plural("{n} homework", "{n} homeworks", n=homework),
            Text.plural("{n} class with your marking", "{n} classes with your marking", n=classes),
        ]
        return [thing for thing in things if thing.values["n"]]

    def _click(self, event: Element) -> None:
        action = event.target.getAttribute("data-teacher")
        if action == "open":
            self._chooser.click()
        elif action and event.detail < 2:
            spawn(self._act(action))

    async def _act(self, action: str, chosen: Element = None) -> None:
        keeper = self._keeper
        news: Words = ""
        trouble: Words = ""
        try:
            if action == "save":
                news = keeper.download(await keeper.file())
            elif action == "merge":
                await keeper.merge(await read_bytes(chosen, teachers_file.LARGEST))
                news = OPENED
            elif action == "bring-back":
                await keeper.merge(self._taken.encode(errors="replace"))
                self._taken = ""
            else:
                news = await self._take_away()
        except Impossible as error:
            trouble = error.reason
        self._page.show(self._element.querySelector("[role=status]"), news)
        self._page.alert(self._element, trouble)
        await self._show()
        if action not in ("save", "merge"):
            self._button(*["bring-back"] if self._taken else ["take-away", "remove"]).focus()

    async def _take_away(self) -> Words:
        if self._taken:  # it must not give way to a file of the little that has come since
            await self._keeper.merge(self._taken.encode(errors="replace"))
        self._taken = await self._keeper.file()
        news = self._keeper.download(self._taken)
        if not await self._keeper.erase():
            raise Impossible(Text("This browser did not let us clear everything."))
        onward = Text("Move it to a place of your own, since pupils can open the downloads.")
        return sentences([Text("It is all removed from this computer."), news, onward])
