"""Handing the reader a link."""

from collections.abc import Callable
from functools import partial

from kvadrater.drawing.link_file import LONGEST_LINK, link_file
from kvadrater.drawing.markup import element
from kvadrater.text.typed import file_name
from kvadrater.text.words import Text, Words, sentences
from kvadrater.web.device_files import download
from kvadrater.web.dom import JsException, create_proxy, document, window
from kvadrater.web.elements import append, bring_into_view
from kvadrater.web.page import Element, Page, spawn

_FROM_FOLDER = Text("The site is opened from a folder, so the link works only on this computer.")
_TOO_LONG = Text("The link is too long for some learning platforms.")


def share(
    widget: Element,
    address: str,
    page: Page,
    from_folder: Words = "",
    get_file: Callable[[], object] | None = None,
) -> None:
    """Copy the link, and show it in any case. Where it would not arrive, a file comes first.

    That is get_file's, or else one that holds the link. A page with a button of its own for a file
    points to it in from_folder.
    """
    box = widget.querySelector(".k-share")
    field = box.querySelector("input")
    field.value = address
    box.hidden = False
    box.classList.remove("k-no-link")
    is_code = address.startswith("<")
    is_long = len(address) > LONGEST_LINK and not is_code
    why = _FROM_FOLDER if _is_local() else _TOO_LONG if is_long else ""
    if old := box.querySelector(".k-file-first"):
        old.remove()
    if (is_long or (get_file and _is_local())) and not from_folder:
        words = sentences([why, Text("Share the file instead.")])
        _lead_with_file(box, words, page, get_file or partial(_download_link, box, address, page))
        why = ""
    if address.startswith("http"):
        _offer_a_frame(widget, address, page)
    try:
        copying = window.navigator.clipboard.writeText(address)  # allowed only during the click
    except (JsException, AttributeError):
        copying = None

    async def report() -> None:
        outcome = (
            Text("Copied. Paste it into your page's HTML.")
            if is_code
            else Text("The link is copied.")
        )
        if not await _succeeds(copying):
            outcome = (
                Text("Copy this into your page's HTML:") if is_code else Text("Copy this link:")
            )
            if not box.querySelector(".k-file-first"):
                field.focus()
                field.select()
        page.show(box.querySelector("p"), sentences([why, why and from_folder, outcome]))

    spawn(report())


def share_as_file(widget: Element, why: Words, page: Page, get_file: Callable[[], object]) -> None:
    """For what no link can hold."""
    box = widget.querySelector(".k-share")
    box.querySelector("input").value = box.querySelector("p").textContent = ""
    box.hidden = False
    box.classList.add("k-no-link")
    if old := box.querySelector(".k-file-first"):
        old.remove()
    _lead_with_file(box, why, page, get_file)


def _lead_with_file(box: Element, why: Words, page: Page, get_file: Callable[[], object]) -> None:
    box.prepend(lead := document.createElement("div"))
    lead.className = "k-file-first"
    append(lead, "span", page.say(why)).role = "status"
    button = append(lead, "button", page.say(Text("Download the file")))
    button.type = "button"
    button.onclick = create_proxy(lambda event: event.detail > 1 or get_file())
    button.focus()
    bring_into_view(box)


def _download_link(box: Element, address: str, page: Page) -> None:
    content = link_file(document.title, address, page.language)
    page.show(box.querySelector("p"), download(file_name(document.title, "link", ".html"), content))


def _offer_a_frame(widget: Element, address: str, page: Page) -> None:
    box = widget.querySelector(".k-share")
    button = box.querySelector("[data-frame]") or append(
        box, "button", page.say(Text("Code for a frame"))
    )
    button.type = "button"
    button.toggleAttribute("data-frame", True)
    button.onclick = create_proxy(
        lambda _: share(widget, frame_code(address, document.title), page)
    )


def frame_code(address: str, title: str) -> str:
    """Where the platform lets its script stay, the frame is as tall as what it shows."""
    place, mark, fragment = address.partition("#")
    path, _, query = place.partition("?")
    pairs = [
        "embed=",
        *(pair for pair in query.split("&") if pair and not pair.startswith("embed")),
    ]
    source = f"{path}?{'&'.join(pairs)}{mark}{fragment}"
    frame = element(
        "iframe",
        src=source,
        title=title,
        width="100%",
        height=700,
        style="border:0",
        allow="clipboard-write; web-share; fullscreen",
    )
    return frame + _SIZING


_SIZING = (
    '<script>addEventListener("message",e=>{for(const f of document.querySelectorAll("iframe"))'
    "if(f.contentWindow===e.source&&e.data.kvadraterHeight>0)f.height=e.data.kvadraterHeight})"
    "</script>"
)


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


def withdraw(widget: Element) -> None:
    widget.querySelector(".k-share").hidden = True


def _is_local() -> bool:
    return bool(window.location.protocol == "file:")


async def _succeeds(promise: Element) -> bool:
    try:
        return promise is not None and await promise is None
    except JsException:
        return False
