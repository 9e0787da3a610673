"""Getting at the files that a teacher drops."""

from collections.abc import Awaitable

from kvadrater.classroom.marking.uploads import MOST_FILES
from kvadrater.saving.zipped import is_litter
from kvadrater.web.dom import JsException, window
from kvadrater.web.page import Element

Found = tuple[str, Element]  # a path, and its File, or None if the browser withholds it


def dropped(transfer: Element) -> Awaitable[list[Found]]:
    """Also those in folders: some browsers unpack a zip as they download it.

    The transfer is empty once its event is over, so it is read at once.
    """
    items = [item for item in transfer.items if item.kind == "file"]
    pairs = [(item.webkitGetAsEntry(), item.getAsFile()) for item in items]
    folders = [entry for entry, _ in pairs if entry and entry.isDirectory]
    loose = [(file.name, file) for entry, file in pairs if not (entry and entry.isDirectory)]
    return _with_folders(loose, folders)


async def _with_folders(found: list[Found], entries: list[Element]) -> list[Found]:
    while entries and len(found) <= MOST_FILES:
        entry = entries.pop()
        if is_litter(entry.fullPath):
            continue
        path = entry.fullPath.removeprefix("/")
        try:
            if entry.isFile:
                found.append((path, await _called_back(entry, "file")))
                continue
            reader = entry.createReader()
            while more := list(await _called_back(reader, "readEntries")):
                entries += more
        except JsException:  # Chromium shows no folder to a page on disk
            found.append((path, None))
    return found


async def _called_back(owner: Element, method: str) -> Element:
    """For a method that takes one function for success and one for failure."""
    return await window.Promise.new(getattr(owner, method).bind(owner))
