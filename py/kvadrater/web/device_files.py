"""Files to and from the reader's device."""

import asyncio
from collections.abc import Callable

from kvadrater.text.typed import size_in_words
from kvadrater.text.words import Impossible, Text, Words
from kvadrater.web.dom import JsException, create_proxy, document, to_js, window
from kvadrater.web.download_fallback import DownloadFallback
from kvadrater.web.page import Element, listen, spawn


def download(name: str, text: str | bytes, to_copy: str = "") -> Text:
    """Give what to tell the reader. A browser never says whether a download happened."""
    is_home_screen_app = getattr(window.navigator, "standalone", False)  # Apple's, where it fails
    fallback = (
        DownloadFallback(name, text, to_copy) if is_home_screen_app or _is_a_guest() else None
    )
    if is_home_screen_app and fallback and fallback.can_share:
        spawn(fallback.share())
        return Text("Choose where {name} should go. “Save to Files” keeps it here.", name=name)
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text])))
    link.download = name
    link.click()
    if fallback and fallback.offer():
        return Text("Look for {name} among your downloads.", name=name)
    return Text(
        "Look for {name} among your downloads. If it is not there, open this page in a tab of"
        " its own, and try again.",
        name=name,
    )


def print_page() -> Words:
    """Give what to tell the reader if a frame's sandbox stopped it."""
    began: list[object] = []
    window.addEventListener("beforeprint", note := create_proxy(began.append))
    window.print()
    window.removeEventListener("beforeprint", note)
    if began or not document.documentElement.hasAttribute("data-framed"):
        return ""
    return Text("If nothing happened, this frame may not print. Open the page in its own tab.")


def _is_a_guest() -> bool:
    """In another page or an iPad's app, either of which may drop a download without a word."""
    agent = window.navigator.userAgent
    is_in_app = "AppleWebKit" in agent and "Safari" not in agent
    return is_in_app or bool(document.documentElement.hasAttribute("data-framed"))


async def read_bytes(file: Element, largest: int, may_be_empty: bool = False) -> bytes:
    if file.size > largest:
        size = size_in_words(largest)
        raise Impossible(
            Text("“{name}” is larger than the limit of {size}.", name=file.name, size=size)
        )
    if file.size == 0 and not may_be_empty:
        raise Impossible(Text("“{name}” is empty.", name=file.name))
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise Impossible(Text("The browser could not read the file. Add it again.")) from None


def when_chosen(chooser: Element, take: Callable[[list[Element]], object]) -> None:
    """Hand over the files that the reader chooses, if any."""

    def changed(_: Element) -> None:
        files = list(chooser.files)
        chooser.value = ""  # so that the same file can be chosen again
        if files:
            take(files)

    listen(chooser, "change", changed)


def when_dropped(place: Element, take: Callable[[list[Element]], object]) -> None:
    def drop(event: Element) -> None:
        if files := list(event.dataTransfer.files):
            event.preventDefault()
            take(files)

    listen(place, "drop", drop)
    listen(
        place, "dragover", lambda e: "Files" in list(e.dataTransfer.types) and e.preventDefault()
    )


async def picture_of(canvas: Element, kind: str = "image/png") -> Element:
    """Give what it shows as a Blob."""
    made: asyncio.Future[Element] = asyncio.get_running_loop().create_future()
    canvas.toBlob(take := create_proxy(made.set_result), kind, 0.85)
    try:
        return await made
    finally:
        take.destroy()
