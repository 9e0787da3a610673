"""Share and Export, on a card that holds a whole program."""

import asyncio
from typing import TYPE_CHECKING

from kvadrater.cards.page.card import CardOnPage
from kvadrater.cards.page.desk import desk_of
from kvadrater.cards.page.interpreter import absent_parts
from kvadrater.runner.messages import Files
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words, sentences
from kvadrater.web.device_files import download
from kvadrater.web.dom import JsException, to_js, window
from kvadrater.web.page import Element, Page, spawn
from kvadrater.web.sharing import share, share_as_file, show_qr_code, withdraw

if TYPE_CHECKING:
    from kvadrater.studio.shared_program import SharedProgram


def mount(element: Element, page: Page) -> None:
    desk, own = desk_of(page), element.closest("[data-exercise]")
    card = next(card for card in desk.cards if card.element == own)
    sharing = Sharing(card, page, element.getAttribute("data-untitled"))
    card.actions |= {"share": sharing.share, "export": lambda: spawn(sharing.export())}
    desk.on_change.append(sharing.withdraw_old_link)
    page.follow_storage(sharing.withdraw_old_link)


class Sharing:
    def __init__(self, card: CardOnPage, page: Page, untitled: str) -> None:
        self._card = card
        self._page = page
        self._untitled = untitled
        self._linked: object = None  # what the link on show holds
        self._is_exporting = False

    def share(self) -> None:
        """Safari lets a page copy only during the click, so it waits only if there are files."""
        if self._card.card.files.is_empty:
            self._share(self._program({}))
        else:
            spawn(self._share_with_files())

    async def _share_with_files(self) -> None:
        try:
            self._share(self._program(await self._card.card.files.to_share()))
        except Impossible as error:
            self._card.say(error.reason)

    def _share(self, program: "SharedProgram") -> None:
        element, page = self._card.element, self._page
        try:
            payload = program.link_payload()
        except Impossible as error:
            self._card.say(error.reason)
            return
        self._card.say(self._about_records())
        self._linked = self._contents()
        if payload:
            address = page.address("playground") + f"#program={payload}"
            share(element, address, page, get_file=self._begin_export)
            spawn(show_qr_code(element, page))
        else:
            why = Text("This is too much for a link. Give your friend the file, which has it all.")
            share_as_file(element, why, page, self._begin_export)

    def _about_records(self) -> Words:
        work = self._card.card.work
        shared = work.shared_files()
        names = [file.name for file in work.files if shared.get(file.name) != file.digest]
        return (
            Text("What the program has written in {names} stays here.", names=names)
            if names
            else ""
        )

    def _begin_export(self) -> None:
        spawn(self.export())

    def withdraw_old_link(self) -> None:
        if self._linked and self._linked != self._contents():
            self._linked = None
            withdraw(self._card.element)

    async def export(self) -> None:
        if self._is_exporting:  # a double-click makes one file
            return
        self._is_exporting = True
        self._card.say(Text("Making the file …"))
        try:
            news = await self._download(self._program(await self._card.card.files.to_share()))
            self._card.say(sentences([news, self._about_records()]))
        except Impossible as error:
            self._card.say(error.reason)
        except JsException:
            self._card.say(
                Text(
                    "The file could not be made, because a part of Python is missing. Check your"
                    " connection, reload the page and try again."
                )
            )
        finally:
            self._is_exporting = False

    async def _download(self, program: "SharedProgram") -> Text:
        from kvadrater.studio.shared_program import IN_A_FILE, exported, parts_wanted

        program.payload(IN_A_FILE)  # refuse before fetching anything
        blank_page = await window.kvadrater.load(f"export-{self._page.language}")
        names = parts_wanted(blank_page, program, absent_parts())
        parts = await asyncio.gather(*map(window.kvadraterPacked, names))
        pieces = exported(program, blank_page, dict(zip(names, parts, strict=True)))
        return download(
            file_name(program.title, "program", ".html"), window.Blob.new(to_js(pieces))
        )

    def _contents(self) -> object:
        work = self._card.card.work
        return work.title, work.code, work.shared_files()

    def _program(self, files: Files) -> "SharedProgram":
        from kvadrater.studio.shared_program import SharedProgram

        work = self._card.card.work
        return SharedProgram(work.title or self._untitled, work.code, files)
