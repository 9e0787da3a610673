"""Handing the reader a link."""

from kvadrater.text.words import Text, Words, sentences
from kvadrater.web.dom import JsException, window
from kvadrater.web.elements import append, bring_into_view
from kvadrater.web.page import Element, Page, spawn


def share(widget: Element, address: str, page: Page, from_folder: Words = "") -> None:
    """Copy the link, and show it in any case. from_folder says what to do instead, on disk."""
    box = widget.querySelector(".k-share")
    field = box.querySelector("input")
    field.value = address
    box.hidden = False
    try:
        copying = window.navigator.clipboard.writeText(address)  # allowed only during the click
    except (JsException, AttributeError):
        copying = None

    async def report() -> None:
        outcome = Text("The link is copied.")
        if not await _succeeds(copying):
            outcome = Text("Copy this link:")
            field.focus()
            field.select()
        limit = Text("The site is opened from a folder, so the link works only on this computer.")
        page.show(
            box.querySelector("p"),
            sentences([limit, from_folder, outcome]) if _is_local() else outcome,
        )

    spawn(report())


async def show_qr_code(widget: Element, page: Page) -> None:
    """Of the link on show, if another device could open it."""
    box = widget.querySelector(".k-share")
    place = box.querySelector(".k-qr") or append(box, "div")
    place.className, place.textContent = "k-qr k-note", ""
    bring_into_view(box)
    if _is_local():
        return
    try:
        draw = window.Function.new(await window.kvadrater.load("qr"))()
    except JsException:
        return  # the link stands by itself
    if address := draw(box.querySelector("input").value):
        place.replaceChildren()
        picture = append(place, "img")
        picture.src, picture.alt = address, page.say(Text("The link as a QR code"))
        await _succeeds(picture.decode())
        bring_into_view(box)
    else:
        place.textContent = page.say(Text("The link is too long for a QR code."))


def withdraw(widget: Element) -> None:
    widget.querySelector(".k-share").hidden = True


def _is_local() -> bool:
    return bool(window.location.protocol == "file:")


async def _succeeds(promise: Element) -> bool:
    try:
        return promise is not None and await promise is None
    except JsException:
        return False
