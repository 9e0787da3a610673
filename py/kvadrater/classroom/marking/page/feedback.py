"""Giving each pupil their feedback: a link or a file each, or all the files in a zip."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from kvadrater.classroom.marking.page.marking import Marking
from kvadrater.classroom.marking.page.table import TableOnPage
from kvadrater.classroom.marking.roster import Row
from kvadrater.drawing.link_file import LONGEST_LINK, link_file
from kvadrater.drawing.markup import Html, Writer, joined
from kvadrater.text.typed import file_name
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.files import download
from kvadrater.web.page import Element, Page, listen
from kvadrater.web.sharing import share


class FeedbackOnPage:
    def __init__(self, page: Page, table: TableOnPage, marking: Marking) -> None:
        self._page = page
        self._write = Writer(page.language)
        self._table = table
        self._marking = marking
        self._letters: list[tuple[str, str]] = []  # each with its file's name and its link
        listen(marking.details.inside, "click", self._click)

    def show(self) -> None:
        write, self._letters = self._write, []
        lines = [line for row in self._table.rows if row.files and (line := self._line(row))]
        everyone = write("button", Text("Download all as a zip"), type="button", data_letter="zip")
        about = Text(
            "Each link and file has one pupil's answers, marks and comments, and nobody else's."
        )
        link = write("p", role="status"), write("input", readonly=True, aria_label=Text("Link"))
        parts = [write("p", about), everyone, write("p", class_="k-news k-note", role="status")]
        parts += [
            write("div", *link, class_="k-share", hidden=True),
            write("ul", *lines, class_="k-letters"),
        ]
        nothing = write("p", Text("Write a comment on an answer first."))
        self._marking.show_html(Text("Send feedback"), joined(parts) if lines else nothing)

    def _line(self, row: Row) -> Html | None:
        write, title = self._write, self._page.say(Text("Feedback"))
        if not (feedback := self._table.roster.feedback(row, title)):
            return None
        try:
            address = f"{self._page.address('playground')}#feedback={feedback.payload()}"
        except Impossible as error:
            return write("li", write("b", row.name), write("span", error.reason))
        name = file_name(f"{row.name} {feedback.homework.title}", "feedback", "")
        is_taken = any(other == f"{name}.html" for other, _ in self._letters)
        self._letters.append((f"{name}{f'-{row.key[:4]}' * is_taken}.html", address))
        ways: dict[str, Words] = {"link": Text("Copy the link"), "file": Text("File")}
        order = reversed(ways.items()) if len(address) > LONGEST_LINK else ways.items()
        buttons = [write("button", words, type="button", data_letter=way) for way, words in order]
        at = len(self._letters) - 1
        return write(
            "li",
            write("b", row.name, title=row.path),
            *buttons,
            data_letter_at=at,
            data_to=row.name,
        )

    def _click(self, event: Element) -> None:
        way, inside = event.target.getAttribute("data-letter"), self._marking.details.inside
        if not way:
            return
        title = self._page.say(Text("Feedback"))
        if way == "zip":
            with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
                for name, address in self._letters:
                    archive.writestr(name, link_file(title, address, self._page.language))
            news = download(file_name(title, "feedback", ".zip"), packed.getvalue())
        else:
            name, address = self._letters[
                int(event.target.parentElement.getAttribute("data-letter-at"))
            ]
            if way == "link":
                event.target.parentElement.append(inside.querySelector(".k-share"))
                share(inside, address, self._page, Text("Give them the file instead."))
                return
            news = download(name, link_file(title, address, self._page.language))
        self._page.show(inside.querySelector(".k-news"), news)
