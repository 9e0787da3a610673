"""Taking in what a teacher drops, chooses or pastes."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from kvadrater.classroom import teachers_file
from kvadrater.classroom.marking import uploads
from kvadrater.classroom.marking.page.dropping import Found, dropped
from kvadrater.classroom.marking.uploads import Upload
from kvadrater.classroom.term.hand_ins import NewHandIn, hand_ins_in
from kvadrater.saving.pasted import SHORTEST_TEXT
from kvadrater.saving.zipped import is_zip
from kvadrater.text.words import Impossible, Text
from kvadrater.web.device_files import when_chosen
from kvadrater.web.dom import JsException, document, to_js, window
from kvadrater.web.page import Element, Page, listen, taking_turns


class Batch(NamedTuple):
    files: list[list[NewHandIn]]
    unused: list[tuple[str, Text]]  # each with its name, and why
    teachers_files: list[bytes]


def when_given(element: Element, page: Page, take: Callable[[Awaitable[Batch]], object]) -> None:
    """The batch raises Impossible if there are too many files."""

    def pasted(event: Element) -> None:
        text, event.target.value = event.target.value, ""
        if len(text) > SHORTEST_TEXT:
            take(_read([(page.say(Text("Pasted text")), window.Blob.new(to_js([text])))]))

    def drop(event: Element) -> None:
        if event.dataTransfer.files.length and not event.defaultPrevented:
            event.preventDefault()
            take(read_later(dropped(event.dataTransfer)))

    async def read_later(pending: Awaitable[list[Found]]) -> Batch:
        return await _read(await pending)

    chooser = element.querySelector("[type=file]")
    when_chosen(chooser, lambda chosen: take(_read([(file.name, file) for file in chosen])))
    listen(element.querySelector("[data-paste]"), "input", pasted)
    listen(document, "dragover", lambda event: event.preventDefault())  # or it replaces the page
    listen(document, "drop", drop)


async def _read(found: list[Found]) -> Batch:
    batch = Batch([], [], [])
    uploads.require_room(len(found), uploads.MOST_FILES)
    for path, file in found:
        try:
            data = await _content(path, file)
        except Impossible as error:
            batch.unused.append((path, error.reason))
            continue
        if not is_zip(path) and teachers_file.is_teachers_file(data):
            batch.teachers_files.append(data)
            continue
        room = uploads.MOST_FILES - len(batch.files)
        async for upload in taking_turns(uploads.uploads_in(path, data, room)):
            _add(upload, batch)
    return batch


def _add(upload: Upload, batch: Batch) -> None:
    if isinstance(upload.content, Text):
        batch.unused.append((upload.path, upload.content))
    else:
        batch.files.append(list(hand_ins_in(upload)))
        uploads.require_room(len(batch.files), uploads.MOST_FILES)


async def _content(path: str, file: Element) -> bytes:
    withheld = Text("The browser will not open this folder. Add the files in it, or a zip.")
    if reason := uploads.refusal(path, file.size) if file else withheld:
        raise Impossible(reason)
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise Impossible(Text("The browser could not read the file. Add it again.")) from None
