"""Handing the reader a link."""

from pyodide.ffi import JsException
from pyscript import window

from kvadrater.browser.page import Element, Page, spawn
from kvadrater.text.words import Text, sentences


def share(widget: Element, address: str, page: Page) -> None:
    """Copy the link, and show it in the widget in any case."""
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
        local = window.location.protocol == "file:"
        limit = Text("The site is opened from a folder, so the link works only on this computer.")
        page.show(box.querySelector("p"), sentences([limit if local else "", outcome]))

    spawn(report())


def withdraw(widget: Element) -> None:
    widget.querySelector(".k-share").hidden = True


async def _succeeds(promise: Element) -> bool:
    try:
        return promise is not None and await promise is None
    except JsException:
        return False
