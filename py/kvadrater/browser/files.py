"""Files to and from the reader's device."""

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from kvadrater.browser.page import Element, spawn
from kvadrater.text.words import Impossible, Text


def download(name: str, text: str) -> Text:
    """What to tell the reader. A browser never says whether a download happened."""
    is_home_screen_app = getattr(window.navigator, "standalone", False)  # Apple's, where it fails
    if is_home_screen_app and _can_share(name, text):
        spawn(_share(name, text))
        return Text("Choose where {name} should go. “Save to Files” keeps it here.", name=name)
    link = document.createElement("a")
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text])))
    link.download = name
    link.click()
    if is_home_screen_app or _is_in_another_page_or_app():
        _offer_other_ways(name, text)
    return Text(
        "Look for {name} among your downloads. If it is not there, open this page in a tab of"
        " its own, and try again.",
        name=name,
    )


async def read_text(file: Element, largest: int) -> str:
    if file.size > largest:
        raise Impossible(
            Text("“{name}” is larger than the limit of {n} kB.", name=file.name, n=largest // 1000)
        )
    if file.size == 0:
        raise Impossible(Text("“{name}” is empty.", name=file.name))
    try:
        return str((await file.arrayBuffer()).to_bytes().decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Impossible(
            Text("“{name}” is not UTF-8 text. Save it as UTF-8, and try again.", name=file.name)
        ) from None


def chosen_file(chooser: Element) -> Element:
    """Or None. The chooser is emptied, so that the same file can be chosen again."""
    file = chooser.files.item(0) if chooser.files.length else None
    chooser.value = ""
    return file


def _is_in_another_page_or_app() -> bool:
    """Either may drop a download without a word. An iPad's apps leave Safari out of their name."""
    agent = window.navigator.userAgent
    is_in_app = "AppleWebKit" in agent and "Safari" not in agent
    return is_in_app or bool(document.documentElement.hasAttribute("data-framed"))


def _parcel(name: str, text: str) -> Element:
    return to_js({"files": [window.File.new(to_js([text]), name, to_js({"type": "text/plain"}))]})


def _can_share(name: str, text: str) -> bool:
    navigator = window.navigator
    return hasattr(navigator, "canShare") and bool(navigator.canShare(_parcel(name, text)))


async def _share(name: str, text: str) -> None:
    try:
        await window.navigator.share(_parcel(name, text))
    except JsException as error:
        if error.name != "AbortError":  # which means that the reader closed the sheet
            _offer_other_ways(name, text, "refused")


def _offer_other_ways(name: str, text: str, outcome: str = "") -> None:
    box = document.querySelector(".k-other-ways")
    if not box:  # an exported game
        return
    field, opener = box.querySelector("textarea"), document.activeElement

    def tell(outcome: str) -> None:
        for line in box.querySelectorAll("[data-outcome]"):
            line.hidden = line.getAttribute("data-outcome") != outcome

    def choose(event: Element) -> None:
        way = event.target.getAttribute("data-way")
        if way == "share":
            spawn(_share(name, text))
        elif way == "copy":
            field.select()  # unlike navigator.clipboard, this needs no leave from a frame's owner
            tell("copied" if document.execCommand("copy") else "refused")
        elif way == "close":
            box.hidden = True
            opener.focus()

    field.value = text
    box.querySelector('[data-way="share"]').hidden = not _can_share(name, text)
    box.onclick = create_proxy(choose)
    box.hidden = False
    box.querySelector("button:not([hidden])").focus()
    tell(outcome)
