"""Giving out feedback: one link or file for the class, or one for a pupil."""

from collections.abc import Callable
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from kvadrater.classroom.feedback import ClassFeedback, locked_parts
from kvadrater.classroom.marking.letters import letter_to, notes_by_key
from kvadrater.classroom.marking.page.marking import Marking
from kvadrater.classroom.marking.sheet import PupilRow, Sheet
from kvadrater.drawing.link_file import LONGEST_LINK, link_file
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.saving.store import now
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.cipher import BrowserCipher, can_encrypt
from kvadrater.web.device_files import download
from kvadrater.web.page import Element, Page, listen
from kvadrater.web.sharing import share

_FOR_ALL = Text(
    "Post this once, for the whole class. Each pupil can read only their own part, which opens with"
    " what they handed in. It holds no names."
)


class FeedbackOnPage:
    def __init__(self, page: Page, marking: Marking, save: Callable[[], object]) -> None:
        self._page = page
        self._write = Writer(page.language)
        self._marking = marking
        self._save = save
        self._sheet: Sheet | None = None
        self._links: list[tuple[str, str]] = []  # each with its file's name
        listen(marking.details.inside, "click", self._click)

    async def show(self, sheet: Sheet) -> None:
        write, self._sheet, self._links = self._write, sheet, []
        notes, left = notes_by_key(sheet)
        parts = []
        if n := len(sheet.to_read()):
            unread = Text.plural(
                "{n} answer still waits for you.", "{n} answers still wait for you.", n=n
            )
            parts.append(write("p", unread, class_="k-note"))
        if notes and sheet.homework and can_encrypt():
            locked = await locked_parts(notes, BrowserCipher())
            feedback = ClassFeedback(sheet.family, sheet.homework.title, now(), locked)
            ways = self._ways(feedback.payload, feedback.title)
            parts += [
                write("p", _FOR_ALL),
                write("div", ways, class_="k-actions", data_to_all=True),
            ]
        else:
            left = [row for row in sheet.rows if row.hand_ins]
        rest = [row for row in sheet.rows if row.hand_ins and row not in left]
        if lines := self._lines(sheet, left):
            own = Text("Each link has one pupil's answers, marks and comments, and nobody else's.")
            parts += [write("p", Text("These need a link of their own:") if rest else own), lines]
            everyone = write(
                "button", Text("Download all as a zip"), type="button", data_letter="zip"
            )
            parts += [write("div", everyone)] * (not rest and len(self._links) > 1)
        if lines := self._lines(sheet, rest):
            parts.append(write("details", write("summary", Text("A link for one pupil")), lines))
        link = write("p", role="status"), write("input", readonly=True, aria_label=Text("Link"))
        parts.append(write("div", *link, class_="k-share", hidden=True))
        nothing = write("p", Text("Write a comment on an answer first."))
        self._marking.show_html(Text("Send feedback"), joined(parts) if self._links else nothing)

    def _lines(self, sheet: Sheet, rows: list[PupilRow]) -> Html:
        write, lines = self._write, []
        for row in rows:
            if letter := letter_to(sheet, row, self._page.say(Text("Feedback"))):
                ways = self._ways(letter.payload, f"{row.pupil.name} {letter.homework.title}")
                lines.append(write("li", write("b", row.pupil.name), ways, data_to=row.pupil.name))
        return write("ul", *lines, class_="k-letters") if lines else Html()

    def _ways(self, payload: Callable[[], str], title: str) -> Html:
        try:
            address = f"{self._page.address('playground')}#feedback={payload()}"
        except Impossible as error:
            return self._write("span", error.reason)
        self._links.append((f"{self._page.say(Text('Feedback'))} {title}", address))
        ways: dict[str, Words] = {"link": Text("Copy the link"), "file": Text("Download as a file")}
        is_unfit = len(address) > LONGEST_LINK or address.startswith("file:")
        return joined(
            self._write("button", words, type="button", data_letter=way, value=len(self._links) - 1)
            for way, words in (reversed(ways.items()) if is_unfit else ways.items())
        )

    def _click(self, event: Element) -> None:
        way, inside = event.target.getAttribute("data-letter"), self._marking.details.inside
        if not (way and self._sheet):
            return
        box = inside.querySelector(".k-share")
        event.target.parentElement.append(box)
        self._sheet.note_feedback()
        self._save()
        title, address = self._links[int(event.target.value or 0)]
        if way == "link":
            share(inside, address, self._page, Text("Give them the file instead."))
            return
        if way == "zip":
            news = download(
                file_name(self._page.say(Text("Feedback")), "feedback", ".zip"), self._zip()
            )
        else:
            news = download(
                file_name(title, "feedback", ".html"),
                link_file(title, address, self._page.language),
            )
        self._page.show(box.querySelector("p"), news)
        box.hidden, box.className = False, "k-share k-no-link"

    def _zip(self) -> bytes:
        with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for n, (title, address) in enumerate(self._links, 1):
                name = f"{n} {file_name(title, 'feedback', '.html')}"
                archive.writestr(name, link_file(title, address, self._page.language))
        return packed.getvalue()
